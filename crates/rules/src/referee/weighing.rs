//! What a power would be worth now, and on whom.

use super::plans::Outlook;
use crate::stage::{Occasion, Price, Purpose, Who};
use crate::{Cost, Creature, Feet, Known, Per, Stage};

/// Getting a fallen friend back up comes before nearly anything.
const RESCUE: i32 = 300;

/// How much good a healing or a boon would do this friend.
fn need(known: &Known, friend: &Creature) -> i32 {
    let appraisal = &known.appraisal;
    let comes_cheap = known.cost == Cost::Bonus && !known.is_spell() && known.consumes.is_none();
    let has_it = || match appraisal.leaves {
        Some(name) => friend.lastings.iter().any(|lasting| lasting.name.id() == name),
        None => friend.temp_hp > 0,
    };
    match appraisal.purpose {
        Purpose::Heal if friend.hp == 0 => RESCUE + appraisal.worth,
        Purpose::Heal if friend.hp * 3 <= friend.max_hp || comes_cheap && friend.is_bloodied() => {
            appraisal.worth
        }
        Purpose::Boost if friend.hp > 0 && !has_it() => appraisal.worth,
        _ => 0,
    }
}

impl Stage {
    pub(super) fn is_in_reach(&self, outlook: &Outlook, (target, gap): (Who, Feet), range: Feet) -> bool {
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

    pub(super) fn weigh_harm(
        &self,
        outlook: &Outlook,
        known: &Known,
        price: Price,
    ) -> Option<(Who, Feet, i32)> {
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
        let scarce = price.slot.is_some()
            || known.consumes.is_some()
            || known.limit.is_some_and(|limit| limit.per > Per::Recharge);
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

    pub(super) fn weigh_help(&self, outlook: &Outlook, known: &Known) -> Option<(Who, Feet, i32)> {
        let (who, power) = (outlook.who, &known.power);
        let range = if power.is_personal() { Feet::NONE } else { power.farthest() };
        let suits = |it: Who| {
            (it == who || self.is_in_reach(outlook, (it, self.gap(who, it)), range))
                && self.fitness(who, known, it).is_ok()
                && self.allows(known, Occasion::NONE.between(who, it))
        };
        let friends = self.everyone().filter(|&it| it == who || range.is_some() && self.are_allies(who, it));
        let needy = friends
            .map(|it| (need(known, &self[it]), it == who, it))
            .filter(|&(need, _, it)| need > 0 && suits(it));
        let (count, neediest) =
            needy.fold((0, None), |(count, neediest), next| (count + 1, neediest.max(Some(next))));
        let (score, _, target) = neediest?;
        Some((target, range, score * self.most_targets(who, known, &known.potency).min(count) as i32))
    }
}
