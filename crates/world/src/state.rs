//! What play has changed in the world.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};
use rules::{Gear, Id, Text};
use serde::{Deserialize, Serialize};

use crate::adventure::{Attitude, Path};
use crate::invented::Invented;
use crate::{Coins, Event, clip, is_default};

/// How many facts of each kind, pinned and recent, stay at hand. The ledger keeps them all.
const FACTS_AT_HAND: usize = 12;
/// How many characters of such a fact stay at hand.
const GIST: usize = 200;
/// How many failed tries, and how many reasons for rewards, are held against repetition.
const HELD: usize = 64;

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct World {
    pub place: Id,
    /// Kept here so that the status line need not read the adventure.
    pub place_name: Text,
    pub came_from: Option<Id>,
    pub coins: Coins,
    /// The hour at which day 1 began.
    pub first_hour: u8,
    /// The real minute of the day at the last action, in a campaign that follows the real clock.
    pub real_minute: Option<u16>,
    pub visited: IndexSet<Id>,
    pub flags: BTreeSet<Id>,
    pub clues: IndexSet<Id>,
    pub quests: IndexMap<Id, Progress>,
    /// Everyone whom the party has met or the story has changed.
    pub people: IndexMap<Id, Standing>,
    /// What each companion who has left took along.
    pub packs: BTreeMap<Id, Vec<Gear>>,
    /// The things that are no longer where the adventure put them.
    pub things: BTreeMap<Id, Whereabouts>,
    /// To whom each thing was given that lies where it can be had back.
    pub gifts: BTreeMap<Id, Id>,
    /// The items that lie in each place, and how many.
    pub piles: BTreeMap<Id, BTreeMap<Id, u32>>,
    pub found: BTreeSet<Path>,
    pub opened: BTreeSet<Path>,
    pub done: BTreeSet<Path>,
    pub spent_tries: Vec<Try>,
    pub triggered: BTreeSet<Id>,
    pub cleared: BTreeSet<Id>,
    /// The hit points left to an encounter's first monster.
    pub wounded: BTreeMap<Id, u32>,
    /// How many of each kind of monster an encounter has lost.
    pub thinned: BTreeMap<Path, u8>,
    pub facing: Option<Id>,
    /// The people among the foes of the fight under way.
    pub fighting: Vec<Id>,
    pub ending: Option<Id>,
    pub pinned: Vec<Arc<str>>,
    pub recent: Vec<Arc<str>>,
    pub granted: Granted,
    pub invented: Invented,
}

words! {
    pub enum Progress { Active, Finished, Failed }
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub met: bool,
    pub attitude: Option<Attitude>,
    pub dead: bool,
    pub in_party: bool,
    pub robbed: bool,
    /// They lost a fight and lived, and stand in the party's way no more.
    pub beaten: bool,
    pub murdered: bool,
    /// They saw the party murder someone.
    pub witness: bool,
    /// They have had a gift, and will hear the next request kindly.
    pub obliged: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Whereabouts {
    Carried,
    At(Id),
    Gone,
}

/// A check that cannot be made again until something changes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Try {
    pub target: Path,
    /// The skill, ability or action that was tried.
    pub way: Id,
}

impl Try {
    pub(crate) fn search(place: Id, skill: rules::Skill) -> Self {
        Self { target: Path::of(place, Id::new("search")), way: Id::new(skill.into()) }
    }
}

/// What the DM has handed out, against the caps.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Granted {
    /// The party level at which `treasure` was granted.
    pub level: u8,
    pub treasure: Coins,
    /// The day on which `xp` was granted.
    pub day: u32,
    pub xp: u32,
    pub reasons: Vec<Id>,
}

impl World {
    pub fn standing(&self, person: Id) -> Standing {
        self.people.get(&person).copied().unwrap_or_default()
    }

