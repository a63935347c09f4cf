use std::{fmt, sync::Arc};

use dice::Rolled;
use jiff::Timestamp;
use ledger::{Seq, Ticket};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Command, Event, State};

/// One line of the ledger.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entry {
    /// The ledger writes the number itself.
    #[serde(skip_serializing)]
    pub seq: Seq,
    /// The entry after which undo or load made the story go on. It comes first, to be found without parsing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub back_to: Option<Seq>,
    pub time: Timestamp,
    /// The version of the rules that decided it.
    pub rules: u32,
    /// A short hash of the id of the call.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) call: Option<String>,
    pub command: Command,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rolls: Vec<Roll>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub events: Vec<Event>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lines: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) restored: Option<Present>,
}

/// What undo and load rewind.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Present {
    pub state: Arc<State>,
    /// How many of the actions that stand rolled dice. It keys the dice of the next.
    pub rolled_actions: u64,
}

/// A rolled total and its ticket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roll {
    pub ticket: Ticket,
    pub rolled: Rolled,
}

impl Entry {
    /// An entry in which nothing has happened yet.
    pub(crate) fn new(seq: Seq, command: Command) -> Self {
        Self {
            seq,
            back_to: None,
            time: Timestamp::from_second(Timestamp::now().as_second()).expect("the present is a time"),
            rules: rules::VERSION,
            call: None,
            command,
            rolls: Vec::new(),
            events: Vec::new(),
            lines: Vec::new(),
            restored: None,
        }
    }
}

impl Roll {
    /// `[R:3f9a0c21=16]`
    pub fn tag(&self) -> String {
        format!("[R:{}={}]", self.ticket, self.rolled.total)
    }
}

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.rolled, self.tag())
    }
}

/// A round has many rolls, so each is a bare list: `["3f9a0c21", "d20+2", "14 + 2", 16, [[20, 14]]]`.
impl Serialize for Roll {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Rolled { dice, working, total, faces } = &self.rolled;
        (self.ticket, dice, working, total, faces).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Roll {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (ticket, dice, working, total, faces) = Deserialize::deserialize(deserializer)?;
        Ok(Self { ticket, rolled: Rolled { dice, working, total, faces } })
    }
}
