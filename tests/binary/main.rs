//! The `dungeon` binary, driven from outside. One module a topic; `support` is what they share.

pub mod support;

mod dice;
mod doctor;
mod http;
mod new;
mod rivals;
mod serve;
mod unwritable;
mod usage;
