use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Field;
use crate::Id;
use crate::words::is_default;

pub const MOST_CREATURES: usize = 100;

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fight {
    pub round: u32,
    pub turn: Option<Id>,
    /// How many turns have begun.
    pub turns: u32,
    /// Each creature with its initiative, the first to act first.
    pub order: Vec<(Id, i32)>,
    /// The round in which somebody last lost hit points.
    pub last_blow: u32,
    pub light: Light,
    /// The fight is lost as soon as the last hero falls, and nobody is left to bleed.
    pub mercy: bool,
    #[serde_with(skip_apply)]
    pub field: Arc<Field>,
}

words! {
    #[derive(Default)]
    pub enum Light { Sunlight, #[default] Bright, Dim, Dark }
}

words! {
    pub enum Ending { Victory, Defeat, Flight, Parley, Stalemate }
}
