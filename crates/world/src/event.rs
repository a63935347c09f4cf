use rules::{Gear, Id, Text};
use serde::{Deserialize, Serialize};

use crate::adventure::{Attitude, Path};
use crate::invented::Invention;
use crate::state::{Progress, Try, Whereabouts};
use crate::{Coins, Remark};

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
    /// One of the story's things, which has just been put down here, is a gift to them.
    Presented {
        thing: Id,
        person: Id,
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

/// An event of the rules or of the world, so that one list keeps their order.
#[derive(Clone, Debug)]
pub enum Happening {
    Rules(rules::Event),
    World(Event),
}
