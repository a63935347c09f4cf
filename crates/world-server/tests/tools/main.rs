//! The world, played through its tools in a campaign in memory.

mod bloodshed;
mod checks;
mod exploring;
mod first_blow;
mod foes;
mod game;
mod improvising;
mod influence;
mod memory;
mod old_save;
mod random_player;
mod secrets;
mod trade;
