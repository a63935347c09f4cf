//! Runs every recorded command again from the seed, and compares.

use std::sync::atomic::{AtomicU64, Ordering};

use ledger::{CHECKPOINT_EVERY, Position, Projection, Seed, Seq};
use rayon::prelude::*;
use rust_i18n::t;
use serde::Serialize;

use crate::{
    Campaign, Command, Entry, Progress, Reading, Result, books::Books, error::Worded, play::Table,
    rewind::Past, text,
};

/// How many entries a thread takes at a time. It has to find and parse a checkpoint to begin.
const STRETCH: u64 = 8 * CHECKPOINT_EVERY;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Replay {
    /// Entries that came out the same.
    pub replayed: u64,
    /// Entries of another rules version, whose recorded events were applied instead.
    pub applied: u64,
    /// The first entry that came out differently.
    pub difference: Option<Difference>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Difference {
    pub seq: Seq,
    pub what: String,
    /// The lines that the ledger has, and those that the command gives now.
    pub recorded: Vec<String>,
    pub replayed: Vec<String>,
}

impl Replay {
    pub fn passed(&self) -> bool {
        self.difference.is_none()
    }
}

impl Campaign {
    /// Replays up to entry `to`, or to the end.
    ///
    /// Each stretch starts from a checkpoint and must arrive at those that follow, so all can run at once.
    pub fn replay(&self, to: Option<Seq>, progress: Progress) -> Result<Replay> {
        let reading = self.history()?;
        let (last, lang) = (to.unwrap_or(reading.seq()), reading.lang());
        reading.entry(last)?;
        let seed = self.ledger.seed(reading.opened.header()).worded(lang)?;
        let checkpoints = (Seq::FIRST.0..last.0).step_by(STRETCH as usize);
        let starts: Vec<_> = [0].into_iter().chain(checkpoints).map(Seq).collect();
        let done = AtomicU64::new(0);
        let stretches: Vec<_> = (starts.par_iter())
            .map(|&start| {
                let size = if start == Seq(0) { 1 } else { STRETCH.min(last.0 - start.0) };
                let stretch = replay_stretch(&reading, &seed, start, size);
                progress(done.fetch_add(size, Ordering::Relaxed) + size, last.0);
                stretch
            })
            .collect();

        let mut whole = Replay::default();
        for stretch in stretches {
            let Replay { replayed, applied, difference } = stretch?;
            whole =
                Replay { replayed: whole.replayed + replayed, applied: whole.applied + applied, difference };
            if !whole.passed() {
                break;
            }
        }
        Ok(whole)
    }
}

/// Replays `size` entries after `start`.
fn replay_stretch(reading: &Reading, seed: &Seed, start: Seq, size: u64) -> Result<Replay> {
    let (pages, lang) = (&reading.past.pages, reading.lang());
    let mut previous = pages.find(start).worded(lang)?;
    let mut books =
        if start == Seq(0) { Books::default() } else { pages.until(previous).project(start).worded(lang)? };
    let content = reading.opened.header().adventure.map(|_| reading.content()).transpose()?;
    let content = content.as_deref();
    let mut report = Replay::default();
    for line in pages.after(previous).take(size as usize) {
        let line = line.worded(lang)?;
        let recorded: Entry = reading.parse(&line)?;
        let past = (previous != Position::START).then(|| Past { pages: pages.until(previous), lang });
        let again = |narrate| {
            let mut table =
                Table { books: &books, past: past.as_ref(), seed, content, script: None, lang, narrate };
            table.play(&recorded.command)
        };
        let difference = |key: &str, replayed| {
            let what = t!(key, locale = lang.code()).into_owned();
            Some(Difference {
                seq: line.seq,
                what,
                recorded: text::printable(recorded.lines.clone()),
                replayed,
            })
        };

        let is_current = recorded.rules == rules::VERSION && recorded.command != Command::Arrange;
        if is_current && let Some(key) = compare(&recorded, again(false))? {
            let lines = again(true).map_or_else(|refusal| vec![refusal.to_string()], |entry| entry.lines);
            return Ok(Replay { difference: difference(key, lines), ..report });
        }
        books.apply(&recorded);
        content.inspect(|content| books.present.state.ready(content));
        if line.seq == line.seq.checkpoint() && is_current && books != line.checkpoint().worded(lang)? {
            return Ok(Replay { difference: difference("core.replay.state", Vec::new()), ..report });
        }
        *(if is_current { &mut report.replayed } else { &mut report.applied }) += 1;
        previous = line.position();
    }
    Ok(report)
}

/// The message that says how two entries differ. Wording may change between releases, so lines do not count.
fn compare(recorded: &Entry, again: Result<Entry>) -> Result<Option<&'static str>> {
    Ok(match again {
        Err(error) if error.kind != crate::ErrorKind::Refused => return Err(error),
        Err(_) => Some("core.replay.refused"),
        Ok(again) if again.rolls != recorded.rolls => Some("core.replay.dice"),
        Ok(again) if again.events != recorded.events => Some("core.replay.events"),
        Ok(again) if (again.back_to, &again.restored) != (recorded.back_to, &recorded.restored) => {
            Some("core.replay.state")
        }
        Ok(_) => None,
    })
}
