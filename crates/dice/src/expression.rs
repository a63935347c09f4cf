use std::fmt::{self, Display};
use std::str::FromStr;

use smallvec::SmallVec;

use crate::Error;
use crate::pool::Pool;

pub const MAX_CHARACTERS: usize = 1_000;
/// Levels of brackets.
pub const MAX_DEPTH: usize = 32;
/// Rerolls and explosions count at the number that they bring on average.
pub const MAX_DICE: u32 = 10_000;

/// Where rerolls and explosions stop, so that loaded dice cannot roll for ever.
/// Within [`MAX_DICE`], fair ones get here less than once in 10^40 rolls.
pub(crate) const RUNAWAY: usize = 1_000_000;

/// Dice notation that has been checked: rolling it cannot overflow, divide by zero or go on for ever.
#[derive(Clone, Debug, Default)]
pub struct Expression {
    /// A tree in which children come before their parent, so the root is last.
    pub(crate) nodes: SmallVec<[Node; 6]>,
    pub(crate) pools: SmallVec<[Pool; 2]>,
    pub(crate) labels: Vec<String>,
    /// ASCII.
    pub(crate) notation: SmallVec<[u8; 24]>,
}

/// A place in one of an expression's lists, all of which [`MAX_CHARACTERS`] keeps short.
pub(crate) type Index = u16;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Node {
    Number(i64),
    Pool(Index),
    Negated(Index),
    Bracketed(Index),
    Labelled {
        node: Index,
        label: Index,
    },
    Binary {
        left: Index,
        operator: Operator,
        right: Index,
        /// The operator's byte offset in the text.
        at: u16,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
}

impl Operator {
    /// `None` on overflow. Division rounds down, below zero too.
    #[inline]
    pub fn checked(self, left: i64, right: i64) -> Option<i64> {
        match self {
            Self::Add => left.checked_add(right),
            Self::Subtract => left.checked_sub(right),
            Self::Multiply => left.checked_mul(right),
            Self::Divide => {
                let truncated = left.checked_div(right)?;
                Some(truncated - i64::from(left % right != 0 && (left < 0) != (right < 0)))
            }
        }
    }

    /// For operands within the bounds that parsing has checked.
    #[inline]
    pub fn apply(self, left: i64, right: i64) -> i64 {
        self.checked(left, right).expect("parsing refuses what could overflow or divide by zero")
    }
}

impl Expression {
    pub(crate) fn root(&self) -> Index {
        self.nodes.len() as Index - 1
    }

    pub(crate) fn node(&self, index: Index) -> Node {
        self.nodes[usize::from(index)]
    }

    pub(crate) fn pool(&self, index: Index) -> &Pool {
        &self.pools[usize::from(index)]
    }

    /// The dice as typed, in ASCII, without spaces or labels, and with advantage spelt out.
    pub fn notation(&self) -> &str {
        str::from_utf8(&self.notation).expect("notation is ASCII")
    }
}

impl Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.notation())
    }
}

impl FromStr for Expression {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::parse(text)
    }
}
