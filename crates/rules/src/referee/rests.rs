//! Time outside a fight, and rests.

use super::Referee;
use super::own::OWN;
use super::rolls::Roll;
use crate::stage::{Occasion, POOLS, Who};
use crate::{Ability, Ends, Event, Handful, Life, Moment, Per, Potency, Refusal, Seconds, Skill};

const FIRST_AID_DC: i32 = 10;
const LONG_REST_HOURS: u64 = 8;
const HOURS_BETWEEN_LONG_RESTS: u64 = 16;

impl Referee<'_> {
    /// In a fight, time passes by rounds alone.
    pub fn pass_time(&mut self, time: Seconds) {
        if self.stage.fight.is_none() && time.0 > 0 {
            self.let_time_pass(time);
            self.settle();
        }
    }

    pub(super) fn let_time_pass(&mut self, time: Seconds) {
        for who in self.stage.everyone() {
            self.tend(who);
        }
        self.emit(Event::TimePassed(time));
        let now = self.stage.clock;
        self.expire(|ends, _| matches!(ends, Ends::At(time) if time <= now));
        for who in self.stage.everyone() {
            self.stand_up(who);
            self.refresh(who, Per::Fight);
        }
    }

    /// Round by round, the best healer tries first aid and the dying one saves. The stable wake in 1d4 hours.
    fn tend(&mut self, who: Who) {
        while let Life::Dying { .. } = self.stage[who].life {
            let helpers =
                self.stage.everyone().filter(|&it| self.stage[it].is_hero() && self.stage[it].can_act());
            let healer = helpers.max_by_key(|&it| self.stage[it].skill_bonus(Skill::Medicine));
            match healer {
                Some(healer)
                    if self.skill_check(healer, Skill::Medicine, FIRST_AID_DC, &Occasion::NONE).success =>
                {
                    self.stabilize(who)
                }
                _ => self.death_save(who),
            }
        }
        let (creature, waking) = (&self.stage[who], OWN.coming_round.name.unwrap_or_default());
        if creature.life == Life::Stable && creature.lastings.iter().all(|lasting| lasting.name != waking) {
            let hours = self.roll_for(who, waking, &Handful::of(1, 4, 0));
            let ends = Ends::At(self.stage.clock + Seconds::HOUR.times(hours as u64));
            self.take_on(who, &OWN.coming_round, Potency::default(), ends);
        }
    }

    /// Brings back every use that comes back this often, or more often.
    pub(super) fn refresh(&mut self, who: Who, after: Per) {
        for spent in self.stage[who].spent.clone() {
            match spent.per {
                per if per <= after => self.restore(who, spent.pool, spent.used),
                Per::OnePerShortRest if after == Per::ShortRest => self.restore(who, spent.pool, 1),
                _ => {}
            }
        }
    }

    /// Those who have the hit point that it takes to begin a rest.
    fn resting(&self) -> Result<Vec<Who>, Refusal> {
        let resting: Vec<Who> = self.stage.everyone().filter(|&who| self.stage[who].is_standing()).collect();
        match (&self.stage.fight, resting.iter().any(|&who| self.stage[who].is_hero())) {
            (Some(_), _) => Err(Refusal::InFight),
            (None, false) => Err(Refusal::TooHurtToRest),
            (None, true) => Ok(resting),
        }
    }

    pub fn short_rest(&mut self) -> Result<(), Refusal> {
        let resting = self.resting()?;
        self.let_time_pass(Seconds::HOUR);
        self.emit(Event::Rested { long: false });
        resting.into_iter().for_each(|who| self.take_short_rest(who));
        self.settle();
        Ok(())
    }

    /// It spends Hit Point Dice as long as at least half of an average one would count.
    pub(super) fn take_short_rest(&mut self, who: Who) {
        let block = self.stage[who].block();
        let die = Handful::of(1, block.hit_die.unwrap_or(8).into(), block.scores.modifier(Ability::Con));
        let worthwhile = (die.average() / 2).max(1);
        while self.stage[who].hit_dice_left() > 0 && self.stage[who].max_hp - self.stage[who].hp >= worthwhile
        {
            self.spend(who, POOLS.hit_dice, 1, Per::LongRest);
            let roll = self.roll(&die);
            self.heal(who, Roll { total: roll.total.max(1), ..roll });
        }
        self.refresh(who, Per::ShortRest);
        self.fire(Moment::ShortRest, who, None, &Occasion::NONE);
    }

    pub fn long_rest(&mut self) -> Result<(), Refusal> {
        let resting = self.resting()?;
        let earliest = self.stage.rested.map(|ended| ended + Seconds::HOUR.times(HOURS_BETWEEN_LONG_RESTS));
        if let Some(earliest) = earliest.filter(|&earliest| self.stage.clock < earliest) {
            return Err(Refusal::RestedRecently { wait: Seconds(earliest.0 - self.stage.clock.0) });
        }
        self.let_time_pass(Seconds::HOUR.times(LONG_REST_HOURS));
        self.emit(Event::Rested { long: true });
        for who in resting {
            self.end_statuses(who, |_, lasting| lasting.max_hp < 0 && lasting.status.tags.is_empty());
            self.refresh(who, Per::LongRest);
            self.exhaust(who, -1);
            if self.stage[who].temp_hp > 0 {
                self.emit(Event::TempHp { who: self.id(who), roll: None, temp_hp: 0 });
            }
            self.fire(Moment::LongRest, who, None, &Occasion::NONE);
            if !self.stage[who].is_dead() {
                self.heal(who, Roll { id: None, total: self.stage[who].max_hp });
            }
        }
        self.settle();
        Ok(())
    }
}
