use std::sync::Arc;

use rules::Id;
use serde::Serialize;

use crate::{Entry, Event, Roll, Seq, State};

/// The answer to a command that was committed.
#[derive(Clone, Debug, Serialize)]
pub struct Outcome {
    pub seq: Seq,
    pub lines: Vec<String>,
    /// Whose turn it now is, in a fight.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turn: Option<Id>,
    /// Repairs to the files, which the player must be told of.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notices: Vec<String>,
    #[serde(skip)]
    pub rolls: Vec<Roll>,
    #[serde(skip)]
    pub events: Vec<Event>,
    /// The state after it. A bare roll does not derive its creatures' sheets.
    #[serde(skip)]
    pub state: Arc<State>,
}

impl Outcome {
    pub(crate) fn new(
        Entry { seq, lines, rolls, events, .. }: Entry,
        state: Arc<State>,
        notices: Vec<String>,
    ) -> Self {
        Self { seq, lines, turn: state.turn(), notices, rolls, events, state }
    }

    /// The notices, then the lines.
    pub fn text(&self) -> String {
        [&self.notices[..], &self.lines].concat().join("\n")
    }
}
