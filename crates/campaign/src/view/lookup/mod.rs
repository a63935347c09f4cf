//! Looking up anything of the compendium, a condition or a rule.

mod figures;
mod index;

use std::sync::Arc;

use enumset::EnumSet;
use rules::names::{self, Unmatched};
use rules::{Compendium, Id, Lang, Name, Power, Sheet, Text};
use serde::Serialize;

use crate::describe::{Describer, names_in};
use crate::{Campaign, ErrorKind, Result, Voice, text::clean};
pub use figures::{Action, Figures};
pub use index::{Kind, TOPICS};
use index::{features, index, names_of};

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

fn article(describer: Describer, &(kind, id, ref name): &(Kind, Id, Text)) -> Article {
    let Describer { compendium, voice, lang, .. } = describer;
    let sheet = compendium.monsters.get(id).filter(|_| kind == Kind::Monster);
    let sheet = sheet.map(|block| Sheet::new(block.clone(), compendium));
    let names = inner_names(compendium, kind, id, sheet.as_ref());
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
        Kind::Class => compendium.classes.get(id).map(|class| describer.class(class)),
        Kind::Species => compendium.species.get(id).map(|species| describer.species(species)),
        Kind::Background => compendium.backgrounds.get(id).map(|it| describer.background(it)),
        Kind::Mastery => compendium.masteries.get(id).map(|mastery| describer.mastery(mastery)),
    };
    let lines = lines.into_iter().flatten().filter(|line| !line.is_empty());
    let mut lines: Vec<String> = lines.map(|line| voice.spaced(clean(&line))).collect();
    let marker = say!(voice, "describe.narrated", it = "");
    let narrated = lines.iter().any(|line| line.contains(&marker));
    lines.iter_mut().filter_map(|line| line.get_mut(..1)).for_each(str::make_ascii_uppercase);
    Article { kind, id, figures: sheet.map(|sheet| Figures::of(&sheet, voice)), narrated, lines }
}

/// The powers, pools and statuses that an entry may mention, which have no shelf in the compendium.
fn inner_names(compendium: &Compendium, kind: Kind, id: Id, sheet: Option<&Sheet>) -> Vec<Name> {
    let (powers, pools): (Vec<&Arc<Power>>, Vec<Name>) = match (sheet, kind) {
        (Some(sheet), _) => {
            (sheet.powers.iter().map(|it| &it.power).collect(), sheet.pools.iter().map(|it| it.0).collect())
        }
        (_, Kind::Spell) => (compendium.spells.get(id).into_iter().collect(), Vec::new()),
        (_, Kind::Item) => {
            let item = compendium.items.get(id).into_iter();
            let grants = item.clone().flat_map(|item| &item.grants);
            let powers = item.flat_map(|item| &item.powers).chain(grants.clone().flat_map(|it| &it.powers));
            (powers.collect(), grants.flat_map(|it| &it.pools).map(|pool| pool.name).collect())
        }
        // One feature may speak of another's.
        _ => {
            let features = features(compendium).into_iter();
            (
                features.clone().flat_map(|it| &it.grants.powers).collect(),
                features.flat_map(names_of).collect(),
            )
        }
    };
    [pools, names_in(powers.into_iter().map(Arc::as_ref))].concat()
}
