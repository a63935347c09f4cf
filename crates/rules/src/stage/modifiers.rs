//! Adds up what changes a roll or a number.

use enumset::EnumSet;
use smallvec::SmallVec;

use super::{Case, Creature, Known, Lasting, Occasion, Stage, Who};
use crate::{
    Ability, Amount, Attack, Condition, DamageType, Edge, Feet, Handful, Mark, Modifier, Quantity, Skill,
    Stat,
};

/// The sum of the modifiers that bear on one roll or number.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tally {
    pub add: Handful,
    pub edges: EnumSet<Edge>,
    pub base: Option<i32>,
    pub percent: Option<i32>,
    pub at_least: Option<i32>,
    pub becomes: Option<DamageType>,
    pub succeed: Option<bool>,
    /// The statuses that end once the roll is made.
    pub used_up: SmallVec<[(Who, u32); 2]>,
}

impl Tally {
    pub fn number(&self, start: i32) -> i32 {
        let sum = start.max(self.base.unwrap_or(start)) + self.add.average();
        let scaled = self.percent.map_or(sum, |percent| sum.saturating_mul(percent) / 100);
        scaled.max(self.at_least.unwrap_or(scaled))
    }

    pub fn lean(&mut self, edge: Edge, applies: bool) {
        self.edges.extend(applies.then_some(edge));
    }

    /// Advantage and Disadvantage cancel, however many sources each has.
    pub fn edge(&self) -> Option<Edge> {
        self.edges.iter().next().filter(|_| self.edges.len() == 1)
    }
}

impl Stage {
    /// Adds to the tally those of `case.own`'s modifiers that apply.
    #[inline]
    pub(crate) fn tally(&self, tally: &mut Tally, stats: impl Into<EnumSet<Stat>>, case: Case) {
        let stats = stats.into();
        if !self[case.own].summary().stats.is_disjoint(stats) {
            self.tally_each(tally, stats, case);
        }
    }

    fn tally_each(&self, tally: &mut Tally, stats: EnumSet<Stat>, case: Case) {
        let creature = &self[case.own];
        let bears = |modifier: &&Modifier| !modifier.to.is_disjoint(stats);
        for modifier in creature.sheet().modifiers.iter().filter(bears) {
            self.count(tally, modifier, None, case);
        }
        for lasting in creature.in_force() {
            for modifier in lasting.status.grants.modifiers.iter().filter(bears) {
                self.count(tally, modifier, Some(lasting), Case { source: Some(lasting.source), ..case });
            }
        }
    }

    fn count(&self, tally: &mut Tally, modifier: &Modifier, lasting: Option<&Lasting>, case: Case) {
        if !self.holds(&modifier.when, case) {
            return;
        }
        let own = &self[case.own];
        let mut potency = lasting.map_or(own.sheet().potency, |lasting| lasting.potency);
        if lasting.is_none() {
            potency.slot = case.occasion.slot;
            potency.damage = case.occasion.damage;
            potency.modifier =
                case.occasion.ability.map_or(potency.modifier, |it| own.block().scores.modifier(it));
        }
        // Speed is read as it is printed, since asking for the real one would come back here.
        let value = |quantity| match quantity {
            Quantity::Speed => own.block().speed.walk.0.into(),
            _ => self.value(quantity, &potency, case.own, case.own),
        };
        let plain = |amount: &Amount| amount.handful(value).average();
        if let Some(add) = &modifier.add {
            add.add_to(&mut tally.add, value);
        }
        tally.edges.extend(modifier.edge);
        tally.base = tally.base.max(modifier.base.as_ref().map(plain));
        tally.at_least = tally.at_least.max(modifier.at_least.as_ref().map(plain));
        if let Some(percent) = modifier.percent {
            tally.percent = Some(tally.percent.unwrap_or(100).saturating_mul(percent.into()) / 100);
        }
        tally.becomes = modifier.becomes.or(tally.becomes);
        tally.succeed = tally.succeed.or(modifier.succeed);
        tally.used_up.extend(lasting.filter(|_| modifier.once).map(|lasting| (case.own, lasting.number)));
    }

