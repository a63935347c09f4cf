use std::sync::Arc;

use enumset::EnumSet;
use serde::{Deserialize, Serialize};

use super::sheet::{Cache, Summary};
use super::{Concentration, Known, Lasting, POOLS, Sheet, Space, Square};
use crate::words::is_default;
use crate::{Build, Condition, Feet, Gear, Id, Knack, Mark, Moment, Name, Per, Seconds, StatBlock, Text};

/// A hero or a monster, as it is now.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Creature {
    #[serde_with(skip_apply)]
    pub id: Id,
    #[serde_with(skip_apply)]
    pub name: Name,
    #[serde_with(skip_apply)]
    pub hp: i32,
    #[serde_with(skip_apply)]
    pub max_hp: i32,
    pub temp_hp: i32,
    pub side: Side,
    pub life: Life,
    pub out: Option<Out>,
    /// Heroes whom the engine plays knock it out rather than kill it.
    pub spared: bool,
    pub prone: bool,
    pub exhaustion: u8,
    pub xp: u32,
    #[serde_with(skip_apply)]
    pub origin: Origin,
    pub orders: Orders,
    pub gear: Vec<Gear>,
    /// Its gear is no longer what it joined with.
    pub repacked: bool,
    pub spent: Vec<Spent>,
    pub lastings: Vec<Lasting>,
    pub concentration: Option<Concentration>,
    pub budget: Budget,
    /// The top left square of its space, in a fight.
    pub at: Square,
    pub aloft: bool,
    #[serde_with(skip_apply)]
    #[serde(skip)]
    pub(super) cache: Cache,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    Hero(Arc<Build>),
    Monster(Id),
}

words! {
    #[derive(Default)]
    pub enum Side { #[default] Party, Foes }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Life {
    #[default]
    Up,
    Dying {
        successes: u8,
        failures: u8,
    },
    Stable,
    Dead {
        at: Seconds,
    },
}

words! {
    /// How a creature that is not dead has left a fight.
    pub enum Out { Fled, Surrendered, KnockedOut, Vanished }
}

/// Who plays a hero, and what it holds back.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Orders {
    /// A person plays it, not the engine.
    pub player: bool,
    /// Powers that the engine never uses for it unasked. `opportunity-attack` is one.
    pub withheld: Vec<Id>,
}

impl Orders {
    /// It is no power, but it can be withheld like one.
    pub fn opportunity_attack() -> Name {
        Text { en: "Opportunity Attack".into(), zh: Some("藉機攻擊".into()) }.into()
    }
}

/// The uses of a pool that have not come back yet.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spent {
    pub pool: Id,
    pub used: i32,
    pub per: Per,
}

/// What a creature has done since the start of its turn.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Budget {
    pub actions: u8,
    pub extra_actions: u8,
    pub bonus_action: bool,
    pub reaction: bool,
    /// What remains of an Attack action that has begun.
    pub attacks_left: u8,
    /// The marks of the attacks of its Attack action, and `spell` if an action went to one.
    pub attacked: EnumSet<Mark>,
    pub moved: Feet,
    pub extra_movement: Feet,
}

impl Creature {
    pub(crate) fn new(id: Id, name: Name, origin: Origin, side: Side, max_hp: i32) -> Self {
        Self {
            id,
            name,
            hp: max_hp,
            max_hp,
            temp_hp: 0,
            side,
            life: Life::Up,
            out: None,
            spared: false,
            prone: false,
            exhaustion: 0,
            xp: 0,
            origin,
            orders: Orders::default(),
            gear: Vec::new(),
            repacked: false,
            spent: Vec::new(),
            lastings: Vec::new(),
            concentration: None,
            budget: Budget::default(),
            at: Square::default(),
            aloft: false,
            cache: Cache::default(),
        }
    }

    pub fn build(&self) -> Option<&Build> {
        match &self.origin {
            Origin::Hero(build) => Some(build),
            Origin::Monster(_) => None,
        }
    }

    pub fn is_hero(&self) -> bool {
        self.build().is_some()
    }

    pub fn sheet(&self) -> &Sheet {
        self.cache.sheet.as_ref().expect("`Stage::ready` comes before any question")
    }

    /// Its printed or derived numbers; those of its form, if it has taken one.
    pub fn block(&self) -> &StatBlock {
        &self.sheet().block
    }

