use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Id, Scores};

/// All that a player has chosen for a hero. Every number on the sheet follows from this and the gear.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Build {
    pub class: Id,
    pub level: u8,
    pub species: Id,
    pub background: Id,
    /// Before any increase.
    pub scores: Scores,
    /// What was picked, under the id of each choice.
    pub choices: BTreeMap<Id, Vec<Id>>,
}
