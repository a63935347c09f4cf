//! Who rolls, and what.

use rules::{Ability, Creature, Edge, Handful, Id, Skill};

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

    fn bonus(self, hero: &Creature) -> i32 {
        match self {
            Self::Check(_, Some(skill)) => hero.skill_bonus(skill),
            Self::Check(ability, None) => hero.block().scores.modifier(ability),
            Self::Save(ability) => hero.save_bonus(ability),
        }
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
        let (who, dc) = (self.tester(test)?, dc.map_or(0, i32::from));
        self.chosen = Some(who);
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

    /// The one of several skills that gives the party its best chance.
    pub(super) fn best_skill(&self, skills: &[Skill]) -> Skill {
        let best = |skill: &Skill| self.candidates().map(|hero| hero.skill_bonus(*skill)).max();
        skills.iter().copied().rev().max_by_key(best).expect("`check` requires a skill")
    }

    /// A save falls on the acting hero. A check goes to the best at it, and in a fight to the one whose turn it is.
    fn tester(&self, test: Test) -> Result<Id> {
        let hero = self.actor()?;
        if matches!(test, Test::Save(_)) || self.in_fight() {
            return Ok(hero);
        }
        let best = self.candidates().min_by_key(|hero| -test.bonus(hero));
        best.map(|hero| hero.id).ok_or(Refusal::HeroDown { hero })
    }

    fn candidates(&self) -> impl Iterator<Item = &Creature> {
        self.stage.party().filter(|hero| hero.can_act() && self.chosen.is_none_or(|chosen| chosen == hero.id))
    }
}
