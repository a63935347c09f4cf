//! What a campaign shows of itself. The world's views are built only from what `world::Situation` lets out.

mod annals;
mod choices;
mod hero_choices;
mod hero_sheet;
mod journal;
mod look;
mod lookup;
mod menu;
mod overview;
mod passage;
mod recall;
mod tabletop;

pub use annals::{Annals, Lifeline, Pulse};
pub use choices::Choice;
pub use hero_choices::Preview;
pub use hero_sheet::{HeroSheet, Score, Section};
pub(crate) use look::time;
pub use look::{Look, coins, whereabouts};
pub use lookup::{Action, Article, Figures, Kind, TOPICS, lookup};
pub use menu::{Course, Leads};
pub use overview::{Can, Combat, Member, Overview};
pub use passage::{Die, Hand, Passage, Sentence, Throw};
pub use recall::Recalled;
pub use tabletop::{Battle, Figure, Tabletop};
