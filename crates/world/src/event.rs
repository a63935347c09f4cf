use rules::{Condition, Edge, Gear, Id, RollId, Seconds, Text};
use serde::{Deserialize, Serialize};

use crate::Coins;
use crate::adventure::{Attitude, Dc, Path, Severity};
use crate::command::{Difficulty, Size};
use crate::invented::Invention;
use crate::state::{Progress, Try, Whereabouts};

/// Something that happened in the world. Only these change a [`World`](crate::World).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    Told {
        text: Text,
    },
    Remarked(Remark),
    Arrived {
        place: Id,
        name: Text,
        from: Option<Id>,
        first: bool,
    },
    ClockSet {
        hour: u8,
    },
    ClockRead {
        minute: u16,
    },
    Counted {
        purse: Coins,
    },
    Gained {
        coins: Coins,
        purse: Coins,
    },
    Paid {
        coins: Coins,
        purse: Coins,
    },
    Flagged {
        flag: Id,
    },
    Unflagged {
        flag: Id,
    },
    Learnt {
        clue: Id,
    },
    Progressed {
        quest: Id,
        progress: Progress,
    },
    Met {
        person: Id,
    },
    Regards {
        person: Id,
        attitude: Attitude,
    },
    Died {
        person: Id,
    },
    /// The party has killed someone who was not its enemy.
    Murdered {
        person: Id,
    },
    Witnessed {
        person: Id,
    },
    /// A gift has put them in the party's debt, or the debt is called in.
    Obliged {
        person: Id,
        owes: bool,
    },
    Joined {
        person: Id,
    },
    Left {
        person: Id,
        gear: Vec<Gear>,
    },
    Beaten {
        person: Id,
    },
    Robbed {
        person: Id,
    },
    Moved {
        thing: Id,
        to: Whereabouts,
    },
    /// This many of the item now lie here.
    Piled {
        item: Id,
        count: u32,
    },
    Found {
        path: Path,
    },
    Opened {
        way: Path,
        key: Option<Id>,
    },
    Done {
        action: Path,
    },
    Spent {
        attempt: Try,
    },
    TriesRenewed,
    Triggered {
        trigger: Id,
    },
    Wounded {
        encounter: Id,
        hp: u32,
    },
    Faced {
        encounter: Option<Id>,
    },
    /// This many more of an encounter's monsters of one kind are dead.
    Thinned {
        kind: Path,
        count: u8,
    },
    Cleared {
        encounter: Id,
        seen: bool,
    },
    Fighting {
        people: Vec<Id>,
    },
    Ended {
        ending: Id,
    },
    Remembered {
        fact: String,
        pinned: bool,
    },
    /// The totals that the DM has now granted at this level and on this day.
    Granted {
        level: u8,
        treasure: Coins,
        day: u32,
        xp: u32,
        reason: Id,
    },
    Invented {
        id: Id,
        what: Invention,
    },
}

/// What the player should be told, although it changes nothing.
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

/// An event of the rules or of the world, so that one list keeps their order.
#[derive(Clone, Debug)]
pub enum Happening {
    Rules(rules::Event),
    World(Event),
}
