use std::{iter, sync::Arc};

use crate::{
    Damage, Error, Line, Position, Result, Seq, Source,
    error::Within,
    files,
    line::SEAL_SIZE,
    scan::{self, Raw},
};

/// Below this many bytes, reading on is quicker than bisecting.
const NEAR: u64 = 4 << 10;

/// The entries up to `head`. Each line is checked against the hash chain as it is read.
#[derive(Clone)]
pub struct Pages {
    pub(crate) source: Arc<dyn Source>,
    pub(crate) head: Position,
}

/// How far the hash chain holds.
#[derive(Debug)]
pub struct Chain {
    /// The last entry before any damage.
    pub sound: Position,
    /// The first damaged line, by its number.
    pub damage: Option<(u64, Damage)>,
}

/// How the file ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tail {
    pub size: u64,
    /// The start of a last line that was never finished.
    pub torn: Option<u64>,
    /// Whether the last whole entry has its line end.
    pub terminated: bool,
}

impl Tail {
    pub fn read(source: &dyn Source) -> Result<Self> {
        let size = source.size().within(files::LEDGER)?;
        let last = scan::backward(source, size).next().transpose()?;
        let torn = last.and_then(Self::unfinished);
        let end = torn.unwrap_or(size);
        let terminated = source.read(end.saturating_sub(1)..end).within(files::LEDGER)? == b"\n";
        Ok(Self { size, torn, terminated })
    }

    /// A power cut can leave zeros where a sector was never written, even in place of a whole entry's line end.
    fn unfinished(Raw { start, mut bytes }: Raw) -> Option<u64> {
        let zeros = memchr::memchr(0, &bytes);
        bytes.truncate(zeros.unwrap_or(bytes.len()));
        Line::new(Raw { start, bytes }).map_or(Some(start), |line| zeros.map(|_| line.position().end))
    }

    /// Where the whole lines end.
    pub fn end(&self) -> u64 {
        self.torn.unwrap_or(self.size)
    }
}

impl Pages {
    /// All that comes before the torn line, if there is one.
    pub(crate) fn up_to(source: Arc<dyn Source>, tail: &Tail) -> Result<Self> {
        let mut pages = Self { source, head: Position::START };
        let last = scan::backward(&*pages.source, tail.end()).next().transpose()?;
        if let Some(last) = last {
            pages.head = pages.formed(last)?.position();
        }
        Ok(pages)
    }

    pub fn head(&self) -> Position {
        self.head
    }

    /// The ledger as it was when it ended at `head`.
    pub fn until(&self, head: Position) -> Self {
        Self { source: self.source.clone(), head }
    }

    /// The entries after `start`, oldest first. Damage ends them.
    pub fn after(&self, start: Position) -> impl Iterator<Item = Result<Line>> {
        let mut previous = start;
        until_error(scan::forward(&*self.source, start.end..self.head.end).map(move |raw| {
            let line = self.linked(self.formed(raw?)?, &previous)?;
            previous = line.position();
            Ok(line)
        }))
    }

    /// The entry at `last` and those before it, newest first. Damage ends them.
    pub fn back_from(&self, last: Position) -> impl Iterator<Item = Result<Line>> {
        let mut lines = scan::backward(&*self.source, last.end).map(|raw| self.formed(raw?)).peekable();
        until_error(iter::from_fn(move || {
            let line = lines.next()?;
            let previous = match lines.peek() {
                Some(Ok(previous)) => previous.position(),
                Some(Err(_)) => return lines.next(),
                None => Position::START,
            };
            Some(line.and_then(|line| self.linked(line, &previous)))
        }))
    }

    /// Bisects the file for an entry. Entry 0 is the start of the file.
    pub fn find(&self, seq: Seq) -> Result<Position> {
        match seq {
            Seq(0) => return Ok(Position::START),
            _ if seq == self.head.seq => return Ok(self.head),
            _ if seq > self.head.seq => return Err(Error::NoEntry(seq)),
            _ => {}
        }
        let entries = |start| {
            let lines = scan::forward(&*self.source, start..self.head.end);
            lines.filter_map(|raw| raw.map(Line::new).transpose())
        };
        let (mut low, mut high) = (0, self.head.end);
        while low + NEAR < high {
            let middle = low.midpoint(high);
            match entries(middle).next().transpose()? {
                Some(line) if line.seq <= seq => low = line.start,
                _ => high = middle,
            }
        }
        match entries(low).find(|line| !matches!(line, Ok(line) if line.seq < seq)).transpose()? {
            Some(line) if line.seq == seq => Ok(line.position()),
            _ => Err(self.first_damage().unwrap_or(Error::NoEntry(seq))),
        }
    }

    pub fn line(&self, seq: Seq) -> Result<Line> {
        self.back_from(self.find(seq)?).next().ok_or(Error::NoEntry(seq))?
    }

    /// Follows the chain from the first entry, and tells `visit` of each sound one.
    pub fn check(&self, mut visit: impl FnMut(Position)) -> Result<Chain> {
        let mut sound = Position::START;
        for line in self.after(sound) {
            match line {
                Ok(line) => sound = line.position(),
                Err(Error::Damaged { line, damage }) => {
                    return Ok(Chain { sound, damage: Some((line, damage)) });
                }
                Err(error) => return Err(error),
            }
            visit(sound);
        }
        Ok(Chain { sound, damage: None })
    }

    /// Where an entry is now, if it is here at all. A change of line ends moves it.
    pub(crate) fn locate(&self, position: Position) -> Result<Option<Position>> {
        if position.end <= self.head.end && after_seal(&*self.source, &position)?.is_some() {
            return Ok(Some(position));
        }
        // Something other than a writer has changed the file, and play must not pile up on top of damage.
        self.first_damage().map_or(Ok(()), Err)?;
        let found = (position.seq <= self.head.seq).then(|| self.find(position.seq)).transpose()?;
        Ok(found.filter(|found| found.hash == position.hash))
    }

    fn first_damage(&self) -> Option<Error> {
        self.after(Position::START).find_map(Result::err)
    }

    fn formed(&self, raw: Raw) -> Result<Line> {
        let start = raw.start;
        Line::new(raw).ok_or_else(|| self.damaged(start, Damage::Garbled))
    }

    fn linked(&self, line: Line, previous: &Position) -> Result<Line> {
        line.follows(previous).map_err(|damage| self.damaged(line.start, damage))?;
        Ok(line)
    }

    fn damaged(&self, offset: u64, damage: Damage) -> Error {
        scan::line_number(&*self.source, offset)
            .map_or_else(|error| error, |line| Error::Damaged { line, damage })
    }
}

/// The first two bytes after an entry, if the file has that entry in that place.
pub(crate) fn after_seal(source: &dyn Source, position: &Position) -> Result<Option<Vec<u8>>> {
    let range = position.end.saturating_sub(SEAL_SIZE as u64)..position.end.saturating_add(2);
    let bytes = source.read(range).within(files::LEDGER)?;
    Ok(bytes.strip_prefix(position.seal().as_bytes()).map(<[u8]>::to_vec))
}

fn until_error<T>(mut items: impl Iterator<Item = Result<T>>) -> impl Iterator<Item = Result<T>> {
    let mut failed = false;
    iter::from_fn(move || if failed { None } else { items.next().inspect(|item| failed = item.is_err()) })
}
