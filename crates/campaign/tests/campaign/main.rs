//! Campaigns, driven through the crate's own interface. One module a topic; `support` is what they share.

pub mod support;

mod costs;
mod crashes;
mod heroes;
mod recordings;
mod rewinding;
mod fights;
mod lookup;
mod rolls;
mod touched_files;
