use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Potency, Spread};
use crate::words::is_default;
use crate::{Ability, Aim, Feet, Id, Name, Seconds, Status, When, Zone};

/// A status that a creature bears.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lasting {
    pub number: u32,
    pub name: Name,
    pub source: Id,
    /// The power that made it.
    pub power: Id,
    pub ends: Ends,
    /// Whose concentration keeps it up.
    pub concentration: Option<Id>,
    /// The zone that its bearer must stay in.
    pub zone: Option<u32>,
    /// Its bearer was summoned, and vanishes with it.
    pub binds: bool,
    pub spell: bool,
    /// The save that its bearer failed.
    pub save: Option<Ability>,
    /// How far a grapple stretches.
    pub tether: Feet,
    pub max_hp: i32,
    pub drained: u8,
    pub form: Option<Id>,
    pub potency: Potency,
    pub status: Arc<Status>,
}

/// When a status or zone runs out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ends {
    #[default]
    Never,
    /// In a fight, as its source's turn starts.
    At(Seconds),
    ThisTurn,
    TurnStart(Id),
    /// At the end of a turn of theirs that is later than this one.
    TurnEnd(Id, u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Concentration {
    pub spell: Name,
    pub ends: Ends,
    /// The spell has a narrated part, so it goes on although the engine holds nothing of it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub narrated: bool,
}

/// A zone, where it lies.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Patch {
    pub number: u32,
    pub name: Name,
    pub source: Id,
    pub ends: Ends,
    pub concentration: Option<Id>,
    #[serde_with(skip_apply)]
    pub spread: Spread,
    /// Whom it touches, if its area is `chosen`.
    pub aim: Aim,
    pub only: When,
    pub spell: bool,
    pub potency: Potency,
    pub zone: Arc<Zone>,
}

impl Lasting {
    /// Whether it changes its bearer's stat block.
    pub(crate) fn reshapes(&self) -> bool {
        self.form.is_some() || self.drained > 0 || self.status.grows != 0
    }

    /// Whether `end` means it by this word: its name, its power, a tag or a condition.
    pub(crate) fn answers_to(&self, word: Id) -> bool {
        self.name.id() == word
            || self.power == word
            || self.status.tags.contains(&word)
            || word.as_str().parse().is_ok_and(|condition| self.status.conditions.contains(condition))
    }
}
