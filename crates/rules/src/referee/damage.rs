//! From dice to lost hit points: adjustments first, then resistance, then vulnerability.

use enumset::EnumSet;
use smallvec::SmallVec;

use super::doing::Doing;
use super::own::OWN;
use super::rolls::Reading;
use super::{Referee, Roll};
use crate::stage::{Occasion, POOLS, Tally, Who};
use crate::{DamageType, Defence, Event, Handful, Harm, Knack, Mark, Moment, Per, Stat, Wound};

/// Damage that lands at one time, before it is rolled. The first part is the weapon's own.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Blow(SmallVec<[(Option<DamageType>, Handful); 2]>);

/// A blow as it was rolled: one harm for each type.
pub(super) type Dealt = SmallVec<[Harm; 2]>;

impl Blow {
    pub fn add(&mut self, kind: Option<DamageType>, dice: Handful) {
        self.0.push((kind, dice));
    }

    pub fn join(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    pub fn kinds(&self) -> EnumSet<DamageType> {
        self.0.iter().filter_map(|part| part.0).collect()
    }

    /// Gives every part a type, and puts the parts from `from` on that share one together.
    fn merge(&mut self, from: usize, fallback: DamageType) {
        let main = self.0.iter().find_map(|part| part.0).unwrap_or(fallback);
        self.0.iter_mut().for_each(|part| _ = part.0.get_or_insert(main));
        for place in (from + 1..self.0.len()).rev() {
            if let Some(first) = (from..place).find(|&first| self.0[first].0 == self.0[place].0) {
                let (_, dice) = self.0.remove(place);
                self.0[first].1.add(&dice);
            }
        }
    }
}

impl Referee<'_> {
    /// Rolls a blow. If it is `shared`, an equal blow of the same area is not rolled again.
    pub(super) fn deal(&mut self, blow: &mut Blow, doing: &Doing, target: Who, shared: bool) -> Dealt {
        if blow.0.is_empty() {
            return Dealt::new();
        }
        let (user, marks) = (doing.user, doing.occasion.marks);
        let occasion = Occasion { kinds: blow.kinds(), ..doing.occasion };
        let mut tally = Tally::default();
        self.stage.tally(&mut tally, Stat::Damage | Stat::DamageType, occasion.between(user, target));
        blow.0[0].0 = tally.becomes.or(blow.0[0].0);
        let savage = marks.is_superset(Mark::Weapon | Mark::Attack)
            && self.stage[user].has(Knack::SavageAttacks)
            && self.stage[user].used(POOLS.savage_attacks) == 0
            && !blow.0[0].1.dice.is_empty();
        blow.0[0].1.plus += std::mem::take(&mut tally.add.plus);
        if !tally.add.dice.is_empty() {
            blow.add(None, std::mem::take(&mut tally.add));
        }
        blow.merge(savage.into(), doing.occasion.kinds.iter().next().unwrap_or(DamageType::Force));
        if marks.is_superset(Mark::Attack | Mark::Critical) {
            blow.0
                .iter_mut()
                .flat_map(|part| &mut part.1.dice)
                .for_each(|dice| dice.0 = dice.0.saturating_mul(2));
        }
        if let Some((_, dealt)) = self.shared.iter().find(|(earlier, _)| shared && earlier == blow) {
            return dealt.clone();
        }

        let at_least = self.stage.modified(Stat::DamageDie, 1, occasion.between(user, target));
        let low_rerolls = self.stage.modified(Stat::DamageRerolls, 0, occasion.between(user, target));
        let reading = Reading { reroll_ones: false, at_least, low_rerolls };
        let mut dealt = Dealt::new();
        for (place, (kind, dice)) in blow.0.iter().enumerate() {
            let roll = if savage && place == 0 {
                self.roll_savagely(user, dice, reading)
            } else {
                self.roll_read(dice, reading)
            };
            let amount = tally.percent.map_or(roll.total, |percent| roll.total.saturating_mul(percent) / 100);
            let kind = kind.expect("merging gave each part a type");
            match dealt.iter_mut().find(|harm| harm.kind == kind) {
                Some(harm) => {
                    harm.rolls.extend(roll.id);
                    harm.amount += amount;
                }
                None => {
                    dealt.push(Harm { kind, rolls: roll.id.into_iter().collect(), amount, defence: None })
                }
            }
        }
        self.use_up(&tally);
        if shared {
            self.shared.push((blow.clone(), dealt.clone()));
        }
        dealt
    }