    pub(crate) fn summary(&self) -> &Summary {
        &self.cache.summary
    }

    pub fn conditions(&self) -> EnumSet<Condition> {
        self.summary().conditions
    }

    pub fn is(&self, condition: Condition) -> bool {
        self.conditions().contains(condition)
    }

    pub fn has(&self, knack: Knack) -> bool {
        self.summary().knacks.contains(knack)
    }

    /// All that it can ever do: its own powers and spells, the common actions, and what its statuses grant.
    pub fn powers(&self) -> impl Iterator<Item = &Arc<Known>> + Clone {
        self.summary().granted.iter().chain(&self.sheet().powers)
    }

    pub fn is_dead(&self) -> bool {
        matches!(self.life, Life::Dead { .. })
    }

    /// It has hit points and has not left the fight.
    pub fn is_standing(&self) -> bool {
        self.life == Life::Up && self.out.is_none()
    }

    /// It is alive, and takes up room on the field.
    pub fn is_present(&self) -> bool {
        !self.is_dead()
            && self.out.is_none()
            && self.summary().knacks.is_disjoint(Knack::Absent | Knack::Swallowed)
    }

    pub fn can_act(&self) -> bool {
        self.is_standing() && !self.is(Condition::Incapacitated) && !self.has(Knack::Absent)
    }

    /// It does nothing until it takes damage.
    pub(crate) fn is_lulled(&self) -> bool {
        let lulls = |Lasting { status, .. }: &Lasting| {
            status.ends_on.contains(Moment::Damaged) && status.conditions.iter().any(Condition::incapacitates)
        };
        self.is(Condition::Incapacitated) && self.lastings.iter().any(lulls)
    }

    pub fn is_bloodied(&self) -> bool {
        self.hp * 2 <= self.max_hp
    }

    pub fn is_summoned(&self) -> bool {
        self.lastings.iter().any(|lasting| lasting.binds)
    }

    pub fn fights_for(&self) -> Side {
        match (self.side, self.has(Knack::Dominated)) {
            (Side::Party, false) | (Side::Foes, true) => Side::Party,
            _ => Side::Foes,
        }
    }

    pub fn space(&self) -> Space {
        Space { at: self.at, side: self.summary().side }
    }

    pub fn used(&self, pool: Id) -> i32 {
        self.spent.iter().find(|spent| spent.pool == pool).map_or(0, |spent| spent.used)
    }

    pub fn carries(&self, item: Id) -> u32 {
        self.gear.iter().find(|gear| gear.item == item).map_or(0, |gear| gear.count)
    }

    pub fn slots_left(&self, level: u8) -> i32 {
        let Some(place) = usize::from(level).checked_sub(1).filter(|&place| place < 9) else { return 0 };
        self.block().slots.get(place).map_or(0, |&slots| i32::from(slots) - self.used(POOLS.slots[place]))
    }

    pub fn hit_dice_left(&self) -> i32 {
        self.build().map_or(0, |build| i32::from(build.level) - self.used(POOLS.hit_dice))
    }

    /// Its statuses, less those that a later one of the same name overrides.
    pub fn in_force(&self) -> impl Iterator<Item = &Lasting> + Clone {
        let overridden = |place: usize, lasting: &Lasting| {
            !lasting.status.stacks
                && self.lastings[place + 1..]
                    .iter()
                    .any(|later| later.name == lasting.name && !later.status.stacks)
        };
        self.lastings.iter().enumerate().filter(move |(place, it)| !overridden(*place, it)).map(|(_, it)| it)
    }

    pub fn lasting(&self, number: u32) -> Option<&Lasting> {
        self.lastings.iter().find(|lasting| lasting.number == number)
    }

    /// Whoever gave it this condition.
    pub(crate) fn sources_of(&self, condition: Condition) -> impl Iterator<Item = Id> {
        let lastings = if self.is(condition) { &self.lastings[..] } else { &[] };
        lastings.iter().filter(move |it| it.status.conditions.contains(condition)).map(|it| it.source)
    }

    /// Whoever gave it this knack.
    pub(crate) fn source_of(&self, knack: Knack) -> Option<Id> {
        self.lastings.iter().rev().find(|it| it.status.grants.knacks.contains(knack)).map(|it| it.source)
    }

    pub fn form(&self) -> Option<Id> {
        self.lastings.iter().rev().find_map(|lasting| lasting.form)
    }
}
