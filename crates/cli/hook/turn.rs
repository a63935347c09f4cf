//! What the hooks of one turn leave for each other, since each is a process of its own.

use std::{
    fs::{self, OpenOptions},
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Context, Result};
use campaign::{
    Campaign, Entry, Reading, Seq,
    talk::{self, Remark, Speaker},
};
use serde::{Deserialize, Serialize};

/// The most entries that a hook reads, however long the ledger.
pub const REACH: usize = 32;

/// One line of `turn.jsonl`, which starts afresh with each turn.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mark {
    Begun(Seq),
    Shown(Seq),
    Said {
        seq: Seq,
        delta: String,
        ends_message: bool,
    },
    /// The judge has the floor, and may speak of any roll.
    Judging,
}

#[derive(Default)]
pub struct Turn {
    /// The last entry before this turn.
    pub begun: Seq,
    /// The last entry that the player has been shown.
    pub shown: Seq,
    /// The DM's messages so far.
    pub said: Vec<Remark>,
    pub judging: bool,
}

impl Turn {
    pub fn begin(campaign: &Campaign, after: Seq) -> Result<()> {
        let line = serde_json::to_string(&Mark::Begun(after))? + "\n";
        fs::write(path(campaign), line).with_context(|| path(campaign).display().to_string())
    }

    pub fn mark(campaign: &Campaign, mark: &Mark) -> Result<()> {
        let line = serde_json::to_string(mark)? + "\n";
        let file = OpenOptions::new().create(true).append(true).open(path(campaign));
        file.and_then(|mut file| file.write_all(line.as_bytes()))
            .with_context(|| path(campaign).display().to_string())
    }

    pub fn read(campaign: &Campaign) -> Result<Self> {
        let bytes = match fs::read(path(campaign)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            bytes => bytes.with_context(|| path(campaign).display().to_string())?,
        };
        let (mut turn, mut in_message) = (Self::default(), false);
        for mark in bytes.split(|&byte| byte == b'\n').filter_map(|line| serde_json::from_slice(line).ok()) {
            match mark {
                Mark::Begun(seq) => (turn.begun, turn.shown) = (seq, seq),
                Mark::Shown(seq) => turn.shown = seq,
                Mark::Said { seq, delta, ends_message } => {
                    match turn.said.last_mut().filter(|_| in_message) {
                        Some(message) => message.text += &delta,
                        None => turn.said.push(Remark { seq, speaker: Speaker::Dm, text: delta }),
                    }
                    in_message = !ends_message;
                }
                Mark::Judging => turn.judging = true,
            }
        }
        Ok(turn)
    }
}

/// Oldest first.
pub fn entries_after(reading: &Reading, seq: Seq) -> Result<Vec<Entry>> {
    let count = reading.seq().0.saturating_sub(seq.0);
    let mut entries = reading.entries().take(REACH.min(count as usize)).collect::<Result<Vec<_>, _>>()?;
    entries.reverse();
    Ok(entries)
}

fn path(campaign: &Campaign) -> PathBuf {
    campaign.dir().join(talk::TURN_FILE)
}
