use rules::names::{self, Unmatched};
use rules::{Compendium, Creature, Gear, Id, Refusal, Training};

use super::{Equip, Party, Step};
use crate::Result;

impl Party<'_> {
    pub(super) fn equip(self, equip: &Equip) -> Result<Vec<Step>> {
        let (hero, _) = self.hero(equip.who.as_deref())?;
        let gear = self.carried(hero, &equip.item)?;
        if gear.equipped != equip.off {
            let (who, item) = (self.voice.name(hero.name), self.voice.item(self.compendium, gear.item));
            let key = if equip.off { "hero.not_equipped" } else { "hero.already_equipped" };
            return Err(self.voice.refuse(say!(self, key, who = who, item = item)));
        }
        let displaced = if equip.off {
            Ok(Vec::new())
        } else {
            Gear::displaced_by(gear.item, &hero.gear, self.compendium)
        };
        let displaced = displaced.map_err(|illegal| self.illegal(&illegal))?;
        let moved = hero.gear.iter().filter(|it| displaced.contains(&it.item)).chain([&gear]);
        let takes_action = self.stage.fight.is_some() && self.takes_action(hero, moved.clone())?;
        let steps = moved.map(|gear| Step::Equip { who: hero.id, item: gear.item, equipped: !gear.equipped });
        Ok(steps.chain(takes_action.then_some(Step::SpendAction(hero.id))).collect())
    }

    fn carried(self, hero: &Creature, name: &str) -> Result<Gear> {
        let item = carried_item(name, &hero.gear, self.compendium).map_err(|unmatched| {
            let unknown =
                |name: &str| say!(self, "hero.not_carried", who = self.voice.name(hero.name), name = name);
            let call = |item| self.voice.item(self.compendium, item);
            self.voice.refuse(self.voice.unmatched(&unmatched, unknown, "refusal.nearest", call))
        })?;
        Ok(*hero.gear.iter().find(|gear| gear.item == item).expect("it was found among this gear"))
    }

    /// In a fight a weapon is drawn or stowed for free, a shield or a trinket takes the action, and the rest too long.
    fn takes_action<'g>(self, hero: &Creature, moved: impl Iterator<Item = &'g Gear>) -> Result<bool> {
        if let Some(turn) = self.stage.turn().filter(|&turn| turn != hero.id) {
            return Err(self.refuse(Refusal::NotItsTurn { who: hero.id, turn }));
        }
        let mut takes_action = false;
        for gear in moved {
            let is_suit = gear.armor(self.compendium).is_some_and(|armor| armor.training != Training::Shield);
            if is_suit
                || self.compendium.items.get(gear.item).is_some_and(|item| item.attunement && !gear.equipped)
            {
                let item = self.voice.item(self.compendium, gear.item);
                return Err(self.voice.refuse(say!(self, "hero.too_slow", item = item)));
            }
            takes_action |= !gear.is_weapon(self.compendium);
        }
        Ok(takes_action)
    }
}

/// The item among this gear that a name means.
pub(crate) fn carried_item<'g>(
    name: &str,
    gear: impl IntoIterator<Item = &'g Gear>,
    compendium: &Compendium,
) -> Result<Id, Unmatched> {
    let named = |gear: &Gear| Some((gear.item, compendium.items.get(gear.item)?.name.text()));
    names::find(name, gear.into_iter().filter_map(named))
}
