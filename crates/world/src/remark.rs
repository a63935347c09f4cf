//! What the player should be told, although it changes nothing.

use rules::{Condition, Edge, Id, RollId, Seconds, Text};
use serde::{Deserialize, Serialize};

use crate::Coins;
use crate::adventure::{Dc, Path, Severity};
use crate::command::{Difficulty, Size};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Remark {
    Began,
    /// What has just come into sight, or can now be done.
    Offered {
        paths: Vec<Path>,
    },
    Chose {
        action: Path,
    },
    /// The action was taken before, so only its words follow.
    Repeated,
    TookBack {
        person: Id,
    },
    /// The adventure has written nothing for this.
    Unscripted {
        target: Id,
    },
    Stopped {
        to: Id,
        barrier: Barrier,
    },
    Slipped {
        guard: Id,
    },
    Noticed {
        guard: Id,
    },
    LockHolds,
    NothingFound,
    Unmoved {
        person: Id,
    },
    Steadfast {
        person: Id,
    },
    Read {
        person: Id,
    },
    Caught {
        person: Id,
    },
    TalkedDown,
    TalkFailed,
    Sneaked,
    Retreated,
    Interrupted,
    Spotted,
    Fallen,
    /// Hours have passed.
    Later,
    /// The goal of a quest has changed.
    Stepped {
        quest: Id,
    },
    NoRoom {
        person: Id,
    },
    Departed {
        person: Id,
    },
    Passable {
        to: Id,
    },
    /// A roll that is no test. It is `quiet` if nothing came of it.
    Diced {
        roll: Option<RollId>,
        quiet: bool,
    },
    CarriedOver,
    Unplaced {
        what: String,
    },
    /// The DM narrates what follows a check that the adventure did not write.
    Improvised {
        passed: bool,
    },
    RuledDifficulty {
        difficulty: Difficulty,
        dc: Dc,
        about: Option<Text>,
    },
    RuledEdge {
        edge: Edge,
    },
    RuledHazard {
        severity: Severity,
        what: String,
    },
    RuledReward {
        size: Size,
        reason: String,
    },
    RuledFight {
        xp: u32,
        budget: u32,
    },
    Dealt {
        deal: Deal,
        with: Id,
        /// What changes hands besides coins, and how many.
        goods: Option<(Id, u32)>,
        coins: Coins,
        purse: Coins,
    },
    /// So many of so many heroes passed a group check.
    Together {
        passed: usize,
        of: usize,
    },
    /// Townsfolk have died in a fight with the party.
    Bloodshed,
    WearsOff {
        condition: Condition,
        after: Seconds,
    },
}

words! {
    pub enum Deal { Bought, Sold, Gave }
}

/// What keeps the party from an exit that it knows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Barrier {
    Barred { why: Text },
    Guarded { guard: Id, sneakable: bool },
    Locked { pickable: bool },
}
