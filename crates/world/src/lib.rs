//! Adventures, places, checks, items and quests.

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
pub mod check;
mod coins;

pub use adventure::Adventure;
pub use coins::Coins;

/// A fight holds 100 creatures, and the party needs room among them.
const MOST_FOES: usize = 90;
