use std::sync::Arc;

use serde::Deserialize;

use super::{Power, Trait};
use crate::{Name, Text};

/// Something that a hero can carry.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub name: Name,
    /// In copper pieces.
    #[serde(default)]
    pub price: u32,
    /// Only a magic item has one.
    pub rarity: Option<Rarity>,
    /// What it gives while it is worn or wielded.
    pub grants: Option<Trait>,
    /// What can be done with it while it is carried.
    #[serde(default)]
    pub powers: Vec<Arc<Power>>,
    /// What the engine does not run, in one line.
    pub narrated: Option<Text>,
}

words! {
    pub enum Rarity { Common, Uncommon, Rare, VeryRare, Legendary }
}
