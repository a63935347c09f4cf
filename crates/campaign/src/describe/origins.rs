//! What a hero is made of: a class, a species, a background. Features are named, and can be looked up in turn.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use rules::{Among, Background, Build, Class, Feature, Id, Species, Trait};
use world::Coins;

use super::Describer;
use crate::lines::world::coins;

impl Describer<'_> {
    pub fn class(self, class: &Class) -> Vec<String> {
        let voice = self.voice;
        let saves = voice.list(voice.words("ability", class.saves));
        let mut lines = vec![voice.colon(
            &voice.name(class.name),
            &say!(self, "describe.class", die = class.hit_die, saves = saves),
        )];
        lines.extend(class.spell_ability.map(|it| self.with("spell_ability", voice.word("ability", it))));
        lines.extend(self.training(&class.features));
        lines.push(say!(
            self,
            "describe.subclass",
            level = Class::SUBCLASS_LEVEL,
            name = voice.name(class.subclass)
        ));
        lines.extend((1..=Build::HIGHEST_LEVEL).map(|level| {
            let slots = (1..).zip(class.slots_at(level)).filter(|&(_, &count)| count > 0);
            let slots = slots
                .map(|(level, count)| format!("{} ×{count}", say!(self, "view.spell_level", level = level)));
            let gains = [self.gained_at(level, &class.features), self.with_any("slots", voice.list(slots))];
            voice.colon(&self.with("level", level), &voice.join("semicolon", gains))
        }));
        lines.push(self.kit(&class.wields, &class.carries, class.coins));
        lines
    }

    pub fn species(self, species: &Species) -> Vec<String> {
        let voice = self.voice;
        let (size, speed) = (voice.word("size", species.size), voice.feet(species.speed));
        let body = [say!(self, "describe.species", size = size, speed = speed)].into_iter();
        let sight = species.darkvision.is_some().then(|| self.with("darkvision", species.darkvision));
        let mut lines =
            vec![voice.colon(&voice.name(species.name), &voice.join("semicolon", body.chain(sight)))];
        lines.extend(self.training(&species.features));
        lines.extend((1..=Build::HIGHEST_LEVEL).filter_map(|level| {
            let gains = Some(self.gained_at(level, &species.features)).filter(|it| !it.is_empty())?;
            Some(voice.colon(&self.with("level", level), &gains))
        }));
        lines
    }

    pub fn background(self, background: &Background) -> Vec<String> {
        let heading = self.voice.colon(&self.voice.name(background.name), &self.say("background"));
        let benefits = background.features.iter().flat_map(|feature| self.benefits(feature));
        [heading]
            .into_iter()
            .chain(benefits)
            .chain([self.kit(&[], &background.carries, background.coins)])
            .collect()
    }

    fn training(self, features: &[Feature]) -> Vec<String> {
        let lines = |feature: &Feature| match &feature.choice {
            Some(pick) => vec![self.voice.aside(&self.voice.name(feature.name), &self.choice(pick, 1))],
            None => self.benefits(feature),
        };
        features.iter().filter(|feature| is_training(feature)).flat_map(lines).collect()
    }

    fn kit(self, wields: &[Id], carries: &BTreeMap<Id, u32>, copper: u32) -> String {
        let (voice, mut counts) = (self.voice, IndexMap::<Id, u32>::new());
        for (&item, count) in wields.iter().map(|item| (item, &1)).chain(carries) {
            *counts.entry(item).or_default() += count;
        }
        let items = counts
            .into_iter()
            .map(|(item, count)| voice.counted(&voice.item(self.compendium, item), count.into()));
        self.with("starts_with", voice.list(items.chain([coins(Coins(copper), self.lang)])))
    }

    fn gained_at(self, level: u8, features: &[Feature]) -> String {
        let gained = features.iter().filter(|it| it.level.max(1) == level && !is_training(it));
        self.voice.list(gained.map(|feature| self.voice.name(feature.name)))
    }
}

/// The weapons, armour and skills that a hero begins with, whose features' names would tell nothing.
fn is_training(feature: &Feature) -> bool {
    let picks_skills = feature.choice.as_ref().is_some_and(|pick| pick.of == Among::Skill);
    feature.level <= 1 && feature.grants == Trait::default() && (picks_skills || !feature.weapons.is_empty())
}
