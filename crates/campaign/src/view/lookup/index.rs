//! Every name that can be looked up.

use enumset::EnumSet;
use rules::{Compendium, Condition, Feature, Id, Lang, Name, Text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Voice;

/// The rules that the glossary explains, besides the conditions.
pub const TOPICS: [&str; 20] = [
    "turn",
    "d20-test",
    "advantage",
    "critical-hit",
    "initiative",
    "opportunity-attack",
    "reaction",
    "cover",
    "ranged-attack",
    "difficult-terrain",
    "resistance",
    "temporary-hit-points",
    "death-saves",
    "knocking-out",
    "concentration",
    "spell-slots",
    "two-weapon-fighting",
    "short-rest",
    "long-rest",
    "fleeing",
];

// Where kinds share a name, the earlier is meant.
#[derive(Debug, enumset::EnumSetType, Serialize, Deserialize, JsonSchema, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    Monster,
    Spell,
    Item,
    Condition,
    Rule,
    Feature,
    Class,
    Species,
    Background,
    Mastery,
}

pub(super) fn index(compendium: &Compendium, kind: Kind) -> Vec<(Kind, Id, Text)> {
    let own = |(id, text): (Id, &Text)| (kind, id, text.clone());
    let catalogued = |list: &str, word: &str| {
        let [en, zh] = [Lang::En, Lang::ZhTw].map(|lang| Voice { lang }.word(list, word));
        (kind, Id::new(word), Text { en, zh: Some(zh) })
    };
    match kind {
        Kind::Monster => compendium.monsters.names().map(own).collect(),
        Kind::Spell => compendium.spells.names().map(own).collect(),
        Kind::Item => compendium.items.names().map(own).collect(),
        Kind::Condition => {
            EnumSet::<Condition>::all().iter().map(|it| catalogued("condition", it.into())).collect()
        }
        Kind::Rule => {
            let topics = TOPICS.iter().map(|topic| catalogued("topic", topic));
            topics.chain(compendium.actions.names().map(own)).collect()
        }
        Kind::Feature => {
            let names = features(compendium).into_iter().flat_map(names_of);
            names.map(|name| own((name.id(), name.text()))).collect()
        }
        Kind::Class => {
            let subclasses = compendium.classes.iter().map(|(id, class)| (id, class.subclass.text()));
            compendium.classes.names().chain(subclasses).map(own).collect()
        }
        Kind::Species => compendium.species.names().map(own).collect(),
        Kind::Background => compendium.backgrounds.names().map(own).collect(),
        Kind::Mastery => compendium.masteries.names().map(own).collect(),
    }
}

/// A feature answers to the names of its powers and pools too, for those are what a sheet shows.
pub(super) fn names_of(feature: &Feature) -> impl Iterator<Item = Name> {
    let (powers, pools) = (feature.grants.powers.iter(), feature.grants.pools.iter());
    [feature.name].into_iter().chain(powers.map(|power| power.name)).chain(pools.map(|pool| pool.name))
}

pub(super) fn features(compendium: &Compendium) -> Vec<&Feature> {
    let of_classes = compendium.classes.iter().flat_map(|(_, class)| &class.features);
    let of_species = compendium.species.iter().flat_map(|(_, species)| &species.features);
    let mut all: Vec<&Feature> =
        of_classes.chain(of_species).chain(compendium.feats.iter().map(|it| &**it.1)).collect();
    let parts: Vec<&Feature> = all.iter().flat_map(|feature| &feature.features).collect();
    all.extend(parts);
    all
}
