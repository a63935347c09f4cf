//! Who rolls, and what.

use rules::{Ability, Edge, Handful, Id, Skill};

use super::{Keeper, Result};
use crate::adventure::Dc;
use crate::{Refusal, Remark};

#[derive(Clone, Copy)]
pub(super) enum Test {
    Check(Ability, Option<Skill>),
    Save(Ability),
}

impl Test {
    pub fn id(self) -> Id {
        Id::new(&match self {
            Self::Check(_, Some(skill)) => skill.to_string(),
            Self::Check(ability, None) | Self::Save(ability) => ability.to_string(),
        })
    }
}

impl From<Skill> for Test {
    fn from(skill: Skill) -> Self {
        Self::Check(skill.ability(), Some(skill))
    }
}

impl Keeper<'_> {
    /// Rolls a test, and gives its total. Without a DC, it has none to show.
    pub(super) fn roll(&mut self, test: Test, dc: Option<Dc>, edge: Option<Edge>) -> Result<i32> {
        let who = self.tester(test)?;
        self.chosen = Some(who);
        self.roll_for(who, test, dc, edge)
    }

    /// The party moves as one, so this is a group check: half of those who roll must pass.
    pub(super) fn sneak(&mut self, dc: Dc, edge: Option<Edge>) -> Result<bool> {
        let test = Skill::Stealth.into();
        self.tester(test)?;
        let heroes: Vec<Id> = self.stage.party().filter(|hero| hero.can_act()).map(|hero| hero.id).collect();
        let (mut passed, of) = (0, heroes.len());
        for who in heroes {
            passed += usize::from(self.roll_for(who, test, Some(dc), edge)? >= dc.into());
        }
        if of > 1 {
            self.remark(Remark::Together { passed, of });
        }
        Ok(2 * passed >= of)
    }

    fn roll_for(&mut self, who: Id, test: Test, dc: Option<Dc>, edge: Option<Edge>) -> Result<i32> {
        let dc = dc.map_or(0, i32::from);
        let trial = self.referee(test.id().as_str(), |referee| match test {
            Test::Check(ability, skill) => referee.check(who, ability, skill, dc, edge),
            Test::Save(ability) => referee.save(who, ability, dc, edge),
        })?;
        // A test can succeed or fail outright, whatever its total.
        Ok(if trial.success { trial.total.max(dc) } else { trial.total.min(dc - 1) })
    }

    pub(super) fn roll_dice(
        &mut self,
        deed: &str,
        dice: &Handful,
        is_quiet: impl Fn(u32) -> bool,
    ) -> Result<u32> {
        let roll = self.referee(deed, |referee| Ok(referee.roll(dice)))?;
        let total = roll.total.unsigned_abs();
        self.remark(Remark::Diced { roll: roll.id, quiet: is_quiet(total) });
        Ok(total)
    }

    /// The one of several skills that gives the acting hero the best chance.
    pub(super) fn best_skill(&self, skills: &[Skill]) -> Result<Skill> {
        let hero = self.stage.creature(self.actor()?);
        let bonus = |skill: &Skill| hero.map(|hero| hero.skill_bonus(*skill));
        Ok(skills.iter().copied().rev().max_by_key(bonus).expect("`check` requires a skill"))
    }

    /// The acting hero, who for a check must be in a state to try.
    fn tester(&self, test: Test) -> Result<Id> {
        let hero = self.actor()?;
        let can_act = self.stage.creature(hero).is_some_and(|it| it.can_act());
        if can_act || matches!(test, Test::Save(_)) || self.in_fight() {
            Ok(hero)
        } else {
            Err(Refusal::HeroDown { hero })
        }
    }
}
