//! Whom a deed is meant for, and getting near enough to them.

use smallvec::SmallVec;

use super::{Deed, Referee};
use crate::stage::{Price, Who};
use crate::{Aim, Condition, Feet, Known, Name, Refusal, Shape, Unfit};

type Targets = SmallVec<[Who; 4]>;

impl Referee<'_> {
    pub(super) fn targets(
        &self,
        who: Who,
        known: &Known,
        price: Price,
        deed: &Deed,
    ) -> Result<Targets, Refusal> {
        let (stage, power) = (&*self.stage, &known.power);
        if power.is_personal() {
            return Ok([who].into_iter().collect());
        }
        let fits = |&it: &Who| {
            stage.are_allies(who, it) != (power.aim == Aim::Foe) && stage.fitness(who, known, it).is_ok()
        };
        let choices = || stage.everyone().filter(fits).map(|it| stage[it].id).collect::<Vec<_>>();
        let mut targets = Targets::new();
        for &id in &deed.targets {
            let target = stage.named(id)?;
            let unfit =
                |why: Unfit| Refusal::BadTarget { power: power.name, target: id, why, choices: choices() };
            stage.fitness(who, known, target).map_err(unfit)?;
            targets.extend((power.repeat.is_some() || !targets.contains(&target)).then_some(target));
        }
        let most = stage.most_targets(who, known, &known.potency_at(price.slot));
        if targets.len() > most {
            return Err(Refusal::TooManyTargets { power: power.name, most });
        }
        if targets.is_empty() {
            let mut fitting = stage.everyone().filter(fits);
            let obvious = match power.aim {
                Aim::Ally if fits(&who) => Some(who),
                Aim::Foe if power.is_routine() => {
                    stage.nearest_foe(who).filter(|_| known.appraisal.worth > 0).or(Some(who))
                }
                _ if most > 1 => fitting.min_by_key(|&it| stage.gap(who, it)),
                _ => fitting.next().filter(|_| fitting.next().is_none()),
            };
            let needless = power.aim == Aim::Foe && stage.fight.is_none();
            targets.extend(obvious);
            if targets.is_empty() && !needless {
                return Err(Refusal::NeedsTarget { power: power.name, choices: choices() });
            }
        }
        Ok(targets)
    }

    pub(super) fn get_in_range(&mut self, who: Who, known: &Known, targets: &[Who]) -> Result<(), Refusal> {
        let aura = known.power.area.is_some_and(|area| area.shape == Shape::Emanation)
            && known.power.duration.is_some();
        let range =
            if known.power.is_routine() { known.appraisal.reach } else { self.stage.range_of(who, known) };
        let needed = if known.power.area.is_some() { &targets[..targets.len().min(1)] } else { targets };
        if self.stage.fight.is_none() || aura || !range.is_some() {
            return Ok(());
        }
        let refusals: SmallVec<[Refusal; 1]> =
            needed.iter().map(|&target| self.out_of_reach(who, known.power.name, target, range)).collect();
        for &target in needed {
            self.draw_near(who, known, target, range);
        }
        let missed = needed.iter().position(|&target| !self.stage.reaches(who, range, target));
        missed.map_or(Ok(()), |place| Err(refusals[place].clone()))
    }

    fn out_of_reach(&self, who: Who, power: Name, target: Who, range: Feet) -> Refusal {
        let (distance, movement) = (self.stage.gap(who, target), self.stage.movement_of(who));
        if self.stage[who].is(Condition::Frightened) && distance <= range + movement {
            return self.cannot_move(who, movement);
        }
        Refusal::OutOfReach { who: self.id(who), power, target: self.id(target), distance, range, movement }
    }

    /// It closes to melee reach, or else to short range, where its movement allows.
    pub(super) fn draw_near(&mut self, who: Who, known: &Known, target: Who, range: Feet) -> bool {
        let (power, gap, movement) = (&known.power, self.stage.gap(who, target), self.stage.movement_of(who));
        let engaged = self.stage.is_crowded(who);
        let attainable = |near: &Feet| {
            near.is_some()
                && !engaged
                && self
                    .stage
                    .climb_to(who, target, *near)
                    .is_some_and(|climb| gap + climb <= *near + movement)
        };
        let short = if power.long.is_some() { power.range } else { Feet::NONE };
        let best = [power.reach, short].into_iter().find(attainable).unwrap_or(range);
        self.approach(who, target, best) || self.approach(who, target, range)
    }
}
