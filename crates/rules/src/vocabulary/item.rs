use std::collections::BTreeMap;
use std::sync::Arc;

use enumset::EnumSet;
use serde::Deserialize;

use super::{Amount, Casting, Damage, Effect, Mark, Power, Trait};
use crate::{Ability, Feet, Id, Name, Text};

/// Something that a hero can carry.
#[serde_with::apply(_ => #[serde(default)])]
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    #[serde_with(skip_apply)]
    pub name: Name,
    /// In copper pieces, for one piece.
    pub price: u32,
    /// Only a magic item has one.
    pub rarity: Option<Rarity>,
    pub weapon: Option<Weapon>,
    pub armor: Option<Armor>,
    /// The plain weapon or armour that this is a kind of.
    pub base: Option<Id>,
    /// Added to a weapon's attack and damage rolls, or to the AC of armour.
    pub bonus: i32,
    /// Where it is worn, if only one thing fits there.
    pub worn: Option<Worn>,
    /// It does nothing until it is equipped, and a hero can equip only three such items.
    pub attunement: bool,
    /// Who can use its magic, if not everyone.
    pub user: Option<User>,
    /// What it gives while it is worn or wielded.
    pub grants: Option<Trait>,
    /// The least that these scores are while it is worn.
    pub scores: BTreeMap<Ability, u8>,
    /// Weapons that its wearer is proficient with.
    pub weapons: Vec<WeaponGroup>,
    /// What can be done with it while it is carried.
    pub powers: Vec<Arc<Power>>,
    pub casting: Vec<Casting>,
    /// Tags that its carrier has, for tests such as `self tag poisoners-kit`.
    pub tags: Vec<Id>,
    /// What a pack is unpacked into.
    pub contains: BTreeMap<Id, u32>,
    /// What the engine does not run, in one line.
    pub narrated: Option<Text>,
}

words! {
    pub enum Rarity { Common, Uncommon, Rare, VeryRare, Legendary }
}

words! {
    pub enum Worn { Head, Cloak, Hands, Arms, Feet }
}

words! {
    pub enum User {
        /// A hero with spell slots.
        Spellcaster,
        /// A hero whose class has the item's spell on its list.
        SpellList,
    }
}

words! {
    pub enum Category { Simple, Martial }
}

#[serde_with::apply(Option => #[serde(default)], Feet => #[serde(default)])]
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    pub category: Category,
    pub damage: Damage,
    /// `melee` or `ranged`, and its properties.
    pub is: EnumSet<Mark>,
    /// The damage of a Versatile weapon in two hands.
    pub two_hands: Option<Amount>,
    pub range: Feet,
    pub long: Feet,
    pub ammunition: Option<Id>,
    pub mastery: Option<Id>,
}

/// The weapons that fit all that is given: `{}` is every weapon.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct WeaponGroup {
    pub category: Option<Category>,
    pub is: EnumSet<Mark>,
    pub item: Option<Id>,
}

impl WeaponGroup {
    /// `plain` is the id of the weapon without any magic.
    pub fn holds(&self, plain: Id, weapon: &Weapon) -> bool {
        self.category.is_none_or(|category| category == weapon.category)
            && self.item.is_none_or(|item| item == plain)
            && weapon.is.is_superset(self.is)
    }
}

/// What a weapon does in the hands of one who has mastered it. Damage of type `same` has the weapon's type.
#[serde_with::apply(Vec => #[serde(default)], bool => #[serde(default)])]
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mastery {
    pub name: Name,
    pub hit: Vec<Effect>,
    pub miss: Vec<Effect>,
    /// Once a turn, a hit brings an attack on a creature beside the target, with no modifier on its damage.
    pub second_target: bool,
    /// The off-hand attack with it takes no Bonus Action.
    pub free_off_hand: bool,
}

words! {
    pub enum Training { Light, Medium, Heavy, Shield }
}

#[serde_with::apply(u8 => #[serde(default)], bool => #[serde(default)])]
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Armor {
    pub training: Training,
    /// The base AC, or what a shield adds.
    pub ac: i32,
    /// A weaker wearer loses 10 feet of Speed.
    pub strength: u8,
    /// Disadvantage on Stealth checks.
    pub noisy: bool,
}
