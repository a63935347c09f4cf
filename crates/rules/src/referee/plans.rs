//! Picks the best thing for a creature to do, and does it.

use std::sync::Arc;

use enumset::EnumSet;
use smallvec::SmallVec;

use super::Referee;
use crate::names::Unmatched;
use crate::stage::{Price, Purpose, Who};
use crate::{Aim, Cost, Feet, Id, Knack, Known, Refusal, Stage};

/// What a spell slot is reckoned to be worth for each of its levels, in tenths of a hit point.
const SLOT_WORTH: i32 = 20;

pub(super) struct Plan {
    pub known: Arc<Known>,
    pub price: Price,
    pub target: Who,
    /// How near to get.
    pub range: Feet,
    pub score: i32,
}

/// What a creature has to go by as it chooses.
pub(super) struct Outlook {
    pub who: Who,
    /// Whom it would harm, the most inviting first, and how far away each is.
    pub quarry: SmallVec<[(Who, Feet); 8]>,
    pub movement: Feet,
}

/// The powers that have been tried this turn, so that none is tried for ever.
pub(super) type Tried = SmallVec<[Id; 8]>;

impl Stage {
    /// It leaves for last a foe whom harm would rouse. It prefers one whom it sees, then the nearest, then the most hurt.
    pub(super) fn outlook(&self, who: Who, mobile: bool) -> Outlook {
        let (own, mut quarry) = (&self[who], SmallVec::<[(Who, Feet); 8]>::new());
        let (side, berserk) = (own.fights_for(), own.has(Knack::Berserk));
        for (it, other) in self.everyone().zip(&self.creatures) {
            if it != who && other.is_standing() && (berserk || other.fights_for() != side) {
                quarry.push((it, self.distance(own, other)));
            }
        }
        quarry.sort_unstable_by_key(|&(it, gap)| (gap, self[it].hp, it));
        let drawbacks = |&(it, _): &(Who, Feet)| (self[it].is_lulled(), !self.sees(who, it));
        if quarry.iter().any(|it| drawbacks(it) != (false, false)) {
            quarry.sort_by_key(drawbacks);
        }
        Outlook {
            who,
            quarry,
            movement: if mobile && self.is_acting(who) { self.movement_of(who) } else { Feet::NONE },
        }
    }

    fn outlook_on(&self, who: Who, target: Who, mobile: bool) -> Outlook {
        Outlook {
            quarry: [(target, self.gap(who, target))].into_iter().collect(),
            ..self.outlook(who, mobile)
        }
    }

    /// The best of these powers. `price` says what each would cost, or None if it is out of the question.
    pub(super) fn best_plan<'k>(
        &self,
        outlook: &Outlook,
        powers: impl Iterator<Item = &'k Arc<Known>>,
        price: impl Fn(&Known) -> Option<Price>,
    ) -> Option<Plan> {
        let mut best: Option<Plan> = None;
        for known in powers {
            let (to_beat, appraisal) = (best.as_ref().map_or(0, |plan| plan.score), &known.appraisal);
            let spreads = known.power.area.is_some() || known.power.targets.is_some();
            let at_most =
                appraisal.worth.saturating_mul(if spreads { outlook.quarry.len() as i32 } else { 1 });
            let outdone = appraisal.purpose == Purpose::Harm && at_most <= to_beat;
            if outdone || known.power.concentration && self[outlook.who].concentration.is_some() {
                continue;
            }
            let Some(price) = price(known) else { continue };
            let weighed = match appraisal.purpose {
                Purpose::Harm => self.weigh_harm(outlook, known, price),
                Purpose::Heal | Purpose::Boost => self.weigh_help(outlook, known),
                Purpose::Other => None,
            };
            let Some((target, range, score)) = weighed else { continue };
            let score = score - SLOT_WORTH * i32::from(price.slot.unwrap_or(0));
            if score > to_beat {
                best = Some(Plan { known: known.clone(), price, target, range, score });
            }
        }
        best
    }

    /// The first target, and as many others of its side as the power takes.
    pub(super) fn fill_targets(
        &self,
        who: Who,
        known: &Known,
        price: Price,
        first: Who,
    ) -> SmallVec<[Who; 4]> {
        let mut targets = SmallVec::from_slice(&[first]);
        if known.power.targets.is_some() && known.power.area.is_none() {
            let range = self.range_of(who, known);
            let fits = |&it: &Who| {
                it != first
                    && self.are_allies(first, it)
                    && self.reaches(who, range, it)
                    && self.fitness(who, known, it).is_ok()
            };
            targets.extend(
                self.everyone()
                    .filter(fits)
                    .take(self.most_targets(who, known, &known.potency_at(price.slot)) - 1),
            );
        }
        targets
    }

    /// The weapon that a player most likely means: the best of those in hand that can reach the target.
    pub fn weapon_for(&self, who: Id, target: Id) -> Result<Id, Refusal> {
        let (attacker, target) = (self.named(who)?, self.named(target)?);
        let (creature, outlook) = (&self[attacker], self.outlook_on(attacker, target, true));
        let weapons = creature.powers().filter(|it| {
            it.is_attack()
                && it.is_chosen()
                && !it.is_spell()
                && matches!(it.cost, Cost::Attack | Cost::Action)
        });
        let wielded =
            |it: &&Arc<Known>| creature.gear.iter().any(|gear| gear.equipped && gear.item == it.id());
        let price = |known: &Known| self.price_of_part(attacker, known, None).ok();
        let best = |plan: Option<Plan>| plan.map(|plan| plan.known.id());
        // What is in hand is used even if the target is immune to it, which the hero has yet to learn.
        let would_reach = |it: &&Arc<Known>| {
            price(it).is_some() && self.is_in_reach(&outlook, outlook.quarry[0], it.power.farthest())
        };
        let chosen = best(self.best_plan(&outlook, weapons.clone().filter(wielded), price))
            .or_else(|| weapons.clone().filter(wielded).find(would_reach).map(|it| it.id()))
            .or_else(|| best(self.best_plan(&outlook, weapons.clone(), price)))
            .or_else(|| weapons.clone().next().map(|first| first.id()));
        let unmatched = || Unmatched::Unknown { name: "attack".into(), nearest: Vec::new() };
        chosen.ok_or_else(|| Refusal::NoSuchPower { who, unmatched: unmatched() })
    }
}

