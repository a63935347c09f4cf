//! What follows from a creature's stat block and statuses, worked out once rather than at each roll.

use std::cmp::Reverse;
use std::sync::{Arc, LazyLock};

use enumset::EnumSet;

use super::{Creature, Known, Lasting, Life, Orders, Potency, Purpose};
use crate::{
    Ability, Compendium, Condition, Cost, DamageType, Effect, Feet, Id, Knack, Modifier, Moment, Name, Paid,
    Per, Pool, SaveEnds, Stat, StatBlock, Trait, Use,
};

/// The pools that the rules themselves count in.
pub(crate) struct Pools {
    pub slots: [Id; 9],
    pub hit_dice: Id,
    pub legendary: Id,
    pub morale: Id,
    /// One spell slot a turn.
    pub slot_spell: Id,
    pub savage_attacks: Id,
    pub opportunity_attack: Id,
    pub knock_out: Id,
}

pub(crate) static POOLS: LazyLock<Pools> = LazyLock::new(|| Pools {
    slots: std::array::from_fn(|place| Id::new(&format!("slot-{}", place + 1))),
    hit_dice: "hit-dice".into(),
    legendary: "legendary".into(),
    morale: "morale".into(),
    slot_spell: "slot-spell".into(),
    savage_attacks: "savage-attacks".into(),
    opportunity_attack: Orders::opportunity_attack().id(),
    knock_out: "knock-out".into(),
});

/// A stat block, with its powers and spells looked up and priced.
#[derive(Debug)]
pub struct Sheet {
    pub block: Arc<StatBlock>,
    pub powers: Vec<Arc<Known>>,
    /// Each pool with its size, and when it refills.
    pub pools: Vec<(Name, i32, Per)>,
    pub(crate) potency: Potency,
    pub(crate) modifiers: Vec<Modifier>,
    pub(crate) saves: [i32; 6],
    /// The powers that the engine weighs, the best first.
    pub(crate) favourites: Vec<Arc<Known>>,
    /// What those cost.
    pub(crate) costs: EnumSet<Cost>,
    /// Its best attack that never runs out works only from afar.
    pub(crate) keeps_its_distance: bool,
    /// The powers that a moment sets off.
    pub(crate) triggers: Vec<Arc<Known>>,
    /// Its best melee attack, for an Opportunity Attack.
    pub(crate) melee: Option<Arc<Known>>,
    inborn: Summary,
}

/// All that a creature's traits and statuses add up to.
#[derive(Clone, Debug, Default)]
pub(crate) struct Summary {
    pub conditions: EnumSet<Condition>,
    pub knacks: EnumSet<Knack>,
    pub resist: EnumSet<DamageType>,
    pub immune: EnumSet<DamageType>,
    pub vulnerable: EnumSet<DamageType>,
    pub immune_to: EnumSet<Condition>,
    /// The numbers that some modifier of its might change.
    pub stats: EnumSet<Stat>,
    /// The moments that might set off a power or end a status of its.
    pub moments: EnumSet<Moment>,
    pub granted: Vec<Arc<Known>>,
    pub granted_costs: EnumSet<Cost>,
    /// The side of its space, in squares.
    pub side: i16,
}

/// Derived from the rest of a creature, so it is neither stored nor compared.
#[derive(Clone, Default)]
pub(super) struct Cache {
    pub sheet: Option<Arc<Sheet>>,
    pub summary: Summary,
}

impl PartialEq for Cache {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl std::fmt::Debug for Cache {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("..")
    }
}

impl Sheet {
    pub(super) fn of(creature: &Creature, compendium: &Compendium) -> Self {
        Self::new(creature.derive_block(compendium), compendium)
    }

