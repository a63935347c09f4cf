//! `rolls.log`: one line per ticket, for people and for their own hooks. It is only ever appended to.

use std::{collections::HashSet, fmt::Write, io};

use jiff::tz::TimeZone;
use ledger::{Disk, Durability, Ticket, files::ROLLS};

use crate::{Entry, Result, error::Worded, rewind::Past};

/// A log that is up to date has the last ticket within this many bytes of its end.
const TAIL: u64 = 2 << 10;

pub(crate) fn append(disk: &dyn Disk, entry: &Entry) -> io::Result<()> {
    disk.append(ROLLS, lines(entry, |_| true).as_bytes(), Durability::Lazy)
}

/// Adds the tickets that a crash kept from the log. Returns whether the log is now whole.
pub(crate) fn complete(disk: &dyn Disk, past: &Past, last: Option<Ticket>) -> Result<bool> {
    let tail = disk
        .open(ROLLS)
        .and_then(|log| log.size().and_then(|size| log.read(size.saturating_sub(TAIL)..size)));
    let tail = tail.unwrap_or_default();
    let mut missing = Vec::new();
    if let Some(last) = last.filter(|last| !tickets(&tail).any(|ticket| ticket == *last)) {
        let logged: HashSet<_> = tickets(&disk.read(ROLLS).worded(past.lang)?.unwrap_or_default()).collect();
        for entry in past.holding(past.lines(), "\"rolls\":[").take_while(|_| !logged.contains(&last)) {
            let entry = entry?;
            missing.push(lines(&entry, |ticket| !logged.contains(&ticket)));
            if entry.rolls.iter().any(|roll| logged.contains(&roll.ticket)) {
                break;
            }
        }
    }
    if tail.last().is_some_and(|&byte| byte != b'\n') {
        missing.push("\n".to_owned());
    }
    let text: String = missing.into_iter().rev().collect();
    Ok(text.is_empty() || disk.append(ROLLS, text.as_bytes(), Durability::Lazy).is_ok())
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
