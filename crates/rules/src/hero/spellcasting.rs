//! The ways in which a hero casts spells.

use super::build::picked;
use super::derive::Hero;
use super::{Among, Source};
use crate::{Ability, Casting, Id, Paid, Per};

impl Hero<'_> {
    /// Where a spell can be cast in two ways, the one that costs no slot comes first and an item comes last.
    pub fn casting(&self) -> Vec<Casting> {
        let innate = self.best([Ability::Int, Ability::Wis, Ability::Cha]);
        let trained = self.class.spell_ability.unwrap_or(innate);
        let has_slots = !self.class.slots_at(self.build.level).is_empty();
        let (mut free, mut prepared) = (Vec::new(), Vec::<Casting>::new());
        for held in &self.features {
            let ability = if held.source == Source::Class { trained } else { innate };
            free.extend(held.feature.casting.iter().cloned());
            let (cantrips, spells): (Vec<Id>, Vec<Id>) = held.spells().partition(|&id| self.is_cantrip(id));
            if let Some(uses) = &held.feature.free_casts {
                let (uses, per) = (Some(uses.clone()), Some(Per::LongRest));
                free.push(Casting { uses, per, ..way(ability, Paid::Innately, spells.clone()) });
            }
            add(&mut prepared, ability, Paid::Innately, cantrips);
            if has_slots {
                add(&mut prepared, ability, Paid::Slots, spells);
            }
        }
        let book = picked(&self.features, |among| matches!(among, Among::Book(_)));
        let unprepared = |id: &Id| !prepared.iter().any(|way| way.spells.contains(id));
        let is_ritual = |id: &Id| self.compendium.spells.get(*id).is_some_and(|spell| spell.ritual);
        let rituals = way(trained, Paid::Ritual, book.filter(unprepared).filter(is_ritual).collect());
        let items = self.working().flat_map(|carried| &carried.item.casting);
        let items = items.map(|way| Casting { ability: trained, ..way.clone() });
        let all = free.into_iter().chain(prepared).chain([rituals]).chain(items);
        all.filter(|way| !way.spells.is_empty()).collect()
    }

    fn is_cantrip(&self, spell: Id) -> bool {
        self.compendium.spells.get(spell).is_some_and(|spell| spell.level == Some(0))
    }
}

fn add(ways: &mut Vec<Casting>, ability: Ability, paid: Paid, spells: Vec<Id>) {
    match ways.iter_mut().find(|way| way.ability == ability && way.paid == paid) {
        Some(way) => way.spells.extend(spells),
        None => ways.push(way(ability, paid, spells)),
    }
}

fn way(ability: Ability, paid: Paid, spells: Vec<Id>) -> Casting {
    Casting {
        ability,
        spells,
        paid,
        dc: None,
        attack: None,
        uses: None,
        per: None,
        recharge: None,
        shares: None,
        spend: None,
        consumes: None,
        level: None,
        cost: None,
        on_self: false,
    }
}
