use crate::names::Unmatched;
use crate::{Condition, Cost, Feet, Id, Name, Per, Seconds};

/// Why the rules do not allow something. Nothing has changed, and no dice count as used.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    NoSuchCreature(Unmatched),
    NoSuchMonster(Unmatched),
    NoSuchPower {
        who: Id,
        unmatched: Unmatched,
    },
    /// It can only be done in a fight.
    NoFight,
    /// It cannot be done in a fight.
    InFight,
    NobodyToFight,
    /// No hero is on their feet.
    NobodyStanding,
    TooManyCreatures {
        most: usize,
    },
    /// The field has no free space for it.
    NoRoom {
        monster: Id,
    },
    PartyFull {
        most: usize,
    },
    NameTaken(Id),
    NotItsTurn {
        who: Id,
        turn: Id,
    },
    Dead(Id),
    Incapacitated(Id),
    Cannot {
        who: Id,
        power: Name,
        why: Hindrance,
    },
    /// `choices` are those that it could be aimed at.
    BadTarget {
        power: Name,
        target: Id,
        why: Unfit,
        choices: Vec<Id>,
    },
    NeedsTarget {
        power: Name,
        choices: Vec<Id>,
    },
    TooManyTargets {
        power: Name,
        most: usize,
    },
    /// Not even with all of its movement.
    OutOfReach {
        who: Id,
        power: Name,
        target: Id,
        distance: Feet,
        range: Feet,
        movement: Feet,
    },
    /// It has no movement left, or a condition holds it, or no way is open.
    CannotMove {
        who: Id,
        movement: Feet,
        held: Option<Condition>,
    },
    CannotFly(Id),
    NotCarried {
        who: Id,
        item: Id,
        has: u32,
    },
    /// A rest needs at least 1 hit point.
    TooHurtToRest,
    RestedRecently {
        wait: Seconds,
    },
}

/// Why a power cannot be used now.
#[derive(Clone, Debug, PartialEq)]
pub enum Hindrance {
    /// The action, Bonus Action or Reaction that it takes is spent.
    Spent(Cost),
    UsedUp(Per),
    TooFew {
        pool: Id,
        needed: i32,
    },
    NoItem(Id),
    /// It takes too long for a fight.
    TooSlow,
    CannotCast,
    /// A spell slot has been spent this turn.
    SecondSlot,
    /// `left` are the levels of the slots that would do.
    NoSlot {
        left: Vec<u8>,
    },
    /// It is set off by something, and cannot be chosen. If it is `optional`, `with` names it.
    Triggered {
        optional: bool,
    },
    /// Its `when`, as written, does not hold.
    Unmet(String),
    /// No foe's sight of the one who hides is blocked.
    InPlainSight,
    /// There is no status to escape from.
    NotHeld,
    /// It is to knock out, which only a melee attack can.
    NotMelee,
}

/// Why a creature is no target for a power.
#[derive(Clone, Debug, PartialEq)]
pub enum Unfit {
    Dead,
    Alive,
    /// It has left the fight, or nothing reaches it.
    Gone,
    Itself,
    /// The user is charmed by it, or harms nobody.
    Charmer,
    /// The power's `only`, as written, does not hold.
    Excluded(String),
}
