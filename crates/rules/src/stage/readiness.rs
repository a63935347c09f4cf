//! Whether a creature can use a power now, on whom, and at what price.

use std::sync::Arc;

use enumset::EnumSet;

use super::{Case, Creature, Known, Occasion, POOLS, Stage, Who};
use crate::{
    Aim, Component, Condition, Cost, Feet, Hindrance, Id, Knack, Mark, Paid, Per, Power, Quantity, Stat,
    Unfit,
};

/// What one use of a power takes, besides its own limit.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Price {
    /// None for a part of a routine, and outside a fight.
    pub cost: Option<Cost>,
    pub slot: Option<u8>,
    pub ritual: bool,
}

impl Creature {
    pub fn has_action(&self) -> bool {
        let budget = &self.budget;
        budget.actions <= budget.extra_actions
            && !self.has(Knack::NoActions)
            && !(self.has(Knack::ActionOrBonus) && budget.bonus_action)
    }

    pub fn has_bonus_action(&self) -> bool {
        let budget = &self.budget;
        !(budget.bonus_action
            || self.has(Knack::NoBonusActions)
            || self.has(Knack::ActionOrBonus) && budget.actions > 0)
    }

    pub fn has_reaction(&self) -> bool {
        !self.budget.reaction && !self.has(Knack::NoReactions) && self.can_act()
    }

    pub(crate) fn affordable(&self) -> EnumSet<Cost> {
        let costs = [Cost::Action, Cost::Attack, Cost::Bonus, Cost::Legendary, Cost::Free];
        costs.into_iter().filter(|&cost| self.can_afford(cost)).collect()
    }

    #[inline]
    fn can_afford(&self, cost: Cost) -> bool {
        match cost {
            Cost::Action => self.has_action(),
            Cost::Attack => self.budget.attacks_left > 0 || self.has_action(),
            Cost::Bonus => self.has_bonus_action(),
            Cost::Reaction => self.has_reaction(),
            Cost::Legendary => {
                self.block().legendary > 0 && self.used(POOLS.legendary) < self.block().legendary.into()
            }
            Cost::Free | Cost::Part => true,
        }
    }

    /// The size of a pool and when it refills: one of its own, a level of spell slots, or a power's uses.
    pub fn pool(&self, pool: Id) -> Option<(i32, Per)> {
        let block = self.block();
        let slots = POOLS.slots.iter().zip(&block.slots).find(|(id, _)| **id == pool);
        let slots = slots.map(|(_, &count)| (count.into(), block.slots_per.unwrap_or(Per::LongRest)));
        let own =
            || self.sheet().pools.iter().find(|it| it.0.id() == pool).map(|&(_, size, per)| (size, per));
        let granted = || {
            let mut pools =
                self.in_force().flat_map(|it| it.status.grants.pools.iter().map(move |pool| (it, pool)));
            let (lasting, pool) = pools.find(|(_, it)| it.name.id() == pool)?;
            Some((lasting.potency.average(&pool.size, &block.scores).max(1), pool.per))
        };
        let uses =
            || self.powers().filter_map(|it| it.limit).find(|it| it.pool == pool).map(|it| (it.uses, it.per));
        let hit_dice = || (pool == POOLS.hit_dice).then_some((block.level.into(), Per::LongRest));
        slots.or_else(own).or_else(granted).or_else(uses).or_else(hit_dice)
    }

    pub fn points_left(&self, pool: Id) -> i32 {
        self.pool(pool).map_or(0, |(size, _)| size - self.used(pool))
    }

    /// How many more times its own limit or its pool allows a power, if it has either.
    pub fn uses_left(&self, known: &Known) -> Option<i32> {
        let own = known.limit.map(|limit| limit.uses - self.used(limit.pool));
        let points = known.spend.as_ref().map(|spend| self.points_left(spend.pool));
        // Once a turn says less of what is left than the pool does.
        let is_fleeting = known.limit.is_some_and(|limit| limit.per <= Per::Round);
        if is_fleeting { points.or(own) } else { own.or(points) }
    }

    /// What is shot or thrown counts as spent until the fight is over. Monsters never run out.
    pub(crate) fn is_out_of(&self, item: Option<Id>) -> Option<Id> {
        item.filter(|&item| self.is_hero() && i64::from(self.carries(item)) <= self.used(item).into())
    }
}

impl Stage {
    /// The powers that this creature could choose now, each once, whatever the targets.
    pub fn options<'s>(&'s self, creature: &'s Creature) -> Vec<&'s Arc<Known>> {
        let Some(who) = self.who(creature.id).filter(|_| creature.can_act()) else { return Vec::new() };
        let mut options: Vec<&Arc<Known>> = Vec::new();
        for known in creature.powers().filter(|known| known.is_chosen()) {
            let meets = |other| self.allows(known, Occasion::NONE.between(who, other));
            let possible = self.price(who, known, None).is_ok() && self.everyone().any(meets);
            if possible && options.iter().all(|option| option.id() != known.id()) {
                options.push(known);
            }
        }
        options
    }

    pub(crate) fn allows(&self, known: &Known, case: Case) -> bool {
        known.power.when.groups.is_empty() || self.holds(&known.power.when, self.asked_by(known, case))
    }

