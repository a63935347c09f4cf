//! `rolls.log`: one line per ticket, for people and for their own hooks. It is only ever appended to.
//!
//! It is only a copy, so trouble with it fails no action: a later one fills the gap.

use std::{collections::HashSet, fmt::Write};

use jiff::tz::TimeZone;
use ledger::{Disk, Durability, Ticket, files::ROLLS};

use crate::{Entry, rewind::Past};

/// A log that is up to date has the last ticket within this many bytes of its end.
const TAIL: u64 = 2 << 10;

/// Logs the entry that `past` ends with. `previous` is the last ticket before it.
pub(crate) fn extend(disk: &dyn Disk, past: &Past, previous: Option<Ticket>, entry: &Entry) {
    if entry.rolls.is_empty() {
        return;
    }
    let tail = tail(disk);
    if previous.is_some_and(|previous| !tickets(&tail).any(|ticket| ticket == previous)) {
        fill(disk, past);
    } else {
        append(disk, &tail, &lines(entry, |_| true));
    }
}

/// Adds the tickets that a crash kept from the log.
pub(crate) fn fill(disk: &dyn Disk, past: &Past) {
    let Ok(log) = disk.read(ROLLS).map(Option::unwrap_or_default) else { return };
    let logged: HashSet<_> = tickets(&log).collect();
    let mut missing = Vec::new();
    for entry in past.holding(past.lines(), "\"rolls\":[") {
        let Ok(entry) = entry else { return };
        missing.push(lines(&entry, |ticket| !logged.contains(&ticket)));
        if entry.rolls.iter().any(|roll| logged.contains(&roll.ticket)) {
            break;
        }
    }
    append(disk, &log, &missing.into_iter().rev().collect::<String>());
}

fn tail(disk: &dyn Disk) -> Vec<u8> {
    let end =
        |log: Box<dyn ledger::Source>| log.size().and_then(|size| log.read(size.saturating_sub(TAIL)..size));
    disk.open(ROLLS).and_then(end).unwrap_or_default()
}

/// `log` is as much of the file as shows whether its last line was finished.
fn append(disk: &dyn Disk, log: &[u8], lines: &str) {
    if !lines.is_empty() {
        let line_end = if log.last().is_some_and(|&byte| byte != b'\n') { "\n" } else { "" };
        disk.append(ROLLS, [line_end, lines].concat().as_bytes(), Durability::Lazy).ok();
    }
}

/// `3f9a0c21 d20+2 16 2027-01-02 21:04:05`
fn lines(entry: &Entry, wanted: impl Fn(Ticket) -> bool) -> String {
    let time = TimeZone::system().to_datetime(entry.time).strftime("%Y-%m-%d %H:%M:%S").to_string();
    entry.rolls.iter().filter(|roll| wanted(roll.ticket)).fold(String::new(), |mut text, roll| {
        let (ticket, dice, total) = (roll.ticket, &roll.rolled.dice, roll.rolled.total);
        writeln!(text, "{ticket} {dice} {total} {time}").expect("a string takes any text");
        text
    })
}

/// The tickets of the lines that are whole.
fn tickets(log: &[u8]) -> impl Iterator<Item = Ticket> {
    log.rsplit(|&byte| byte == b'\n').filter_map(|line| {
        let mut words = str::from_utf8(line).ok()?.split_ascii_whitespace();
        let ticket = words.next()?.parse().ok()?;
        (words.nth(3)?.len() == "21:04:05".len()).then_some(ticket)
    })
}
