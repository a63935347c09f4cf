//! Who may strike at a creature that leaves their reach, and the strike.

use smallvec::SmallVec;

use super::Referee;
use crate::stage::{POOLS, Price, Who};
use crate::{Cost, Knack, Mark, Stage};

impl Stage {
    /// Those who could make an Opportunity Attack on it, each with the reach to be left, in steps.
    pub(super) fn threats_to(&self, who: Who) -> SmallVec<[(Who, i32); 8]> {
        let mover = &self[who];
        if mover.has(Knack::Disengaged) || mover.has(Knack::Flyby) && self.fly_speed(who) > 0 {
            return SmallVec::new();
        }
        let is_ready = |&foe: &Who| {
            let it = &self[foe];
            it.has_reaction()
                && it.is_present()
                && it.aloft == mover.aloft
                && it.sheet().melee.is_some()
                && !it.has(Knack::NoOpportunityAttacks)
                && !it.orders.withheld.contains(&POOLS.opportunity_attack)
                && self.sees(foe, who)
        };
        self.foes_of(who).filter(is_ready).map(|foe| (foe, self[foe].sheet().reach().squares())).collect()
    }
}

impl Referee<'_> {
    /// It leaves the reach of all who are beside it.
    pub(super) fn provoke_all(&mut self, who: Who) {
        for (foe, reach) in self.stage.threats_to(who) {
            if self.stage.gap(who, foe).squares() <= reach {
                self.opportunity_attack(foe, who);
            }
        }
    }

    pub(super) fn opportunity_attack(&mut self, foe: Who, mover: Who) {
        let Some(known) = self.stage[foe].sheet().melee.clone() else { return };
        let ready = self.unprovoking != Some(mover)
            && self.stage[foe].has_reaction()
            && self.stage[mover].is_standing()
            && self.has_depth();
        if ready
            && self.stage.fitness(foe, &known, mover).is_ok()
            && self.stage.price_of_part(foe, &known, None).is_ok()
        {
            let price = Price { cost: Some(Cost::Reaction), ..Price::default() };
            if let Some(mut doing) = self.begin(foe, &known, price, &[mover]) {
                doing.occasion.marks |= Mark::Opportunity;
                self.deliver(&known, doing, &self.stage.aim(foe, &known, &doing.potency, &[mover]));
            }
        }
    }
}
