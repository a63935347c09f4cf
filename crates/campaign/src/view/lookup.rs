//! Looking up a monster, spell, item, feature, condition or rule.

use std::sync::Arc;

use enumset::EnumSet;
use rules::names::{self, Unmatched};
use rules::{Compendium, Condition, Effect, Feature, Id, Known, Lang, Name, Sheet, Text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::describe::Describer;
use crate::{Campaign, ErrorKind, Result, Voice, text::clean};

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
}

#[derive(Debug, Serialize)]
pub struct Article {
    pub kind: Kind,
    pub id: Id,
    #[serde(flatten)]
    pub figures: Option<Figures>,
    /// Some of it is left to the story; the lines say which part.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub narrated: bool,
    pub lines: Vec<String>,
}

/// A monster's chief numbers.
#[derive(Debug, Serialize)]
pub struct Figures {
    pub ac: i16,
    pub max_hp: u16,
    pub xp: u32,
    pub actions: Vec<Action>,
}

#[derive(Debug, Serialize)]
pub struct Action {
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bonus: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dc: Option<i32>,
}

impl Campaign {
    /// It needs no campaign, but knows the homebrew of the one that is there.
    pub fn lookup(&self, name: &str, kind: Option<Kind>) -> Result<Article> {
        match self.read().and_then(|reading| reading.content()) {
            Ok(content) => lookup(&content.compendium, name, kind, self.lang()),
            Err(error) if error.kind == ErrorKind::NoCampaign => {
                lookup(&srd::compendium(), name, kind, self.lang())
            }
            Err(error) => Err(error),
        }
    }
}

pub fn lookup(compendium: &Compendium, name: &str, kind: Option<Kind>, lang: Lang) -> Result<Article> {
    let voice = Voice { lang };
    let kinds = kind.map_or(EnumSet::all(), EnumSet::only);
    let index: Vec<(Kind, Id, Text)> = kinds.iter().flat_map(|kind| index(compendium, kind)).collect();
    let refuse = |unmatched: Unmatched| {
        let call = |id| index.iter().filter(|it| it.1 == id).map(|it| it.2.get(lang)).take(1).collect();
        let unknown = |name: &str| say!(voice, "refusal.unknown", name = name);
        voice.refuse(voice.unmatched(&unmatched, unknown, "refusal.nearest", call))
    };
    let folded = names::fold(name);
    let bears_name = |text: &Text| text.spellings().any(|spelling| names::fold(spelling) == folded);
    let mut found: Vec<_> = index.iter().filter(|(.., text)| bears_name(text)).collect();
    if found.is_empty() {
        let id = names::guess(name, index.iter().map(|(_, id, text)| (*id, text))).map_err(refuse)?;
        found.extend(index.iter().filter(|entry| entry.1 == id));
    }
    found.dedup_by_key(|entry| entry.0);
    let mut article = article(Describer::new(compendium, lang), found[0]);
    let others = voice.all(found[1..].iter().map(|entry| format!("`{}`", entry.0)));
    article.lines.extend((!others.is_empty()).then(|| say!(voice, "lookup.also", kinds = others)));
    Ok(article)
}

fn index(compendium: &Compendium, kind: Kind) -> Vec<(Kind, Id, Text)> {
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
    }
}

/// A feature answers to the names of its powers and pools too, for those are what a sheet shows.
fn names_of(feature: &Feature) -> impl Iterator<Item = Name> {
    let (powers, pools) = (feature.grants.powers.iter(), feature.grants.pools.iter());
    [feature.name].into_iter().chain(powers.map(|power| power.name)).chain(pools.map(|pool| pool.name))
}

fn features(compendium: &Compendium) -> Vec<&Feature> {
    let of_classes = compendium.classes.iter().flat_map(|(_, class)| &class.features);
    let of_species = compendium.species.iter().flat_map(|(_, species)| &species.features);
    let mut all: Vec<&Feature> =
        of_classes.chain(of_species).chain(compendium.feats.iter().map(|it| &**it.1)).collect();
    let parts: Vec<&Feature> = all.iter().flat_map(|feature| &feature.features).collect();
    all.extend(parts);
    all
}

fn article(describer: Describer, &(kind, id, ref name): &(Kind, Id, Text)) -> Article {
    let Describer { compendium, voice, lang, .. } = describer;
    let sheet = compendium.monsters.get(id).filter(|_| kind == Kind::Monster);
    let sheet = sheet.map(|block| Sheet::new(block.clone(), compendium));
    let names: Vec<Name> = match &sheet {
        Some(sheet) => {
            sheet.powers.iter().map(|it| it.power.name).chain(sheet.pools.iter().map(|it| it.0)).collect()
        }
        None => features(compendium).into_iter().flat_map(names_of).collect(),
    };
    let describer = describer.naming(&names);
    let explained = || vec![voice.colon(name.get(lang), &voice.word("glossary", id))];
    let lines = match kind {
        Kind::Monster => sheet.as_ref().map(|sheet| describer.monster(sheet)),
        Kind::Spell => compendium.spells.get(id).map(|spell| describer.spell(spell)),
        Kind::Item => compendium.items.get(id).map(|item| describer.item(item)),
        Kind::Condition => Some(explained()),
        Kind::Rule => {
            Some(compendium.actions.get(id).map_or_else(explained, |action| vec![describer.power(action)]))
        }
        Kind::Feature => {
            let feature =
                features(compendium).into_iter().find(|it| names_of(it).any(|name| name.id() == id));
            feature.map(|feature| describer.feature(feature))
        }
    };
    let lines = lines.into_iter().flatten().filter(|line| !line.is_empty());
    let mut lines: Vec<String> = lines.map(|line| voice.spaced(clean(&line))).collect();
    let marker = say!(voice, "describe.narrated", it = "");
    let narrated = lines.iter().any(|line| line.contains(&marker));
    lines.iter_mut().filter_map(|line| line.get_mut(..1)).for_each(str::make_ascii_uppercase);
    Article { kind, id, figures: sheet.map(|sheet| Figures::of(&sheet, voice)), narrated, lines }
}

impl Figures {
    fn of(sheet: &Sheet, voice: Voice) -> Self {
        let block = &sheet.block;
        let is_own = |known: &&Arc<Known>| block.powers.iter().any(|power| Arc::ptr_eq(power, &known.power));
        let action = |known: &Arc<Known>| {
            let (mut bonus, mut dc) = (None, None);
            Effect::walk(&known.power.effects, &mut |effect| match effect {
                Effect::Attack(attack) => bonus = bonus.or(attack.bonus).or(Some(known.potency.attack)),
                Effect::Save(save) => {
                    let printed = save.dc.as_ref().map(|dc| known.potency.average(dc, &block.scores));
                    dc = dc.or(printed).or(Some(known.potency.dc));
                }
                _ => {}
            });
            Action { name: voice.name(known.power.name), bonus, dc }
        };
        let actions = sheet.powers.iter().filter(is_own).map(action).collect();
        Self { ac: block.ac, max_hp: block.hp, xp: block.xp, actions }
    }
}
