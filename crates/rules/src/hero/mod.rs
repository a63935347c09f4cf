//! Heroes: what a player chooses, and the stat block that follows from it.

mod armor;
mod build;
mod choosing;
mod class;
mod creation;
mod derive;
mod feature;
mod gear;
mod illegal;
mod options;
mod shape;
mod spellcasting;
mod weapons;
mod wishes;

pub use build::{Build, Held, Source};
pub use choosing::Offer;
pub use class::{Background, Class, Species};
pub use creation::{Concept, ReadyHero};
pub use feature::{Among, Changes, Feature, Pick, SpellFilter, Style};
pub use gear::Gear;
pub use illegal::Illegal;
pub(crate) use weapons::unarmed_strike;
