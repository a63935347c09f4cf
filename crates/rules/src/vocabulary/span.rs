use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

/// A length of game time, or a time since the campaign began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Seconds(pub u64);

impl Seconds {
    pub const ROUND: Self = Self(6);
    pub const MINUTE: Self = Self(60);
    pub const HOUR: Self = Self(3600);
    pub const DAY: Self = Self(86_400);

    pub fn times(self, count: u64) -> Self {
        Self(self.0 * count)
    }
}

impl std::ops::Add for Seconds {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

/// How long something lasts. "My" is its source and "its" is its bearer; each means that one's next turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub enum Span {
    EndOfThisTurn,
    StartOfMyTurn,
    EndOfMyTurn,
    StartOfItsTurn,
    EndOfItsTurn,
    Removed,
    Time(Seconds),
}

const WORDS: [(&str, Span); 6] = [
    ("end-of-this-turn", Span::EndOfThisTurn),
    ("start-of-my-turn", Span::StartOfMyTurn),
    ("end-of-my-turn", Span::EndOfMyTurn),
    ("start-of-its-turn", Span::StartOfItsTurn),
    ("end-of-its-turn", Span::EndOfItsTurn),
    ("removed", Span::Removed),
];
const UNITS: [(&str, Seconds); 4] =
    [("day", Seconds::DAY), ("hour", Seconds::HOUR), ("minute", Seconds::MINUTE), ("round", Seconds::ROUND)];

impl Seconds {
    /// This as a count of the largest unit that divides it: `day`, `hour`, `minute` or `round`.
    pub fn in_units(self) -> (u64, &'static str) {
        let (unit, length) =
            UNITS.into_iter().find(|(_, unit)| self.0.is_multiple_of(unit.0)).unwrap_or(UNITS[3]);
        (self.0 / length.0, unit)
    }
}

impl Span {
    /// Twice as long, up to a day, if it is a minute or more.
    pub fn doubled(self) -> Option<Self> {
        match self {
            Self::Time(time) if time >= Seconds::MINUTE => {
                Some(Self::Time(time.times(2).min(Seconds::DAY).max(time)))
            }
            _ => None,
        }
    }
}

impl FromStr for Span {
    type Err = String;

    fn from_str(written: &str) -> Result<Self, String> {
        let folded = crate::names::fold(written);
        let timed = || {
            let (count, unit) = folded.split_once('-')?;
            let (_, length) = UNITS.iter().find(|(name, _)| *name == unit.trim_end_matches('s'))?;
            Some(Self::Time(length.times(count.parse::<u16>().ok()?.into())))
        };
        WORDS.iter().find(|(word, _)| *word == folded).map(|&(_, span)| span).or_else(timed).ok_or_else(
            || {
                let words = WORDS.map(|(word, _)| word).join(", ");
                format!(
                    "`{written}` is neither a number of rounds, minutes, hours or days, nor one of {words}"
                )
            },
        )
    }
}

impl Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Self::Time(time) = self {
            let (count, unit) = time.in_units();
            return write!(f, "{count} {unit}{}", if count == 1 { "" } else { "s" });
        }
        WORDS.iter().filter(|(_, span)| span == self).try_for_each(|(word, _)| f.write_str(word))
    }
}
