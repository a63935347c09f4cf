//! Dice notation, seeded dice and exact odds.

mod bounds;
mod error;
mod expression;
mod faces;
mod label;
mod odds;
mod parse;
mod pool;
mod roll;
mod rolled;
mod scripted;
mod seeded;

pub use error::{Error, Fault};
pub use expression::{Expression, MAX_CHARACTERS, MAX_DEPTH, MAX_DICE};
pub use faces::Faces;
pub use odds::Odds;
pub use rolled::{Rolled, Shown, write_group};
pub use scripted::{Misfit, Scripted};
pub use seeded::{ALGORITHM, Seeded};

rust_i18n::i18n!("locales", fallback = "en");