    fn asked_by<'a>(&self, known: &Known, case: Case<'a>) -> Case<'a> {
        let lasting = known.granted_by.and_then(|number| self[case.own].lasting(number));
        Case { source: lasting.map(|lasting| lasting.source), ..case }
    }

    /// The price of using a power with its own action.
    pub(crate) fn price(&self, who: Who, known: &Known, slot: Option<u8>) -> Result<Price, Hindrance> {
        if self.fight.is_none() {
            return self.price_of_part(who, known, slot);
        }
        let user = &self[who];
        let quickened = known.is_spell() && known.cost == Cost::Action && user.has(Knack::Quickened);
        let cost = if quickened { Cost::Bonus } else { known.cost };
        // An extra action is never the Magic action.
        let second_spell = cost == Cost::Action && (known.marks & user.budget.attacked).contains(Mark::Spell);
        if !user.can_afford(cost) || second_spell {
            return Err(Hindrance::Spent(cost));
        }
        Ok(Price { cost: Some(cost), ..self.price_of_part(who, known, slot)? })
    }

    /// The price of using a power within an action that is already paid for.
    pub(crate) fn price_of_part(
        &self,
        who: Who,
        known: &Known,
        slot: Option<u8>,
    ) -> Result<Price, Hindrance> {
        let (user, power, fighting) = (&self[who], &known.power, self.fight.is_some());
        if let Some(limit) = known.limit.filter(|limit| user.used(limit.pool) >= limit.uses) {
            return Err(Hindrance::UsedUp(limit.per));
        }
        if let Some(spend) = &known.spend {
            let fixed = spend.amount.as_ref().filter(|amount| !amount.reads(Quantity::Missing));
            let needed = fixed.map_or(1, |amount| known.potency.average(amount, &user.block().scores));
            if user.points_left(spend.pool) < needed {
                return Err(Hindrance::TooFew { pool: spend.pool, needed });
            }
        }
        if let Some(item) = user.is_out_of(known.consumes).or(user.is_out_of(power.ammunition)) {
            return Err(Hindrance::NoItem(item));
        }
        if fighting && (power.takes.is_some() || known.paid == Paid::Ritual) {
            return Err(Hindrance::TooSlow);
        }
        let Some(level) = power.level else { return Ok(Price::default()) };
        let speaks = power.components.contains(Component::V) && !user.has(Knack::Subtle);
        if user.has(Knack::NoSpells) || speaks && user.has(Knack::Silenced) {
            return Err(Hindrance::CannotCast);
        }
        let ritual = known.paid == Paid::Ritual
            || !fighting && power.ritual && slot.is_none() && known.paid == Paid::Slots;
        if ritual || known.paid == Paid::Innately {
            return Ok(Price { ritual, ..Price::default() });
        }
        if fighting && user.used(POOLS.slot_spell) > 0 {
            return Err(Hindrance::SecondSlot);
        }
        let mut open = (level..=9).filter(|&level| user.slots_left(level) > 0);
        let slot = open.find(|&level| slot.is_none_or(|wanted| wanted == level));
        let left = || (level..=9).filter(|&level| user.slots_left(level) > 0).collect();
        slot.map(|slot| Price { slot: Some(slot), ..Price::default() })
            .ok_or_else(|| Hindrance::NoSlot { left: left() })
    }

    /// Whether a power can be aimed at this creature, wherever it stands.
    pub(crate) fn fitness(&self, who: Who, known: &Known, target: Who) -> Result<(), Unfit> {
        let (user, it, power) = (&self[who], &self[target], &known.power);
        let hostile = power.aim == Aim::Foe && target != who;
        match () {
            () if it.out.is_some() || self.are_apart(who, target) => Err(Unfit::Gone),
            () if it.is_dead() && power.aim != Aim::Fallen => Err(Unfit::Dead),
            () if !it.is_dead() && power.aim == Aim::Fallen => Err(Unfit::Alive),
            () if target == who && matches!(power.aim, Aim::OtherAlly | Aim::Foe) && !power.is_personal() => {
                Err(Unfit::Itself)
            }
            () if hostile && user.has(Knack::Peaceful) => Err(Unfit::Charmer),
            () if hostile && user.sources_of(Condition::Charmed).any(|id| id == it.id) => Err(Unfit::Charmer),
            () if !self.admits(known, who, target) => Err(Unfit::Excluded(power.only.to_string())),
            () => Ok(()),
        }
    }

    pub(crate) fn admits(&self, known: &Known, who: Who, target: Who) -> bool {
        let only = &known.power.only;
        only.groups.is_empty() || self.holds(only, self.asked_by(known, Occasion::NONE.between(who, target)))
    }

    /// How far away the target of a power can be, for this user.
    pub(crate) fn range_of(&self, who: Who, known: &Known) -> Feet {
        let power = &known.power;
        if !power.range.is_some() {
            return power.farthest();
        }
        let occasion =
            Occasion { marks: known.marks | Mark::Ranged, power: Some(known.id()), ..Occasion::NONE };
        Feet::clamped(self.modified(Stat::Range, power.farthest().0.into(), occasion.between(who, None)))
    }

    /// Whether a power would be thrown or shot at this target.
    pub(crate) fn is_from_afar(&self, who: Who, power: &Power, target: Who) -> bool {
        power.range.is_some() && self.gap(who, target) > power.reach
    }

    pub(crate) fn reaches(&self, who: Who, range: Feet, target: Who) -> bool {
        let gap = self.gap(who, target);
        gap <= range && (gap <= Feet::SQUARE || !self.is_walled_off(self[who].space(), self[target].space()))
    }
}
