//! What follows the end of a fight: victory, a truce, flight or defeat.

use rules::{Ending, Id};

use super::bloodshed::count_of;
use super::{Keeper, Result};
use crate::adventure::Path;
use crate::{Event, Remark};

impl Keeper<'_> {
    pub(super) fn after_fight(&mut self, ending: Ending, slain: &[Id]) -> Result {
        self.reckon_with_people(ending, slain);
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
