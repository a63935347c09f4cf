//! Looking round a place for what is hidden there.

use rules::Skill;

use super::d20::Test;
use super::{Keeper, Result};
use crate::adventure::{Dc, Path};
use crate::command::Check;
use crate::state::{Try, Whereabouts};
use crate::{Event, Refusal, Remark};

impl Keeper<'_> {
    /// One look round the place finds all that is hidden at or under its total.
    ///
    /// The try is spent whatever it finds, so that being allowed another says nothing of what is left.
    pub(super) fn search(&mut self, skill: Skill, test: Test, check: &Check) -> Result {
        let attempt = Try::search(self.world.place, skill);
        if self.world.spent_tries.contains(&attempt) {
            return if check.difficulty.is_some() {
                self.improvise(test, check)
            } else {
                Err(Refusal::AlreadyTried)
            };
        }
        let dc = check.difficulty.map(|_| self.rule_difficulty(check)).transpose()?;
        let total = self.roll(test, dc, check.edge)?;
        self.emit(Event::Spent { attempt });
        if dc.is_some_and(|dc| total < dc.into()) {
            self.emit(Event::Spent { attempt: self.improvised_try(test, check) });
        }
        let found = self.hidden_within(total);
        match dc {
            Some(dc) if found.is_empty() => self.remark(Remark::Improvised { passed: total >= dc.into() }),
            None if found.is_empty() => self.remark(Remark::NothingFound),
            _ => found.into_iter().for_each(|path| self.emit(Event::Found { path })),
        }
        Ok(())
    }

    /// The things and exits here that are not yet found, and whose DC a total reaches.
    fn hidden_within(&self, total: i32) -> Vec<Path> {
        let (now, here) = (self.now(), self.world.place);
        let within = |hidden: Option<Dc>| hidden.is_some_and(|dc| i32::from(dc) <= total);
        let things = (self.adventure.things.iter())
            .filter(|&(&id, thing)| {
                within(thing.hidden) && now.is_hidden(id) && now.whereabouts(id) == Whereabouts::At(here)
            })
            .map(|(&id, _)| Path(id, None));
        let exits = now.all_exits(here).filter(|(to, exit)| within(exit.hidden) && now.exit(*to).is_none());
        things.chain(exits.map(|(to, _)| Path::of(here, to))).collect()
    }
}

pub(super) fn searches(skill: Skill) -> bool {
    matches!(skill, Skill::Perception | Skill::Investigation)
}
