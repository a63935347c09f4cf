//! Picking a lock, forcing a door, and slipping past a guard.

use rules::{Id, Skill};

use super::d20::Test;
use super::influence::sways;
use super::search::searches;
use super::{Keeper, Result};
use crate::adventure::{Exit, Path};
use crate::command::Check;
use crate::state::Try;
use crate::{Barrier, Event, Refusal, Remark};

impl Keeper<'_> {
    pub(super) fn check_exit(
        &mut self,
        to: Id,
        exit: &Exit,
        skill: Skill,
        test: Test,
        check: &Check,
    ) -> Result {
        let here = self.world.place;
        let attempt = Try { target: Path::between(here, to), way: test.id() };
        match self.now().barrier(here, to, exit) {
            Some(Barrier::Guarded { guard, .. }) if sways(skill) => {
                self.check_person(guard, skill, test, check)
            }
            Some(Barrier::Guarded { guard, sneakable: true }) if skill == Skill::Stealth => {
                if self.try_once(attempt, |it| it.sneak(exit.sneak.unwrap_or_default(), check.edge))? {
                    return self.slip_past(guard, to, exit);
                }
                self.remark(Remark::Noticed { guard });
                Ok(())
            }
            Some(Barrier::Locked { pickable: true }) if opens_locks(skill) => {
                let opens = self.attempt(attempt, test, exit.lock.unwrap_or_default(), check.edge)?;
                let opened = Event::Opened { way: Path::of(here, to), key: None };
                self.emit(if opens { opened } else { Event::Remarked(Remark::LockHolds) });
                Ok(())
            }
            Some(barrier) if opens_locks(skill) || skill == Skill::Stealth => {
                Err(Refusal::Stopped { to, barrier })
            }
            _ if searches(skill) => self.search(skill, test, check),
            _ => self.improvise(test, check),
        }
    }

    fn slip_past(&mut self, guard: Id, to: Id, exit: &Exit) -> Result {
        self.remark(Remark::Slipped { guard });
        let unguarded = Exit { guard: None, ..exit.clone() };
        let Some(barrier) = self.now().barrier(self.world.place, to, &unguarded) else {
            return self.pass_through(to, exit).map(drop);
        };
        self.remark(Remark::Stopped { to, barrier });
        Ok(())
    }
}

pub(super) fn opens_locks(skill: Skill) -> bool {
    matches!(skill, Skill::SleightOfHand | Skill::Athletics)
}
