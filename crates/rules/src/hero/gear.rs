use serde::{Deserialize, Serialize};

use super::Illegal;
use crate::{Armor, Compendium, Id, Item, Mark, Training, Weapon};

const MOST_ATTUNED: usize = 3;
const HANDS: usize = 2;

/// So many of one item, in a hero's keeping.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gear {
    pub item: Id,
    pub count: u32,
    /// Worn, wielded or attuned.
    pub equipped: bool,
}

/// Gear with its entry, and with the figures of its `base` if it has none of its own.
#[derive(Clone, Copy)]
pub(super) struct Carried<'a> {
    pub gear: Gear,
    pub item: &'a Item,
    /// The id of the item without any magic.
    pub plain: Id,
    pub weapon: Option<&'a Weapon>,
    pub armor: Option<Armor>,
}

impl<'a> Carried<'a> {
    fn new(gear: Gear, compendium: &'a Compendium) -> Option<Self> {
        let item = compendium.items.get(gear.item)?;
        let plain = item.base.unwrap_or(gear.item);
        let base = compendium.items.get(plain).unwrap_or(item);
        let (weapon, armor) = (item.weapon.as_ref().or(base.weapon.as_ref()), item.armor.or(base.armor));
        Some(Self { gear, item, plain, weapon, armor })
    }

    /// What is equipped comes first.
    pub fn all(gear: &[Gear], compendium: &'a Compendium) -> Vec<Self> {
        let kept = gear.iter().filter(|gear| gear.count > 0);
        let mut all: Vec<Self> = kept.filter_map(|&gear| Self::new(gear, compendium)).collect();
        all.sort_by_key(|carried| !carried.gear.equipped);
        all
    }

    pub fn is(&self, mark: Mark) -> bool {
        self.weapon.is_some_and(|weapon| weapon.is.contains(mark))
    }

    pub fn is_shield(&self) -> bool {
        self.armor.is_some_and(|armor| armor.training == Training::Shield)
    }

    pub fn is_suit(&self) -> bool {
        self.armor.is_some() && !self.is_shield()
    }

    fn hands(&self) -> usize {
        usize::from(self.weapon.is_some() || self.is_shield()) + usize::from(self.is(Mark::TwoHanded))
    }

    /// Whether it has to be put on, or attuned to, before its magic works.
    pub fn is_worn(&self) -> bool {
        let item = self.item;
        item.attunement || item.worn.is_some() || item.grants.is_some() || !item.scores.is_empty()
    }

    fn rules_out(&self, other: &Self) -> bool {
        let both = |test: fn(&Self) -> bool| test(self) && test(other);
        both(Self::is_suit)
            || both(Self::is_shield)
            || both(|held| held.weapon.is_some()) && !both(|held| held.is(Mark::Light))
            || self.item.worn.is_some() && self.item.worn == other.item.worn
    }
}

impl Gear {
    /// What a hero with this gear must put away to equip an item.
    pub fn displaced_by(item: Id, gear: &[Gear], compendium: &Compendium) -> Result<Vec<Id>, Illegal> {
        let new = Carried::new(Gear { item, count: 1, equipped: true }, compendium);
        let new = new.ok_or_else(|| Illegal::NotEquipment(item.as_str().into()))?;
        if new.weapon.is_none() && new.armor.is_none() && !new.is_worn() {
            return Err(Illegal::NotEquipment(new.item.name));
        }
        let (mut hands, mut displaced, mut attuned) = (new.hands(), Vec::new(), Vec::new());
        let equipped = Carried::all(gear, compendium).into_iter().filter(|old| old.gear.equipped);
        for old in equipped.filter(|old| old.gear.item != item) {
            if new.rules_out(&old) || hands + old.hands() > HANDS {
                displaced.push(old.gear.item);
            } else {
                hands += old.hands();
                attuned.extend(old.item.attunement.then_some(old.item.name));
            }
        }
        if new.item.attunement && attuned.len() >= MOST_ATTUNED {
            return Err(Illegal::Attuned(attuned));
        }
        Ok(displaced)
    }

    pub fn is_weapon(self, compendium: &Compendium) -> bool {
        Carried::new(self, compendium).is_some_and(|carried| carried.weapon.is_some())
    }

    /// The armour or shield that this is, if it is one.
    pub fn armor(self, compendium: &Compendium) -> Option<Armor> {
        Carried::new(self, compendium)?.armor
    }
}