    pub fn new(block: Arc<StatBlock>, compendium: &Compendium) -> Self {
        let own = block.powers.iter().chain(block.traits.iter().flat_map(|it| &it.powers));
        let mut powers: Vec<Known> = own.map(|power| Known::inborn(power, &block)).collect();
        for casting in &block.casting {
            let spells = casting.spells.iter().filter_map(|&id| compendium.spells.get(id));
            powers.extend(spells.map(|spell| Known::spell(spell, &block, casting)));
        }
        let hidden: Vec<Id> = powers.iter().map(Known::id).collect();
        let common = compendium
            .actions
            .iter()
            .filter(|(id, _)| !hidden.contains(id))
            .map(|(_, action)| Known::inborn(action, &block));
        // Grappling and shoving are a player's to choose: the engine would waste turns on them.
        powers.extend(common.map(|known| Known { appraisal: Default::default(), ..known }));
        appraise_routines(&mut powers, &block);
        let powers: Vec<Arc<Known>> = powers.into_iter().map(Arc::new).collect();

        let those =
            |test: fn(&Known) -> bool| powers.iter().filter(|it| test(it)).cloned().collect::<Vec<_>>();
        let mut favourites = those(|it| it.is_chosen() && it.appraisal.purpose != Purpose::Other);
        favourites.sort_by_key(|known| Reverse(known.appraisal.worth));
        let is_melee = |it: &&Arc<Known>| {
            it.is_attack()
                && it.power.reach.is_some()
                && !it.is_spell()
                && it.limit.is_none()
                && matches!(it.cost, Cost::Attack | Cost::Action | Cost::Part)
        };
        let melee = powers.iter().filter(is_melee).min_by_key(|it| Reverse(it.appraisal.worth)).cloned();
        let potency = Potency::inborn(&block);
        let pool = |it: &Pool| (it.name, potency.average(&it.size, &block.scores).max(1), it.per);
        let save = |ability: Ability| {
            block.saves.get(&ability).map_or(block.scores.modifier(ability), |&it| it.into())
        };
        let mut abilities = EnumSet::<Ability>::all().iter().map(save);
        Self {
            pools: block.traits.iter().flat_map(|it| &it.pools).map(pool).collect(),
            modifiers: block.traits.iter().flat_map(|it| &it.modifiers).cloned().collect(),
            saves: std::array::from_fn(|_| abilities.next().unwrap_or(0)),
            costs: favourites.iter().map(|known| known.cost).collect(),
            keeps_its_distance: prefers_range(&favourites, melee.as_deref()),
            melee,
            triggers: those(|it| !it.power.on.is_empty()),
            inborn: Summary::inborn(&block, &powers),
            favourites,
            potency,
            powers,
            block,
        }
    }

    /// The reach of its Opportunity Attack.
    pub(crate) fn reach(&self) -> Feet {
        self.melee.as_ref().map_or(Feet::NONE, |melee| melee.power.reach)
    }
}

fn prefers_range(favourites: &[Arc<Known>], melee: Option<&Known>) -> bool {
    let is_staple = |it: &&Arc<Known>| {
        it.appraisal.purpose == Purpose::Harm
            && it.limit.is_none()
            && it.paid == Paid::Innately
            && !it.power.is_routine()
    };
    favourites.iter().find(is_staple).is_some_and(|best| {
        let better = melee.is_none_or(|melee| best.appraisal.worth > melee.appraisal.worth);
        better && !best.power.reach.is_some() && best.power.range >= Feet(30)
    })
}

/// A routine such as Multiattack is worth the best of each of its parts.
fn appraise_routines(powers: &mut [Known], block: &StatBlock) {
    for place in (0..powers.len()).filter(|&place| powers[place].power.is_routine()).collect::<Vec<_>>() {
        let (power, potency) = (powers[place].power.clone(), powers[place].potency);
        let mut whole = powers[place].appraisal;
        for effect in &power.effects {
            let Effect::Use(step) = effect else { continue };
            let parts = powers.iter().filter(|it| step.allows(it) && it.appraisal.purpose == Purpose::Harm);
            let best = parts.clone().filter(|it| it.limit.is_none()).chain(parts.clone().take(1));
            let times = step.times.as_ref().map_or(1, |times| potency.average(times, &block.scores));
            whole.worth += best.map(|it| it.appraisal.worth).max().unwrap_or(0).saturating_mul(times.min(20));
            for part in parts {
                whole.purpose = Purpose::Harm;
                whole.reach = whole.reach.max(part.appraisal.reach);
            }
        }
        powers[place].appraisal = whole;
    }
}

