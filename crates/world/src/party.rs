//! What the world asks of the rules: who the heroes are, what they carry, and what things cost.

use rules::{Creature, Id, Text};

use crate::refusal::Sought;
use crate::{Coins, Refusal, Situation};

impl<'a> Situation<'a> {
    pub(crate) fn living(self) -> impl Iterator<Item = &'a Creature> {
        self.stage.party().filter(|hero| !hero.is_dead())
    }

    pub(crate) fn levels(self) -> impl Iterator<Item = u8> {
        self.living().filter_map(Creature::build).map(|build| build.level)
    }

    /// The party's level, which is its highest hero's.
    pub(crate) fn level(self) -> u8 {
        self.levels().max().unwrap_or(1)
    }

    pub(crate) fn items(self) -> impl Iterator<Item = Id> {
        self.stage.party().flat_map(|hero| &hero.gear).map(|gear| gear.item)
    }

    pub(crate) fn items_carried(self, item: Id) -> u32 {
        self.stage.party().fold(0, |count, hero| count.saturating_add(hero.carries(item)))
    }

    pub(crate) fn list_price(self, item: Id) -> Option<Coins> {
        self.compendium.items.get(item).map(|item| Coins(item.price)).filter(|price| !price.is_zero())
    }

    pub(crate) fn name_in_rules(self, id: Id) -> Option<Text> {
        let hero = self.stage.party().find(|hero| hero.id == id).map(|hero| hero.name);
        hero.or_else(|| self.compendium.items.get(id).map(|item| item.name)).map(|name| name.text().clone())
    }

    pub(crate) fn hero_named(self, name: &str) -> Result<Id, Refusal> {
        self.pick(name, self.stage.party().map(|hero| hero.id)).map_err(Sought::Hero.missed())
    }

    pub(crate) fn item_named(self, name: &str) -> Result<Id, Refusal> {
        self.compendium.items.find(name).map_err(Sought::Item.missed())
    }

    pub(crate) fn ware_named(self, name: &str) -> Result<Id, Refusal> {
        let item = self.item_named(name)?;
        self.list_price(item).map(|_| item).ok_or(Refusal::Priceless { item })
    }

    /// A plural will do: `goblin warriors`, `wolves`.
    pub(crate) fn monster_named(self, name: &str) -> Result<Id, Refusal> {
        let monsters = &self.compendium.monsters;
        let singular =
            |(many, one): (&str, &str)| monsters.find(&(name.strip_suffix(many)?.to_owned() + one)).ok();
        let plural = || [("s", ""), ("es", ""), ("ves", "f"), ("ies", "y")].into_iter().find_map(singular);
        monsters.find(name).or_else(|unmatched| plural().ok_or(unmatched)).map_err(Sought::Foe.missed())
    }
}
