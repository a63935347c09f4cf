use std::sync::Arc;

use enumset::EnumSet;
use serde::{Deserialize, Serialize};

use super::{Amount, Area, Condition, Damage, Edge, Power, Span, Status, When};
use crate::words::is_default;
use crate::{Ability, Feet, Id, Name, Skill, Text};

/// One thing that a power does to its target.
///
/// In any list of effects the damage lands first, as one blow; the rest follow in order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Effect {
    Attack(Box<Attack>),
    Save(Box<Save>),
    /// The user makes an ability check.
    Check(Box<Check>),
    Damage(Damage),
    Heal(Amount),
    /// So many hit points, shared among the allies in range, the weakest first. None rises above half.
    ShareHealing(Amount),
    TempHp(Amount),
    /// A condition for the power's duration, or else until it is removed.
    Inflict(Condition),
    Apply(Arc<Status>),
    /// Ends every one of these conditions, statuses (by id) or kinds of status (by tag).
    End(Vec<Id>),
    /// Ends the first of them that the target has.
    EndOne(Vec<Id>),
    /// Ends the status that granted this power.
    EndThis,
    BreakConcentration,
    /// Ends the spells on the target: those up to the slot's level at once, others on a check.
    Dispel,
    /// Levels of Exhaustion gained, or lost if negative.
    Exhaust(i8),
    Stabilize,
    /// Brings back one who died within this time, with 1 hit point.
    Revive(Span),
    /// The target drops to 0 hit points.
    Drop,
    Die,
    Push(Feet),
    Pull(Feet),
    /// The target teleports: out of a melee if it is in one, else towards its nearest foe.
    Teleport(Feet),
    /// The target moves at once, outside its own movement.
    Move(Box<Move>),
    /// More movement this turn. Dash is `"speed"`.
    Movement(Amount),
    /// One more action this turn.
    ExtraAction,
    /// The target regains spent uses of a pool. Spell slots are the pools `slot-1` to `slot-9`.
    Restore {
        pool: Id,
        amount: Amount,
    },
    Give {
        item: Id,
        count: Amount,
    },
    Zone(Arc<Zone>),
    /// Moves the user's zone from the same spell up to this far, towards the target.
    MoveZone(Feet),
    /// Creatures that fight for the user, for the power's duration.
    Summon(Box<Summon>),
    /// The user uses other powers of its own, at no further cost in actions: Multiattack.
    Use(Box<Use>),
    If(Box<If>),
    /// To the first target only.
    Once(Vec<Effect>),
    ToSelf(Vec<Effect>),
    /// To the source of the status that granted this power.
    ToSource(Vec<Effect>),
    /// To each creature that the user has swallowed or grapples.
    ToHeld(Vec<Effect>),
    /// To the target and to everyone near it.
    Burst(Box<Burst>),
    /// The one named in `with`, or else the first.
    OneOf(Vec<Choice>),
    /// Rolls a die with as many sides as the rows have weight.
    Random(Vec<Row>),
    /// The Hide action's check, if the target has cover or is unseen.
    Hide,
    /// A Perception check against each hidden foe.
    Search,
    /// The user tries to free the target from a status that has an `escape`.
    Escape,
    /// Takes this much off the damage that is about to land.
    Soften(Amount),
    /// Adds to the d20 roll in hand; a negative amount takes from it.
    Adjust(Amount),
    Reroll,
    Succeed,
    Impose(Edge),
    /// The attack or spell in hand comes to nothing.
    Counter,
    /// The one who is dropping has this many hit points instead.
    Survive(Amount),
    /// The attack in hand goes to an ally within 5 feet, with whom the user swaps places.
    Redirect,
    /// The user becomes two, each one size smaller and with half its hit points.
    Split,
    /// The target has the good of a Short Rest.
    ShortRest,
    /// A part that the engine does not run. The player is told so.
    Narrate(Text),
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    /// Without it, the user's spell attack bonus, or that of the power's `ability`.
    pub bonus: Option<i32>,
    /// A melee attack although it is made from afar, as by a conjured weapon.
    pub melee: bool,
    pub advantage_if: Option<When>,
    pub disadvantage_if: Option<When>,
    pub hit: Vec<Effect>,
    pub miss: Vec<Effect>,
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Save {
    #[serde_with(skip_apply)]
    pub ability: Ability,
    /// The target uses this ability instead if it is better at it.
    pub or: Option<Ability>,
    /// Without it, the user's spell save DC, or that of the power's `ability`.
    pub dc: Option<Amount>,
    /// A success takes half of the damage under `fail`.
    pub half: bool,
    pub advantage_if: Option<When>,
    pub disadvantage_if: Option<When>,
    pub fail: Vec<Effect>,
    pub success: Vec<Effect>,
}

