//! What the DM has added to the adventure.

use indexmap::IndexMap;
use rules::Id;
use serde::{Deserialize, Serialize};

use crate::adventure::{Attitude, List, Person, Place, Quest, Thing};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Invented(pub IndexMap<Id, Invention>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Invention {
    pub name: String,
    pub text: String,
    #[serde(flatten)]
    pub kind: Kind,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Kind {
    /// One way joins it to the place that it is `beside`, so it never leads round a locked door.
    Place {
        beside: Id,
        minutes: u16,
    },
    Person {
        place: Id,
        attitude: Attitude,
        monster: Option<Id>,
        sells: Vec<Id>,
    },
    Keepsake,
    Quest,
}

impl Invented {
    /// The invented ways that leave a place: where each leads, and how many minutes it takes.
    pub fn ways_from(&self, place: Id) -> impl Iterator<Item = (Id, u16)> {
        self.0.iter().filter_map(move |(&id, invention)| match invention.kind {
            Kind::Place { beside, minutes } if beside == place => Some((id, minutes)),
            Kind::Place { beside, minutes } if id == place => Some((beside, minutes)),
            _ => None,
        })
    }

    pub fn people_at(&self, here: Id) -> impl Iterator<Item = Id> {
        let is_here = move |it: &Invention| matches!(it.kind, Kind::Person { place, .. } if place == here);
        self.0.iter().filter(move |(_, invention)| is_here(invention)).map(|(&id, _)| id)
    }
}

impl Invention {
    pub fn as_place(&self) -> Place {
        Place { name: self.name.as_str().into(), text: self.text.as_str().into(), ..Place::default() }
    }

    pub fn as_thing(&self) -> Thing {
        let (name, text) = (self.name.as_str().into(), self.text.as_str().into());
        Thing { name, text, portable: true, ..Thing::default() }
    }

    pub fn as_quest(&self) -> Quest {
        Quest { name: self.name.as_str().into(), text: self.text.as_str().into(), ..Quest::default() }
    }

    pub fn as_person(&self) -> Person {
        let mut person =
            Person { name: self.name.as_str().into(), text: self.text.as_str().into(), ..Person::default() };
        if let Kind::Person { place, attitude, monster, sells } = &self.kind {
            (person.place, person.attitude, person.monster) = (Some(*place), Some(*attitude), *monster);
            person.sells = List(sells.clone());
        }
        person
    }
}
