//! Checks what the DM says against what the engine did.

mod check;
mod chinese;
mod claims;
#[cfg(test)]
mod corpus;
mod english;
mod numbers;
mod phrase;
