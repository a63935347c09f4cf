use std::fmt::{self, Display, Write};

use serde::{Deserialize, Serialize};

/// A rolled total, as the ledger keeps it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rolled {
    /// The notation, without spaces: `d20+2`.
    pub dice: String,
    /// How the total came about, dropped dice too: `14 + 2`. Empty when one die says it all.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub working: String,
    pub total: i64,
    /// Every die that fell, in order, as its sides and its face.
    pub faces: Vec<(u32, u32)>,
}

impl Display for Rolled {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { dice, working, total, .. } = self;
        if working.is_empty() {
            write!(f, "{dice}: {total}")
        } else {
            write!(f, "{dice}: {working} = {total}")
        }
    }
}

/// One die in the working of a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shown {
    /// `5`
    Kept(i64),
    /// `~3~`: dropped, rerolled or replaced.
    Dropped(i64),
    /// `6!`: it brought another die.
    Exploded(i64),
    /// `9*`: it counts as a success.
    Success(i64),
}

/// Appends a group of dice to a working: `14` for one die, `[17, ~4~]` for several.
pub fn write_group(working: &mut String, dice: impl IntoIterator<Item = Shown>) {
    let mut dice = dice.into_iter().peekable();
    let Some(first) = dice.next() else { return working.push_str("[]") };
    if dice.peek().is_none() {
        return first.write(working);
    }
    working.push('[');
    first.write(working);
    for die in dice {
        working.push_str(", ");
        die.write(working);
    }
    working.push(']');
}

impl Shown {
    fn write(self, working: &mut String) {
        let (Self::Kept(value) | Self::Dropped(value) | Self::Exploded(value) | Self::Success(value)) = self;
        if let Self::Dropped(_) = self {
            working.push('~');
        }
        write_number(working, value);
        match self {
            Self::Kept(_) => {}
            Self::Dropped(_) => working.push('~'),
            Self::Exploded(_) => working.push('!'),
            Self::Success(_) => working.push('*'),
        }
    }
}

/// Nearly every face has one or two digits, and `write!` costs more than rolling the die.
pub(crate) fn write_number(text: &mut String, number: i64) {
    let digit = |value: i64| char::from(b'0' + value as u8);
    match number {
        0..10 => text.push(digit(number)),
        10..100 => {
            text.push(digit(number / 10));
            text.push(digit(number % 10));
        }
        _ => write!(text, "{number}").expect("a string takes any text"),
    }
}
