//! What a player asks of a hero: checked, paid for and carried out.

use std::sync::Arc;

use serde::Serialize;
use smallvec::SmallVec;

use super::own::OWN;
use super::{Referee, Wish};
use crate::names::Unmatched;
use crate::stage::{Occasion, POOLS, Price, Who};
use crate::{Aim, Cost, Effect, Event, Hindrance, Id, Known, Name, Paid, Refusal, Seconds, Span};

/// One use of a power, with every name resolved.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Deed {
    pub who: Id,
    pub power: Id,
    pub targets: Vec<Id>,
    /// Without it, the lowest that will do.
    pub slot: Option<u8>,
    /// What rides on it, is chosen for it or is used just before it.
    pub with: Vec<Id>,
}

impl Referee<'_> {
    pub(super) fn living(&self, id: Id) -> Result<Who, Refusal> {
        Some(self.stage.named(id)?).filter(|&who| !self.stage[who].is_dead()).ok_or(Refusal::Dead(id))
    }

    pub(super) fn able(&self, id: Id) -> Result<Who, Refusal> {
        Some(self.living(id)?).filter(|&who| self.stage[who].can_act()).ok_or(Refusal::Incapacitated(id))
    }

    pub(super) fn on_turn(&self, id: Id) -> Result<Who, Refusal> {
        let who = self.living(id)?;
        match self.stage.turn() {
            Some(turn) if turn != id => Err(Refusal::NotItsTurn { who: id, turn }),
            _ => self.able(id).and(Ok(who)),
        }
    }

    /// The whole Attack action. It stops early, with attacks left, when the target falls.
    pub fn attack(&mut self, deed: &Deed) -> Result<(), Refusal> {
        self.stage.fight.as_ref().ok_or(Refusal::NoFight)?;
        self.perform(deed)?;
        let who = self.stage.named(deed.who)?;
        let Some(target) = deed.targets.first().and_then(|&id| self.stage.who(id)) else { return Ok(()) };
        while self.stage[who].budget.attacks_left > 0
            && self.stage[who].can_act()
            && self.stage[target].is_standing()
        {
            let Ok((known, price)) = self.choose(who, deed) else { break };
            let range = self.stage.range_of(who, &known);
            if known.cost != Cost::Attack
                || self.stage.fitness(who, &known, target).is_err()
                || !self.draw_near(who, &known, target, range)
            {
                break;
            }
            self.use_power(who, &known, price, &[target]);
        }
        Ok(())
    }

    pub fn perform(&mut self, deed: &Deed) -> Result<(), Refusal> {
        let who = self.on_turn(deed.who)?;
        self.wish = Wish { who: Some(who), with: deed.with.clone(), slot: deed.slot, ..Wish::default() };
        self.stand_up(who);
        let is_step = |known: &Known, id: Id| {
            known.power.effects.iter().any(|it| matches!(it, Effect::Use(step) if step.any.contains(&id)))
        };
        for &power in deed.with.iter().filter(|&&power| power != deed.power) {
            let creature = &self.stage[who];
            let chosen_within = creature.powers().any(|it| {
                it.id() == deed.power
                    && (is_step(it, power) || it.power.choices().iter().any(|name| name.id() == power))
            });
            let preparation = Deed { who: deed.who, power, ..Deed::default() };
            let own = creature.powers().find(|known| known.id() == power).filter(|_| !chosen_within);
            match own.map(|known| known.is_chosen()) {
                Some(true) => self.do_one(who, &preparation)?,
                Some(false) => self.check_rider(who, power)?,
                None => {}
            }
        }
        self.wish.afoot = false;
        self.do_one(who, deed)?;
        if self.stage.fight.is_none() {
            self.settle();
        }
        Ok(())
    }

    /// A rider that could not be paid for is refused before any die falls.
    fn check_rider(&self, who: Who, rider: Id) -> Result<(), Refusal> {
        let ways = self.stage[who].powers().filter(|known| known.id() == rider);
        let priced = ways.map(|known| {
            let slot = self.wish.slot.filter(|_| known.is_spell());
            self.stage
                .price(who, known, slot)
                .map(drop)
                .map_err(|why| self.cannot(who, known.power.name, why))
        });
        priced.reduce(Result::or).unwrap_or(Ok(()))
    }

    /// Only a melee attack knocks out. Anything else would kill whoever was to be spared.
    fn check_mercy(&self, who: Who, known: &Known, deed: &Deed, targets: &[Who]) -> Result<(), Refusal> {
        let (power, mut melee, mut wounds) = (&known.power, false, false);
        let is_at_hand = |&target: &Who| !self.stage.is_from_afar(who, power, target);
        Effect::walk(&power.effects, &mut |effect| match effect {
            Effect::Attack(attack) => melee |= attack.melee || targets.iter().all(is_at_hand),
            Effect::Damage(_) => wounds = true,
            _ => {}
        });
        let would_kill = deed.with.contains(&POOLS.knock_out) && wounds && !melee;
        if would_kill { Err(self.cannot(who, power.name, Hindrance::NotMelee)) } else { Ok(()) }
    }

    fn cannot(&self, who: Who, power: Name, why: Hindrance) -> Refusal {
        Refusal::Cannot { who: self.id(who), power, why }
    }

    /// Of the ways in which it knows a power, the first that it can pay for, and one with no slot if it can.
    fn choose(&self, who: Who, deed: &Deed) -> Result<(Arc<Known>, Price), Refusal> {
        let mut ways: SmallVec<[&Arc<Known>; 2]> =
            self.stage[who].powers().filter(|it| it.id() == deed.power).collect();
        ways.sort_by_key(|known| (known.paid == Paid::Slots) != deed.slot.is_some());
        let priced = ways.into_iter().map(|known| {
            let triggered = Hindrance::Triggered { optional: known.power.optional };
            let price =
                if known.is_chosen() { self.stage.price(who, known, deed.slot) } else { Err(triggered) };
            price.map(|price| (known.clone(), price)).map_err(|why| self.cannot(who, known.power.name, why))
        });
        priced.reduce(Result::or).unwrap_or_else(|| {
            let found = self.stage[who].find_power(deed.power.as_str(), Known::is_chosen);
            let unmatched =
                Unmatched::Unknown { name: deed.power.to_string(), nearest: found.iter().copied().collect() };
            Err(found.err().unwrap_or(Refusal::NoSuchPower { who: deed.who, unmatched }))
        })
    }

    fn do_one(&mut self, who: Who, deed: &Deed) -> Result<(), Refusal> {
        let (known, price) = self.choose(who, deed)?;
        let (power, mut targets) = (known.power.name, self.targets(who, &known, price, deed)?);
        if !self.stage.allows(&known, Occasion::NONE.between(who, targets.first().copied())) {
            return Err(self.cannot(who, power, Hindrance::Unmet(known.power.when.to_string())));
        }
        let rolls = self.rolls.len();
        let ready = self
            .get_in_range(who, &known, &targets)
            .and_then(|()| self.check_mercy(who, &known, deed, &targets));
        if let Err(refusal) = ready {
            // Dice have fallen on the way, and a refusal would take them back.
            return if self.rolls.len() > rolls { Ok(()) } else { Err(refusal) };
        }
        if let (&[first], true) = (&targets[..], deed.targets.is_empty()) {
            targets = self.stage.fill_targets(who, &known, price, first);
        }
        if let Some(time) = casting_time(&known, price) {
            self.let_time_pass(time);
        }
        if self.stage[who].can_act() {
            self.use_power(who, &known, price, &targets);
        }
        if targets.is_empty()
            && known.power.narrated.is_none()
            && known.power.aim == Aim::Foe
            && self.stage.fight.is_none()
        {
            self.emit(Event::Narrated { power, text: None });
        }
        let balked = self.wish.balked.take().filter(|_| self.rolls.len() == rolls);
        balked.map_or(Ok(()), |why| Err(self.cannot(who, power, why)))
    }

    /// For what the rules of a fight do not cover: talking, or an improvised check.
    pub fn spend_action(&mut self, who: Id) -> Result<(), Refusal> {
        let who = self.on_turn(who)?;
        if !self.stage[who].has_action() {
            return Err(self.cannot(who, OWN.improvising, Hindrance::Spent(Cost::Action)));
        }
        self.rebudget(who, |budget| (budget.actions, budget.attacks_left) = (budget.actions + 1, 0));
        Ok(())
    }
}

/// A ritual takes ten minutes longer than the spell does.
fn casting_time(known: &Known, price: Price) -> Option<Seconds> {
    let own = match known.power.takes {
        Some(Span::Time(time)) => time,
        _ => Seconds(0),
    };
    Some(own + Seconds::MINUTE.times(if price.ritual { 10 } else { 0 })).filter(|time| time.0 > 0)
}
