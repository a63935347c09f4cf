//! Weighs a creature's powers against those around it.

use std::sync::Arc;

use enumset::EnumSet;
use smallvec::SmallVec;

use super::Referee;
use super::doing::Doing;
use crate::stage::{Occasion, Price, Purpose, Who};
use crate::{Aim, Cost, Effect, Feet, Knack, Known, Refusal, Stage, Use};

/// What a spell slot is reckoned to be worth for each of its levels, in tenths of a hit point.
const SLOT_WORTH: i32 = 20;
/// Getting a fallen friend back up comes before nearly anything.
const RESCUE: i32 = 300;

pub(super) struct Plan {
    pub known: Arc<Known>,
    pub price: Price,
    pub target: Who,
    /// How near to get.
    pub range: Feet,
    score: i32,
}

/// What a creature has to go by as it chooses.
pub(super) struct Outlook {
    who: Who,
    /// Whom it would harm, the most inviting first, and how far away each is.
    quarry: SmallVec<[(Who, Feet); 8]>,
    movement: Feet,
}

/// The powers that have been tried this turn, so that none is tried for ever.
pub(super) type Tried = SmallVec<[crate::Id; 8]>;

impl Stage {
    /// It prefers a foe whom it sees, then the nearest, then the most hurt.
    pub(super) fn outlook(&self, who: Who, mobile: bool) -> Outlook {
        let berserk = self[who].has(Knack::Berserk);
        let is_quarry =
            |&it: &Who| it != who && self[it].is_standing() && (berserk || !self.are_allies(who, it));
        let mut quarry: SmallVec<[(Who, Feet); 8]> =
            self.everyone().filter(is_quarry).map(|it| (it, self.gap(who, it))).collect();
        quarry.sort_by_key(|&(it, gap)| (!self.sees(who, it), gap, self[it].hp));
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
            if appraisal.purpose == Purpose::Harm && !spreads && appraisal.worth <= to_beat {
                continue;
            }
            let Some(price) = price(known) else { continue };
            if known.power.concentration && self[outlook.who].concentration.is_some() {
                continue;
            }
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

    fn is_in_reach(&self, outlook: &Outlook, (target, gap): (Who, Feet), range: Feet) -> bool {
        if !outlook.movement.is_some() {
            return self.reaches(outlook.who, range, target);
        }
        self.climb_to(outlook.who, target, range).is_some_and(|climb| gap + climb <= range + outlook.movement)
    }

    fn would_hinder(&self, known: &Known, target: Who) -> bool {
        !known.appraisal.conditions.is_subset(self[target].summary().immune_to | self[target].conditions())
    }

    fn would_feel(&self, known: &Known, target: Who) -> bool {
        let (it, appraisal) = (&self[target], &known.appraisal);
        let hurts = !appraisal.damage.is_subset(it.summary().immune);
        let hinders = self.would_hinder(known, target);
        let has_it =
            appraisal.leaves.is_some_and(|name| it.lastings.iter().any(|lasting| lasting.name.id() == name));
        hurts || !has_it && (hinders || appraisal.damage.is_empty() && appraisal.conditions.is_empty())
    }

    fn weigh_harm(&self, outlook: &Outlook, known: &Known, price: Price) -> Option<(Who, Feet, i32)> {
        let (who, power, appraisal) = (outlook.who, &known.power, &known.appraisal);
        let suits = |it: Who| {
            self.fitness(who, known, it).is_ok()
                && self.allows(known, Occasion::NONE.between(who, it))
                && self.would_feel(known, it)
        };
        let within = |range: Feet| {
            let found =
                outlook.quarry.iter().find(|&&it| self.is_in_reach(outlook, it, range) && suits(it.0));
            found.map(|&(target, _)| (target, range))
        };
        // A weapon that can be thrown is kept in hand where it can be.
        let in_hand =
            Some(power.reach).filter(|reach| reach.is_some() && power.range.is_some()).and_then(within);
        let (target, range) = in_hand
            .or_else(|| within(appraisal.reach))
            .or_else(|| Some(power.long).filter(|it| it.is_some()).and_then(within))?;

        // Nothing scarce is spent on more damage than its target can take.
        let scarce =
            price.slot.is_some() || known.limit.is_some_and(|limit| limit.per > crate::Per::Recharge);
        let worth = |it: Who| {
            let unmoved = !appraisal.conditions.is_empty() && !self.would_hinder(known, it);
            let worth = if unmoved { appraisal.bare_worth } else { appraisal.worth };
            if scarce { worth.min(self[it].hp * 12) } else { worth }
        };
        let mut score = worth(target);
        if power.area.is_some() && self.gap(who, target) <= range {
            let caught = self.aim(who, known, &known.potency, &[target]).targets;
            let gain = |&it: &Who| if self.are_allies(who, it) { -2 * appraisal.worth } else { worth(it) };
            score = caught.iter().map(gain).sum();
        } else if power.targets.is_some() {
            score *= self.most_targets(who, known, &known.potency).min(outlook.quarry.len()) as i32;
        } else if known.is_attack()
            && range > power.reach
            && (range > appraisal.reach || self.is_crowded(who))
        {
            score = score * 3 / 5;
        }
        Some((target, range, score))
    }

    fn weigh_help(&self, outlook: &Outlook, known: &Known) -> Option<(Who, Feet, i32)> {
        let (who, power, appraisal) = (outlook.who, &known.power, &known.appraisal);
        let range = if power.is_personal() { Feet::NONE } else { power.farthest() };
        let opening = self.fight.as_ref().is_some_and(|fight| fight.round <= 1);
        let need = |it: Who| match (appraisal.purpose, &self[it]) {
            (Purpose::Heal, friend) if friend.hp == 0 => RESCUE + appraisal.worth,
            (Purpose::Heal, friend) if friend.hp * 3 <= friend.max_hp => appraisal.worth,
            (Purpose::Heal, friend)
                if friend.is_bloodied()
                    && known.cost == Cost::Bonus
                    && !known.is_spell()
                    && known.consumes.is_none() =>
            {
                appraisal.worth
            }
            (Purpose::Heal, _) => 0,
            (_, friend) if appraisal.leaves.is_none() && friend.temp_hp > 0 || friend.hp == 0 => 0,
            (_, _) if known.consumes.is_some() || known.cost == Cost::Action && !opening => 0,
            (_, friend)
                if friend.lastings.iter().any(|lasting| Some(lasting.name.id()) == appraisal.leaves) =>
            {
                0
            }
            (_, _) => appraisal.worth,
        };
        let reachable = |&it: &Who| {
            it == who
                || range.is_some()
                    && self.are_allies(who, it)
                    && self.is_in_reach(outlook, (it, self.gap(who, it)), range)
        };
        let needy = self.everyone().filter(reachable).map(|it| (need(it), it)).filter(|&(need, it)| {
            need > 0
                && self.fitness(who, known, it).is_ok()
                && self.allows(known, Occasion::NONE.between(who, it))
        });
        let (count, (score, target)) =
            (needy.clone().count(), needy.max_by_key(|&(need, it)| (need, it == who))?);
        Some((target, range, score * count.min(self.most_targets(who, known, &known.potency)) as i32))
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
    pub fn weapon_for(&self, who: crate::Id, target: crate::Id) -> Result<crate::Id, Refusal> {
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
        let plan = self
            .best_plan(&outlook, weapons.clone().filter(wielded), price)
            .or_else(|| self.best_plan(&outlook, weapons.clone(), price));
        let unmatched = || crate::names::Unmatched::Unknown { name: "attack".into(), nearest: Vec::new() };
        let chosen = plan.map(|plan| plan.known.id()).or(weapons.clone().next().map(|first| first.id()));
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
        let costs: EnumSet<Cost> = costs.iter().filter(|&cost| creature.can_afford(cost)).collect();
        let granted = creature.summary().granted.iter().filter(|it| it.is_chosen());
        let powers = granted
            .chain(&creature.sheet().favourites)
            .filter(|it| costs.contains(it.cost) && wanted(it.appraisal.purpose));
        let mut powers = powers
            .filter(|it| !tried.contains(&it.id()) && !creature.orders.withheld.contains(&it.id()))
            .peekable();
        if !creature.can_act() || powers.peek().is_none() {
            return false;
        }
        let outlook = stage.outlook(who, true);
        let plan = stage.best_plan(&outlook, powers, |known| stage.price(who, known, None).ok());
        let Some(plan) = plan.filter(|_| !outlook.quarry.is_empty()) else { return false };
        let done = self.carry_out(who, &plan);
        if !done || !matches!(plan.known.cost, Cost::Attack | Cost::Action) {
            tried.push(plan.known.id());
        }
        true
    }

    fn carry_out(&mut self, who: Who, plan: &Plan) -> bool {
        let near = plan.target == who || self.approach(who, plan.target, plan.range);
        let ready =
            near && self.stage[who].can_act() && self.stage.fitness(who, &plan.known, plan.target).is_ok();
        if ready {
            let targets = self.stage.fill_targets(who, &plan.known, plan.price, plan.target);
            self.use_power(who, &plan.known, plan.price, &targets);
        }
        ready
    }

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

    /// Where the engine sends the rays that are left when their target falls. A player names their own.
    pub(super) fn another_target(&self, who: Who, known: &Known) -> Option<Who> {
        let (stage, range) = (&*self.stage, self.stage.range_of(who, known));
        let fits = |&it: &Who| stage.reaches(who, range, it) && stage.fitness(who, known, it).is_ok();
        let engine = known.power.aim == Aim::Foe && !stage[who].orders.player;
        stage.outlook(who, false).quarry.iter().map(|&(it, _)| it).find(fits).filter(|_| engine)
    }
}