impl Referee<'_> {
    /// Uses the best power of these costs, moving into reach first. Says whether it is worth looking again.
    pub(super) fn use_the_best(&mut self, who: Who, costs: EnumSet<Cost>, tried: &mut Tried) -> bool {
        self.use_the_best_for(who, costs, tried, |_| true)
    }

    pub(super) fn use_the_best_for(
        &mut self,
        who: Who,
        costs: EnumSet<Cost>,
        tried: &mut Tried,
        wanted: fn(Purpose) -> bool,
    ) -> bool {
        let (stage, creature) = (&*self.stage, &self.stage[who]);
        let costs =
            costs & creature.affordable() & (creature.sheet().costs | creature.summary().granted_costs);
        if costs.is_empty() || !creature.can_act() {
            return false;
        }
        let opening = stage.fight.as_ref().is_some_and(|fight| fight.round <= 1);
        let bloodshed =
            || stage.creatures.iter().any(|it| it.is_bloodied() && it.side == creature.side && !it.is_dead());
        // A boon is worth a whole action only at the start, and never an item.
        let timely = |it: &Known| match it.appraisal.purpose {
            Purpose::Boost => it.consumes.is_none() && (opening || it.cost != Cost::Action),
            Purpose::Heal => bloodshed(),
            purpose => purpose == Purpose::Harm,
        };
        let allowed = |id| !tried.contains(&id) && !creature.orders.withheld.contains(&id);
        let granted = creature.summary().granted.iter().filter(|it| it.is_chosen());
        let powers = granted.chain(&creature.sheet().favourites);
        let mut powers = powers
            .filter(|it| {
                costs.contains(it.cost) && wanted(it.appraisal.purpose) && timely(it) && allowed(it.id())
            })
            .peekable();
        if powers.peek().is_none() {
            return false;
        }
        let outlook = stage.outlook(who, true);
        let plan = stage.best_plan(&outlook, powers, |known| stage.price(who, known, None).ok());
        let Some(plan) = plan.filter(|_| !outlook.quarry.is_empty()) else { return false };
        // Whom an area catches is weighed again from where the user gets to.
        let from_afar = plan.known.power.area.is_some() && !stage.reaches(who, plan.range, plan.target);
        if from_afar && self.approach(who, plan.target, plan.range) {
            return true;
        }
        let done = self.carry_out(who, &plan);
        if !done || !matches!(plan.known.cost, Cost::Attack | Cost::Action) {
            tried.push(plan.known.id());
        }
        true
    }

    pub(super) fn carry_out(&mut self, who: Who, plan: &Plan) -> bool {
        let near = plan.target == who || self.approach(who, plan.target, plan.range);
        let ready =
            near && self.stage[who].can_act() && self.stage.fitness(who, &plan.known, plan.target).is_ok();
        if ready {
            let targets = self.stage.fill_targets(who, &plan.known, plan.price, plan.target);
            self.use_power(who, &plan.known, plan.price, &targets);
        }
        ready
    }

    /// Where the engine sends the rays that are left when their target falls. A player names their own.
    pub(super) fn another_target(&self, who: Who, known: &Known) -> Option<Who> {
        let (stage, range) = (&*self.stage, self.stage.range_of(who, known));
        let fits = |&it: &Who| stage.reaches(who, range, it) && stage.fitness(who, known, it).is_ok();
        let engine = known.power.aim == Aim::Foe && !stage[who].orders.player;
        stage.outlook(who, false).quarry.iter().map(|&(it, _)| it).find(fits).filter(|_| engine)
    }
}
