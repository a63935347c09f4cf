use std::{collections::VecDeque, sync::Arc};

use ledger::{Digest, Header, Projection, Seq, Ticket};
use rules::Lang;
use serde::{Deserialize, Serialize};

use crate::{Command, Entry, Event, entry::Present, system_lang};

/// How many call ids are remembered, so that a repeated call does not act twice.
const RECENT_CALLS: usize = 32;

/// What the ledger adds up to: the present, and the counts that never rewind.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Books {
    #[serde(rename = "now")]
    pub present: Present,
    pub tickets: u32,
    pub last_ticket: Option<Ticket>,
    pub bare_rolls: u64,
    /// The newest entry that is neither a bare roll nor housekeeping.
    pub last_action: Option<Seq>,
    /// `hash@seq`, oldest first.
    recent_calls: VecDeque<Arc<str>>,
}

impl Books {
    /// A ledger of bare rolls has no settings, and speaks the system's language.
    pub fn lang(&self, header: &Header) -> Lang {
        header.adventure.map_or_else(system_lang, |_| self.present.state.settings.lang)
    }

    /// The entry that this call has already made.
    pub fn answered(&self, call: &str) -> Option<Seq> {
        self.recent_calls
            .iter()
            .find_map(|recent| recent.strip_prefix(call)?.strip_prefix('@')?.parse().ok())
            .map(Seq)
    }
}

/// An id can be of any length, so the ledger keeps 64 bits of its hash.
pub(crate) fn call_hash(id: &str) -> String {
    format!("{:.16}", Digest::of([id.as_bytes()]))
}

impl Projection for Books {
    type Entry = Entry;

    const DICE: &str = dice::ALGORITHM;

    fn apply(&mut self, entry: &Entry) {
        if let Some(restored) = &entry.restored {
            self.present = restored.clone();
        }
        for event in &entry.events {
            Arc::make_mut(&mut self.present.state).apply(event);
            self.present.rolled_actions += u64::from(matches!(event, Event::FirstBlow));
        }
        match entry.command {
            Command::Roll { .. } => self.bare_rolls += 1,
            Command::Recover { tickets } => {
                self.tickets = self.tickets.wrapping_add(tickets);
                self.bare_rolls += u64::from(tickets);
            }
            _ => self.present.rolled_actions += u64::from(!entry.rolls.is_empty()),
        }
        self.tickets = self.tickets.wrapping_add(entry.rolls.len() as u32);
        self.last_ticket = entry.rolls.last().map(|roll| roll.ticket).or(self.last_ticket);
        self.last_action = entry.command.is_action().then_some(entry.seq).or(self.last_action);
        if let Some(call) = &entry.call {
            if self.recent_calls.len() >= RECENT_CALLS {
                self.recent_calls.pop_front();
            }
            self.recent_calls.push_back(format!("{call}@{}", entry.seq).into());
        }
    }

    fn is_minor(entry: &Entry) -> bool {
        entry.command.is_bare_roll()
    }
}
