use std::sync::Arc;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{
    Budget, Concentration, Cover, Creature, Ending, Field, Lasting, Life, Light, Orders, Out, Patch, Spent,
    Square,
};
use crate::words::is_default;
use crate::{Ability, Build, DamageType, Edge, Feet, Id, Name, Seconds, Skill, Text};

/// A roll's place among the rolls of its call. Some event points at each of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RollId(pub u32);

/// Something that happened. Numbers are what they became, so that applying an event takes no rule.
#[serde_with::apply(
    Option => #[serde(default, skip_serializing_if = "is_default")],
    bool => #[serde(default, skip_serializing_if = "is_default")],
    SmallVec => #[serde(default, skip_serializing_if = "is_default")],
)]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    Joined(Box<Creature>),
    Left(Id),
    Rebuilt {
        who: Id,
        build: Arc<Build>,
    },
    Ordered {
        who: Id,
        orders: Orders,
    },
    /// It now carries `count` of the item. `quiet` marks ammunition and the like.
    Carries {
        who: Id,
        item: Id,
        count: u32,
        change: i64,
        quiet: bool,
    },
    Equipped {
        who: Id,
        item: Id,
        equipped: bool,
    },
    Earned {
        who: Id,
        xp: u32,
    },
    TimePassed(Seconds),
    Rested {
        long: bool,
    },

    FightBegan {
        field: Arc<Field>,
        light: Light,
        mercy: bool,
    },
    /// It takes this place in the order. One who is summoned rolls nothing.
    Initiative {
        who: Id,
        roll: Option<RollId>,
        edge: Option<Edge>,
        total: i32,
        place: usize,
    },
    RoundBegan(u32),
    TurnBegan(Id),
    Budget {
        who: Id,
        budget: Budget,
    },
    Moved {
        who: Id,
        to: Square,
        aloft: bool,
        feet: Feet,
        gait: Gait,
    },
    Out {
        who: Id,
        how: Out,
    },
    /// Everyone but the heroes and their summons leaves the stage. `slain` lists the dead among those.
    FightEnded {
        ending: Ending,
        slain: Vec<Id>,
    },

    /// Left out where the attack roll that follows says it all.
    Used {
        who: Id,
        power: Name,
        targets: SmallVec<[Id; 2]>,
        spell: bool,
        slot: Option<u8>,
        reaction: bool,
    },
    Spent {
        who: Id,
        spent: Spent,
    },
    Attacked(Strike),
    Tested(Trial),
    /// The roll before now comes to `total` against `against`, with a new `roll` if it was made again.
    Turned {
        who: Id,
        roll: Option<RollId>,
        total: i32,
        against: i32,
        success: bool,
    },
    /// A roll that is no test, damage or healing: a recharge, a die added or set aside, a count.
    Rolled {
        who: Id,
        power: Name,
        roll: RollId,
    },
    Recharge {
        who: Id,
        power: Name,
        roll: RollId,
        ready: bool,
    },
    /// Its attack or spell comes to nothing.
    Countered {
        who: Id,
        power: Name,
    },
    Unaffected {
        who: Id,
        power: Name,
    },
    /// The engine does not run this. Without a text, the power had nothing here to act on.
    Narrated {
        power: Name,
        text: Option<Text>,
    },

    Damaged(Wound),
    Healed {
        who: Id,
        roll: Option<RollId>,
        amount: i32,
        hp: i32,
    },
    /// `temp_hp` stays as it was if the offer was no higher.
    TempHp {
        who: Id,
        roll: Option<RollId>,
        temp_hp: i32,
    },
    /// Its hit points or their maximum change by no blow or healing.
    Hp {
        who: Id,
        hp: i32,
        max_hp: i32,
    },
    Life {
        who: Id,
        life: Life,
    },
    Prone {
        who: Id,
        prone: bool,
    },
    Exhaustion {
        who: Id,
        level: u8,
    },

    StatusBegan {
        who: Id,
        lasting: Box<Lasting>,
    },
    StatusEnded {
        who: Id,
        number: u32,
        name: Name,
        quiet: bool,
    },
    Concentrates {
        who: Id,
        on: Concentration,
    },
    ConcentrationEnded {
        who: Id,
        spell: Name,
    },
    ZoneBegan(Box<Patch>),
    ZoneMoved {
        number: u32,
        name: Name,
        to: Square,
    },
    ZoneEnded {
        number: u32,
        name: Name,
    },
}

words! {
    pub enum Gait { Placed, Walked, Flew, Fell, Pushed, Pulled, Teleported }
}

words! {
    pub enum Hit { Miss, Hit, Critical }
}

words! {
    pub enum Defence { Resistant, Immune, Vulnerable, Both }
}

/// An attack roll.
#[serde_with::apply(
    Option => #[serde(default, skip_serializing_if = "is_default")],
    bool => #[serde(default, skip_serializing_if = "is_default")],
)]
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Strike {
    pub who: Id,
    pub target: Id,
    pub power: Name,
    pub roll: RollId,
    pub edge: Option<Edge>,
    /// With its cover.
    pub ac: i32,
    pub cover: Option<Cover>,
    pub hit: Hit,
    pub opportunity: bool,
}

/// A saving throw or an ability check.
#[serde_with::apply(Option => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    pub who: Id,
    pub test: Test,
    /// None where it succeeds or fails without one.
    pub roll: Option<RollId>,
    pub edge: Option<Edge>,
    pub total: i32,
    pub dc: i32,
    pub success: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Test {
    Save(Ability),
    Check(Ability),
    Skill(Skill),
    Concentration,
    DeathSave,
    Morale,
}

/// One blow, as it lands.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wound {
    pub who: Id,
    pub harms: SmallVec<[Harm; 2]>,
    /// By a save.
    pub halved: bool,
    /// What was taken off before resistance.
    pub softened: i32,
    #[serde_with(skip_apply)]
    pub total: i32,
    #[serde_with(skip_apply)]
    pub hp: i32,
    pub temp_hp: i32,
}

/// The part of a blow that has one type. Several targets of one area share its rolls.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Harm {
    #[serde_with(skip_apply)]
    pub kind: DamageType,
    pub rolls: SmallVec<[RollId; 2]>,
    /// What is taken, after defences.
    pub amount: i32,
    pub defence: Option<Defence>,
}
