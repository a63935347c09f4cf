//! The world, played through its tools in a campaign in memory.

mod checks;
mod exploring;
mod foes;
mod game;
mod improvising;
mod memory;
mod old_save;
mod random_player;
mod secrets;
mod trade;
