//! What a campaign shows of itself. The world's views are built only from what `world::Situation` lets out.

mod annals;
mod choices;
mod hero_choices;
mod hero_sheet;
mod look;
mod lookup;
mod means;
mod menu;
mod overview;
mod page;
mod passage;
mod recall;
mod recap;
mod tabletop;

pub use crate::lines::world::{coins, whereabouts};
pub use annals::{Annals, Lifeline, Pulse};
pub use choices::Choice;
pub use hero_choices::Preview;
pub use hero_sheet::{HeroSheet, Score, Section};
pub use look::Look;
pub use lookup::{Action, Article, Figures, Kind, TOPICS, lookup};
pub use means::Can;
pub use menu::{Course, Leads};
pub use overview::{Combat, Member, Overview};
pub use passage::{Die, Hand, Passage, Sentence, Throw};
pub use recall::Recalled;
pub use tabletop::{Battle, Figure, Tabletop};
