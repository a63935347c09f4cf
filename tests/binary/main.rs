//! The `dungeon` binary, driven from outside. One module a topic; `support` is what they share.

pub mod support;

mod adjust;
mod adventures;
mod bad_calls;
mod cases;
mod chronicle;
mod console;
mod dice;
mod doctor;
mod drunken_moon;
mod heroes;
mod history;
mod hook;
mod http;
mod limits;
mod new;
mod prompts;
mod reference;
mod rivals;
mod seeded;
mod serve;
mod simulate;
mod statusline;
mod table;
mod unwritable;
mod usage;
