use std::sync::Arc;

use enumset::EnumSet;
use serde::{Deserialize, Serialize};

use super::{Amount, Condition, DamageType, Edge, Effect, Knack, Moment, Per, Power, Span, Stat, When};
use crate::words::{is_default, one_or_many};
use crate::{Ability, Id, Name, Skill, Text};

/// What a creature has by nature, training or gear, or for as long as a status lasts.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trait {
    pub name: Option<Name>,
    pub modifiers: Vec<Modifier>,
    pub knacks: EnumSet<Knack>,
    pub resist: EnumSet<DamageType>,
    pub immune: EnumSet<DamageType>,
    pub vulnerable: EnumSet<DamageType>,
    pub immune_to: EnumSet<Condition>,
    /// Conditions that it always has.
    pub conditions: EnumSet<Condition>,
    pub powers: Vec<Arc<Power>>,
    pub pools: Vec<Pool>,
    /// What the engine does not run, in one line.
    pub narrated: Option<Text>,
}

/// A change to a roll or a number. Bases apply first, then additions, percentages and floors.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Modifier {
    #[serde_with(skip_apply)]
    #[serde(deserialize_with = "one_or_many")]
    pub to: EnumSet<Stat>,
    pub add: Option<Amount>,
    pub edge: Option<Edge>,
    /// Replaces the number if it is higher.
    pub base: Option<Amount>,
    pub percent: Option<u16>,
    pub at_least: Option<Amount>,
    /// The type that the first damage of a blow takes.
    pub becomes: Option<DamageType>,
    /// A save succeeds or fails without a roll.
    pub succeed: Option<bool>,
    pub when: When,
    /// The status that grants it ends once it has changed a roll.
    pub once: bool,
}

/// Points that powers `spend`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pool {
    pub name: Name,
    /// It holds at least 1.
    pub size: Amount,
    pub per: Per,
}

/// Something that lasts on a creature. A second of the same name replaces the first, unless it `stacks`.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Status {
    /// Without it, the power's.
    pub name: Option<Name>,
    /// Kinds that `end` can name, such as `curse`.
    pub tags: Vec<Id>,
    pub conditions: EnumSet<Condition>,
    pub grants: Trait,
    /// Added to the hit point maximum while it lasts.
    pub max_hp: Option<Amount>,
    /// Taken from one of its ability scores while it lasts. At 0 the bearer dies.
    pub drains: Option<Drain>,
    /// How many sizes larger the bearer is, or smaller if negative.
    pub grows: i8,
    /// The bearer fights as one of these monsters, keeping its hit points: the one in `with`, or the first.
    pub form: Vec<Id>,
    pub stacks: bool,
    /// It only keeps count, so the player is not told when it begins or ends.
    pub quiet: bool,

    /// Without it, the power's duration, or else until it is removed.
    pub until: Option<Span>,
    #[serde(deserialize_with = "one_or_many")]
    pub ends_on: EnumSet<Moment>,
    /// It ends when its bearer has no temporary hit points left.
    pub ends_with_temp_hp: bool,
    /// It ends when its bearer is no longer grappled by its source.
    pub ends_with_grapple: bool,
    pub save_ends: Option<SaveEnds>,
    pub escape: Option<Escape>,
    /// What happens to the bearer when it ends.
    pub then: Vec<Effect>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Drain {
    pub ability: Ability,
    pub amount: Amount,
}

/// A repeated save that ends a status.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SaveEnds {
    /// Without these, the ability and DC of the save that the bearer failed.
    pub ability: Option<Ability>,
    pub dc: Option<Amount>,
    /// Without it, `turn-end`.
    #[serde(deserialize_with = "one_or_many")]
    pub on: EnumSet<Moment>,
    /// The save has Advantage when damage set it off.
    pub advantage_when_damaged: bool,
    pub fail: Vec<Effect>,
}

/// An action that ends a status, taken by its bearer or by someone beside it.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Escape {
    /// Without it, the DC of the power.
    pub dc: Option<Amount>,
    /// The best of these is rolled; without any, Athletics or Acrobatics.
    pub skills: EnumSet<Skill>,
    /// The action is enough, as to shake a sleeper or beat out flames.
    pub no_check: bool,
}

impl Escape {
    pub fn skills(&self) -> EnumSet<Skill> {
        if self.skills.is_empty() { Skill::Athletics | Skill::Acrobatics } else { self.skills }
    }
}
