//! An adventure as its author writes it. `docs/adventures.md` is the manual.

mod hero;
mod list;
mod script;

use std::collections::BTreeMap;

pub use hero::Hero;
use indexmap::IndexMap;
pub use list::List;
use rules::{Field, Ground, Id, Text};
use schemars::JsonSchema;
pub use script::{Action, Check, Condition, Daylight, Dc, Hazard, Outcome, Path, Rest, Severity};
use serde::Deserialize;

use crate::Coins;

/// Entries by id, in the order in which they were written.
pub type Entries<T> = IndexMap<Id, T>;

/// An adventure, or the part of one that a file holds.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Adventure {
    #[serde(rename = "adventure")]
    pub opening: Opening,
    #[serde(rename = "place")]
    #[schemars(with = "BTreeMap<String, Place>")]
    pub places: Entries<Place>,
    #[serde(rename = "thing")]
    #[schemars(with = "BTreeMap<String, Thing>")]
    pub things: Entries<Thing>,
    #[serde(rename = "person")]
    #[schemars(with = "BTreeMap<String, Person>")]
    pub people: Entries<Person>,
    #[serde(rename = "encounter")]
    #[schemars(with = "BTreeMap<String, Encounter>")]
    pub encounters: Entries<Encounter>,
    #[serde(rename = "clue")]
    #[schemars(with = "BTreeMap<String, Clue>")]
    pub clues: Entries<Clue>,
    #[serde(rename = "quest")]
    #[schemars(with = "BTreeMap<String, Quest>")]
    pub quests: Entries<Quest>,
    #[serde(rename = "trigger")]
    #[schemars(with = "BTreeMap<String, Trigger>")]
    pub triggers: Entries<Trigger>,
    #[serde(rename = "table")]
    #[schemars(with = "BTreeMap<String, Vec<Row>>")]
    pub tables: Entries<Vec<Row>>,
    #[serde(rename = "ending")]
    #[schemars(with = "BTreeMap<String, Ending>")]
    pub endings: Entries<Ending>,
    #[serde(rename = "old-flag")]
    #[schemars(with = "BTreeMap<String, OldFlag>")]
    pub old_flags: Entries<OldFlag>,
}

impl Adventure {
    /// Reads all its files as one, as [`crate::check::Report`] gives them and as a campaign keeps them.
    pub fn from_json(merged: &str) -> serde_json::Result<Self> {
        serde_json::from_str(merged)
    }

    /// What can be done with a place, a thing, a person or an encounter.
    pub fn actions(&self, owner: Id) -> Option<&Entries<Action>> {
        (self.places.get(&owner).map(|place| &place.actions))
            .or_else(|| self.things.get(&owner).map(|thing| &thing.actions))
            .or_else(|| self.people.get(&owner).map(|person| &person.topics))
            .or_else(|| self.encounters.get(&owner).map(|encounter| &encounter.actions))
    }

    /// What happens in place of death, if anything.
    pub fn defeat(&self, encounter: Option<Id>) -> Option<&Outcome> {
        encounter.and_then(|id| self.encounters[&id].defeat.as_deref()).or(self.opening.defeat.as_deref())
    }

