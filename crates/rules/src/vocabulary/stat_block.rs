use std::collections::BTreeMap;
use std::sync::Arc;

use enumset::EnumSet;
use serde::Deserialize;

use super::{Amount, Condition, Cost, CreatureType, DamageType, Per, Power, Size, Spend, Trait};
use crate::{Ability, Feet, Id, Name, Scores, Skill};

/// A monster as it is printed, or a hero as the engine derives it.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StatBlock {
    pub name: Name,
    pub ac: i16,
    pub hp: u16,
    pub scores: Scores,
    #[serde(default)]
    pub size: Size,
    #[serde(default, rename = "type")]
    pub kind: CreatureType,
    /// Words that a test can ask for: `elf`, `swarm`, `heavy-armor`.
    #[serde(default)]
    pub tags: Vec<Id>,
    /// The Challenge Rating: `0.25`, `3`.
    #[serde(default)]
    pub cr: f32,
    #[serde(default)]
    pub xp: u32,
    /// A hero's level, or the level at which a monster's cantrips scale.
    #[serde(default)]
    pub level: u8,
    /// Without it, the Dexterity modifier.
    pub initiative: Option<i16>,
    #[serde(default)]
    pub speed: Speeds,
    #[serde(default)]
    pub senses: Senses,
    /// Whole bonuses, where they differ from the ability's modifier.
    #[serde(default)]
    pub saves: BTreeMap<Ability, i16>,
    #[serde(default)]
    pub skills: BTreeMap<Skill, i16>,
    #[serde(default)]
    pub resist: EnumSet<DamageType>,
    #[serde(default)]
    pub immune: EnumSet<DamageType>,
    #[serde(default)]
    pub vulnerable: EnumSet<DamageType>,
    #[serde(default)]
    pub immune_to: EnumSet<Condition>,
    /// How many attacks its Attack action has (1).
    pub attacks: Option<u8>,
    /// Legendary action uses each round.
    #[serde(default)]
    pub legendary: u8,
    /// Without it, what fits its type.
    pub nerve: Option<Nerve>,
    /// The sides of its Hit Point Dice, of which it has `level`.
    pub hit_die: Option<u8>,
    /// Spell slots, from level 1 up.
    #[serde(default)]
    pub slots: Vec<u8>,
    /// When they come back (`long-rest`).
    pub slots_per: Option<Per>,
    #[serde(default)]
    pub casting: Vec<Casting>,
    /// Shared traits and powers, by id. The compendium moves them into the two lists below.
    #[serde(default)]
    pub has: Vec<Id>,
    #[serde(default)]
    pub traits: Vec<Trait>,
    #[serde(default)]
    pub powers: Vec<Arc<Power>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Speeds {
    pub walk: Feet,
    pub fly: Feet,
    pub hover: bool,
    pub swim: Feet,
    pub climb: Feet,
    pub burrow: Feet,
}

impl Default for Speeds {
    fn default() -> Self {
        let none = Feet::NONE;
        Self { walk: Feet(30), fly: none, hover: false, swim: none, climb: none, burrow: none }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Senses {
    pub darkvision: Feet,
    pub blindsight: Feet,
    pub tremorsense: Feet,
    pub truesight: Feet,
}

words! {
    /// What a monster does when a fight goes badly.
    pub enum Nerve {
        /// It fights to the end.
        Fearless,
        /// It may run when badly hurt.
        Skittish,
        /// It may run or yield when it is Bloodied and half its side has fallen.
        Wary,
    }
}

/// Spells that are cast in one way.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Casting {
    pub ability: Ability,
    pub spells: Vec<Id>,
    /// Without these, they follow from the ability and the Proficiency Bonus.
    pub dc: Option<i16>,
    pub attack: Option<i16>,
    #[serde(default)]
    pub paid: Paid,
    /// The uses of each spell, if they are limited, and when they come back (`long-rest`).
    pub uses: Option<Amount>,
    pub per: Option<Per>,
    pub recharge: Option<u8>,
    /// The name under which these spells share their uses.
    pub shares: Option<Id>,
    pub spend: Option<Spend>,
    /// An item that each casting takes, such as a scroll.
    pub consumes: Option<Id>,
    /// The level that they are cast at, if above their own.
    pub level: Option<u8>,
    /// Instead of each spell's own casting time.
    pub cost: Option<Cost>,
    /// They can be cast only on the caster.
    #[serde(default)]
    pub on_self: bool,
}

words! {
    #[derive(Default)]
    pub enum Paid {
        /// With no spell slot.
        #[default]
        Innately,
        /// With a spell slot, or as a ritual if the spell is one.
        Slots,
        /// Only as a ritual.
        Ritual,
    }
}

impl StatBlock {
    pub fn proficiency(&self) -> i32 {
        let rank = if self.hit_die.is_some() { i32::from(self.level) } else { self.cr as i32 };
        2 + (rank - 1).max(0) / 4
    }

    pub fn nerve(&self) -> Nerve {
        use CreatureType::*;
        self.nerve.unwrap_or(match self.kind {
            Beast => Nerve::Skittish,
            Humanoid | Fey | Giant => Nerve::Wary,
            _ => Nerve::Fearless,
        })
    }
}