    /// A number, with the modifiers of `case.own`.
    #[inline]
    pub(crate) fn modified(&self, stat: Stat, start: i32, case: Case) -> i32 {
        if !self[case.own].summary().stats.contains(stat) {
            return start;
        }
        let mut tally = Tally::default();
        self.tally_each(&mut tally, stat.into(), case);
        tally.number(start)
    }

    fn place_of(&self, creature: &Creature) -> Who {
        self.who(creature.id).expect("the creature is one of this stage")
    }

    pub fn ac(&self, creature: &Creature) -> i32 {
        self.ac_of(Occasion::NONE.between(self.place_of(creature), None))
    }

    pub(crate) fn ac_of(&self, case: Case) -> i32 {
        self.modified(Stat::Ac, self[case.own].block().ac.into(), case)
    }

    /// What it adds to its Initiative roll, as a sheet would print it.
    pub fn initiative_bonus(&self, creature: &Creature) -> i32 {
        let case = Occasion::NONE.between(self.place_of(creature), None);
        self.modified(Stat::Initiative, creature.initiative_bonus(), case)
    }

    /// What it adds to the attack roll of a power, whatever the target.
    pub fn attack_bonus(&self, creature: &Creature, known: &Known, attack: &Attack) -> i32 {
        let way = if known.power.reach.is_some() { Mark::Melee } else { Mark::Ranged };
        let (marks, power) = (known.marks | Mark::Attack | way, Some(known.id()));
        let occasion = Occasion { marks, power, ability: known.ability, ..Occasion::NONE };
        let mut tally = Tally::default();
        self.tally(&mut tally, Stat::Attack, occasion.between(self.place_of(creature), None));
        attack.bonus.unwrap_or(known.potency.attack) + tally.add.plus
    }

    pub fn speed(&self, creature: &Creature) -> Feet {
        self.speed_of(self.place_of(creature))
    }

    pub fn movement_left(&self, creature: &Creature) -> Feet {
        self.movement_of(self.place_of(creature))
    }

    pub(crate) fn movement_of(&self, who: Who) -> Feet {
        let (speed, budget) = (self.speed_of(who), &self[who].budget);
        if speed.is_some() { speed + budget.extra_movement - budget.moved } else { Feet::NONE }
    }

    pub(crate) fn fly_speed(&self, who: Who) -> i32 {
        self.modified(Stat::Fly, self[who].block().speed.fly.0.into(), Occasion::NONE.between(who, None))
    }

    /// Its best speed. One that can barely walk is taken to be met in its own element.
    pub(crate) fn speed_of(&self, who: Who) -> Feet {
        use Condition::*;
        let creature = &self[who];
        if !creature.conditions().is_disjoint(Grappled | Restrained | Paralyzed | Petrified | Unconscious) {
            return Feet::NONE;
        }
        let speed = &creature.block().speed;
        let afoot =
            if speed.walk > Feet(10) { speed.walk } else { speed.walk.max(speed.swim).max(speed.burrow) };
        let best = i32::from(afoot.0).max(self.fly_speed(who)) - 5 * i32::from(creature.exhaustion);
        Feet::clamped(self.modified(Stat::Speed, best, Occasion::NONE.between(who, None)))
    }
}

impl Creature {
    pub fn save_bonus(&self, ability: Ability) -> i32 {
        self.sheet().saves[ability as usize]
    }

    pub fn skill_bonus(&self, skill: Skill) -> i32 {
        let block = self.block();
        block.skills.get(&skill).map_or(block.scores.modifier(skill.ability()), |&bonus| bonus.into())
    }

    pub fn initiative_bonus(&self) -> i32 {
        self.block().initiative.map_or(self.block().scores.modifier(Ability::Dex), i32::from)
    }

    pub fn passive(&self, skill: Skill) -> i32 {
        10 + self.skill_bonus(skill)
    }
}
