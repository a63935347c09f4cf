use std::sync::Arc;

use enumset::EnumSet;
use serde::{Deserialize, Serialize};

use super::{Appraisal, Lasting};
use crate::words::is_default;
use crate::{
    Ability, Aim, Amount, Casting, Cost, Effect, Id, Mark, Paid, Per, Power, Quantity, Scores, Spend,
    StatBlock,
};

/// A power as one creature has it: what it costs that creature, and how strong it is.
#[derive(Clone, Debug)]
pub struct Known {
    pub power: Arc<Power>,
    pub cost: Cost,
    pub paid: Paid,
    pub limit: Option<Limit>,
    pub spend: Option<Spend>,
    pub consumes: Option<Id>,
    pub ability: Option<Ability>,
    pub potency: Potency,
    pub marks: EnumSet<Mark>,
    /// The number of the status that grants it.
    pub granted_by: Option<u32>,
    pub(crate) appraisal: Appraisal,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limit {
    pub pool: Id,
    pub uses: i32,
    pub per: Per,
    /// The lowest face of a d6 that brings it back.
    pub recharge: Option<u8>,
}

/// The numbers behind one use of a power. A status keeps those that it began with.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Potency {
    pub dc: i32,
    pub attack: i32,
    pub modifier: i32,
    pub pb: i32,
    pub level: i32,
    pub slot: i32,
    pub upcast: i32,
    pub damage: i32,
    pub spent: i32,
}

impl Potency {
    pub(crate) fn of(block: &StatBlock, ability: Option<Ability>) -> Self {
        let (pb, modifier) = (block.proficiency(), ability.map_or(0, |it| block.scores.modifier(it)));
        let level = i32::from(block.level);
        Self { dc: 8 + pb + modifier, attack: pb + modifier, modifier, pb, level, ..Self::default() }
    }

    fn of_casting(block: &StatBlock, casting: &Casting) -> Self {
        let usual = Self::of(block, Some(casting.ability));
        let dc = casting.dc.map_or(usual.dc, i32::from);
        Self { dc, attack: casting.attack.map_or(usual.attack, i32::from), ..usual }
    }

    /// That of a power which names no ability: the creature's first way of casting, if it has one.
    pub(crate) fn inborn(block: &StatBlock) -> Self {
        block.casting.first().map_or_else(|| Self::of(block, None), |first| Self::of_casting(block, first))
    }

    pub(crate) fn at_slot(self, slot: u8, power: &Power) -> Self {
        let upcast = slot.saturating_sub(power.level.unwrap_or(slot));
        Self { slot: slot.into(), upcast: upcast.into(), ..self }
    }

    /// The value of a quantity. Those that belong to a target are 0 here.
    pub fn value(&self, quantity: Quantity, scores: &Scores) -> i32 {
        match quantity {
            Quantity::Str => scores.modifier(Ability::Str),
            Quantity::Dex => scores.modifier(Ability::Dex),
            Quantity::Con => scores.modifier(Ability::Con),
            Quantity::Int => scores.modifier(Ability::Int),
            Quantity::Wis => scores.modifier(Ability::Wis),
            Quantity::Cha => scores.modifier(Ability::Cha),
            Quantity::Mod => self.modifier,
            Quantity::Pb => self.pb,
            Quantity::Level => self.level,
            Quantity::Slot => self.slot,
            Quantity::Upcast => self.upcast,
            Quantity::Tier => 1 + [5, 11, 17].iter().filter(|&&step| self.level >= step).count() as i32,
            Quantity::Damage => self.damage,
            Quantity::Spent => self.spent,
            Quantity::Missing | Quantity::Speed => 0,
        }
    }

    pub fn average(&self, amount: &Amount, scores: &Scores) -> i32 {
        amount.handful(|quantity| self.value(quantity, scores)).average()
    }
}

impl Known {
    pub(crate) fn new(power: Arc<Power>, block: &StatBlock, potency: Potency) -> Self {
        let mut marks = power.is;
        if let Some(level) = power.level {
            marks |= Mark::Spell | Mark::Magical;
            marks.extend((level == 0).then_some(Mark::Cantrip));
        }
        let uses = power.uses.as_ref().map(|uses| potency.average(uses, &block.scores));
        Self {
            cost: power.cost(),
            paid: Paid::Innately,
            limit: Limit::new(power.shares.unwrap_or(power.id()), uses, power.per, power.recharge),
            spend: power.spend.clone(),
            consumes: power.consumes,
            ability: power.ability,
            appraisal: Appraisal::of(&power, &potency, &block.scores),
            potency,
            marks,
            granted_by: None,
            power,
        }
    }

    pub(crate) fn inborn(power: &Arc<Power>, block: &StatBlock) -> Self {
        let potency = power.ability.map_or_else(|| Potency::inborn(block), |it| Potency::of(block, Some(it)));
        Self::new(power.clone(), block, potency)
    }

    pub(crate) fn spell(spell: &Arc<Power>, block: &StatBlock, casting: &Casting) -> Self {
        let on_self = || Arc::new(Power { aim: Aim::Myself, ..Power::clone(spell) });
        let spell = &if casting.on_self { on_self() } else { spell.clone() };
        let level = spell.level.unwrap_or(0).max(casting.level.unwrap_or(0));
        let plain =
            Self::new(spell.clone(), block, Potency::of_casting(block, casting).at_slot(level, spell));
        let uses = casting.uses.as_ref().map(|uses| plain.potency.average(uses, &block.scores));
        let pool = casting.shares.unwrap_or(spell.id());
        Self {
            cost: casting.cost.unwrap_or(plain.cost),
            paid: if level == 0 { Paid::Innately } else { casting.paid },
            limit: Limit::new(pool, uses, casting.per, casting.recharge).or(plain.limit),
            spend: casting.spend.clone(),
            consumes: casting.consumes,
            ability: Some(casting.ability),
            ..plain
        }
    }

    pub(crate) fn granted(power: &Arc<Power>, block: &StatBlock, by: &Lasting) -> Self {
        let own = |ability| Potency {
            slot: by.potency.slot,
            upcast: by.potency.upcast,
            ..Potency::of(block, Some(ability))
        };
        let mut known = Self::new(power.clone(), block, power.ability.map_or(by.potency, own));
        known.marks.extend(by.spell.then_some(Mark::Magical));
        Self { granted_by: Some(by.number), ..known }
    }

    pub fn id(&self) -> Id {
        self.power.id()
    }

    /// Its numbers when it is cast with this slot.
    pub(crate) fn potency_at(&self, slot: Option<u8>) -> Potency {
        slot.map_or(self.potency, |slot| self.potency.at_slot(slot, &self.power))
    }

    pub fn is_spell(&self) -> bool {
        self.power.level.is_some()
    }

    /// Whether it begins with an attack roll.
    pub fn is_attack(&self) -> bool {
        matches!(self.power.effects.first(), Some(Effect::Attack(_)))
    }

    /// Whether a creature chooses to use it, rather than have it set off.
    pub fn is_chosen(&self) -> bool {
        self.power.on.is_empty() && self.cost != Cost::Part
    }
}

impl Limit {
    fn new(pool: Id, uses: Option<i32>, per: Option<Per>, recharge: Option<u8>) -> Option<Self> {
        let per = per.or(recharge.map(|_| Per::Recharge)).or(uses.map(|_| Per::LongRest))?;
        Some(Self { pool, uses: uses.unwrap_or(1).max(1), per, recharge })
    }
}
