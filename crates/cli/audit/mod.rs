//! Checks what the DM says against what the engine did.

mod check;
mod chinese;
mod claims;
#[cfg(test)]
mod corpus;
mod english;
mod evidence;
mod numbers;
mod phrase;
mod prose;

pub use check::{Fault, Finding};
pub use evidence::against_ledger;
