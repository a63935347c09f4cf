//! Adventures, places, checks, items and quests.
//!
//! An [`Adventure`] is what an author wrote, and a [`World`] what play has changed of it. The [`Keeper`] decides a
//! [`Command`] into [`Event`]s, and a [`Situation`] answers with what the party may know.

/// Declares closed lists of words that are written in kebab case.
macro_rules! words {
    ($($(#[$doc:meta])* pub enum $name:ident { $($word:ident),* $(,)? })*) => {$(
        $(#[$doc])*
        #[derive(
            Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
            schemars::JsonSchema, strum::Display,
        )]
        #[serde(rename_all = "kebab-case")]
        #[strum(serialize_all = "kebab-case")]
        pub enum $name { $($word),* }
    )*};
}

pub mod adventure;
pub mod budget;
mod bystanders;
pub mod check;
mod clip;
mod coins;
pub mod command;
mod counted;
mod event;
mod invented;
mod journal;
mod keeper;
mod old_save;
mod party;
mod refusal;
mod remark;
mod scene;
mod sight;
mod situation;
mod state;
mod time;

pub use adventure::Adventure;
pub use clip::clip;
pub use coins::Coins;
pub use command::Command;
pub use counted::counted;
pub use event::{Event, Happening};
pub use invented::{Invention, Kind};
pub use journal::{Acquaintance, Charted, Journal, Task};
pub use keeper::{Dice, Keeper};
pub use old_save::OldSave;
pub use refusal::Refusal;
pub use remark::{Barrier, Remark};
pub use scene::{Offer, Scene, Seen, Someone, Standoff, Way};
pub use situation::Situation;
pub use state::{Progress, Whereabouts, World};
pub use time::Time;

/// A fight holds 100 creatures, and the party needs room among them.
const MOST_FOES: usize = 90;

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
