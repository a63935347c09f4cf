//! How a fight begins, and within what budget.

use std::iter::repeat_n;

use rules::{Encounter, Foe, Ground, Id, Origin, Side, Text, names};

use super::{Keeper, Result};
use crate::budget::{Threat, budget, worth};
use crate::command::StartCombat;
use crate::counted::counted;
use crate::refusal::Sought;
use crate::{Event, MOST_FOES, Refusal, Remark};

impl Keeper<'_> {
    pub(super) fn start_combat(&mut self, it: &StartCombat) -> Result {
        if let Some(encounter) = self.world.facing.filter(|_| !self.in_fight()) {
            it.monsters.iter().try_for_each(|name| self.expect_among(encounter, name))?;
            return self.engage(encounter, it.surprise);
        }
        let mut foes: Vec<Foe> = Vec::new();
        for written in &it.monsters {
            let (name, count) = counted(written);
            if count == 0 || count as usize + foes.len() > MOST_FOES {
                return Err(Refusal::TooManyFoes { most: MOST_FOES });
            }
            let foe = self.foe_named(&name, count, &foes)?;
            foes.extend(repeat_n(foe, count as usize));
        }
        if foes.is_empty() {
            return Err(Refusal::WhichFoes);
        }
        self.hold_to_budget(&foes)?;
        self.fight(foes, it.field, it.surprise)
    }

    /// The foes that the party faces come as one, whichever of them is named.
    fn expect_among(&self, id: Id, written: &str) -> Result {
        let (name, foes) = (counted(written).0, self.now().foes_of(id));
        let named = |foe: &Foe| Some((foe.id.unwrap_or(foe.monster), self.now().foe_name(foe)?.text()));
        let mut candidates: Vec<(Id, &Text)> = foes.iter().filter_map(named).collect();
        candidates.push((id, &self.adventure.encounters[&id].name));
        let is_a_kind =
            || self.now().monster_named(&name).is_ok_and(|kind| foes.iter().any(|foe| foe.monster == kind));
        match names::find(&name, candidates) {
            Err(unknown @ names::Unmatched::Unknown { .. }) if !is_a_kind() => {
                Err(Sought::Faced.missed()(unknown))
            }
            _ => Ok(()),
        }
    }

    /// Someone here comes before a kind of monster with the same name, but only once.
    fn foe_named(&self, name: &str, count: u32, so_far: &[Foe]) -> Result<Foe> {
        let now = self.now();
        let is_free =
            |&id: &Id| self.stage.creature(id).is_none() && so_far.iter().all(|foe| foe.id != Some(id));
        match now.pick(name, now.people().into_iter().filter(is_free)) {
            Ok(person) if count == 1 => {
                Ok(Foe { xp: now.is_innocent(person).then_some(0), ..now.as_foe(person) })
            }
            Err(several @ names::Unmatched::Ambiguous { .. }) => Err(Sought::Person.missed()(several)),
            _ => now.monster_named(name).map(Foe::of),
        }
    }

    /// The player may attack anyone whom the adventure wrote. What the DM brings is held to the budget, with them.
    fn hold_to_budget(&mut self, foes: &[Foe]) -> Result {
        let is_written = |foe: &Foe| foe.id.is_some_and(|id| self.adventure.people.contains_key(&id));
        if self.adventure.opening.budget == Some(false) || foes.iter().all(is_written) {
            return Ok(());
        }
        let engaged = self.stage.foes().filter_map(|foe| match foe.origin {
            Origin::Monster(monster) => Some(monster),
            Origin::Hero(_) => None,
        });
        let xp = worth(self.compendium, engaged.chain(foes.iter().map(|foe| foe.monster)));
        let budget = budget(self.now().levels(), Threat::High);
        if xp > budget {
            return Err(Refusal::OverBudget { xp, budget });
        }
        self.remark(Remark::RuledFight { xp, budget });
        Ok(())
    }

    pub(super) fn engage(&mut self, encounter: Id, surprised: Option<Side>) -> Result {
        if self.anyone_stands() { self.fight(self.now().foes_of(encounter), None, surprised) } else { Ok(()) }
    }

    fn fight(&mut self, foes: Vec<Foe>, ground: Option<Ground>, surprised: Option<Side>) -> Result {
        let people: Vec<Id> =
            self.world.fighting.iter().copied().chain(foes.iter().filter_map(|foe| foe.id)).collect();
        if people != self.world.fighting {
            self.emit(Event::Fighting { people });
        }
        if !self.in_fight() {
            self.renew_tries();
        }
        let encounter = Encounter { surprised, ..self.now().fight_here(foes, ground) };
        self.referee("fight", |referee| referee.start_fight(&encounter))
    }

    pub(super) fn spend_action(&mut self) -> Result {
        let who = self.actor()?;
        if self.in_fight() { self.referee("act", |referee| referee.spend_action(who)) } else { Ok(()) }
    }

    pub(super) fn play_on(&mut self, hold: bool) -> Result {
        self.instruct("play-on", |referee| referee.conclude(hold))
    }
}
