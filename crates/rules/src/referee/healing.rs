use super::Referee;
use super::doing::Doing;
use super::rolls::{Reading, Roll};
use crate::stage::{Occasion, Tally, Who};
use crate::{Amount, Event, Knack, Life, Moment, Span, Stat};

impl Referee<'_> {
    pub(super) fn heal_by(&mut self, amount: &Amount, doing: &Doing, target: Who) {
        let (mut dice, mut tally) = (self.handful(amount, doing, target), Tally::default());
        self.stage.tally(&mut tally, Stat::Healing, doing.occasion.between(doing.user, target));
        dice.add(&tally.add);
        let reading = Reading {
            reroll_ones: self.stage[doing.user].has(Knack::RerollsHealingOnes),
            ..Reading::default()
        };
        let full = self.stage[target].has(Knack::FullHealing);
        let roll =
            if full { Roll { id: None, total: dice.highest() } } else { self.roll_read(&dice, reading) };
        self.use_up(&tally);
        self.heal(target, roll);
    }

    /// Each point goes to whoever has the fewest, until none is left or everyone is at half.
    pub(super) fn share_healing(&mut self, amount: &Amount, doing: &Doing) {
        let (points, user) = (self.count(amount, doing, doing.user), doing.user);
        let (stage, range) = (&*self.stage, doing.power.map(|power| power.range).unwrap_or_default());
        let is_near = |it: Who| it == user || stage.fight.is_none() || stage.reaches(user, range, it);
        let allies = stage
            .everyone()
            .filter(|&it| stage.are_allies(user, it) && stage[it].is_present() && is_near(it));
        let mut shares: Vec<(Who, i32)> = allies.map(|ally| (ally, 0)).collect();
        for _ in 0..points {
            let below_half =
                shares.iter_mut().filter(|(it, share)| stage[*it].hp + share < stage[*it].max_hp / 2);
            let Some((_, share)) = below_half.min_by_key(|(it, share)| stage[*it].hp + share) else { break };
            *share += 1;
        }
        for (ally, total) in shares {
            self.heal(ally, Roll { id: None, total });
        }
    }

    pub(super) fn heal(&mut self, target: Who, roll: Roll) {
        let creature = &self.stage[target];
        let missing = if creature.has(Knack::NoHealing) { 0 } else { creature.max_hp - creature.hp };
        let amount = roll.total.min(missing).max(0);
        if amount > 0 || roll.id.is_some() {
            self.emit(Event::Healed { who: creature.id, roll: roll.id, amount, hp: creature.hp + amount });
        }
        if amount > 0 {
            self.set_life(target, Life::Up);
            self.fire(Moment::Healed, target, None, &Occasion::NONE);
        }
    }

    /// Temporary hit points do not add up: the higher stands.
    pub(super) fn offer_temp_hp(&mut self, amount: &Amount, doing: &Doing, target: Who) {
        let roll = self.roll(&self.handful(amount, doing, target));
        let creature = &self.stage[target];
        let offered = if creature.has(Knack::NoTempHp) { 0 } else { roll.total };
        self.emit(Event::TempHp { who: creature.id, roll: roll.id, temp_hp: creature.temp_hp.max(offered) });
    }

    /// Hit points above a lowered maximum are lost, and a maximum of 0 is death.
    pub(super) fn change_max_hp(&mut self, who: Who, by: i32) {
        let creature = &self.stage[who];
        if by != 0 {
            let max_hp = creature.max_hp.saturating_add(by);
            self.emit(Event::Hp { who: creature.id, hp: creature.hp.min(max_hp).max(0), max_hp });
        }
        if self.stage[who].max_hp <= 0 {
            self.die(who);
        }
    }

    pub(super) fn revive(&mut self, within: Span, doing: &Doing, target: Who) {
        match (self.stage[target].life, within) {
            (Life::Dead { at }, Span::Time(time)) if self.stage.clock > at + time => {
                self.emit(Event::Unaffected { who: self.id(target), power: doing.name });
            }
            (Life::Dead { .. }, _) => self.bring_back(target),
            _ => {}
        }
    }

    pub(super) fn bring_back(&mut self, who: Who) {
        let creature = &self.stage[who];
        let (id, exhaustion) = (creature.id, creature.exhaustion);
        self.emit(Event::Hp { who: id, hp: creature.hp.max(1), max_hp: creature.max_hp.max(1) });
        if self.stage[who].is_dead() && exhaustion > 0 {
            self.emit(Event::Exhaustion { who: id, level: exhaustion - 1 });
        }
        self.set_life(who, Life::Up);
        self.make_room(who);
    }
}
