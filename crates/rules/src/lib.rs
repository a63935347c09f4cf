//! Creatures, D20 Tests, damage, effects, turns, the grid and tactics.

#[macro_use]
mod words;

mod ability;
mod id;
pub mod names;
mod text;

pub use ability::{Ability, Scores, Skill};
pub use id::Id;
pub use text::{Lang, Text};

/// Raised whenever the same commands and dice would give other events.
pub const VERSION: u32 = 1;
