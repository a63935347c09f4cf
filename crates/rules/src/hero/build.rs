use std::collections::BTreeMap;
use std::str::FromStr;

use enumset::{EnumSet, EnumSetType};
use serde::{Deserialize, Serialize};

use super::{Among, Feature};
use crate::{Ability, Compendium, Id, Scores, Skill, Trait};

/// No increase takes a score higher.
pub(super) const HIGHEST_SCORE: u8 = 20;

/// All that a player has chosen for a hero. Every number on the sheet follows from this and the gear.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Build {
    pub class: Id,
    pub level: u8,
    pub species: Id,
    pub background: Id,
    /// Before any increase.
    pub scores: Scores,
    /// What was picked, under the id of each feature that has a choice.
    pub choices: BTreeMap<Id, Vec<Id>>,
}

/// A feature that a hero has, with what was picked for it.
#[derive(Clone, Copy, Debug)]
pub struct Held<'a> {
    pub feature: &'a Feature,
    pub picks: &'a [Id],
    pub source: Source,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Class,
    Background,
    Species,
}

impl<'a> Held<'a> {
    pub fn id(&self) -> Id {
        self.feature.name.id()
    }

    pub fn among(&self) -> Option<&'a Among> {
        self.feature.choice.as_ref().map(|choice| &choice.of)
    }

    /// Whether it is worth naming on a sheet: training and plain choices show in the numbers and in their picks.
    pub fn is_shown(&self) -> bool {
        let feature = self.feature;
        let is_plain = feature.choice.is_some() || !feature.weapons.is_empty() || !feature.skills.is_empty();
        feature.kind.is_some() || feature.grants != Trait::default() || !is_plain
    }

    /// The spells that it keeps prepared, cantrips too.
    pub(super) fn spells(self) -> impl Iterator<Item = Id> {
        let picked = if matches!(self.among(), Some(Among::Spell(_))) { self.picks } else { &[] };
        self.feature.spells.iter().chain(picked).copied()
    }
}

impl Build {
    pub const HIGHEST_LEVEL: u8 = 5;
    /// The experience that each level takes, from level 1 up.
    const EXPERIENCE: [u32; Self::HIGHEST_LEVEL as usize] = [0, 300, 900, 2700, 6500];

    /// The experience that a level takes, if there is such a level.
    pub fn xp_for(level: u8) -> Option<u32> {
        Self::EXPERIENCE.get(usize::from(level).checked_sub(1)?).copied()
    }

    /// The features of the class, the background and the species, with the feats that they bring.
    pub fn features<'a>(&'a self, compendium: &'a Compendium) -> Vec<Held<'a>> {
        let sources = [
            (compendium.classes.get(self.class).map(|class| &class.features), Source::Class),
            (
                compendium.backgrounds.get(self.background).map(|background| &background.features),
                Source::Background,
            ),
            (compendium.species.get(self.species).map(|species| &species.features), Source::Species),
        ];
        let mut held = Vec::new();
        for (features, source) in sources {
            for feature in features.into_iter().flatten() {
                self.gather(feature, source, compendium, &mut held);
            }
        }
        held
    }

    fn gather<'a>(
        &'a self,
        feature: &'a Feature,
        source: Source,
        compendium: &'a Compendium,
        all: &mut Vec<Held<'a>>,
    ) {
        if feature.level > self.level {
            return;
        }
        let picks = self.choices.get(&feature.name.id()).map_or(&[][..], Vec::as_slice);
        let held = Held { feature, picks, source };
        match all.iter_mut().find(|earlier| earlier.id() == held.id()) {
            Some(earlier) if earlier.feature.level >= feature.level => return,
            Some(earlier) => *earlier = held,
            None => all.push(held),
        }
        let picked = if matches!(held.among(), Some(Among::Feat(_))) { picks } else { &[] };
        let feats = feature.feats.iter().chain(picked).filter_map(|&feat| compendium.feats.get(feat));
        for part in feature.features.iter().chain(feats.map(AsRef::as_ref)) {
            self.gather(part, source, compendium, all);
        }
    }

    /// The scores with every increase that these features make.
    pub(super) fn increased(&self, features: &[Held]) -> Scores {
        let mut scores = self.scores;
        for ability in picked(features, |among| matches!(among, Among::Ability)).filter_map(word::<Ability>) {
            scores[ability] = scores[ability].saturating_add(1).min(HIGHEST_SCORE);
        }
        scores
    }
}

/// All that was picked in the choices of one sort.
pub(super) fn picked(features: &[Held], sort: fn(&Among) -> bool) -> impl Iterator<Item = Id> {
    features.iter().filter(move |held| held.among().is_some_and(sort)).flat_map(|held| held.picks).copied()
}

/// The ability or skill that an id stands for.
pub(super) fn word<T: FromStr>(id: Id) -> Option<T> {
    id.as_str().parse().ok()
}

pub(super) fn ids<T: EnumSetType + Into<&'static str>>() -> impl Iterator<Item = Id> {
    EnumSet::<T>::all().into_iter().map(|word| Id::new(word.into()))
}

pub(super) fn proficiencies(features: &[Held]) -> EnumSet<Skill> {
    let chosen = picked(features, |among| matches!(among, Among::Skill)).filter_map(word);
    features.iter().flat_map(|held| held.feature.skills).chain(chosen).collect()
}
