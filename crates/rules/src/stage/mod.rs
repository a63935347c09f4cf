//! The state that the rules act on, and the questions that can be asked of it.

mod apply;
mod appraisal;
mod creature;
mod event;
mod facts;
mod field;
mod fight;
mod known;
mod lasting;
mod modifiers;
mod naming;
mod readiness;
mod shape;
mod sheet;
mod sight;
mod spread;

use std::ops::Index;
use std::sync::Arc;

pub(crate) use appraisal::{Appraisal, Purpose};
pub use creature::{Budget, Creature, Life, Orders, Origin, Out, Side, Spent};
pub use event::*;
pub(crate) use facts::{Case, Occasion};
pub use field::{Cover, Field, Ground, Space, Square, Tile};
pub use fight::{Ending, Fight, Light, MOST_CREATURES};
pub use known::{Known, Limit, Potency};
pub use lasting::{Concentration, Ends, Lasting, Patch};
pub(crate) use modifiers::Tally;
pub(crate) use readiness::Price;
use serde::{Deserialize, Serialize};
pub(crate) use sheet::POOLS;
pub use sheet::Sheet;
pub(crate) use sight::ALTITUDE;
pub use spread::Spread;

use crate::words::is_default;
use crate::{Compendium, Id, Refusal, Seconds};

/// The party, the fight that it is in, and the time.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stage {
    pub creatures: Vec<Creature>,
    pub fight: Option<Fight>,
    pub zones: Vec<Patch>,
    pub clock: Seconds,
    /// When the last long rest ended.
    pub rested: Option<Seconds>,
    /// The number of the latest status or zone.
    pub serial: u32,
}

/// A creature's place in the stage. It holds until a fight ends or time passes; events use ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Who(pub u16);

impl Index<Who> for Stage {
    type Output = Creature;

    fn index(&self, who: Who) -> &Creature {
        &self.creatures[usize::from(who.0)]
    }
}

impl Stage {
    /// Derives the sheets that are missing: call it after reading a stage or applying events to it.
    pub fn ready(&mut self, compendium: &Compendium) {
        for place in 0..self.creatures.len() {
            if self.creatures[place].is_ready() {
                continue;
            }
            let creature = &self.creatures[place];
            let twin = self.creatures.iter().find(|other| other.is_ready() && other.is_twin_of(creature));
            let derive = || Arc::new(Sheet::of(creature, compendium));
            let sheet = twin.map_or_else(derive, |twin| twin.shared_sheet());
            self.creatures[place].take_sheet(sheet);
        }
    }

    pub(crate) fn forget_sheets(&mut self) {
        self.creatures.iter_mut().for_each(|creature| creature.cache.sheet = None);
    }

    pub fn creature(&self, id: Id) -> Option<&Creature> {
        self.creatures.iter().find(|creature| creature.id == id)
    }

    /// The heroes, living or dead, in the order in which they joined.
    pub fn party(&self) -> impl Iterator<Item = &Creature> + Clone {
        self.creatures.iter().filter(|creature| creature.is_hero())
    }

    pub fn foes(&self) -> impl Iterator<Item = &Creature> + Clone {
        self.creatures.iter().filter(|creature| creature.side == Side::Foes)
    }

    /// Whose turn it is, in a fight.
    pub fn turn(&self) -> Option<Id> {
        self.fight.as_ref()?.turn
    }

    pub(crate) fn who(&self, id: Id) -> Option<Who> {
        self.creatures.iter().position(|creature| creature.id == id).map(|place| Who(place as u16))
    }

    pub(crate) fn named(&self, id: Id) -> Result<Who, Refusal> {
        self.who(id).ok_or_else(|| self.nobody_called(id.as_str()))
    }

    pub(crate) fn everyone(&self) -> impl Iterator<Item = Who> + Clone + use<> {
        (0..self.creatures.len() as u16).map(Who)
    }

    /// Those who still fight against this one.
    pub(crate) fn foes_of(&self, who: Who) -> impl Iterator<Item = Who> + Clone {
        let side = self[who].fights_for();
        self.everyone().filter(move |&other| self[other].fights_for() != side && self[other].is_standing())
    }

    pub(crate) fn are_allies(&self, one: Who, other: Who) -> bool {
        self[one].fights_for() == self[other].fights_for()
    }

    pub(crate) fn is_acting(&self, who: Who) -> bool {
        self.turn() == Some(self[who].id)
    }
}
