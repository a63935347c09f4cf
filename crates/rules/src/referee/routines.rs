//! Powers that use other powers, such as Multiattack.

use std::sync::Arc;

use super::Referee;
use super::doing::Doing;
use super::plans::{Outlook, Plan};
use crate::stage::{Occasion, Purpose, Who};
use crate::{Cost, Effect, Feet, Knack, Known, Use};

impl Referee<'_> {
    fn plan_step(&self, step: &Use, outlook: &Outlook) -> Option<Plan> {
        let (stage, who) = (&*self.stage, outlook.who);
        let parts =
            stage[who].powers().filter(|it| step.allows(it) && !self.running.contains(&(who, it.id())));
        let price = |known: &Known| stage.price_of_part(who, known, None).ok();
        let wished = parts.clone().filter(|it| self.wish.names(who, it.id()));
        let personal = |known: &Arc<Known>| {
            let price = price(known).filter(|_| {
                known.power.is_personal() && stage.allows(known, Occasion::NONE.between(who, None))
            })?;
            Some(Plan { known: known.clone(), price, target: who, range: Feet::NONE, score: 0 })
        };
        // A grapple or a shove has no worth to weigh, but a step that names it means it.
        let hold = |known: &Arc<Known>| {
            let (&(target, gap), range) = (outlook.quarry.first()?, known.power.reach);
            let is_hold = known.cost == Cost::Attack && known.appraisal.purpose == Purpose::Other;
            let price = price(known).filter(|_| is_hold && gap <= range)?;
            Some(Plan { known: known.clone(), price, target, range, score: 0 })
        };
        (stage.best_plan(outlook, wished.clone(), price).or_else(|| wished.clone().find_map(personal)))
            .or_else(|| stage.best_plan(outlook, parts.clone(), price))
            .or_else(|| parts.clone().find_map(personal))
            .or_else(|| parts.clone().find_map(hold))
    }

    /// One step of a routine. It keeps to its target while that stands, and then turns to the next.
    pub(super) fn run_step(&mut self, step: &Use, doing: &Doing, target: Who) {
        let who = doing.user;
        let free_to_choose = doing.power.is_none_or(|power| power.is_routine() && power.on.is_empty());
        let times = step.times.as_ref().map_or(1, |times| self.count(times, doing, target));
        for _ in 0..if self.stage[who].has(Knack::OneAttack) { 1 } else { times.min(20) } {
            let stage = &*self.stage;
            let mut outlook = stage.outlook(who, free_to_choose);
            if step.beside {
                outlook.quarry.retain(|&mut (it, _)| it != target && stage.gap(it, target) <= Feet::SQUARE);
            } else if target != who && stage[target].is_standing() {
                outlook.quarry.retain(|&mut (it, _)| it != target && free_to_choose);
                outlook.quarry.insert(0, (target, stage.gap(who, target)));
            } else if target != who
                && !free_to_choose
                && doing.power.is_some_and(|it| it.on.is_disjoint(crate::Moment::Fells.into()))
            {
                return;
            }
            match self.plan_step(step, &outlook) {
                Some(plan) if self.stage[who].can_act() && self.has_depth() => _ = self.carry_out(who, &plan),
                _ => return,
            }
        }
    }

    /// Whether a routine that a moment sets off would come to anything.
    pub(super) fn routine_has_a_use(&self, who: Who, known: &Known, other: Option<Who>) -> bool {
        let mut outlook = self.stage.outlook(who, false);
        let felled = other.is_some_and(|other| !self.stage[other].is_standing());
        outlook.quarry.retain(|&mut (it, _)| felled || other.is_none_or(|other| other == it));
        known.power.effects.iter().any(|effect| match effect {
            Effect::Use(step) => step.beside || self.plan_step(step, &outlook).is_some(),
            _ => true,
        })
    }
}
