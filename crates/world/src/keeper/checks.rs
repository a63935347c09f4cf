//! Ability checks and saves. A DC that the adventure wrote wins over the DM's difficulty.

use rules::{Edge, Id, Skill};

use super::barriers::opens_locks;
use super::d20::Test;
use super::influence::sways;
use super::search::searches;
use super::{Keeper, Result};
use crate::adventure::{Dc, Exit, Path};
use crate::command::Check;
use crate::state::Try;
use crate::{Barrier, Refusal, Remark, clip};

/// How much of the DM's words for a target is shown.
const LONGEST_TARGET: usize = 80;

impl Keeper<'_> {
    pub(super) fn check(&mut self, check: &Check) -> Result {
        let test = match (check.skill, check.ability, check.save) {
            (None, Some(ability), true) => Test::Save(ability),
            (None, Some(ability), false) => Test::Check(ability, None),
            (Some(skill), ability, false) => Test::Check(ability.unwrap_or(skill.ability()), Some(skill)),
            _ => return Err(Refusal::WhichTest),
        };
        if let Some(edge) = check.edge {
            self.remark(Remark::RuledEdge { edge });
        }
        if let Some(item) = &check.item {
            return self.at_peace()?.steal(item, test, check);
        }
        match check.skill {
            Some(skill) if self.in_fight() || self.world.facing.is_some() => {
                self.check_foes(skill, test, check)
            }
            Some(skill) => self.check_surroundings(skill, test, check),
            None => self.improvise(test, check),
        }
    }

    fn check_foes(&mut self, skill: Skill, test: Test, check: &Check) -> Result {
        let Some(id) = self.world.facing else {
            return if sways(skill) {
                self.talk_down(None, skill, check)
            } else {
                self.improvise(test, check)
            };
        };
        let encounter = &self.adventure.encounters[&id];
        let listed = encounter.talk.as_ref().is_some_and(|talk| talk.skill.contains(&skill));
        if listed {
            self.talk_down(Some(id), skill, check)
        } else if !self.in_fight() && self.try_written(id, skill, check.edge)? {
            Ok(())
        } else if sways(skill) {
            self.talk_down(Some(id), skill, check)
        } else if skill == Skill::Stealth && !self.in_fight() {
            self.sneak_past(id, check.edge)
        } else {
            self.improvise(test, check)
        }
    }

    fn check_surroundings(&mut self, skill: Skill, test: Test, check: &Check) -> Result {
        let now = self.now();
        let target = match &check.target {
            Some(name) => now.in_sight(name).ok(),
            None => Some(self.likely_target(skill, check)),
        };
        let Some(target) = target else {
            return if searches(skill) {
                self.search(skill, test, check)
            } else {
                self.improvise(test, check)
            };
        };
        let (exit, is_person) =
            (now.exit(target).map(|exit| exit.into_owned()), now.people().contains(&target));
        match exit {
            Some(exit) => self.check_exit(target, &exit, skill, test, check),
            None if self.try_written(target, skill, check.edge)? => Ok(()),
            None if is_person => self.check_person(target, skill, test, check),
            None if searches(skill) => self.search(skill, test, check),
            None => self.improvise(test, check),
        }
    }

    /// The only exit or person that the skill could be meant for, or else the place.
    fn likely_target(&self, skill: Skill, check: &Check) -> Id {
        let (now, here) = (self.now(), self.world.place);
        let fits = |barrier| match barrier {
            Barrier::Guarded { .. } => skill == Skill::Stealth,
            Barrier::Locked { .. } => opens_locks(skill) && check.difficulty.is_none(),
            Barrier::Barred { .. } => false,
        };
        let exits = now.exits(here).filter(|(to, exit)| now.barrier(here, *to, exit).is_some_and(fits));
        let mut likely: Vec<Id> = exits.map(|(to, _)| to).collect();
        if sways(skill) || skill == Skill::Insight {
            likely.extend(now.people().into_iter().filter(|&id| !self.world.standing(id).in_party));
        }
        if let [only] = likely[..] { only } else { here }
    }

    /// Takes the target's action that calls for this skill, and says whether there is one.
    fn try_written(&mut self, target: Id, skill: Skill, edge: Option<Edge>) -> Result<bool> {
        let found = self.now().open_actions(target).find_map(|(id, action)| {
            let fits = action.check.as_ref()?.skill.contains(&skill);
            let tried = self.world.spent_tries.contains(&Try { target: Path(target, None), way: id });
            (fits && !self.world.done.contains(&Path::of(target, id))).then_some((id, tried))
        });
        match found.and_then(|(id, tried)| Some((id, tried, self.adventure.action(Path::of(target, id))?))) {
            Some((_, true, _)) if searches(skill) => Ok(false),
            Some((_, true, _)) => Err(Refusal::AlreadyTried),
            Some((id, false, action)) => self.take_action(target, id, action, edge).map(|()| true),
            None => Ok(false),
        }
    }

    pub(super) fn check_person(&mut self, person: Id, skill: Skill, test: Test, check: &Check) -> Result {
        let (now, here) = (self.now(), self.world.place);
        let guards = |to, exit: &Exit| matches!(now.barrier(here, to, exit), Some(Barrier::Guarded { guard, .. }) if guard == person);
        let guarded =
            now.exits(here).find(|(to, exit)| guards(*to, exit)).map(|(to, exit)| (to, exit.into_owned()));
        if let (Skill::Stealth, Some((to, exit))) = (skill, guarded) {
            return self.check_exit(to, &exit, skill, test, check);
        }
        match skill {
            Skill::SleightOfHand => self.pick_pocket(person, test, check),
            Skill::Insight => {
                let read = self.try_on(person, test, check, check.edge)?;
                self.remark(if read {
                    Remark::Read { person }
                } else {
                    Remark::Improvised { passed: false }
                });
                Ok(())
            }
            _ if sways(skill) => self.sway(person, skill, test, check),
            _ => self.improvise(test, check),
        }
    }

    /// A check against a person's own DC, if they have one.
    pub(super) fn try_on(
        &mut self,
        person: Id,
        test: Test,
        check: &Check,
        edge: Option<Edge>,
    ) -> Result<bool> {
        let written = self.now().person(person).dc;
        let dc = written.map_or_else(|| self.rule_difficulty(check), Ok)?;
        self.attempt(Try { target: Path(person, None), way: test.id() }, test, dc, edge)
    }

    pub(super) fn improvise(&mut self, test: Test, check: &Check) -> Result {
        let dc = self.rule_difficulty(check)?;
        let passed = if let Test::Save(_) = test {
            self.roll(test, Some(dc), check.edge)? >= dc.into()
        } else {
            self.spend_action()?;
            self.attempt(self.improvised_try(test, check), test, dc, check.edge)?
        };
        self.remark(Remark::Improvised { passed });
        self.play_on(matches!(test, Test::Save(_)))
    }

    pub(super) fn improvised_try(&self, test: Test, check: &Check) -> Try {
        let name = check.target.as_deref().unwrap_or_default();
        let target = self.now().in_sight(name).unwrap_or_else(|_| Id::new(&clip(name, LONGEST_TARGET)));
        Try { target: Path::of(self.world.place, target), way: test.id() }
    }

    /// Shows the DM's pick before the dice fall.
    pub(super) fn rule_difficulty(&mut self, check: &Check) -> Result<Dc> {
        let difficulty = check.difficulty.ok_or(Refusal::WhichDifficulty)?;
        let about = check.target.as_deref().map(|name| {
            self.now()
                .in_sight(name)
                .map_or_else(|_| clip(name, LONGEST_TARGET).as_str().into(), |id| self.now().name(id))
        });
        self.remark(Remark::RuledDifficulty { difficulty, dc: difficulty.dc(), about });
        Ok(difficulty.dc())
    }
}
