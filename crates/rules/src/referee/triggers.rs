//! Reactions and traits that a moment sets off, in the order of the sheet.

use std::sync::Arc;

use enumset::EnumSet;
use smallvec::SmallVec;

use super::Referee;
use super::doing::Doing;
use crate::stage::{Occasion, Who};
use crate::{Aim, Cost, Edge, Effect, Fact, Feet, Gait, Id, Known, Moment};

/// A power that sets off a power that sets off a power stops at this depth.
const DEEPEST: usize = 8;

/// What the powers set off by a moment have done to the roll or blow in hand.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Response {
    pub used: bool,
    pub soften: i32,
    pub adjust: i32,
    pub reroll: bool,
    pub succeed: bool,
    pub counter: bool,
    pub edges: EnumSet<Edge>,
    pub survive: Option<i32>,
    pub redirect: Option<Who>,
}

impl Response {
    pub fn touches_the_roll(&self) -> bool {
        self.adjust != 0 || self.reroll || self.succeed
    }

    /// The roll or blow in hand, as this has left it so far.
    pub fn leaves(&self, occasion: &Occasion) -> Occasion {
        Occasion {
            damage: occasion.damage - self.soften,
            margin: occasion.margin - self.adjust.abs(),
            ..*occasion
        }
    }

    /// Nothing more is spent on a matter that is settled.
    fn settles_it(&self) -> bool {
        self.succeed || self.counter || self.survive.is_some() || self.redirect.is_some()
    }

    pub fn join(&mut self, other: Self) {
        self.used |= other.used;
        self.adjust += other.adjust;
        self.reroll |= other.reroll;
        self.counter |= other.counter;
        self.edges |= other.edges;
    }
}

