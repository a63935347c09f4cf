use std::collections::BTreeMap;

use enumset::EnumSet;
use serde::Deserialize;

use super::Feature;
use crate::{Ability, Feet, Id, Name, Per, Scores, Size};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Class {
    pub name: Name,
    /// Taken at level 3. Its features stand among the class's own.
    pub subclass: Name,
    pub hit_die: u8,
    pub saves: EnumSet<Ability>,
    pub spell_ability: Option<Ability>,
    /// The spell slots at each level.
    #[serde(default)]
    pub slots: Vec<Vec<u8>>,
    pub slots_per: Option<Per>,
    /// Equipped from the start, the main weapon first.
    pub wields: Vec<Id>,
    pub carries: BTreeMap<Id, u32>,
    /// In copper pieces.
    pub coins: u32,
    /// What a hero of this class is, where the player does not say.
    pub usual: Usual,
    pub features: Vec<Feature>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Usual {
    pub name: Name,
    pub species: Id,
    pub background: Id,
    pub scores: Scores,
    /// Abilities, skills, weapons, feats and spells. An open choice takes the first of them that it allows.
    pub prefers: Vec<Id>,
}

impl Class {
    pub const SUBCLASS_LEVEL: u8 = 3;

    pub fn slots_at(&self, level: u8) -> &[u8] {
        at_level(&self.slots, level).map_or(&[], Vec::as_slice)
    }
}

/// The cell of a column that runs from level 1 up. Its last cell holds for every level after.
pub(super) fn at_level<T>(column: &[T], level: u8) -> Option<&T> {
    column.get(usize::from(level.saturating_sub(1))).or(column.last())
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Species {
    pub name: Name,
    #[serde(default)]
    pub size: Size,
    pub speed: Feet,
    #[serde(default)]
    pub darkvision: Feet,
    pub features: Vec<Feature>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Background {
    pub name: Name,
    pub carries: BTreeMap<Id, u32>,
    /// In copper pieces.
    pub coins: u32,
    pub features: Vec<Feature>,
}