    pub fn action(&self, Path(owner, action): Path) -> Option<&Action> {
        self.actions(owner)?.get(&action?)
    }
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Opening {
    pub name: Text,
    pub intro: Text,
    pub start: Id,
    /// The hour at which day 1 begins; 8 by default.
    pub hour: Option<u8>,
    pub hero: Option<Hero>,
    pub coins: Option<Coins>,
    pub then: Option<Box<Outcome>>,
    /// What happens, in place of death, when the party falls.
    pub defeat: Option<Box<Outcome>>,
    /// `false` lets the DM start a fight of any size.
    pub budget: Option<bool>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Place {
    pub name: Text,
    pub text: Text,
    #[serde(default)]
    pub aliases: List<String>,
    /// Each is added to the text while its condition holds.
    #[serde(default)]
    pub notes: Vec<Note>,
    #[serde(default, rename = "exit")]
    #[schemars(with = "BTreeMap<String, Exit>")]
    pub exits: Entries<Exit>,
    #[serde(default, rename = "action")]
    #[schemars(with = "BTreeMap<String, Action>")]
    pub actions: Entries<Action>,
    /// A table, rolled on each arrival after the first and before each rest.
    pub wander: Option<Id>,
    pub field: Option<Ground>,
    /// The ground drawn square by square, in place of `field`.
    #[schemars(with = "Option<Vec<String>>")]
    pub map: Option<Field>,
    #[serde(default)]
    pub dark: bool,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Note {
    pub when: Box<Condition>,
    pub text: Text,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Exit {
    pub text: Text,
    pub minutes: Option<u16>,
    pub when: Option<Box<Condition>>,
    pub key: Option<Id>,
    /// The DC to pick or force the lock.
    pub lock: Option<Dc>,
    pub guard: Option<Id>,
    /// The DC to slip past the guard.
    pub sneak: Option<Dc>,
    /// The DC of the search that finds it.
    pub hidden: Option<Dc>,
    pub needs: Option<Box<Condition>>,
    /// Why it is shut while `needs` does not hold.
    pub barred: Text,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Thing {
    pub name: Text,
    #[serde(default)]
    pub text: Text,
    #[serde(default)]
    pub aliases: List<String>,
    pub when: Option<Box<Condition>>,
    pub place: Option<Id>,
    /// The DC of the search that finds it.
    pub hidden: Option<Dc>,
    #[serde(default)]
    pub portable: bool,
    /// What a shop pays for it.
    #[serde(default)]
    pub worth: Coins,
    #[serde(default, rename = "action")]
    #[schemars(with = "BTreeMap<String, Action>")]
    pub actions: Entries<Action>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Person {
    pub name: Text,
    pub text: Text,
    #[serde(default)]
    pub aliases: List<String>,
    pub when: Option<Box<Condition>>,
    #[serde(default)]
    pub manner: Text,
    /// What they openly want.
    #[serde(default)]
    pub wants: Text,
    pub place: Option<Id>,
    /// The first that holds overrides `place`.
    #[serde(default)]
    pub moves: Vec<Move>,
    pub attitude: Option<Attitude>,
    /// The DC to sway them, read them or pick their pocket.
    pub dc: Option<Dc>,
    /// Only the story changes their attitude.
    #[serde(default)]
    pub steadfast: bool,
    #[serde(default, rename = "topic")]
    #[schemars(with = "BTreeMap<String, Action>")]
    pub topics: Entries<Action>,
    #[serde(default)]
    pub sells: List<Id>,
    #[serde(default)]
    #[schemars(with = "BTreeMap<String, Coins>")]
    pub prices: Entries<Coins>,
    pub monster: Option<Id>,
    pub companion: Option<Hero>,
}

impl Person {
    pub fn stat_block(&self) -> Id {
        self.monster.unwrap_or_else(|| Id::new("commoner"))
    }

    pub fn wares(&self) -> impl Iterator<Item = Id> {
        self.sells.each().filter(|id| !self.prices.contains_key(id)).chain(self.prices.keys().copied())
    }
}

words! {
    pub enum Attitude { Hostile, Indifferent, Friendly }
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Move {
    pub to: Id,
    pub when: Box<Condition>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Encounter {
    pub name: Text,
    pub text: Text,
    pub when: Option<Box<Condition>>,
    pub place: Option<Id>,
    #[serde(default)]
    #[schemars(with = "BTreeMap<String, u8>")]
    pub monsters: Entries<u8>,
    #[serde(default)]
    pub people: List<Id>,
    /// The levels of the heroes expected here, for `dungeon check`.
    #[serde(default)]
    pub party: Vec<u8>,
    #[serde(default)]
    pub ambush: bool,
    /// Companions spare them, and onlookers resent their deaths.
    #[serde(default)]
    pub townsfolk: bool,
    pub talk: Option<Check>,
    pub sneak: Option<Dc>,
    #[serde(default, rename = "action")]
    #[schemars(with = "BTreeMap<String, Action>")]
    pub actions: Entries<Action>,
    pub won: Option<Box<Outcome>>,
    pub talked: Option<Box<Outcome>>,
    pub sneaked: Option<Box<Outcome>>,
    pub then: Option<Box<Outcome>>,
    pub defeat: Option<Box<Outcome>>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Clue {
    pub text: Text,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Quest {
    pub name: Text,
    pub text: Text,
    /// The last that holds replaces the text.
    #[serde(default)]
    pub steps: Vec<Note>,
    pub reward: Option<Box<Outcome>>,
}

/// Happens once, as soon as its condition holds outside a fight.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Trigger {
    pub when: Box<Condition>,
    pub then: Box<Outcome>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Row {
    #[serde(default = "one")]
    pub weight: u8,
    pub when: Option<Box<Condition>>,
    pub then: Option<Box<Outcome>>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Ending {
    pub name: Text,
    pub text: Text,
}

/// What a flag of a hand-kept save means in this adventure.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct OldFlag {
    pub then: Option<Box<Outcome>>,
    /// The action that counts as done, as `THING/ACTION`.
    pub used: Option<Path>,
    /// The encounter whose first monster has this many hit points left.
    pub hit_points_of: Option<Id>,
}

fn one() -> u8 {
    1
}
