//! The heroes whom an adventure brings: its own, and its companions.

use std::collections::BTreeMap;

use rules::{Compendium, Concept, Gear, Id, Illegal, ReadyHero, Scores, Text};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Adventure, Entries, List, one};

/// What is left out is as the ready hero of the class has it.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Hero {
    pub name: Option<Text>,
    pub class: Id,
    #[serde(default = "one")]
    pub level: u8,
    pub species: Option<String>,
    pub background: Option<String>,
    /// Bought with 27 points, before the background's increases.
    pub scores: Option<Scores>,
    /// Skills, feats, spells and other choices, by name.
    #[serde(default)]
    pub picks: List<String>,
    /// Worn or wielded. With `carries`, it replaces all of the ready gear.
    #[serde(default)]
    pub wields: List<Id>,
    #[serde(default)]
    #[schemars(with = "BTreeMap<String, u32>")]
    pub carries: Entries<u32>,
}

impl Hero {
    pub fn usual(class: Id, level: u8) -> Self {
        let (picks, wields, carries) = Default::default();
        Self {
            name: None,
            class,
            level,
            species: None,
            background: None,
            scores: None,
            picks,
            wields,
            carries,
        }
    }

    pub fn ready(&self, compendium: &Compendium) -> Result<ReadyHero, Illegal> {
        let concept = Concept {
            class: self.class.to_string(),
            name: self.name.clone().map(Into::into),
            species: self.species.clone(),
            background: self.background.clone(),
            scores: self.scores,
            picks: self.picks.to_vec(),
        };
        let ready = compendium.create_hero(&concept, self.level)?;
        let wielded = self.wields.each().map(|item| Gear { item, count: 1, equipped: true });
        let carried = self.carries.iter().flat_map(|(&item, &count)| compendium.unpack(item, count));
        let gear: Vec<Gear> =
            wielded.chain(carried.map(|(item, count)| Gear { item, count, equipped: false })).collect();
        Ok(if gear.is_empty() { ready } else { ReadyHero { gear, ..ready } })
    }
}

impl Adventure {
    /// Its own hero by name, or a companion by id.
    pub fn hero_called(&self, id: Id) -> Option<&Hero> {
        let is_called = |name: &Text| name.spellings().any(|spelling| Id::new(spelling) == id);
        let own = self.opening.hero.as_ref().filter(|hero| hero.name.as_ref().is_some_and(is_called));
        own.or_else(|| self.people.get(&id)?.companion.as_ref())
    }
}
