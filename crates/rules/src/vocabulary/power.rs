use enumset::EnumSet;
use serde::{Deserialize, Serialize};

use super::{Amount, Effect, Mark, Moment, Per, School, Span, When};
use crate::words::{is_default, one_or_many};
use crate::{Ability, Feet, Id, Name, Text};

/// Anything that a creature does: an attack, an action, a spell, a reaction, a feature, a potion's draught.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Power {
    #[serde_with(skip_apply)]
    pub name: Name,
    /// Without it, an action; or nothing, if the power has an `on`.
    pub cost: Option<Cost>,
    /// A casting time too long for a fight.
    pub takes: Option<Span>,
    /// How many uses it has (1) before they come back, as `per` says.
    pub uses: Option<Amount>,
    pub per: Option<Per>,
    /// The lowest face of a d6 that brings it back.
    pub recharge: Option<u8>,
    /// The name under which its uses are counted, if it shares them with another power.
    pub shares: Option<Id>,
    pub spend: Option<Spend>,
    /// An item that each use takes.
    pub consumes: Option<Id>,
    /// An item that each ranged attack takes. After the fight, half are found again; thrown weapons, all.
    pub ammunition: Option<Id>,

    /// It is set off by these moments, and aimed at whoever else is part of them.
    #[serde(deserialize_with = "one_or_many")]
    pub on: EnumSet<Moment>,
    /// A player's hero uses it only when `with` names it.
    pub optional: bool,
    /// What must hold for it to be used at all.
    pub when: When,

    pub aim: Aim,
    /// For a melee attack or a touch.
    pub reach: Feet,
    pub range: Feet,
    /// The long range, at which an attack has Disadvantage.
    pub long: Feet,
    /// Centred on a point within `range`; with no range, it spreads from the user.
    pub area: Option<Area>,
    /// How many different creatures it takes (1). In an area, the most that it affects.
    pub targets: Option<Amount>,
    /// How many darts, rays or blows it has, to share among its targets.
    pub repeat: Option<Amount>,
    /// What must hold of each target, as `other`.
    pub only: When,

    /// The ability behind `mod`, and behind a bonus or DC that is not given.
    pub ability: Option<Ability>,
    pub is: EnumSet<Mark>,
    pub concentration: bool,
    pub duration: Option<Span>,
    /// The duration with a slot one level higher, two levels higher and so on. The last holds for all above.
    pub longer: Vec<Span>,
    pub effects: Vec<Effect>,
    /// What the engine does not run, in one line. The player is told so at each use.
    pub narrated: Option<Text>,

    /// A spell's level, 0 for a cantrip. Only a spell has this and the fields below.
    pub level: Option<u8>,
    pub school: Option<School>,
    pub classes: Vec<Id>,
    pub ritual: bool,
    pub components: EnumSet<Component>,
}

words! {
    pub enum Cost {
        Action,
        /// One of the attacks of the Attack action. Such a power also serves for an Opportunity Attack.
        Attack,
        Bonus, Reaction, Legendary, Free,
        /// It is used only through another power's `use`.
        Part,
    }
}

words! {
    /// Whom a power is meant for. One with no reach, range, area or `on` is used on oneself.
    #[derive(Default)]
    pub enum Aim {
        #[default]
        Foe,
        /// A friend, or oneself.
        Ally,
        /// A friend, but not oneself.
        OtherAlly,
        Myself,
        /// A friend who has died.
        Fallen,
    }
}

words! {
    pub enum Component { V, S, M }
}

words! {
    /// A cylinder counts as a sphere. A line with a range is a wall across the way to its target.
    pub enum Shape { Sphere, Cube, Cone, Line, Emanation }
}

#[serde_with::apply(Option => #[serde(default, skip_serializing_if = "is_default")], bool => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Area {
    pub shape: Shape,
    /// A radius, a side or a length.
    pub size: Feet,
    /// Of a line (5).
    pub width: Option<Feet>,
    /// It affects only those whom the power is aimed at, foes or allies.
    pub chosen: bool,
    /// Added to its size for each level of upcasting.
    pub grows: Option<Feet>,
}

/// A price in points of a pool.
#[serde_with::apply(Option => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spend {
    pub pool: Id,
    /// Without it, 1. If it reads `missing`, as many as there are, up to that.
    pub amount: Option<Amount>,
}

impl Power {
    pub fn id(&self) -> Id {
        self.name.id()
    }

    pub fn cost(&self) -> Cost {
        self.cost.unwrap_or(if self.on.is_empty() { Cost::Action } else { Cost::Free })
    }

    pub fn duration_when_upcast(&self, levels: i32) -> Option<Span> {
        self.longer.iter().take(levels.max(0) as usize).next_back().copied().or(self.duration)
    }

    /// How far away its target can be.
    pub fn farthest(&self) -> Feet {
        match self.area {
            Some(area) if !self.range.is_some() => area.size,
            _ => self.reach.max(self.range).max(self.long),
        }
    }

    /// Whether it only uses other powers, as Multiattack does.
    pub fn is_routine(&self) -> bool {
        self.effects.iter().any(|effect| matches!(effect, Effect::Use(_))) && !self.farthest().is_some()
    }

    /// Whether it needs no target but its user.
    pub fn is_personal(&self) -> bool {
        self.aim == Aim::Myself || !(self.farthest().is_some() || self.is_routine() || !self.on.is_empty())
    }

    pub(crate) fn may_save_a_life(&self) -> bool {
        let mut found = false;
        Effect::walk(&self.effects, &mut |effect| found |= matches!(effect, Effect::Survive(_)));
        found
    }

    /// The names of the choices that `with` can pick.
    pub fn choices(&self) -> Vec<Name> {
        let mut names = Vec::new();
        Effect::walk(&self.effects, &mut |effect| {
            if let Effect::OneOf(choices) = effect {
                names.extend(choices.iter().map(|choice| choice.name));
            }
        });
        names
    }
}
