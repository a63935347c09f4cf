//! The `dungeon` binary, driven from outside. One module a topic; `support` is what they share.

pub mod support;

mod dice;
mod http;
mod new;
mod serve;
mod usage;
