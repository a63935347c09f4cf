//! What the world does to the party: companions, XP and time.

use rules::{Build, Id, ReadyHero, Recruit, Seconds};

use super::{Keeper, Result};
use crate::adventure::Hero;
use crate::{Event, Refusal, Remark};

impl Keeper<'_> {
    pub(super) fn anyone_stands(&self) -> bool {
        self.stage.party().any(|hero| hero.is_standing())
    }

    /// The hero who was named, or whose turn it is, or else the first who is in a state to act.
    pub(super) fn actor(&self) -> Result<Id> {
        let first = self
            .stage
            .party()
            .min_by_key(|hero| (!hero.is_standing(), hero.is_dead(), !hero.can_act(), !hero.orders.player));
        self.chosen.or(self.stage.turn()).or(first.map(|hero| hero.id)).ok_or(Refusal::NobodyStands)
    }

    pub(super) fn ready_hero(&self, hero: &Hero) -> Result<ReadyHero> {
        hero.ready(self.compendium).or(Err(Refusal::NoReadyHero { class: hero.class, level: hero.level }))
    }

    pub(super) fn enlist(
        &mut self,
        id: Id,
        ReadyHero { name, build, gear, .. }: ReadyHero,
        player: bool,
    ) -> Result {
        let xp = Build::xp_for(build.level).unwrap_or_default();
        self.referee("join", |referee| referee.join(Recruit { id, name, build, gear, xp, player }))
    }

    pub(super) fn recruit(&mut self, person: Id) -> Result {
        let written = &self.adventure.people[&person];
        let free = !self.world.standing(person).in_party && !self.now().is_dead(person);
        let Some(companion) = written.companion.as_ref().filter(|_| free) else { return Ok(()) };
        let mut ready = self.ready_hero(companion)?;
        ready.name = written.name.clone().into();
        ready.gear = self.world.packs.get(&person).cloned().unwrap_or(ready.gear);
        self.meet(vec![person]);
        // The story goes on even if the party has no room.
        match self.enlist(person, ready, false) {
            Ok(()) => self.emit(Event::Joined { person }),
            Err(_) => self.remark(Remark::NoRoom { person }),
        }
        Ok(())
    }

    pub(super) fn dismiss(&mut self, person: Id) -> Result {
        let Some(companion) = self.stage.creature(person).filter(|_| self.world.standing(person).in_party)
        else {
            return Ok(());
        };
        let (gear, dead) = (companion.gear.clone(), companion.is_dead());
        self.referee("leave", |referee| referee.leave(person))?;
        self.chosen.take_if(|chosen| *chosen == person);
        self.emit(Event::Left { person, gear });
        if dead {
            self.emit(Event::Died { person });
        }
        Ok(())
    }

    pub(super) fn award_each(&mut self, xp: u32) -> Result {
        self.award(xp.saturating_mul(self.now().living().count() as u32))
    }

    pub(super) fn award(&mut self, xp: u32) -> Result {
        self.instruct("award", |referee| referee.award_xp(xp))
    }

    pub(super) fn pass_minutes(&mut self, minutes: u32) -> Result {
        self.pass_time(Seconds::MINUTE.times(minutes.into()))
    }

    pub(super) fn pass_time(&mut self, time: Seconds) -> Result {
        self.instruct("time", |referee| referee.pass_time(time))
    }
}
