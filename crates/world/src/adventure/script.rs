//! The two vocabularies of a story: conditions and outcomes.

use std::fmt;

use rules::{Ability, DamageType, Id, Skill, Text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::List;
use crate::Coins;

/// Holds when every key holds, for every id that it lists.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Condition {
    pub flag: List<Id>,
    pub clue: List<Id>,
    /// Things or items that the party carries.
    pub has: List<Id>,
    pub at: Option<Id>,
    pub visited: List<Id>,
    /// Quests under way.
    pub quest: List<Id>,
    pub finished: List<Id>,
    pub cleared: List<Id>,
    pub met: List<Id>,
    pub friendly: List<Id>,
    pub hostile: List<Id>,
    pub dead: List<Id>,
    /// Companions in the party.
    pub with: List<Id>,
    pub time: Option<Daylight>,
    /// This day or later.
    pub day: u32,
    /// Some hero has this level or a higher one.
    pub level: u8,
    pub not: Option<Box<Condition>>,
    pub any: Vec<Condition>,
    /// How many of `any` must hold; one by default.
    pub at_least: Option<usize>,
}

impl Condition {
    /// Whether as many of `any` hold as must.
    pub fn enough(&self, holds: impl Fn(&Self) -> bool) -> bool {
        self.any.is_empty()
            || self.any.iter().filter(|inner| holds(inner)).count() >= self.at_least.unwrap_or(1)
    }
}

/// What happens, in the order of these keys.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Outcome {
    pub text: Text,
    pub set: List<Id>,
    pub unset: List<Id>,
    pub clue: List<Id>,
    pub take: List<Id>,
    pub give: List<Id>,
    pub equip: List<Id>,
    /// The party loses this much, or all that it has.
    pub fine: Coins,
    pub coins: Coins,
    /// For each hero.
    pub xp: u32,
    /// Hidden things, or exits as `FROM/TO`.
    pub reveal: List<Path>,
    /// Exits, as `FROM/TO`.
    pub open: List<Path>,
    pub friendly: List<Id>,
    pub indifferent: List<Id>,
    pub hostile: List<Id>,
    pub kill: List<Id>,
    pub join: List<Id>,
    pub leave: List<Id>,
    pub hazard: Option<Hazard>,
    pub minutes: u16,
    pub rest: Option<Rest>,
    pub start: List<Id>,
    pub finish: List<Id>,
    pub fail: List<Id>,
    pub clear: List<Id>,
    pub go: Option<Id>,
    pub table: Option<Id>,
    pub meet: Option<Id>,
    pub fight: Option<Id>,
    pub ending: Option<Id>,
}

/// Something that a hero can do with a place, a thing, a person or an encounter.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Action {
    pub name: Text,
    pub when: Option<Box<Condition>>,
    pub check: Option<Check>,
    #[serde(default)]
    pub cost: Coins,
    #[serde(default)]
    pub repeat: bool,
    /// Never offered: it runs when the player thinks of its check.
    #[serde(default)]
    pub unlisted: bool,
    pub then: Option<Box<Outcome>>,
    /// What follows a failed check.
    pub otherwise: Option<Box<Outcome>>,
}

impl Action {
    /// Whether it gets the party past an encounter quickly enough to do so in the thick of its fight.
    pub(crate) fn ends_fight(&self, encounter: Id) -> bool {
        self.then.as_ref().is_some_and(|it| {
            it.clear.contains(&encounter) && it.minutes == 0 && it.rest.is_none() && it.join.is_empty()
        })
    }
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Check {
    pub skill: List<Skill>,
    pub dc: Dc,
}

/// A Difficulty Class.
pub type Dc = u8;

/// A danger whose numbers the engine picks for the party's level.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Hazard {
    pub severity: Severity,
    pub save: Ability,
    pub damage: Option<DamageType>,
    pub condition: Option<rules::Condition>,
    #[serde(default)]
    pub everyone: bool,
}

words! {
    pub enum Severity { Minor, Dangerous, Deadly }
    pub enum Rest { Short, Long }
    pub enum Daylight { Day, Night }
}

/// One id, or two as `FIRST/SECOND`: an exit between places, or an action of a thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(from = "String", into = "String")]
#[schemars(with = "String")]
pub struct Path(pub Id, pub Option<Id>);

impl Path {
    pub fn of(first: Id, second: Id) -> Self {
        Self(first, Some(second))
    }

    /// The way between two places, which is the same from either end.
    pub fn between(one: Id, other: Id) -> Self {
        Self::of(one.min(other), one.max(other))
    }

    pub fn either_way(self) -> Self {
        self.1.map_or(self, |other| Self::between(self.0, other))
    }
}

impl From<String> for Path {
    fn from(written: String) -> Self {
        match written.split_once('/') {
            Some((first, second)) => Self::of(Id::new(first), Id::new(second)),
            None => Self(Id::new(&written), None),
        }
    }
}

impl From<Path> for String {
    fn from(path: Path) -> Self {
        path.to_string()
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.1 {
            Some(second) => write!(f, "{}/{second}", self.0),
            None => self.0.fmt(f),
        }
    }
}
