//! Creatures that a power brings onto the stage.

use super::Referee;
use super::doing::Doing;
use super::own::OWN;
use crate::stage::Who;
use crate::{Ends, Event, Foe, Lasting, MOST_CREATURES, Origin, Potency, Summon};

impl Referee<'_> {
    /// They act right after their summoner, and replace those that the same power brought before.
    pub(super) fn summon(&mut self, summon: &Summon, doing: &Doing, near: Who) {
        let (user, side) = (self.id(doing.user), self.stage[doing.user].fights_for());
        self.end_statuses_of_all(|_, _, old| old.binds && old.source == user && old.power == doing.origin);
        let count = summon.count.as_ref().map_or(1, |count| self.count(count, doing, doing.user));
        let hp = summon.hp.as_ref().map(|hp| self.count(hp, doing, doing.user).max(1));
        for _ in 0..count.min(MOST_CREATURES as i32) {
            let foe = Foe { hp, side, ..Foe::of(summon.monster) };
            let Some(who) = self.call_up(&foe, count > 1, doing.user, near) else {
                return self.emit(Event::Narrated { power: doing.name, text: None });
            };
            let status = summon.status.as_ref().unwrap_or(&OWN.summoned);
            self.bestow(Lasting { binds: true, ..self.lasting(status, doing, who) }, doing, who);
        }
    }

    pub(super) fn split(&mut self, who: Who) {
        let creature = &self.stage[who];
        let Origin::Monster(monster) = creature.origin else { return };
        let (id, half) = (creature.id, creature.hp / 2);
        let twin = Foe { hp: Some(half), side: creature.side, ..Foe::of(monster) };
        let splits = creature.lastings.iter().filter(|lasting| lasting.status == OWN.halved).count();
        let Some(twin) = (half > 0).then(|| self.call_up(&twin, true, who, who)).flatten() else { return };
        self.emit(Event::Hp { who: id, hp: half, max_hp: half });
        for half in std::iter::repeat_n(twin, splits + 1).chain([who]) {
            self.take_on(half, &OWN.halved, Potency::default(), Ends::Never);
        }
    }

    /// Brings on a creature that is worth no XP. None if there is no room for it.
    fn call_up(&mut self, foe: &Foe, numbered: bool, after: Who, near: Who) -> Option<Who> {
        let mut creature = self.make(foe, numbered).ok()?;
        (creature.max_hp, creature.xp) = (creature.hp, 0);
        let who = self.bring_on(creature, self.stage[near].at).ok()?;
        self.follow_in_order(who, after);
        Some(who)
    }

    pub(super) fn follow_in_order(&mut self, who: Who, leader: Who) {
        let Some(fight) = &self.stage.fight else { return };
        let leader = fight.order.iter().enumerate().find(|(_, (id, _))| *id == self.id(leader));
        let (place, total) = leader.map_or((fight.order.len(), 0), |(place, &(_, total))| (place + 1, total));
        self.emit(Event::Initiative { who: self.id(who), roll: None, edge: None, total, place });
    }
}
