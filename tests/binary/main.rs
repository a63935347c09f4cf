//! The `dungeon` binary, driven from outside. One module a topic; `support` is what they share.

pub mod support;

mod new;
mod usage;