impl Referee<'_> {
    pub(super) fn has_depth(&self) -> bool {
        self.running.len() < DEEPEST
    }

    /// Something has happened to `who`, with `other` as its cause or object.
    #[inline]
    pub(super) fn fire(
        &mut self,
        moment: Moment,
        who: Who,
        other: Option<Who>,
        occasion: &Occasion,
    ) -> Response {
        if !self.stage[who].summary().moments.contains(moment) {
            return Response::default();
        }
        let older = self.stage.serial;
        let response = self.answer(moment, who, other, other, occasion);
        self.test_statuses(moment, who, older);
        response
    }

    /// Something has happened to `about` that those around it may answer, aiming at `other`.
    #[inline]
    pub(super) fn fire_around(
        &mut self,
        moment: Moment,
        about: Who,
        other: Who,
        occasion: &Occasion,
    ) -> Response {
        let mut response = Response::default();
        if !self.stage.creatures.iter().any(|it| it.summary().moments.contains(moment)) {
            return response;
        }
        for watcher in self.stage.everyone() {
            let stage = &*self.stage;
            let watches = stage[watcher].summary().moments.contains(moment)
                && watcher != about
                && match moment {
                    Moment::AllyTargeted => stage.are_allies(watcher, about),
                    Moment::FoeCasts => !stage.are_allies(watcher, about) && stage.sees(watcher, about),
                    Moment::FoeHits | Moment::FoeNears | Moment::FoeFalls => {
                        !stage.are_allies(watcher, about)
                    }
                    _ => true,
                };
            if watches && !response.settles_it() {
                response.join(self.answer(moment, watcher, Some(other), Some(about), occasion));
            }
        }
        response
    }

    pub(super) fn cued(&self, moment: Moment, who: Who) -> SmallVec<[Arc<Known>; 2]> {
        let creature = &self.stage[who];
        if !creature.summary().moments.contains(moment) {
            return SmallVec::new();
        }
        let all = creature.summary().granted.iter().chain(&creature.sheet().triggers);
        let mut cued: SmallVec<[Arc<Known>; 2]> =
            all.filter(|known| known.power.on.contains(moment)).cloned().collect();
        if moment == Moment::Dropping {
            // What may keep it up comes before what follows from its fall.
            cued.sort_by_key(|known| !known.power.may_save_a_life());
        }
        cued
    }

    /// `within` is whoever must be in the power's range.
    pub(super) fn answer(
        &mut self,
        moment: Moment,
        who: Who,
        other: Option<Who>,
        within: Option<Who>,
        occasion: &Occasion,
    ) -> Response {
        if self.stage[who].is_dead() != (moment == Moment::Dies) || self.stage[who].out.is_some() {
            return Response::default();
        }
        let outer = std::mem::take(&mut self.response);
        let mut answered: SmallVec<[Id; 2]> = SmallVec::new();
        for known in self.cued(moment, who) {
            // A spell known in two ways answers once.
            if self.response.settles_it() || known.is_spell() && answered.contains(&known.id()) {
                continue;
            }
            let Some(doing) = self.set_off(who, &known, other, within, &self.response.leaves(occasion))
            else {
                continue;
            };
            answered.push(known.id());
            self.response.used = true;
            let target = other.filter(|_| known.power.aim != Aim::Myself).unwrap_or(who);
            let aimed = self.stage.aim(who, &known, &doing.potency, &[target]);
            self.deliver(&known, doing, &aimed);
        }
        std::mem::replace(&mut self.response, outer)
    }

    /// Pays for a triggered power and announces it, if its user can and would use it now.
    pub(super) fn set_off<'k>(
        &mut self,
        who: Who,
        known: &'k Known,
        other: Option<Who>,
        within: Option<Who>,
        occasion: &Occasion,
    ) -> Option<Doing<'k>> {
        let (stage, user, power) = (&*self.stage, &self.stage[who], &known.power);
        let asked = self.wish.names(who, known.id());
        let willing =
            asked || !(user.orders.withheld.contains(&known.id()) || power.optional && user.orders.player);
        let able = match known.cost {
            Cost::Free | Cost::Part => true,
            Cost::Reaction | Cost::Legendary => user.can_act(),
            Cost::Action | Cost::Attack | Cost::Bonus => user.can_act() && stage.is_acting(who),
        };
        if !willing || !able || !self.has_depth() || self.running.contains(&(who, known.id())) {
            return None;
        }
        let range = power.farthest();
        let in_range = within.is_none_or(|it| !range.is_some() || stage.reaches(who, range, it));
        let aimed_at_other = power.aim != Aim::Myself && power.area.is_none();
        let lacks_a_target = other.is_none() && range.is_some() && aimed_at_other;
        let fits = other.is_none_or(|it| {
            !aimed_at_other || stage.admits(known, who, it) && !(range.is_some() && stage[it].is_dead())
        });
        if !in_range || lacks_a_target || !fits || !stage.allows(known, occasion.between(who, other)) {
            return None;
        }
        if power.is_routine() && !self.routine_has_a_use(who, known, other)
            || self.falls_short(who, known, occasion)
            || power.effects == [Effect::Redirect] && self.stand_in(who).is_none()
        {
            return None;
        }
        let price = stage.price(who, known, self.wish.slot.filter(|_| asked)).ok()?;
        let targets = other.filter(|_| aimed_at_other);
        let mut doing = self.begin(who, known, price, targets.as_slice())?;
        (doing.other, doing.potency.damage) = (other, self.damage_meant(known, occasion));
        let (marks, power, ability) = (doing.occasion.marks, doing.occasion.power, doing.occasion.ability);
        doing.occasion =
            Occasion { marks, power, ability, slot: doing.occasion.slot.max(occasion.slot), ..*occasion };
        if known.power.on.contains(Moment::Hits) {
            doing.occasion.marks |= occasion.marks;
        }
        if !known.is_spell() && known.granted_by.is_none() {
            doing.potency.slot = occasion.slot;
        }
        Some(doing)
    }

    /// Whether a power only adjusts the roll in hand, and by too little to turn it.
    fn falls_short(&self, who: Who, known: &Known, occasion: &Occasion) -> bool {
        let [Effect::Adjust(amount)] = &known.power.effects[..] else { return false };
        let most = self.stage.handful(amount, &known.potency, who, who).highest();
        // A roll that equals its target number still succeeds, so spoiling one takes a point more.
        if most < 0 { -most <= occasion.margin } else { most < occasion.margin }
    }

    /// A power that waits for one type of damage counts only that part of the blow.
    fn damage_meant(&self, known: &Known, occasion: &Occasion) -> i32 {
        let clauses = known.power.when.groups.iter().flatten();
        let awaited = |kind| clauses.clone().any(|clause| !clause.not && clause.fact == Fact::Damage(kind));
        let parts = self.incoming.iter().filter(|&&(kind, _)| awaited(kind)).map(|&(_, amount)| amount);
        parts.reduce(|sum, amount| sum + amount).unwrap_or(occasion.damage)
    }

    /// Runs an effect that answers the moment in hand, and says whether it was one.
    pub(super) fn respond(&mut self, effect: &Effect, doing: &Doing, target: Who) -> bool {
        match effect {
            Effect::Soften(amount) => self.response.soften += self.count(amount, doing, target),
            Effect::Adjust(amount) => self.response.adjust += self.count(amount, doing, target),
            Effect::Survive(amount) => self.response.survive = Some(self.count(amount, doing, target)),
            Effect::Reroll => self.response.reroll = true,
            Effect::Succeed => self.response.succeed = true,
            Effect::Counter => self.response.counter = true,
            Effect::Impose(edge) => self.response.edges |= *edge,
            Effect::Redirect => self.response.redirect = self.swap_with_an_ally(doing.user),
            _ => return false,
        }
        true
    }

    /// An ally with whom it can change places.
    fn stand_in(&self, who: Who) -> Option<Who> {
        let stage = &*self.stage;
        let fits = |&ally: &Who| {
            ally != who
                && stage.are_allies(who, ally)
                && stage[ally].is_present()
                && stage.gap(who, ally) <= Feet::SQUARE
                && stage[ally].space().side == stage[who].space().side
        };
        stage.everyone().find(fits)
    }

    fn swap_with_an_ally(&mut self, who: Who) -> Option<Who> {
        let (stage, ally) = (&*self.stage, self.stand_in(who)?);
        for (mover, to) in [(who, stage[ally].at), (ally, stage[who].at)] {
            self.relocate(mover, to, self.stage[mover].aloft, Feet::SQUARE, Gait::Pulled);
        }
        Some(ally)
    }
}
