//! Picking pockets and lifting goods. Each person can be robbed once.

use rules::{Handful, Id, Skill};

use super::d20::Test;
use super::{Keeper, Result};
use crate::adventure::Attitude;
use crate::command::Check;
use crate::{Coins, Event, Refusal, Remark};

impl Keeper<'_> {
    pub(super) fn pick_pocket(&mut self, person: Id, test: Test, check: &Check) -> Result {
        if self.rob(person, test, check)? {
            let silver = self.roll_dice("pocket", &Handful::of(2, 6, 0), |_| false)?;
            self.gain(Coins(10).times(silver));
        }
        Ok(())
    }

    /// The wares that the adventure wrote are there to be stolen. Anything else is the DM's treasure, and capped.
    pub(super) fn steal(&mut self, name: &str, test: Test, check: &Check) -> Result {
        if check.skill != Some(Skill::SleightOfHand) {
            return Err(Refusal::NoTheft);
        }
        let now = self.now();
        let ware_of = |seller: Id| now.pick(name, now.wares(seller).into_iter().map(|(ware, _)| ware)).ok();
        let seller = now.people().into_iter().find(|&person| ware_of(person).is_some());
        let person = match &check.target {
            Some(target) => self.person_here(Some(target)).or_else(|unknown| seller.ok_or(unknown))?,
            None => seller.ok_or(Refusal::NoTheft)?,
        };
        let (goods, grant) = match ware_of(person).filter(|_| self.adventure.people.contains_key(&person)) {
            Some(ware) => (ware, None),
            None => now.item_named(name).and_then(|item| Ok((item, Some(self.grant_of_loot(item)?))))?,
        };
        if self.rob(person, test, check)? {
            grant.into_iter().for_each(|grant| self.emit(grant));
            self.receive(goods, 1)?;
        }
        Ok(())
    }

    fn rob(&mut self, person: Id, test: Test, check: &Check) -> Result<bool> {
        if self.world.standing(person).robbed {
            return Err(Refusal::AlreadyRobbed { person });
        }
        let unseen = self.try_on(person, test, check, check.edge)?;
        self.emit(if unseen { Event::Robbed { person } } else { Event::Remarked(Remark::Caught { person }) });
        if !unseen && !self.now().person(person).steadfast {
            self.regard(person, Attitude::Hostile);
        }
        Ok(unseen)
    }
}
