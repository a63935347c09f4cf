//! Dice notation, seeded dice and exact odds.

mod faces;
mod rolled;
mod scripted;
mod seeded;

pub use faces::Faces;
pub use rolled::{Rolled, Shown, write_group};
pub use scripted::{Misfit, Scripted};
pub use seeded::{ALGORITHM, Seeded};
