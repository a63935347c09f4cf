//! Dropping to 0 hit points, dying and death.

use super::Referee;
use super::doing::Doing;
use super::rolls::Roll;
use crate::stage::{Occasion, POOLS, Tally, Who};
use crate::{Condition, Event, Life, Mark, Moment, Out, Stat, Test, Trial};

const DEATH_SAVE_DC: i32 = 10;
const DEADLY_EXHAUSTION: u8 = 6;

impl Referee<'_> {
    pub(super) fn set_life(&mut self, who: Who, life: Life) {
        if self.stage[who].life != life {
            self.emit(Event::Life { who: self.id(who), life });
        }
    }

    pub(super) fn drop_to_zero(&mut self, target: Who, doing: &Doing) {
        let creature = &self.stage[target];
        if creature.hp > 0 {
            self.emit(Event::Hp { who: creature.id, hp: 0, max_hp: creature.max_hp });
            self.fall(target, (doing.user != target).then_some(doing.user), 0, &doing.occasion);
        }
    }

    /// It has just been reduced to 0, with `excess` damage to spare.
    pub(super) fn fall(&mut self, target: Who, by: Option<Who>, excess: i32, occasion: &Occasion) {
        let creature = &self.stage[target];
        let (who, max_hp, hero) = (creature.id, creature.max_hp, creature.is_hero());
        let asked = |by| occasion.marks.contains(Mark::Melee) && self.wish.names(by, POOLS.knock_out);
        let holds_back =
            |by: Who| creature.spared && self.stage[by].is_hero() && !self.stage[by].orders.player;
        if !hero && by.is_some_and(|by| asked(by) || holds_back(by)) {
            self.emit(Event::Hp { who, hp: 1, max_hp });
            return self.withdraw(target, Out::KnockedOut);
        }
        let outright = hero && excess >= max_hp;
        if !outright && let Some(hp) = self.fire(Moment::Dropping, target, by, occasion).survive {
            return self.emit(Event::Hp { who, hp: hp.min(max_hp).max(1), max_hp });
        }
        if hero && !outright {
            self.set_life(target, Life::Dying { successes: 0, failures: 0 });
            self.falter(target);
        } else {
            self.die(target);
        }
        if let Some(by) = by {
            self.fire(Moment::Fells, by, Some(target), occasion);
        }
        self.fire_around(Moment::FoeFalls, target, target, occasion);
    }

    pub(super) fn wound_the_fallen(&mut self, target: Who, damage: i32, critical: bool) {
        if damage >= self.stage[target].max_hp {
            self.die(target);
        } else if self.stage[target].life != Life::Up {
            self.mark_death_saves(target, 0, 1 + u8::from(critical));
        }
    }

    /// It is a saving throw of no ability, on which a 1 and a 20 count for more.
    pub(super) fn death_save(&mut self, who: Who) {
        let mut tally = Tally::default();
        self.stage.tally(&mut tally, Stat::Save | Stat::DeathSave, Occasion::NONE.between(who, None));
        let d20 = self.d20(who, 0, &tally);
        let success = d20.face == 20 || d20.face != 1 && d20.total >= DEATH_SAVE_DC;
        let (roll, edge, total) = (Some(d20.roll), d20.edge, d20.total);
        self.emit(Event::Tested(Trial {
            who: self.id(who),
            test: Test::DeathSave,
            roll,
            edge,
            total,
            dc: DEATH_SAVE_DC,
            success,
        }));
        self.use_up(&tally);
        match d20.face {
            20 => self.heal(who, Roll { id: None, total: 1 }),
            1 => self.mark_death_saves(who, 0, 2),
            _ => self.mark_death_saves(who, success.into(), (!success).into()),
        }
    }

    fn mark_death_saves(&mut self, who: Who, passed: u8, failed: u8) {
        let (successes, failures) = match self.stage[who].life {
            Life::Dying { successes, failures } => (successes + passed, failures + failed),
            _ => (passed, failed),
        };
        match (successes, failures) {
            (_, 3..) => self.die(who),
            (3.., _) => self.set_life(who, Life::Stable),
            _ => self.set_life(who, Life::Dying { successes, failures }),
        }
    }

    pub(super) fn stabilize(&mut self, who: Who) {
        if let Life::Dying { .. } = self.stage[who].life {
            self.set_life(who, Life::Stable);
        }
    }

    pub(super) fn die(&mut self, who: Who) {
        let creature = &self.stage[who];
        if creature.is_dead() {
            return;
        }
        let (id, summoned) = (creature.id, creature.is_summoned());
        if creature.hp > 0 {
            self.emit(Event::Hp { who: id, hp: 0, max_hp: creature.max_hp });
        }
        self.set_life(who, Life::Dead { at: self.stage.clock });
        self.fire(Moment::Dies, who, None, &Occasion::NONE);
        self.let_go(who);
        if summoned || self.stage[who].is_hero() {
            self.end_statuses(who, |_, _| true);
        }
    }

    pub(super) fn exhaust(&mut self, who: Who, levels: i8) {
        let creature = &self.stage[who];
        let level = creature.exhaustion.saturating_add_signed(levels).min(DEADLY_EXHAUSTION);
        if level != creature.exhaustion && !creature.summary().immune_to.contains(Condition::Exhaustion) {
            self.emit(Event::Exhaustion { who: creature.id, level });
            if level == DEADLY_EXHAUSTION {
                self.die(who);
            }
        }
    }
}
