//! How a fight begins, within what budget, and what follows its end.

use std::iter::repeat_n;

use rules::{Encounter, Ending, Foe, Ground, Id, Light, Origin, Side, Text, names};

use super::bloodshed::count_of;
use super::{Keeper, Result};
use crate::adventure::Path;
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
        let place = self.now().place(self.world.place);
        let encounter = Encounter {
            foes,
            field: place.map.clone(),
            ground: place.field.or(ground).unwrap_or_default(),
            light: if place.dark { Light::Dark } else { Light::default() },
            surprised,
            mercy: self.adventure.defeat(self.world.facing).is_some(),
        };
        self.referee("fight", |referee| referee.start_fight(&encounter))
    }

    pub(super) fn spend_action(&mut self) -> Result {
        let who = self.actor()?;
        if self.in_fight() { self.referee("act", |referee| referee.spend_action(who)) } else { Ok(()) }
    }

    pub(super) fn play_on(&mut self, hold: bool) -> Result {
        self.instruct("play-on", |referee| referee.conclude(hold))
    }

    pub(super) fn after_fight(&mut self, ending: Ending, slain: &[Id]) -> Result {
        self.count_people(ending, slain);
        self.renew_tries();
        let written = self.world.facing.map(|id| (id, &self.adventure.encounters[&id]));
        match (ending, written) {
            (Ending::Victory, Some((id, encounter))) => self.clear(id, encounter.won.as_deref()),
            // Nobody parts on good terms over a neighbour's body.
            (Ending::Parley, Some((id, encounter))) if self.has_slain_townsfolk(slain) => {
                self.clear(id, encounter.won.as_deref())
            }
            (Ending::Parley, Some((id, encounter))) => self.clear(id, encounter.talked.as_deref()),
            (Ending::Victory | Ending::Parley, None) => Ok(()),
            (Ending::Defeat | Ending::Flight | Ending::Stalemate, _) => {
                let encounter = self.world.facing;
                encounter.iter().for_each(|&id| self.thin(id, slain));
                self.turn_away();
                self.shaken = true;
                if ending == Ending::Defeat { self.fall(encounter).map(drop) } else { self.retreat() }
            }
        }
    }

    /// The slain are not there when the party comes back.
    fn thin(&mut self, id: Id, slain: &[Id]) {
        let encounter = &self.adventure.encounters[&id];
        for &kind in encounter.monsters.keys().filter(|_| encounter.place.is_some()) {
            let count = count_of(kind, slain);
            if count > 0 {
                self.emit(Event::Thinned { kind: Path::of(id, kind), count });
            }
        }
    }

    /// What the adventure makes of a party with nobody standing. Says whether it is on its feet again.
    pub(super) fn fall(&mut self, encounter: Option<Id>) -> Result<bool> {
        let Some(defeat) = self.adventure.defeat(encounter.or(self.world.facing)) else {
            self.turn_away();
            if self.now().living().next().is_none()
                && !self.has_emitted(|it| *it == Event::Remarked(Remark::Fallen))
            {
                self.remark(Remark::Fallen);
            }
            return Ok(false);
        };
        self.turn_away();
        self.shaken = true;
        let fallen: Vec<Id> =
            self.stage.party().filter(|hero| !hero.is_standing()).map(|hero| hero.id).collect();
        self.referee("come-round", |referee| fallen.iter().try_for_each(|&hero| referee.come_round(hero)))?;
        let place = self.world.place;
        self.follow(Some(defeat))?;
        if self.world.place == place && self.now().lurking().is_some() {
            self.retreat()?;
        }
        Ok(self.anyone_stands())
    }
}
