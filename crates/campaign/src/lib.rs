//! From a command to committed events; views, replay and undo.

/// A message of the catalogue, in the language of anything that has a `lang`.
macro_rules! say {
    ($speaker:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        rust_i18n::t!($key, locale = $speaker.lang.code() $(, $name = $value)*).into_owned()
    };
}

pub mod adjust;
mod books;
mod campaign;
mod command;
mod consult;
mod content;
mod decide;
mod describe;
mod entry;
mod error;
mod event;
pub mod fight;
mod forecast;
pub mod hero;
mod keeping;
mod lines;
mod notice;
mod outcome;
mod play;
mod reading;
mod recover;
mod rehearsal;
mod replay;
mod rewind;
mod rolls_log;
mod setup;
mod state;
mod story;
pub mod talk;
pub mod text;
mod verify;
pub mod view;

pub use campaign::Campaign;
pub use command::Command;
pub use consult::Consultation;
pub use content::{Content, Sources};
pub use entry::{Entry, Roll};
pub use error::{Error, ErrorKind, Result};
pub use event::Event;
pub use forecast::{Matchup, Prospect};
pub use keeping::real_minute;
pub use ledger::{Line, Seq, Ticket};
pub use lines::Voice;
pub use outcome::Outcome;
pub use reading::Reading;
pub use replay::{Difference, Replay};
pub use rewind::Save;
pub use setup::{HeroChoice, Setup, Start, system_lang};
pub use state::{Settings, State};
pub use story::Told;
pub use verify::{Progress, Verification};

rust_i18n::i18n!("locales", fallback = "en");
