//! One line of the ledger: `{"seq":7,…,"hash":"…"}`.

use std::fmt;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{Damage, Digest, Error, Result, scan::Raw};

const OPENING: &str = "{\"seq\":";
const BEFORE_HASH: &str = ",\"hash\":\"";
const CLOSING: &str = "\"}";
pub(crate) const SEAL_SIZE: usize = BEFORE_HASH.len() + Digest::DIGITS + CLOSING.len();

/// The number of an entry, from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Seq(pub u64);

impl Seq {
    pub const FIRST: Self = Self(1);

    pub fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    pub fn previous(self) -> Self {
        Self(self.0.saturating_sub(1))
    }
}

impl fmt::Display for Seq {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Where the ledger stood after an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub seq: Seq,
    pub hash: Digest,
    /// The offset after the entry's closing brace, whatever line end follows.
    pub end: u64,
}

impl Position {
    pub const START: Self = Self { seq: Seq(0), hash: Digest([0; 16]), end: 0 };

    /// The last bytes of the entry.
    pub(crate) fn seal(&self) -> String {
        format!("{BEFORE_HASH}{}{CLOSING}", self.hash)
    }
}

/// An entry that has not been parsed yet.
#[derive(Clone, Debug)]
pub struct Line {
    pub seq: Seq,
    hash: Digest,
    pub(crate) start: u64,
    text: String,
}

impl Line {
    /// `None` unless the bytes have the form of an entry.
    pub(crate) fn new(Raw { start, bytes }: Raw) -> Option<Self> {
        let text = String::from_utf8(bytes).ok()?;
        let seq = Seq(leading_number(text.strip_prefix(OPENING)?)?);
        let seal = text.get(text.len().checked_sub(SEAL_SIZE)?..)?;
        let hash = Digest::from_hex(seal.strip_prefix(BEFORE_HASH)?.strip_suffix(CLOSING)?.as_bytes())?;
        Some(Self { seq, hash, start, text })
    }

    /// The entry as JSON.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The field that comes straight after `seq`, if it has this name. Nothing else is parsed.
    pub fn second_field(&self, name: &str) -> Option<Seq> {
        let (_, fields) = self.text.split_once(',')?;
        leading_number(fields.strip_prefix('"')?.strip_prefix(name)?.strip_prefix("\":")?).map(Seq)
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        serde_json::from_str(&self.text)
            .map_err(|error| Error::Unreadable { line: self.seq.0, cause: error.to_string() })
    }

    pub fn position(&self) -> Position {
        Position { seq: self.seq, hash: self.hash, end: self.start + self.text.len() as u64 }
    }

    pub(crate) fn follows(&self, previous: &Position) -> Result<(), Damage> {
        let expected = previous.seq.next();
        if self.seq != expected {
            return Err(Damage::OutOfOrder { expected, found: self.seq });
        }
        let body = &self.text.as_bytes()[..self.text.len() - SEAL_SIZE];
        if chain(previous, body) == self.hash { Ok(()) } else { Err(Damage::Altered) }
    }
}

/// Appends to `out` the line that follows `previous`. `size` is the size of the file that `out` will extend.
pub(crate) fn seal(out: &mut Vec<u8>, size: u64, previous: &Position, fields: &impl Serialize) -> Position {
    #[derive(Serialize)]
    struct Numbered<T> {
        seq: Seq,
        #[serde(flatten)]
        fields: T,
    }

    let (seq, start) = (previous.seq.next(), out.len());
    serde_json::to_writer(&mut *out, &Numbered { seq, fields }).expect("an entry is plain data");
    out.pop();
    let hash = chain(previous, &out[start..]);
    let position = Position { seq, hash, end: size + (out.len() + SEAL_SIZE) as u64 };
    out.extend_from_slice(position.seal().as_bytes());
    out.push(b'\n');
    position
}

fn chain(previous: &Position, body: &[u8]) -> Digest {
    Digest::of([&previous.hash.0, body])
}

fn leading_number(text: &str) -> Option<u64> {
    text.split_once(',')?.0.parse().ok()
}
