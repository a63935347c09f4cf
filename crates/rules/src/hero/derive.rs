//! From a build and its gear to a stat block.

use std::collections::BTreeMap;
use std::sync::Arc;

use enumset::EnumSet;

use super::build::{picked, proficiencies, word};
use super::gear::Carried;
use super::shape::teach_forms;
use super::{Among, Build, Class, Feature, Gear, Held};
use crate::{Ability, Compendium, Cost, Id, Name, Power, Quantity, Scores, Skill, StatBlock, Trait, User};

/// All that a hero's numbers are worked out from.
pub(super) struct Hero<'a> {
    pub build: &'a Build,
    pub class: &'a Class,
    pub compendium: &'a Compendium,
    pub features: Vec<Held<'a>>,
    pub carried: Vec<Carried<'a>>,
    pub scores: Scores,
    pub proficiency: i32,
}

impl Build {
    pub fn stat_block(&self, name: Name, gear: &[Gear], compendium: &Compendium) -> StatBlock {
        let mut block =
            StatBlock { name, hp: 1, scores: self.scores, level: self.level, ..StatBlock::default() };
        let Some(class) = compendium.classes.get(self.class) else { return block };
        block.hit_die = Some(class.hit_die);
        let features = self.features(compendium);
        let (scores, carried) = (self.increased(&features), Carried::all(gear, compendium));
        let proficiency = block.proficiency();
        let mut hero = Hero { build: self, class, compendium, features, carried, scores, proficiency };
        hero.scores = hero.scores_with_items();
        hero.fill(&mut block);
        block
    }
}

impl<'a> Hero<'a> {
    fn fill(&self, block: &mut StatBlock) {
        block.scores = self.scores;
        block.hp = self.hit_points();
        let save = |ability| (ability, (self.scores.modifier(ability) + self.proficiency) as i16);
        block.saves = self.class.saves.iter().map(save).collect();
        block.skills = self.skills();
        block.attacks = self.features.iter().filter_map(|held| held.feature.attacks).max();
        block.slots = self.class.slots_at(self.build.level).to_vec();
        block.slots_per = self.class.slots_per;
        block.casting = self.casting();
        block.powers = self.attacks();
        block.powers.extend(self.item_powers());
        block.traits = self.traits();
        block.tags = self.tags();
        self.add_body(block);
        self.add_armor(block);
    }

    /// The one with the highest score, and of equals the first.
    pub fn best(&self, abilities: impl IntoIterator<Item = Ability>) -> Ability {
        abilities.into_iter().min_by_key(|&ability| u8::MAX - self.scores[ability]).unwrap_or(Ability::Str)
    }

    fn any(&self, test: impl Fn(&Feature) -> bool) -> bool {
        self.features.iter().any(|held| test(held.feature))
    }

    /// The items that the hero can use as they are now: worn if they must be, and meant for such a hero.
    pub fn working(&self) -> impl Iterator<Item = &Carried<'a>> {
        let on_list = |spell: &Id| {
            self.compendium.spells.get(*spell).is_some_and(|spell| spell.classes.contains(&self.build.class))
        };
        self.carried.iter().filter(move |carried| {
            (carried.gear.equipped || !carried.is_worn())
                && carried.item.user.is_none_or(|user| match user {
                    User::Spellcaster => !self.class.slots.is_empty(),
                    User::SpellList => carried.item.casting.iter().flat_map(|way| &way.spells).all(on_list),
                })
        })
    }

    fn scores_with_items(&self) -> Scores {
        let mut scores = self.scores;
        for (&ability, &least) in self.working().flat_map(|carried| &carried.item.scores) {
            scores[ability] = scores[ability].max(least);
        }
        scores
    }

    /// The whole Hit Point Die at level 1, and its fixed value at each level after.
    fn hit_points(&self) -> u16 {
        let (level, die) = (i32::from(self.build.level), i32::from(self.class.hit_die));
        let constitution = self.scores.modifier(Ability::Con);
        let value = |quantity| if quantity == Quantity::Level { level } else { 0 };
        let extra: i32 = self.features.iter().map(|held| held.feature.hp.handful(value).average()).sum();
        (die + (level - 1) * (die / 2 + 1) + level * constitution + extra).max(level) as u16
    }

    fn skills(&self) -> BTreeMap<Skill, i16> {
        let proficient = proficiencies(&self.features);
        let expert: EnumSet<Skill> = picked(&self.features, |among| matches!(among, Among::Expertise))
            .filter_map(word::<Skill>)
            .collect();
        let untrained = if self.any(|feature| feature.dabbles) { self.proficiency / 2 } else { 0 };
        let bonus = |skill: Skill| {
            let ranks = i32::from(proficient.contains(skill)) + i32::from(expert.contains(skill));
            let training = (ranks * self.proficiency).max(untrained);
            (training > 0).then(|| (skill, (self.scores.modifier(skill.ability()) + training) as i16))
        };
        EnumSet::all().iter().filter_map(bonus).collect()
    }

    fn add_body(&self, block: &mut StatBlock) {
        let Some(species) = self.compendium.species.get(self.build.species) else { return };
        block.size = species.size;
        block.senses.darkvision = species.darkvision;
        block.speed.walk = species.speed;
        if self.any(|feature| feature.climbs) {
            block.speed.climb = species.speed;
        }
        if self.any(|feature| feature.swims) {
            block.speed.swim = species.speed;
        }
    }

    fn tags(&self) -> Vec<Id> {
        let tools = self.features.iter().flat_map(|held| &held.feature.tools);
        let tools = tools.map(|tool| Id::new(&format!("trained-{tool}")));
        let items = self.working().flat_map(|carried| &carried.item.tags).copied();
        [self.build.class, self.build.species].into_iter().chain(tools).chain(items).collect()
    }

    fn traits(&self) -> Vec<Trait> {
        let features = self.features.iter().filter(|held| held.feature.grants != Trait::default());
        let features = features.map(|held| {
            let mut grants = Trait { name: Some(held.feature.name), ..held.feature.grants.clone() };
            if matches!(held.among(), Some(Among::Form(_))) {
                grants
                    .powers
                    .iter_mut()
                    .for_each(|power| teach_forms(Arc::make_mut(power), held.picks, self.compendium));
            }
            grants
        });
        let items = self.working().filter_map(|carried| {
            Some(Trait { name: Some(carried.item.name), ..carried.item.grants.clone()? })
        });
        features.chain(items).collect()
    }

    fn item_powers(&self) -> impl Iterator<Item = Arc<Power>> {
        let quicker = self.features.iter().find_map(|held| held.feature.item_cost);
        self.working().flat_map(|carried| &carried.item.powers).map(move |power| match quicker {
            Some(_) if power.cost() == Cost::Action => {
                Arc::new(Power { cost: quicker, ..Power::clone(power) })
            }
            _ => power.clone(),
        })
    }
}
