//! Armor Class, and the price of wearing armour.

use enumset::EnumSet;

use super::derive::Hero;
use super::gear::Carried;
use crate::{Ability, Armor, Edge, Id, Knack, Modifier, Stat, StatBlock, Training, Trait, When};

const MEDIUM_ARMOR_DEXTERITY: i32 = 2;

impl Hero<'_> {
    fn wearing(&self, kind: impl Fn(&Carried) -> bool) -> Option<(&Carried<'_>, Armor)> {
        let worn = self.carried.iter().find(|carried| carried.gear.equipped && kind(carried))?;
        Some((worn, worn.armor?))
    }

    pub fn has_shield(&self) -> bool {
        self.wearing(|carried| carried.is_shield()).is_some()
    }

    pub fn is_unarmored(&self) -> bool {
        self.wearing(|carried| carried.armor.is_some()).is_none()
    }

    fn is_trained(&self, armor: Armor) -> bool {
        self.features.iter().any(|held| held.feature.armor.contains(armor.training))
    }

    /// The stat block's own AC is that of the suit alone, so that another base can replace it and a shield still add.
    pub fn add_armor(&self, block: &mut StatBlock) {
        let dexterity = self.scores.modifier(Ability::Dex);
        block.ac = (10 + dexterity) as i16;
        if let Some((suit, armor)) = self.wearing(|carried| carried.is_suit()) {
            let dexterity = match armor.training {
                Training::Heavy => 0,
                Training::Medium => dexterity.min(MEDIUM_ARMOR_DEXTERITY),
                _ => dexterity,
            };
            block.ac = (armor.ac + suit.item.bonus + dexterity) as i16;
            block.tags.extend([Id::new("armor"), Id::new(&format!("{}-armor", armor.training))]);
            block.traits.push(Trait { name: Some(suit.item.name), ..self.burdens(armor) });
        }
        if let Some((shield, armor)) = self.wearing(|carried| carried.is_shield()) {
            block.tags.push(Id::new("shield"));
            let modifiers = self.is_trained(armor).then(|| adding(Stat::Ac, armor.ac + shield.item.bonus));
            let modifiers = modifiers.into_iter().collect();
            block.traits.push(Trait { name: Some(shield.item.name), modifiers, ..Trait::default() });
        }
    }

    fn burdens(&self, armor: Armor) -> Trait {
        let mut burdens = Trait::default();
        if self.scores[Ability::Str] < armor.strength {
            burdens.modifiers.push(adding(Stat::Speed, -10));
        }
        if armor.noisy {
            burdens.modifiers.push(hindering(Stat::Check.into(), "stealth"));
        }
        if !self.is_trained(armor) {
            burdens.modifiers.push(hindering(Stat::Attack | Stat::Check | Stat::Save, "str or dex"));
            burdens.knacks |= Knack::NoSpells;
        }
        burdens
    }
}

fn adding(stat: Stat, amount: i32) -> Modifier {
    Modifier { to: stat.into(), add: Some(amount.into()), ..Modifier::default() }
}

fn hindering(to: EnumSet<Stat>, when: &str) -> Modifier {
    Modifier { to, edge: Some(Edge::Disadvantage), when: test(when), ..Modifier::default() }
}

pub(super) fn test(written: &str) -> When {
    written.parse().expect("the engine's own tests are well formed")
}
