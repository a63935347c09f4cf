//! Coins, items and the story's things, as they come and go.

use rules::{Gear, Id};

use super::{Keeper, Result};
use crate::{Coins, Event, Refusal, Whereabouts};

impl Keeper<'_> {
    pub(super) fn gain(&mut self, coins: Coins) {
        if !coins.is_zero() {
            self.emit(Event::Gained { coins, purse: Coins(self.world.coins.0.saturating_add(coins.0)) });
        }
    }

    pub(super) fn pay(&mut self, price: Coins) -> Result {
        if price > self.world.coins {
            return Err(Refusal::TooPoor { price, purse: self.world.coins });
        }
        if !price.is_zero() {
            self.emit(Event::Paid { coins: price, purse: Coins(self.world.coins.0 - price.0) });
        }
        Ok(())
    }

    pub(super) fn receive(&mut self, goods: Id, count: u32) -> Result {
        if !self.now().is_thing(goods) {
            return self.give_items(goods, count);
        }
        if self.now().carried(goods) == 0 {
            self.emit(Event::Moved { thing: goods, to: Whereabouts::Carried });
        }
        Ok(())
    }

    pub(super) fn part_with(&mut self, goods: Id, count: u32, thing_goes: Whereabouts) -> Result {
        if !self.now().is_thing(goods) {
            return self.take_items(goods, count, None);
        }
        self.emit(Event::Moved { thing: goods, to: thing_goes });
        Ok(())
    }

    pub(super) fn hand_over(&mut self, goods: Id, count: u32, to: Id) -> Result {
        // The party carries the story's things in common.
        if self.now().is_thing(goods) {
            return Ok(());
        }
        self.take_items(goods, count, Some(to))?;
        self.referee("give", |referee| referee.give(to, goods, count))
    }

    /// What cannot be worn or wielded stays in the pack.
    pub(super) fn put_on(&mut self, item: Id) -> Result {
        let who = self.actor()?;
        let hero = self.stage.creature(who).filter(|hero| hero.carries(item) > 0);
        let Some(Ok(displaced)) = hero.map(|hero| Gear::displaced_by(item, &hero.gear, self.compendium))
        else {
            return Ok(());
        };
        self.referee("equip", |referee| {
            displaced.into_iter().try_for_each(|old| referee.equip(who, old, false))?;
            referee.equip(who, item, true)
        })
    }

    fn give_items(&mut self, item: Id, count: u32) -> Result {
        let who = self.actor()?;
        self.referee("give", |referee| referee.give(who, item, count))
    }

    /// From the acting hero first. `spared` gives nothing.
    fn take_items(&mut self, item: Id, count: u32, spared: Option<Id>) -> Result {
        let holders = self.stage.party().filter(|hero| Some(hero.id) != spared);
        let mut holders: Vec<(Id, u32)> = holders.map(|hero| (hero.id, hero.carries(item))).collect();
        let (actor, mut left) = (self.actor()?, count);
        holders.sort_by_key(|&(who, _)| who != actor);
        for (who, held) in holders {
            let share = held.min(left);
            if share > 0 {
                self.referee("take", |referee| referee.take(who, item, share))?;
                left -= share;
            }
        }
        if left == 0 { Ok(()) } else { Err(Refusal::TooFew { goods: item, there: count - left }) }
    }
}
