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
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

/// The most entries that a hook reads, however long the ledger.
const REACH: usize = 32;

/// One line of `turn.jsonl`, which starts afresh with each turn.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mark {
    Begun(Seq),
    Shown(Seq),
    Said(Seq, Piece),
    /// This prompt is for the judge, who may speak of any roll.
    Judged(Option<String>),
}

/// A part of a message, as the host displays it. Parts may come out of order, and after the turn is over.
#[derive(Serialize, Deserialize)]
pub struct Piece {
    prompt_id: Option<String>,
    message_id: String,
    index: u32,
    delta: String,
}

#[derive(Default)]
pub struct Turn {
    /// The last entry before this turn.
    pub begun: Seq,
    /// The last entry that the player has been shown.
    pub shown: Seq,
    pub judged: Option<String>,
    pieces: Vec<(Seq, Piece)>,
}

impl Turn {
    pub fn begin(campaign: &Campaign, after: Seq) -> Result<()> {
        // Some file systems flush a file that is truncated and rewritten. If it stays, the mark still counts.
        fs::remove_file(path(campaign)).ok();
        Self::mark(campaign, &Mark::Begun(after))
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
        let mut turn = Self::default();
        for mark in bytes.split(|&byte| byte == b'\n').filter_map(|line| serde_json::from_slice(line).ok()) {
            match mark {
                Mark::Begun(seq) => (turn.begun, turn.shown) = (seq, seq),
                Mark::Shown(seq) => turn.shown = seq,
                Mark::Said(seq, piece) => turn.pieces.push((seq, piece)),
                Mark::Judged(prompt_id) => turn.judged = prompt_id,
            }
        }
        Ok(turn)
    }

    /// The DM's messages in answer to a prompt, in order, up to `last`, which alone is known whole.
    pub fn said(&self, prompt_id: Option<&str>, last: Remark) -> Vec<Remark> {
        let mut messages: IndexMap<&str, Vec<_>> = IndexMap::new();
        for (seq, piece) in self.pieces.iter().filter(|(_, piece)| piece.prompt_id.as_deref() == prompt_id) {
            messages.entry(&piece.message_id).or_default().push((*seq, piece));
        }
        messages.retain(|_, pieces| !pieces.iter().all(|(_, piece)| last.text.contains(piece.delta.trim())));
        let join = |mut pieces: Vec<(Seq, &Piece)>| {
            pieces.sort_by_key(|(_, piece)| piece.index);
            let text = pieces.iter().map(|(_, piece)| piece.delta.as_str()).collect();
            Remark { seq: pieces[0].0, speaker: Speaker::Dm, text }
        };
        messages.into_values().map(join).chain([last]).collect()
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
