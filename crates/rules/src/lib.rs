//! Creatures, D20 Tests, damage, effects, turns, the grid and tactics.

#[macro_use]
mod words;

mod ability;
mod compendium;
mod feet;
mod hero;
mod id;
mod name;
pub mod names;
mod referee;
mod references;
mod refusal;
mod simulation;
mod stage;
mod text;
mod toml_file;
mod vocabulary;

pub use ability::{Ability, Scores, Skill};
pub use compendium::{Book, Compendium, Printed, Shelf};
pub use feet::Feet;
pub use hero::*;
pub use id::Id;
pub use name::Name;
pub use referee::{Deed, Encounter, Foe, Heading, MOST_HEROES, Recruit, Referee, Roll};
pub use refusal::{Hindrance, Refusal, Unfit};
pub use simulation::{Forecast, Simulation};
pub use stage::*;
pub use text::{Lang, Text};
pub use toml_file::{Mistake, parse_toml};
pub use vocabulary::*;

/// Raised whenever the same commands and dice would give other events.
pub const VERSION: u32 = 2;
