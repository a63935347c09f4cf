use super::Among;
use crate::names::Unmatched;
use crate::{Id, Name};

/// Why a hero cannot be made, changed or equipped as asked.
#[derive(Clone, Debug, PartialEq)]
pub enum Illegal {
    Class(Unmatched),
    Species(Unmatched),
    Background(Unmatched),
    /// Heroes have no such level.
    Level(u8),
    /// A score is outside 8 to 15, or together they cost more than 27 points.
    Scores,
    /// The hero has no choice of this name, only these.
    Choice {
        name: String,
        choices: Vec<Name>,
    },
    /// The choice does not allow this, only these.
    Pick {
        choice: Name,
        among: Among,
        name: String,
        options: Vec<Id>,
    },
    /// No choice that is open takes this.
    Unplaced(String),
    TooMany {
        choice: Name,
        most: usize,
    },
    /// Only so many of its picks can be taken back now.
    Settled {
        choice: Name,
        changeable: usize,
    },
    NotEquipment(Name),
    /// The hero is attuned to these, and can be to no more.
    Attuned(Vec<Name>),
}
