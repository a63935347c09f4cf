//! A file of cases, as it is written.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use indexmap::IndexMap;
use rules::{Condition, Field, Id, Light, Scores, Side, Status};
use serde::Deserialize;
use serde_json::{Map, Value};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct File {
    /// Relative to this file.
    #[serde(default)]
    pub homebrew: Vec<PathBuf>,
    pub case: Vec<Case>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Case {
    pub name: String,
    /// In the order of their turns. With a foe among them, the first is about to act.
    #[serde(default)]
    pub creatures: IndexMap<Id, Part>,
    pub map: Option<Field>,
    #[serde(default)]
    pub light: Light,
    pub call: Vec<Call>,
}

/// A creature of a case.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Part {
    /// A class.
    pub hero: Option<Id>,
    pub level: Option<u8>,
    pub species: Option<String>,
    pub background: Option<String>,
    /// After every increase.
    pub scores: Option<Scores>,
    pub picks: Vec<String>,
    /// In place of the class's own, all equipped.
    pub wields: Option<Vec<Id>>,
    pub carries: BTreeMap<Id, u32>,

    pub monster: Option<Id>,
    pub side: Option<Side>,
    /// Without it, whoever is in the party.
    pub player: Option<bool>,

    pub at: Option<String>,
    pub hp: Option<i32>,
    pub max_hp: Option<i32>,
    pub temp_hp: i32,
    /// Of death saves, at 0 hit points.
    pub successes: u8,
    pub failures: u8,
    pub exhaustion: u8,
    pub conditions: Vec<Condition>,
    pub statuses: Vec<Arc<Status>>,
    pub spent: BTreeMap<Id, i32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Call {
    pub tool: String,
    #[serde(default)]
    pub args: Map<String, Value>,
    /// Every die that falls. Without them, each die shows a middling face.
    pub faces: Option<Vec<u32>>,
    /// Words of the refusal that it must meet.
    pub refused: Option<Vec<String>>,
    /// The notation of each roll.
    pub dice: Option<Vec<String>>,
    /// Words that its text must hold.
    #[serde(default)]
    pub says: Vec<String>,
    /// Facts about creatures, by id, and about the `fight`.
    #[serde(default)]
    pub expect: Map<String, Value>,
    /// Fields of the structured result.
    #[serde(default)]
    pub result: Map<String, Value>,
}
