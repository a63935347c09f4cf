//! How the engine plays a turn for a monster or a companion.

use std::sync::Arc;

use super::plans::Tried;
use super::{Referee, Wish};
use crate::stage::{ALTITUDE, Purpose, Who};
use crate::{Condition, Cost, Effect, Feet, Id, Knack, Known, Side};

/// An archer backs away from a foe who is this near.
const TOO_NEAR: Feet = Feet(15);

impl Referee<'_> {
    pub(super) fn play(&mut self, who: Who) {
        if self.stage[who].can_act() {
            self.test_morale(who);
        }
        if !self.stage[who].can_act() {
            // Being Incapacitated takes away actions, not movement.
            if self.stage[who].is_standing() && self.stage[who].has(Knack::Flees) {
                self.retreat(who, self.stage.movement_of(who));
            }
            return;
        }
        self.stand_up(who);
        let creature = &self.stage[who];
        let compeller =
            |knack| creature.has(knack).then(|| creature.source_of(knack).and_then(|id| self.stage.who(id)));
        if creature.has(Knack::Flees) && self.is_routed(who)
            || creature.side == Side::Party && self.party_is_fleeing()
        {
            self.flee(who);
        } else if compeller(Knack::Flees).is_some() {
            self.take_common_action(who, "dash");
            self.retreat(who, self.stage.movement_of(who));
        } else if let Some(Some(source)) = compeller(Knack::Approaches) {
            self.approach(who, source, Feet::SQUARE);
        } else if !creature.has(Knack::Peaceful) {
            self.fight(who);
        }
    }

    fn fight(&mut self, who: Who) {
        let (quick, main, mut tried) = (Cost::Free | Cost::Bonus, Cost::Action | Cost::Attack, Tried::new());
        if self.bond(who).is_some_and(|bond| bond.status.conditions.contains(Condition::Restrained))
            && !self.stage.is_crowded(who)
        {
            self.take_common_action(who, "escape");
        }
        while self.use_the_best_for(who, quick, &mut tried, |purpose| purpose != Purpose::Harm) {}
        if self.stage[who].sheet().keeps_its_distance && self.stage.is_crowded(who) && self.disengage(who) {
            self.back_away(who);
        }
        while self.use_the_best(who, main, &mut tried) || self.use_the_best(who, quick, &mut tried) {}
        if self.stage[who].has_action() && self.stage[who].can_act() {
            self.make_the_best_of_it(who);
        } else if self.stage[who].sheet().keeps_its_distance || self.stage[who].has(Knack::Flyby) {
            self.back_away(who);
        }
    }

    /// With nobody in reach: get free, look for the hidden, close in, or wait on guard.
    fn make_the_best_of_it(&mut self, who: Who) {
        let Some(foe) = self.stage.nearest_foe(who) else { return };
        let reach = self.stage[who]
            .sheet()
            .favourites
            .first()
            .map_or(Feet::SQUARE, |best| best.appraisal.reach.max(Feet::SQUARE));
        if self.bond(who).is_some() {
            self.take_common_action(who, "escape");
        } else if self.hiding(foe).is_some() {
            self.take_common_action(who, "search");
        } else if !self.approach(who, foe, reach)
            && self.stage.speed_of(who).is_some()
            && self.stage.climb_to(who, foe, reach).is_some()
            && self.stage.movement_of(who) < ALTITUDE
        {
            self.take_common_action(who, "dash");
            self.approach(who, foe, reach);
        } else {
            self.take_common_action(who, "dodge");
        }
    }

    /// Out of reach if it can get there unharmed: into the air, or a few steps off.
    fn back_away(&mut self, who: Who) {
        let (stage, movement) = (&*self.stage, self.stage.movement_of(who));
        let near = stage.nearest_foe(who).is_some_and(|foe| stage.gap(who, foe) <= TOO_NEAR);
        if !near || !movement.is_some() || !stage[who].can_act() || stage[who].aloft {
            return;
        }
        if stage.threats_to(who).iter().all(|&(foe, reach)| stage.gap(who, foe).squares() > reach) {
            if stage.fly_speed(who) > 0 && movement >= ALTITUDE {
                self.fly(who, true);
            } else {
                self.retreat(who, movement.min(TOO_NEAR));
            }
        }
    }

    pub(super) fn take_common_action(&mut self, who: Who, action: &str) {
        let action = self.stage[who].powers().find(|known| known.id().as_str() == action).cloned();
        let price = action.as_ref().and_then(|known| self.stage.price(who, known, None).ok());
        if let Some((known, price)) = action.zip(price).filter(|_| self.stage[who].can_act()) {
            self.use_power(who, &known, price, &[who]);
        }
    }

    /// Disengages with a Bonus Action, if it has a way to and somebody to slip from.
    pub(super) fn disengage(&mut self, who: Who) -> bool {
        let disengage = Id::new("disengage");
        let offers = |known: &&Arc<Known>| {
            let mut found =
                known.id() == disengage || known.power.choices().iter().any(|it| it.id() == disengage);
            Effect::walk(&known.power.effects, &mut |it| {
                found |= matches!(it, Effect::Use(step) if step.any.contains(&disengage))
            });
            found
        };
        let way = self.stage[who]
            .powers()
            .filter(|it| it.cost == Cost::Bonus && it.is_chosen())
            .find(offers)
            .cloned();
        let price = way.as_ref().and_then(|known| self.stage.price(who, known, None).ok());
        let Some((known, price)) = way.zip(price).filter(|_| self.stage.is_crowded(who)) else {
            return false;
        };
        let outer = std::mem::replace(
            &mut self.wish,
            Wish { who: Some(who), with: vec![disengage], ..Default::default() },
        );
        self.use_power(who, &known, price, &[who]);
        self.wish = outer;
        true
    }
}
