//! Facing the foes that an adventure has written, and getting past them without a fight.

use rules::{Ability, Condition, Edge, Ending, Id, Nerve, Skill, StatBlock};

use super::{Keeper, Result};
use crate::adventure::{Dc, Outcome, Path};
use crate::budget::worth;
use crate::command::Check;
use crate::state::Try;
use crate::{Event, Refusal, Remark};

/// How much harder talk is with a skill that the adventure did not list.
const WRONG_APPROACH: Dc = 5;
/// A fearless creature of less Intelligence than this cannot be reasoned with.
const REASON: u8 = 6;

impl Keeper<'_> {
    pub(super) fn face(&mut self, id: Id, at_once: bool) -> Result {
        let encounter = &self.adventure.encounters[&id];
        if self.now().foes_of(id).is_empty() {
            return if encounter.place.is_some() { self.clear_peacefully(id, None) } else { Ok(()) };
        }
        if self.world.facing != Some(id) {
            self.meet(self.now().fighters(encounter).collect());
            self.emit(Event::Faced { encounter: Some(id) });
        }
        if at_once || (encounter.ambush && !self.shaken) { self.engage(id, None) } else { Ok(()) }
    }

    pub(super) fn turn_away(&mut self) {
        if self.world.facing.is_some() {
            self.emit(Event::Faced { encounter: None });
        }
    }

    /// An encounter without a place can come again.
    pub(super) fn is_over(&self, id: Id) -> bool {
        self.world.cleared.contains(&id) && self.adventure.encounters[&id].place.is_some()
    }

    pub(super) fn talk_down(&mut self, encounter: Option<Id>, skill: Skill, check: &Check) -> Result {
        if self.in_fight()
            && self.stage.foes().all(|foe| !foe.is_standing() || foe.is(Condition::Unconscious))
        {
            return Err(Refusal::NobodyAwake);
        }
        let dc = self.dc_to_talk(encounter, skill, check)?;
        let attempt =
            Try { target: Path(encounter.unwrap_or(self.world.place), None), way: Id::new(skill.into()) };
        self.spend_action()?;
        let passed = self.attempt(attempt, skill.into(), dc, check.edge)?;
        self.remark(if passed { Remark::TalkedDown } else { Remark::TalkFailed });
        match (encounter.filter(|_| !self.in_fight()), passed) {
            (Some(id), true) => self.clear_peacefully(id, self.adventure.encounters[&id].talked.as_deref()),
            (Some(id), false) => self.engage(id, None),
            (None, true) => self.instruct("parley", |referee| referee.end_fight(Ending::Parley)),
            (None, false) => self.play_on(false),
        }
    }

    fn dc_to_talk(&mut self, encounter: Option<Id>, skill: Skill, check: &Check) -> Result<Dc> {
        if let Some(id) = encounter {
            let talk = self.adventure.encounters[&id].talk.as_ref().ok_or(Refusal::WillNotListen)?;
            return Ok(talk.dc.saturating_add(if talk.skill.contains(&skill) { 0 } else { WRONG_APPROACH }));
        }
        let is_mindless =
            |foe: &StatBlock| foe.nerve() == Nerve::Fearless && foe.scores[Ability::Int] < REASON;
        if self.stage.foes().filter(|foe| foe.is_standing()).all(|foe| is_mindless(foe.block())) {
            return Err(Refusal::WillNotListen);
        }
        let written = self.world.fighting.iter().filter_map(|&person| self.now().person(person).dc).max();
        written.map_or_else(|| self.rule_difficulty(check), Ok)
    }

    pub(super) fn sneak_past(&mut self, id: Id, edge: Option<Edge>) -> Result {
        let encounter = &self.adventure.encounters[&id];
        let dc = encounter.sneak.ok_or(Refusal::CannotSneak)?;
        if self.sneak(dc, edge)? {
            self.remark(Remark::Sneaked);
            return self.clear_peacefully(id, encounter.sneaked.as_deref());
        }
        self.remark(Remark::Spotted);
        self.engage(id, None)
    }

    pub(super) fn clear_peacefully(&mut self, id: Id, way: Option<&Outcome>) -> Result {
        if self.in_fight() && self.world.facing == Some(id) {
            // The referee awards the XP.
            self.instruct("parley", |referee| referee.end_fight(Ending::Parley))?;
            let slain = self.ended.take().map(|(_, slain)| slain).unwrap_or_default();
            self.reckon_with_people(Ending::Parley, &slain);
            self.renew_tries();
            return self.clear(id, way);
        }
        if self.is_over(id) || self.in_fight() {
            return Ok(());
        }
        if !self.world.cleared.contains(&id) {
            self.award(worth(self.compendium, self.now().foes_of(id).iter().map(|foe| foe.monster)))?;
        }
        self.clear(id, way)
    }

    pub(super) fn clear(&mut self, encounter: Id, way: Option<&Outcome>) -> Result {
        let seen = self.world.facing == Some(encounter);
        self.emit(Event::Cleared { encounter, seen });
        if seen {
            self.turn_away();
        }
        self.follow(way)?;
        self.follow(self.adventure.encounters[&encounter].then.as_deref())
    }
}
