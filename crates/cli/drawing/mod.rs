//! Pictures for a terminal.

mod bar;
mod battle_map;
pub mod histogram;
pub mod roster;

pub use bar::bar;
