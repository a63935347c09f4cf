//! Who is in the party, and what they carry and have earned.

use std::sync::Arc;

use super::Referee;
use crate::stage::{Occasion, Who};
use crate::{Build, Condition, Creature, Event, Gear, Id, Life, Name, Orders, Origin, Refusal, Side};

pub const MOST_HEROES: usize = 6;

/// A hero about to join the party.
#[derive(Clone, Debug, PartialEq)]
pub struct Recruit {
    pub id: Id,
    pub name: Name,
    pub build: Build,
    pub gear: Vec<Gear>,
    pub xp: u32,
    /// A person plays it, not the engine.
    pub player: bool,
}

impl Referee<'_> {
    pub fn join(&mut self, Recruit { id, name, build, gear, xp, player }: Recruit) -> Result<(), Refusal> {
        match () {
            () if self.stage.fight.is_some() => return Err(Refusal::InFight),
            () if self.stage.creature(id).is_some() => return Err(Refusal::NameTaken(id)),
            () if self.stage.party().filter(|hero| !hero.is_dead()).count() >= MOST_HEROES => {
                return Err(Refusal::PartyFull { most: MOST_HEROES });
            }
            () => {}
        }
        let max_hp = build.stat_block(name, &gear, self.compendium).hp.into();
        let mut hero = Creature::new(id, name, Origin::Hero(Arc::new(build)), Side::Party, max_hp);
        (hero.gear, hero.xp, hero.orders.player) = (gear, xp, player);
        self.emit(Event::Joined(Box::new(hero)));
        Ok(())
    }

    pub fn leave(&mut self, id: Id) -> Result<(), Refusal> {
        let who = self.stage.named(id)?;
        if self.stage.fight.is_some() {
            return Err(Refusal::InFight);
        }
        self.end_concentration(who);
        self.end_zones(|patch| patch.source == id);
        self.end_statuses_of_all(|_, _, lasting| lasting.binds && lasting.source == id);
        self.emit(Event::Left(id));
        self.settle();
        Ok(())
    }

    pub fn rebuild(&mut self, who: Id, build: Build) -> Result<(), Refusal> {
        self.refit(self.stage.named(who)?, Event::Rebuilt { who, build: Arc::new(build) });
        Ok(())
    }

    pub fn equip(&mut self, who: Id, item: Id, equipped: bool) -> Result<(), Refusal> {
        self.refit(self.carrier(who, item, 1)?, Event::Equipped { who, item, equipped });
        Ok(())
    }

    /// A change to a hero's sheet. Hit points move with their maximum.
    fn refit(&mut self, who: Who, change: Event) {
        let derived = |it: &Creature, compendium| {
            it.build().map_or(0, |build| i32::from(build.stat_block(it.name, &it.gear, compendium).hp))
        };
        let before = derived(&self.stage[who], self.compendium);
        self.emit(change);
        let hero = &self.stage[who];
        let gain = derived(hero, self.compendium) - before;
        if gain != 0 {
            let max_hp = (hero.max_hp + gain).max(1);
            let hp = if hero.hp > 0 { (hero.hp + gain.max(0)).min(max_hp) } else { 0 };
            self.emit(Event::Hp { who: hero.id, hp, max_hp });
        }
    }

    pub fn order(&mut self, who: Id, orders: Orders) -> Result<(), Refusal> {
        self.stage.named(who)?;
        self.emit(Event::Ordered { who, orders });
        Ok(())
    }

    pub fn give(&mut self, who: Id, item: Id, count: u32) -> Result<(), Refusal> {
        self.carry(self.stage.named(who)?, item, count.into(), false);
        Ok(())
    }

    pub fn take(&mut self, who: Id, item: Id, count: u32) -> Result<(), Refusal> {
        let carrier = self.carrier(who, item, count)?;
        let last_in_use = |gear: &Gear| gear.item == item && gear.equipped && gear.count == count;
        if self.stage[carrier].gear.iter().any(last_in_use) {
            self.equip(who, item, false)?;
        }
        self.carry(carrier, item, -i64::from(count), false);
        Ok(())
    }

    fn carrier(&self, who: Id, item: Id, count: u32) -> Result<Who, Refusal> {
        let carrier = self.stage.named(who)?;
        let has = self.stage[carrier].carries(item);
        if has >= count { Ok(carrier) } else { Err(Refusal::NotCarried { who, item, has }) }
    }

    pub(super) fn carry(&mut self, who: Who, item: Id, change: i64, quiet: bool) {
        let has = i64::from(self.stage[who].carries(item));
        let count = (has + change).clamp(0, u32::MAX.into());
        if count != has && self.stage[who].is_hero() {
            self.emit(Event::Carries {
                who: self.id(who),
                item,
                count: count as u32,
                change: count - has,
                quiet,
            });
        }
    }

    /// Divided evenly among the living heroes.
    pub fn award_xp(&mut self, total: u32) {
        let heroes: Vec<Id> = self.stage.party().filter(|hero| !hero.is_dead()).map(|hero| hero.id).collect();
        let xp = total / (heroes.len() as u32).max(1);
        for who in heroes.into_iter().filter(|_| xp > 0) {
            self.emit(Event::Earned { who, xp });
        }
    }

    /// The player overrules the engine. Above 0 the creature is on its feet; at 0 it falls.
    pub fn adjust(&mut self, id: Id, hp: i32, max_hp: i32) -> Result<(), Refusal> {
        let (who, max_hp) = (self.stage.named(id)?, max_hp.max(1));
        self.emit(Event::Hp { who: id, hp: hp.clamp(0, max_hp), max_hp });
        if hp > 0 {
            self.set_life(who, Life::Up);
            self.make_room(who);
        } else if self.stage[who].life == Life::Up {
            self.fall(who, None, 0, &Occasion::NONE);
        }
        Ok(())
    }

    /// It has 1 hit point again, even if it had died.
    pub fn come_round(&mut self, who: Id) -> Result<(), Refusal> {
        let who = self.stage.named(who)?;
        if self.stage[who].life != Life::Up {
            self.bring_back(who);
        }
        self.end_statuses(who, |_, lasting| lasting.status.conditions.iter().any(Condition::incapacitates));
        self.stand_up(who);
        Ok(())
    }

    /// Ends a condition, a status or a kind of status.
    pub fn cure(&mut self, who: Id, word: Id) -> Result<(), Refusal> {
        self.lift(self.stage.named(who)?, word);
        Ok(())
    }

    pub fn refill(&mut self, who: Id, pool: Id) -> Result<(), Refusal> {
        self.restore(self.stage.named(who)?, pool, i32::MAX);
        Ok(())
    }
}
