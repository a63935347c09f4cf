//! Powers that use other powers, such as Multiattack.

use std::sync::Arc;

use super::Referee;
use super::doing::Doing;
use super::plans::{Outlook, Plan};
use crate::stage::{Occasion, Purpose, Who};
use crate::{Aim, Cost, Effect, Feet, Knack, Known, Moment, Power, Use};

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

    /// Whom a step may go at. A routine that was chosen keeps to its target while that stands, and then turns to
    /// the next; one that was set off, or that rides on a hit, has only its target, unless felling it set it off.
    fn outlook_of_step(&self, step: &Use, power: Option<&Power>, who: Who, target: Who) -> Outlook {
        let stage = &*self.stage;
        let chosen = power.is_none_or(|power| power.is_routine() && power.on.is_empty());
        let mut outlook = stage.outlook(who, chosen);
        if step.beside {
            outlook.quarry.retain(|&mut (it, _)| it != target && stage.gap(it, target) <= Feet::SQUARE);
        } else if target != who {
            let moves_on = chosen || power.is_some_and(|power| power.on.contains(Moment::Fells));
            outlook.quarry.retain(|&mut (it, _)| it != target && moves_on);
            if stage[target].is_standing() {
                outlook.quarry.insert(0, (target, stage.gap(who, target)));
            }
        }
        outlook
    }

    pub(super) fn run_step(&mut self, step: &Use, doing: &Doing, target: Who) {
        let who = doing.user;
        let times = step.times.as_ref().map_or(1, |times| self.count(times, doing, target));
        for _ in 0..if self.stage[who].has(Knack::OneAttack) { 1 } else { times.min(20) } {
            match self.plan_step(step, &self.outlook_of_step(step, doing.power, who, target)) {
                Some(plan) if self.stage[who].can_act() && self.has_depth() => _ = self.carry_out(who, &plan),
                _ => return,
            }
        }
    }

    /// Whether a routine that a moment sets off would come to anything.
    pub(super) fn routine_has_a_use(&self, who: Who, known: &Known, other: Option<Who>) -> bool {
        let target = other.filter(|_| known.power.aim != Aim::Myself).unwrap_or(who);
        let is_a_friend = target != who && self.stage.are_allies(who, target);
        known.power.effects.iter().any(|effect| match effect {
            Effect::Use(_) if is_a_friend => false,
            Effect::Use(step) => {
                self.plan_step(step, &self.outlook_of_step(step, Some(&known.power), who, target)).is_some()
            }
            _ => true,
        })
    }
}