    pub fn apply(&mut self, event: &Event) {
        match event {
            Event::Arrived { place, name, from, .. } => {
                (self.place, self.place_name, self.came_from) = (*place, name.clone(), *from);
                self.facing = None;
                self.visited.insert(*place);
            }
            Event::ClockRead { minute } => self.real_minute = Some(*minute),
            Event::ClockSet { hour } => self.first_hour = *hour,
            Event::Counted { purse } | Event::Gained { purse, .. } | Event::Paid { purse, .. } => {
                self.coins = *purse
            }
            Event::Flagged { flag } => drop(self.flags.insert(*flag)),
            Event::Unflagged { flag } => drop(self.flags.remove(flag)),
            Event::Learnt { clue } => drop(self.clues.insert(*clue)),
            Event::Progressed { quest, progress } => drop(self.quests.insert(*quest, *progress)),
            Event::Met { person } => self.change(*person).met = true,
            Event::Regards { person, attitude } => self.change(*person).attitude = Some(*attitude),
            Event::Died { person } => self.change(*person).dead = true,
            Event::Murdered { person } => self.change(*person).murdered = true,
            Event::Witnessed { person } => self.change(*person).witness = true,
            Event::Obliged { person, owes } => self.change(*person).obliged = *owes,
            Event::Joined { person } => self.change(*person).in_party = true,
            Event::Left { person, gear } => {
                self.change(*person).in_party = false;
                self.packs.insert(*person, gear.clone());
            }
            Event::Beaten { person } => self.change(*person).beaten = true,
            Event::Thinned { kind, count } => {
                let lost = self.thinned.entry(*kind).or_default();
                *lost = lost.saturating_add(*count);
                self.wounded.remove(&kind.0);
            }
            Event::Robbed { person } => self.change(*person).robbed = true,
            Event::Moved { thing, to } => {
                self.things.insert(*thing, *to);
                self.gifts.remove(thing);
            }
            Event::Presented { thing, person } => drop(self.gifts.insert(*thing, *person)),
            Event::Piled { item, count } => self.pile(*item, *count),
            Event::Found { path } => drop(self.found.insert(path.either_way())),
            Event::Opened { way, .. } => drop(self.opened.insert(way.either_way())),
            Event::Done { action } => drop(self.done.insert(*action)),
            Event::Spent { attempt } => keep_last(&mut self.spent_tries, *attempt, HELD),
            Event::TriesRenewed => self.spent_tries.clear(),
            Event::Triggered { trigger } => drop(self.triggered.insert(*trigger)),
            Event::Wounded { encounter, hp } => drop(self.wounded.insert(*encounter, *hp)),
            Event::Faced { encounter } => self.facing = *encounter,
            Event::Cleared { encounter, .. } => drop(self.cleared.insert(*encounter)),
            Event::Fighting { people } => self.fighting.clone_from(people),
            Event::Ended { ending } => self.ending = Some(*ending),
            Event::Remembered { fact, pinned } => self.remember(fact, *pinned),
            Event::Granted { level, treasure, day, xp, reason } => {
                let granted = &mut self.granted;
                (granted.level, granted.treasure, granted.day, granted.xp) = (*level, *treasure, *day, *xp);
                keep_last(&mut granted.reasons, *reason, HELD);
            }
            Event::Invented { id, what } => drop(self.invented.0.insert(*id, what.clone())),
            Event::Told { .. } | Event::Remarked(_) => {}
        }
    }

    fn change(&mut self, person: Id) -> &mut Standing {
        self.people.entry(person).or_default()
    }

    fn pile(&mut self, item: Id, count: u32) {
        let pile = self.piles.entry(self.place).or_default();
        pile.insert(item, count);
        pile.retain(|_, count| *count > 0);
        self.piles.retain(|_, pile| !pile.is_empty());
    }

    fn remember(&mut self, fact: &str, pinned: bool) {
        let gist: Arc<str> = clip(fact, GIST).into();
        self.pinned.retain(|kept| *kept != gist);
        self.recent.retain(|kept| *kept != gist);
        keep_last(if pinned { &mut self.pinned } else { &mut self.recent }, gist, FACTS_AT_HAND);
    }
}

fn keep_last<T>(list: &mut Vec<T>, new: T, most: usize) {
    list.push(new);
    list.drain(..list.len().saturating_sub(most));
}
