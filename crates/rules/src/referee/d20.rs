//! What attack rolls, saves and checks have in common, and ability checks.

use enumset::EnumSet;

use super::Referee;
use super::rolls::Reading;
use super::triggers::Response;
use crate::stage::{Occasion, Tally, Who};
use crate::{
    Ability, Condition, Edge, Event, Handful, Id, Knack, Moment, Refusal, RollId, Skill, Stat, Test, Trial,
};

#[derive(Clone, Copy, Debug)]
pub(super) struct D20 {
    pub roll: RollId,
    pub face: i32,
    pub total: i32,
    pub edge: Option<Edge>,
}

impl Referee<'_> {
    pub(super) fn d20(&mut self, who: Who, bonus: i32, tally: &Tally) -> D20 {
        let creature = &self.stage[who];
        let mut added = tally.add.clone();
        added.plus += bonus.max(tally.base.unwrap_or(bonus)) - 2 * i32::from(creature.exhaustion);
        let reading = Reading {
            reroll_ones: creature.has(Knack::Lucky),
            at_least: tally.at_least.unwrap_or(0),
            low_rerolls: 0,
        };
        let edge = tally.edge();
        let (roll, face, total) = self.roll_d20(edge, reading, &added);
        D20 { roll, face, total, edge }
    }

    /// Ends the statuses that served for one roll.
    pub(super) fn use_up(&mut self, tally: &Tally) {
        for &(bearer, number) in &tally.used_up {
            self.end_status(bearer, number);
        }
    }

    /// The roll as a response leaves it, and the new roll if it was made again.
    pub(super) fn turn_roll(&mut self, who: Who, d20: D20, response: &Response) -> (D20, Option<RollId>) {
        let mut turned = D20 { total: d20.total + response.adjust, ..d20 };
        if response.reroll {
            let added = Handful { plus: turned.total - d20.face, ..Default::default() };
            let reading = Reading { reroll_ones: self.stage[who].has(Knack::Lucky), ..Reading::default() };
            (turned.roll, turned.face, turned.total) = self.roll_d20(None, reading, &added);
        }
        (turned, response.reroll.then_some(turned.roll))
    }

    /// Rolls a save or check against its DC. A failure sets off whatever can still turn it.
    pub(super) fn trial(
        &mut self,
        who: Who,
        test: Test,
        bonus: i32,
        dc: i32,
        tally: &Tally,
        cue: (Option<Who>, &Occasion),
    ) -> Trial {
        let id = self.id(who);
        let d20 = tally.succeed.is_none().then(|| self.d20(who, bonus, tally));
        let total = d20.map_or(0, |d20| d20.total);
        let (roll, edge) = (d20.map(|d20| d20.roll), d20.and_then(|d20| d20.edge));
        let trial =
            Trial { who: id, test, roll, edge, total, dc, success: tally.succeed.unwrap_or(total >= dc) };
        self.emit(Event::Tested(trial));
        self.use_up(tally);
        if trial.success {
            return trial;
        }
        let moment = if matches!(test, Test::Check(_) | Test::Skill(_)) {
            Moment::FailsCheck
        } else {
            Moment::FailsSave
        };
        let margin = d20.map_or(i32::MAX, |_| dc - total);
        let response = self.fire(moment, who, cue.0, &Occasion { margin, ..*cue.1 });
        if !response.touches_the_roll() {
            return trial;
        }
        let turned = d20.map(|d20| self.turn_roll(who, d20, &response));
        let total = turned.map_or(0, |(d20, _)| d20.total);
        let success = response.succeed || turned.is_some() && total >= dc;
        self.emit(Event::Turned {
            who: id,
            roll: turned.and_then(|(_, roll)| roll),
            total,
            against: dc,
            success,
        });
        Trial { total, success, ..trial }
    }

    pub fn check(
        &mut self,
        who: Id,
        ability: Ability,
        skill: Option<Skill>,
        dc: i32,
        edge: Option<Edge>,
    ) -> Result<Trial, Refusal> {
        let who = self.able(who)?;
        let occasion = Occasion { ability: Some(ability), skill, ..Occasion::NONE };
        Ok(self.make_check(who, dc, edge, &occasion))
    }

    pub(super) fn skill_check(&mut self, who: Who, skill: Skill, dc: i32, occasion: &Occasion) -> Trial {
        self.make_check(
            who,
            dc,
            None,
            &Occasion { ability: Some(skill.ability()), skill: Some(skill), ..*occasion },
        )
    }

    pub(super) fn make_check(&mut self, who: Who, dc: i32, edge: Option<Edge>, occasion: &Occasion) -> Trial {
        let (creature, ability) = (&self.stage[who], occasion.ability.unwrap_or(Ability::Int));
        let modifier = |ability| creature.block().scores.modifier(ability);
        let training =
            occasion.skill.map_or(0, |skill| creature.skill_bonus(skill) - modifier(skill.ability()));
        let (bonus, test) =
            (modifier(ability) + training, occasion.skill.map_or(Test::Check(ability), Test::Skill));
        let mut tally = self.tally_check(who, Stat::Check.into(), occasion);
        tally.edges.extend(edge);
        self.trial(who, test, bonus, dc, &tally, (None, occasion))
    }

    pub(super) fn tally_check(&self, who: Who, stats: EnumSet<Stat>, occasion: &Occasion) -> Tally {
        let mut tally = Tally::default();
        self.stage.tally(&mut tally, stats, occasion.between(who, None));
        tally.lean(Edge::Disadvantage, self.stage[who].is(Condition::Poisoned) || self.stage.is_daunted(who));
        tally
    }
}
