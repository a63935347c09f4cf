//! The ledger as a player reads it.

use jiff::Timestamp;
use ledger::Seq;
use serde::{Deserialize, Serialize};

use crate::{Reading, Result, error::Worded, text};

/// What an entry told the player.
#[derive(Debug, Serialize)]
pub struct Told {
    pub seq: Seq,
    pub time: Timestamp,
    /// Whether no undo or load has taken it back.
    pub stands: bool,
    pub lines: Vec<String>,
}

#[derive(Deserialize)]
struct Recorded {
    seq: Seq,
    back_to: Option<Seq>,
    time: Timestamp,
    #[serde(default)]
    lines: Vec<String>,
}

/// The newest entry that can still stand, on a walk backwards through the ledger.
pub(crate) struct Horizon(Seq);

impl Horizon {
    pub fn at(last: Seq) -> Self {
        Self(last)
    }

    /// Whether the next entry of the walk stands.
    pub fn admits(&mut self, seq: Seq, back_to: Option<Seq>) -> bool {
        let stands = seq <= self.0;
        self.0 = back_to.filter(|_| stands).unwrap_or(self.0);
        stands
    }
}

impl Reading<'_> {
    /// The `count` entries that end with `last`, oldest first.
    pub fn told(&self, last: Seq, count: usize) -> Result<Vec<Told>> {
        let mut horizon = Horizon::at(last);
        let tell = |Recorded { seq, back_to, time, lines }| Told {
            seq,
            time,
            stands: horizon.admits(seq, back_to),
            lines: text::printable(lines),
        };
        let lines = self.past.back_from(self.past.pages.find(last).worded(self.lang())?).take(count);
        let recorded: Vec<_> = lines.map(|line| self.parse(&line?)).collect::<Result<_>>()?;
        let mut told: Vec<_> = recorded.into_iter().map(tell).collect();
        told.reverse();
        Ok(told)
    }
}
