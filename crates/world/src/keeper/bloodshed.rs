//! What comes of a fight for the people who fought in it, and for those who saw it.

use rules::{CreatureType, Ending, Id};

use super::Keeper;
use crate::adventure::Attitude;
use crate::{Event, Remark};

impl Keeper<'_> {
    pub(super) fn reckon_with_people(&mut self, ending: Ending, slain: &[Id]) {
        let fighters = self.world.fighting.clone();
        let mut murder = false;
        for &person in fighters.iter().filter(|person| slain.contains(person)) {
            self.emit(Event::Died { person });
            if self.now().is_innocent(person) {
                self.emit(Event::Murdered { person });
                murder = true;
            }
        }
        if murder {
            self.appal_onlookers(true);
        } else if self.has_slain_townsfolk(slain) {
            self.remark(Remark::Bloodshed);
            self.appal_onlookers(false);
        }
        for &person in fighters.iter().filter(|person| !slain.contains(person) && ending != Ending::Parley) {
            self.regard(person, Attitude::Hostile);
            if ending == Ending::Victory {
                self.emit(Event::Beaten { person });
            }
        }
        if !fighters.is_empty() {
            self.emit(Event::Fighting { people: Vec::new() });
        }
    }

    pub(super) fn has_slain_townsfolk(&self, slain: &[Id]) -> bool {
        let faced = self.world.facing.map(|id| &self.adventure.encounters[&id]);
        let is_folk =
            |kind: Id| self.compendium.monsters.get(kind).is_some_and(|it| it.kind == CreatureType::Humanoid);
        faced.filter(|encounter| encounter.townsfolk).is_some_and(|encounter| {
            encounter.people.each().any(|person| slain.contains(&person))
                || encounter.monsters.keys().any(|&kind| is_folk(kind) && count_of(kind, slain) > 0)
        })
    }

    fn appal_onlookers(&mut self, murder: bool) {
        let now = self.now();
        let looks_on = |&id: &Id| !self.world.standing(id).in_party && !now.person(id).steadfast;
        let onlookers: Vec<Id> = now.present().filter(looks_on).collect();
        self.meet(onlookers.clone());
        for person in onlookers {
            self.regard(person, Attitude::Hostile);
            if murder {
                self.emit(Event::Witnessed { person });
            }
        }
    }
}

/// How many of these foes, whose ids may be numbered, are of one kind.
pub(super) fn count_of(kind: Id, foes: &[Id]) -> u8 {
    let is_one =
        |foe: &&Id| foe.as_str().trim_end_matches(|c: char| c.is_ascii_digit() || c == '-') == kind.as_str();
    foes.iter().filter(is_one).count() as u8
}