impl Use {
    pub(crate) fn allows(&self, known: &Known) -> bool {
        if self.any.is_empty() {
            known.is_attack() && !known.is_spell() && matches!(known.cost, Cost::Attack | Cost::Action)
        } else {
            self.any.contains(&known.id())
        }
    }
}

impl Summary {
    fn inborn(block: &StatBlock, powers: &[Arc<Known>]) -> Self {
        let StatBlock { resist, immune, vulnerable, immune_to, .. } = *block;
        let side = block.size.squares() as i16;
        let mut summary = Self { resist, immune, vulnerable, immune_to, side, ..Self::default() };
        block.traits.iter().for_each(|it| summary.add(it));
        summary.moments.extend(powers.iter().flat_map(|known| known.power.on));
        summary.knacks.extend(block.speed.hover.then_some(Knack::Hovers));
        summary
    }

    fn add(&mut self, grants: &Trait) {
        self.conditions |= grants.conditions;
        self.knacks |= grants.knacks;
        self.resist |= grants.resist;
        self.immune |= grants.immune;
        self.vulnerable |= grants.vulnerable;
        self.immune_to |= grants.immune_to;
        grants.modifiers.iter().for_each(|modifier| self.stats |= modifier.to);
        grants.powers.iter().for_each(|power| self.moments |= power.on);
    }

    /// Adds the conditions that others bring with them.
    fn imply(&mut self) {
        use Condition::*;
        if self.conditions.contains(Petrified) {
            self.resist = EnumSet::all();
            self.conditions -= Poisoned;
        }
        if self.conditions.iter().any(Condition::incapacitates) {
            self.conditions |= Incapacitated;
        }
    }
}

impl Creature {
    pub(super) fn is_ready(&self) -> bool {
        self.cache.sheet.is_some()
    }

    pub(super) fn is_twin_of(&self, other: &Self) -> bool {
        !self.is_hero()
            && self.origin == other.origin
            && !self.lastings.iter().chain(&other.lastings).any(Lasting::reshapes)
    }

    pub(super) fn shared_sheet(&self) -> Arc<Sheet> {
        self.cache.sheet.clone().expect("only a ready creature shares its sheet")
    }

    pub(super) fn take_sheet(&mut self, sheet: Arc<Sheet>) {
        self.cache.sheet = Some(sheet);
        self.sum_up();
    }

    pub(super) fn sum_up(&mut self) {
        let Some(sheet) = &self.cache.sheet else { return };
        let mut summary = sheet.inborn.clone();
        for lasting in &self.lastings {
            let status = &lasting.status;
            summary.add(&status.grants);
            summary.conditions |= status.conditions;
            summary.moments |=
                status.ends_on | status.save_ends.as_ref().map_or(EnumSet::new(), |it| it.moments());
        }
        for lasting in self.in_force() {
            let known = |power| Arc::new(Known::granted(power, &sheet.block, lasting));
            summary.granted.extend(lasting.status.grants.powers.iter().map(known));
        }
        summary.granted_costs = summary.granted.iter().map(|known| known.cost).collect();
        summary.conditions -= summary.immune_to;
        summary.conditions.extend(self.prone.then_some(Condition::Prone));
        summary.conditions.extend((self.exhaustion > 0).then_some(Condition::Exhaustion));
        if matches!(self.life, Life::Dying { .. } | Life::Stable) {
            summary.conditions |= Condition::Unconscious;
        }
        summary.imply();
        self.cache.summary = summary;
    }
}

impl SaveEnds {
    pub(crate) fn moments(&self) -> EnumSet<Moment> {
        if self.on.is_empty() { Moment::TurnEnd.into() } else { self.on }
    }
}
