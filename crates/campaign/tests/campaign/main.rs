//! Campaigns, driven through the crate's own interface. One module a topic; `support` is what they share.

pub mod support;

mod costs;
mod crashes;
mod fights;
mod heroes;
mod lookup;
mod recordings;
mod rewinding;
mod rolls;
mod touched_files;