#[serde_with::apply(Vec => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Check {
    pub skill: Skill,
    pub dc: Amount,
    pub success: Vec<Effect>,
    pub fail: Vec<Effect>,
}

#[serde_with::apply(bool => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Move {
    pub feet: Amount,
    /// Away from its foes, rather than towards the nearest.
    pub away: bool,
    /// It provokes no Opportunity Attack.
    pub safely: bool,
}

/// A lasting area. It covers the power's own area unless it has one of its own.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Zone {
    pub area: Option<Area>,
    pub until: Option<Span>,
    pub is: EnumSet<Terrain>,
    /// Borne by whoever is inside, for as long as they are.
    pub inside: Option<Arc<Status>>,
    /// Used on a creature inside, `on` `appears`, `enters`, `steps`, `turn-start` or `turn-end`: once a turn at
    /// most, but for `steps`.
    pub powers: Vec<Power>,
}

words! {
    pub enum Terrain {
        Difficult,
        /// Nobody sees into, out of or through it.
        Obscured,
        /// The same, but for those who see in magical darkness.
        Dark,
        Lit,
        /// Nobody passes, and nothing is aimed through it.
        Solid,
    }
}

#[serde_with::apply(Option => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Summon {
    pub monster: Id,
    pub count: Option<Amount>,
    /// Instead of the stat block's hit points.
    pub hp: Option<Amount>,
    /// Borne by each, for what scales with the spell.
    pub status: Option<Arc<Status>>,
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Use {
    /// The best of these powers, spells or common actions each time. With none listed, of its attacks.
    pub any: Vec<Id>,
    pub times: Option<Amount>,
    /// On another creature, within 5 feet of the target.
    pub beside: bool,
}

#[serde_with::apply(Vec => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct If {
    pub test: When,
    pub then: Vec<Effect>,
    #[serde(rename = "else")]
    pub otherwise: Vec<Effect>,
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Burst {
    pub radius: Feet,
    /// Who is caught; `other` is each in turn.
    pub only: When,
    /// At most so many, the nearest first.
    pub most: Option<Amount>,
    pub effects: Vec<Effect>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    pub name: Name,
    pub effects: Vec<Effect>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Row {
    pub weight: std::num::NonZeroU8,
    pub effects: Vec<Effect>,
}

impl Effect {
    /// Calls `visit` on each of these effects and on all that they hold, but for what a status or zone does later.
    pub fn walk<'e>(effects: &'e [Effect], visit: &mut dyn FnMut(&'e Effect)) {
        for effect in effects {
            visit(effect);
            let mut enter = |branch: &'e Vec<Effect>| Self::walk(branch, visit);
            match effect {
                Self::Attack(attack) => [&attack.hit, &attack.miss].into_iter().for_each(enter),
                Self::Save(save) => [&save.fail, &save.success].into_iter().for_each(enter),
                Self::Check(check) => [&check.success, &check.fail].into_iter().for_each(enter),
                Self::If(fork) => [&fork.then, &fork.otherwise].into_iter().for_each(enter),
                Self::Once(effects)
                | Self::ToSelf(effects)
                | Self::ToSource(effects)
                | Self::ToHeld(effects) => enter(effects),
                Self::Burst(burst) => enter(&burst.effects),
                Self::OneOf(choices) => choices.iter().map(|choice| &choice.effects).for_each(enter),
                Self::Random(rows) => rows.iter().map(|row| &row.effects).for_each(enter),
                _ => {}
            }
        }
    }

    /// The conditions that these effects can impose.
    pub fn conditions(effects: &[Effect]) -> EnumSet<Condition> {
        let mut conditions = EnumSet::new();
        Self::walk(effects, &mut |effect| match effect {
            Self::Inflict(condition) => conditions |= *condition,
            Self::Apply(status) => conditions |= status.conditions,
            _ => {}
        });
        conditions
    }
}
