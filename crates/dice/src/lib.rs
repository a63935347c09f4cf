//! Dice notation, seeded dice and exact odds.

mod faces;
mod rolled;

pub use faces::Faces;
pub use rolled::Rolled;
