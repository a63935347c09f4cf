//! Using a power: its price, a foe's counter, and its effects on each target.

use super::Referee;
use super::aiming::Aimed;
use super::doing::{Doing, Pass};
use super::own::OWN;
use crate::stage::{Occasion, POOLS, Price, Who};
use crate::{
    Cost, Effect, Event, Id, Knack, Known, Mark, Moment, Per, Potency, Power, Quantity, Refusal, Span,
};

/// Whether an effect only leaves a status that the player is not told of.
fn keeps_count(effect: &Effect) -> bool {
    match effect {
        Effect::Apply(status) => status.quiet,
        Effect::ToSource(effects) => effects.iter().all(keeps_count),
        _ => false,
    }
}

impl Referee<'_> {
    pub(super) fn use_power(&mut self, who: Who, known: &Known, price: Price, wanted: &[Who]) {
        let aimed = self.stage.aim(who, known, &known.potency_at(price.slot), wanted);
        if let Some(doing) = self.begin(who, known, price, &aimed.targets) {
            self.deliver(known, doing, &aimed);
        }
    }

    /// Runs a power that nobody uses, such as a trap, on these creatures.
    pub fn afflict(&mut self, power: &Power, targets: &[Id]) -> Result<(), Refusal> {
        for &target in targets {
            let victim = self.living(target)?;
            let mut doing =
                Doing { power: Some(power), ..Doing::new(victim, power.name, Potency::default()) };
            doing.occasion.marks = power.is;
            doing.ends = power.duration.map_or(doing.ends, |span| self.ends(span, victim, victim));
            self.run(&power.effects, &doing, victim);
        }
        self.shared.clear();
        self.settle();
        Ok(())
    }

    /// Announces a power and pays for it. None if it is countered.
    pub(super) fn begin<'k>(
        &mut self,
        who: Who,
        known: &'k Known,
        price: Price,
        targets: &[Who],
    ) -> Option<Doing<'k>> {
        let power = &*known.power;
        let mut doing =
            Doing { power: Some(power), ..Doing::new(who, power.name, known.potency_at(price.slot)) };
        if let Some(lasting) = known.granted_by.and_then(|number| self.stage[who].lasting(number)) {
            doing = doing.within(who, lasting);
        }
        doing.spell |= known.is_spell();
        doing.occasion.marks |= known.marks;
        (doing.occasion.ability, doing.occasion.school) = (known.ability, power.school);

        self.announce(who, known, price, targets);
        self.pay_action(who, known, price);
        doing.potency.spent = self.pay_uses(who, known, &doing, targets.first().copied().unwrap_or(who));
        if known.is_spell() && self.is_countered(who, &doing) {
            self.emit(Event::Countered { who: self.id(who), power: power.name });
            return None;
        }
        if let Some(slot) = price.slot {
            let pool = POOLS.slots[usize::from(slot) - 1];
            self.spend(who, pool, 1, self.stage[who].block().slots_per.unwrap_or(Per::LongRest));
            self.spend(who, POOLS.slot_spell, 1, Per::Turn);
        }

        let extends = known.is_spell() && self.stage[who].has(Knack::Extended);
        let duration = power.duration_when_upcast(doing.potency.upcast);
        let extended = duration.filter(|_| extends).and_then(Span::doubled);
        doing.ends = extended.or(duration).map_or(doing.ends, |span| self.ends(span, who, who));
        if power.concentration {
            self.concentrate(power, &mut doing);
            if extended.is_some() {
                self.bestow(self.lasting(&OWN.steadied, &doing, who), &doing, who);
            }
        }
        if let Some(text) = &power.narrated {
            self.emit(Event::Narrated { power: power.name, text: Some(text.clone()) });
        }
        Some(doing)
    }

    fn announce(&mut self, who: Who, known: &Known, price: Price, targets: &[Who]) {
        let (spell, reaction) = (known.is_spell(), price.cost == Some(Cost::Reaction));
        let obvious = known.is_attack() || known.power.is_routine() && known.cost == Cost::Action;
        let bookkeeping =
            !known.power.on.is_empty() && !reaction && known.power.effects.iter().all(keeps_count);
        if self.recording && (spell || !obvious && !bookkeeping) {
            // What a foe's status does to its bearer, such as digesting it, is that foe's doing.
            let granting = known.granted_by.and_then(|number| self.stage[who].lasting(number));
            let source = granting.and_then(|lasting| self.stage.who(lasting.source));
            let is_inflicted = |&source: &Who| {
                known.cost == Cost::Free && !known.power.on.is_empty() && !self.stage.are_allies(who, source)
            };
            let doer = source.filter(is_inflicted).unwrap_or(who);
            let targets = if doer == who { targets } else { &[who] };
            let targets = targets
                .iter()
                .filter(|&&it| it != doer || targets.len() > 1)
                .map(|&it| self.id(it))
                .collect();
            self.emit(Event::Used {
                who: self.id(doer),
                power: known.power.name,
                targets,
                spell,
                slot: price.slot,
                reaction,
            });
        }
    }

    fn pay_action(&mut self, who: Who, known: &Known, price: Price) {
        let Some(cost) = price.cost else { return };
        let user = &self.stage[who];
        let attacks = if user.has(Knack::OneAttack) { 1 } else { user.block().attacks.unwrap_or(1).max(1) };
        self.rebudget(who, |budget| match cost {
            Cost::Action => {
                (budget.actions, budget.attacks_left) = (budget.actions + 1, 0);
                budget.attacked |= known.marks & Mark::Spell;
            }
            Cost::Attack => {
                if budget.attacks_left == 0 {
                    (budget.actions, budget.attacks_left) = (budget.actions + 1, attacks);
                }
                budget.attacks_left =
                    if known.marks.contains(Mark::Loading) { 0 } else { budget.attacks_left - 1 };
                budget.attacked |= known.marks | Mark::Attack;
            }
            Cost::Bonus => budget.bonus_action = true,
            Cost::Reaction => budget.reaction = true,
            Cost::Legendary | Cost::Free | Cost::Part => {}
        });
        if cost == Cost::Legendary {
            self.spend(who, POOLS.legendary, 1, Per::Round);
        }
    }

    /// Takes a use, an item and points from a pool, as the power asks. Returns the points.
    fn pay_uses(&mut self, who: Who, known: &Known, doing: &Doing, target: Who) -> i32 {
        if let Some(limit) = known.limit {
            self.spend(who, limit.pool, 1, limit.per);
        }
        if let Some(item) = known.consumes {
            self.carry(who, item, -1, true);
        }
        let Some(spend) = &known.spend else { return doing.potency.spent };
        let asked = spend.amount.as_ref().map_or(1, |amount| self.handful(amount, doing, target).average());
        let open_ended = spend.amount.as_ref().is_some_and(|amount| amount.reads(Quantity::Missing));
        let points = if open_ended { asked.min(self.stage[who].points_left(spend.pool)) } else { asked };
        let per = self.stage[who].pool(spend.pool).map_or(Per::LongRest, |(_, per)| per);
        self.spend(who, spend.pool, points, per);
        points
    }

    fn is_countered(&mut self, caster: Who, doing: &Doing) -> bool {
        !self.stage[caster].has(Knack::Subtle)
            && self.fire_around(Moment::FoeCasts, caster, caster, &doing.occasion).counter
    }

    pub(super) fn deliver(&mut self, known: &Known, mut doing: Doing, aimed: &Aimed) {
        let (who, power, older) = (doing.user, &known.power, self.stage.serial);
        doing.spread = aimed.spread;
        self.running.push((who, known.id()));
        match (&power.repeat, &aimed.targets[..]) {
            (Some(repeat), [first, ..]) => {
                let times = self.count(repeat, &doing, *first).clamp(0, 100) as usize;
                self.repeat(known, doing, &aimed.targets, times);
            }
            _ => self.run_on_each(&power.effects, &doing, &aimed.targets),
        }
        self.running.pop();
        if known.is_spell() {
            let target = aimed.targets.iter().copied().find(|&target| target != who);
            let occasion = Occasion { damage: 0, ..doing.occasion };
            self.answer(Moment::Casts, who, target, None, &occasion);
            self.test_statuses(Moment::Casts, who, older);
        }
    }

    /// Shares darts or rays among the targets in turn, passing over those who have fallen.
    fn repeat(&mut self, known: &Known, mut doing: Doing, targets: &[Who], times: usize) {
        let felled_none = !targets.iter().any(|&target| self.stage[target].is_standing());
        for shot in 0..times {
            let mut in_turn = targets.iter().cycle().skip(shot % targets.len()).take(targets.len()).copied();
            let next = in_turn.find(|&target| felled_none || self.stage[target].is_standing());
            let Some(target) = next.or_else(|| self.another_target(doing.user, known)) else { return };
            self.run_on_each(&known.power.effects, &doing, &[target]);
            doing.pass = Pass::Later;
        }
    }

    pub(super) fn restore(&mut self, who: Who, pool: Id, points: i32) {
        if let Some(spent) = self.stage[who].spent.iter().find(|spent| spent.pool == pool) {
            self.spend(who, pool, -points, spent.per);
        }
    }
}