    fn roll_savagely(&mut self, user: Who, dice: &Handful, reading: Reading) -> Roll {
        self.spend(user, POOLS.savage_attacks, 1, Per::Turn);
        let (first, second) = (self.roll_read(dice, reading), self.roll_read(dice, reading));
        let (kept, spare) = if second.total > first.total { (second, first) } else { (first, second) };
        if let Some(roll) = spare.id {
            self.emit(Event::Rolled { who: self.id(user), power: OWN.lesser_roll, roll });
        }
        kept
    }

    /// Lands a rolled blow, and returns the damage taken; None if there was no blow.
    pub(super) fn land(&mut self, dealt: &Dealt, target: Who, doing: &Doing, halved: bool) -> Option<i32> {
        if dealt.is_empty() {
            return None;
        }
        let by = (doing.user != target).then_some(doing.user);
        let mut harms = dealt.clone();
        harms.iter_mut().for_each(|harm| harm.amount = harm.amount.max(0) / if halved { 2 } else { 1 });
        let mut occasion = Occasion { kinds: harms.iter().map(|harm| harm.kind).collect(), ..doing.occasion };
        occasion.damage = harms.iter().map(|harm| harm.amount).sum();

        let softened = self.soften(&harms, target, by, &occasion);
        let mut to_take_off = softened;
        for harm in &mut harms {
            let taken_off = to_take_off.min(harm.amount);
            to_take_off -= taken_off;
            (harm.amount, harm.defence) = self.defend(target, harm.kind, harm.amount - taken_off);
        }
        let total: i32 = harms.iter().map(|harm| harm.amount).sum();
        occasion.kinds = harms.iter().filter(|harm| harm.amount > 0).map(|harm| harm.kind).collect();
        occasion.damage = total;

        let creature = &self.stage[target];
        let (before, through) = (creature.hp, (total - creature.temp_hp).max(0));
        let (hp, temp_hp) = ((before - through).max(0), (creature.temp_hp - total).max(0));
        self.emit(Event::Damaged(Wound { who: creature.id, harms, halved, softened, total, hp, temp_hp }));
        if total > 0 && !self.stage[target].is_dead() {
            self.suffer(target, by, before, through, &occasion);
        }
        Some(total)
    }

    /// How much the target's reactions and traits take off a blow.
    fn soften(&mut self, harms: &Dealt, target: Who, by: Option<Who>, occasion: &Occasion) -> i32 {
        let mut softened = 0;
        if self.stage[target].summary().moments.contains(Moment::TakingDamage) {
            let outer =
                std::mem::replace(&mut self.incoming, harms.iter().map(|it| (it.kind, it.amount)).collect());
            softened = self.fire(Moment::TakingDamage, target, by, occasion).soften;
            self.incoming = outer;
        }
        let mut left = (occasion.damage - softened).max(0);
        if self.stage[target].summary().stats.contains(Stat::DamageTaken) {
            let mut tally = Tally::default();
            self.stage.tally(&mut tally, Stat::DamageTaken, occasion.between(target, by));
            left += self.roll_for(target, OWN.softening, &std::mem::take(&mut tally.add));
            left = tally.number(left).max(0);
            self.use_up(&tally);
        }
        occasion.damage - left
    }

    fn defend(&self, target: Who, kind: DamageType, amount: i32) -> (i32, Option<Defence>) {
        let defences = self.stage[target].summary();
        match (
            defences.immune.contains(kind),
            defences.resist.contains(kind),
            defences.vulnerable.contains(kind),
        ) {
            (true, ..) => (0, Some(Defence::Immune)),
            (_, true, true) => (amount / 2 * 2, Some(Defence::Both)),
            (_, true, false) => (amount / 2, Some(Defence::Resistant)),
            (_, false, true) => (amount.saturating_mul(2), Some(Defence::Vulnerable)),
            (_, false, false) => (amount, None),
        }
    }

    /// All that follows from damage. `through` is what got past temporary hit points.
    fn suffer(&mut self, target: Who, by: Option<Who>, hp_before: i32, through: i32, occasion: &Occasion) {
        if hp_before == 0 {
            self.wound_the_fallen(target, through, occasion.marks.contains(Mark::Critical));
        } else if self.stage[target].hp == 0 {
            self.fall(target, by, through - hp_before, occasion);
        }
        if self.stage[target].temp_hp == 0 {
            self.end_statuses(target, |_, lasting| lasting.status.ends_with_temp_hp);
        }
        self.keep_concentrating(target, occasion.damage);
        self.fire(Moment::Damaged, target, by, occasion);
        if let Some(by) = by {
            self.fire(Moment::DealsDamage, by, Some(target), occasion);
        }
    }
}
