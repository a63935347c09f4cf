//! Heroes: what a player chooses, and the stat block that follows from it.

mod build;
mod class;
mod derive;
mod gear;
mod ready;

pub use build::Build;
pub use class::Class;
pub use gear::Gear;
pub use ready::ReadyHero;
