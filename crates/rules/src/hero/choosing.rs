//! Making a hero's choices: those that the player names are checked, and the rest are filled in.

use std::collections::BTreeMap;

use super::build::word;
use super::options::Options;
use super::{Among, Build, Changes, Held, Illegal};
use crate::{Ability, Compendium, Id, Name, names};

/// What a player asks for: the names of picks, under the name of each choice.
pub type Wishes = BTreeMap<String, Vec<String>>;

/// A choice as it is shown to a player.
#[derive(Clone, Debug)]
pub struct Offer {
    pub name: Name,
    pub among: Among,
    pub picks: Vec<Id>,
    /// What could be picked instead.
    pub others: Vec<Id>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Occasion {
    NewLevel,
    Rest,
}

impl Build {
    /// The build one level higher.
    pub fn level_up(&self, wishes: &Wishes, compendium: &Compendium) -> Result<Self, Illegal> {
        let level = self.level + 1;
        Self::xp_for(level).ok_or(Illegal::Level(level))?;
        Self { level, ..self.clone() }.chosen(wishes, Occasion::NewLevel, compendium)
    }

    /// The build with the changes that a long rest allows, such as other prepared spells.
    pub fn prepare(&self, wishes: &Wishes, compendium: &Compendium) -> Result<Self, Illegal> {
        self.clone().chosen(wishes, Occasion::Rest, compendium)
    }

    /// Every choice that the hero has made, with what else it allows.
    pub fn offers(&self, compendium: &Compendium) -> Vec<Offer> {
        let offer = |held: Held| {
            let options = Options::of(held, self, compendium)?;
            let others =
                options.all().filter(|id| !held.picks.contains(id) && options.adds(*id, &[])).collect();
            Some(Offer {
                name: options.name,
                among: options.pick.of.clone(),
                picks: held.picks.to_vec(),
                others,
            })
        };
        self.features(compendium).into_iter().filter_map(offer).collect()
    }

    pub(super) fn chosen(
        mut self,
        wishes: &Wishes,
        occasion: Occasion,
        compendium: &Compendium,
    ) -> Result<Self, Illegal> {
        // What is wished for anywhere is preferred everywhere: a skill for Expertise, a spell for the book.
        let mut prefers: Vec<Id> = wishes.values().flatten().map(|name| Id::new(name)).collect();
        prefers.extend(compendium.classes.get(self.class).iter().flat_map(|class| &class.usual.prefers));
        let mut made: Vec<Name> = Vec::new();
        while let Some((held, options)) = self.next_choice(&made, wishes, compendium) {
            let (name, wished) = (options.name, wished_for(options.name, wishes));
            let picks = choose(&options, held.picks, &wished, &prefers, occasion, compendium)?;
            self.choices.insert(name.id(), picks);
            made.push(name);
        }
        if let Some(name) = wishes.keys().find(|key| !made.iter().any(|choice| is_called(*choice, key))) {
            let choices = made.iter().map(|choice| choice.id()).collect();
            return Err(Illegal::Choice { name: name.clone(), choices });
        }
        self.check(compendium)?;
        let held: Vec<Id> = self.features(compendium).iter().map(Held::id).collect();
        self.choices.retain(|choice, _| held.contains(choice));
        Ok(self)
    }

    fn next_choice<'a>(
        &'a self,
        made: &[Name],
        wishes: &Wishes,
        compendium: &'a Compendium,
    ) -> Option<(Held<'a>, Options<'a>)> {
        let open = self.features(compendium).into_iter().filter(|held| !made.contains(&held.feature.name));
        let open = open.filter_map(|held| Some((held, held.feature.choice.as_ref()?)));
        let (held, _) = open.min_by_key(|(held, pick)| {
            (pick.of.rank(), wished_for(held.feature.name, wishes).is_empty(), pick.from.is_empty())
        })?;
        Some((held, Options::of(held, self, compendium)?))
    }

    /// A feat can need another that is picked, or given up, at the same time; so all is checked at the end.
    fn check(&self, compendium: &Compendium) -> Result<(), Illegal> {
        for held in self.features(compendium) {
            let Some(options) = Options::of(held, self, compendium) else { continue };
            if let Some(pick) = held.picks.iter().find(|&&pick| !options.allows(pick)) {
                return Err(not_allowed(&options, pick.as_str()));
            }
        }
        Ok(())
    }
}

fn is_called(choice: Name, typed: &str) -> bool {
    choice.text().spellings().any(|spelling| names::fold(spelling) == names::fold(typed))
}

fn wished_for(choice: Name, wishes: &Wishes) -> Vec<&str> {
    let own = wishes.iter().filter(|(key, _)| is_called(choice, key));
    own.flat_map(|(_, names)| names).map(String::as_str).collect()
}

fn not_allowed(options: &Options, name: &str) -> Illegal {
    Illegal::Pick { choice: options.name, name: name.into(), options: options.all().collect() }
}

/// The wishes, then as many of the old picks as still fit, then what the class prefers.
fn choose(
    options: &Options,
    old: &[Id],
    wished: &[&str],
    prefers: &[Id],
    occasion: Occasion,
    compendium: &Compendium,
) -> Result<Vec<Id>, Illegal> {
    let (choice, count) = (options.name, options.count());
    let mut picks = Vec::new();
    for name in wished {
        let id = resolve(options, name, compendium).ok_or_else(|| not_allowed(options, name))?;
        picks.extend(options.adds(id, &picks).then_some(id));
    }
    if picks.len() > count {
        return Err(Illegal::TooMany { choice, most: count });
    }
    let (mut unclaimed, mut dropped) = (picks.clone(), 0);
    for &id in old.iter().filter(|&&id| options.allows(id)) {
        if let Some(place) = unclaimed.iter().position(|&wish| wish == id) {
            unclaimed.remove(place);
        } else if picks.len() < count {
            picks.extend(options.adds(id, &picks).then_some(id));
        } else {
            dropped += usize::from(options.adds(id, &[]));
        }
    }
    let changeable = match options.pick.changes {
        Changes::AllPerRest => count,
        Changes::OnePerRest => 1,
        Changes::OnePerLevel => usize::from(occasion == Occasion::NewLevel),
        Changes::Never => 0,
    };
    if dropped > changeable {
        return Err(Illegal::Settled { choice, changeable });
    }
    while picks.len() < count
        && let Some(id) = usual_pick(options, &picks, prefers)
    {
        picks.push(id);
    }
    Ok(picks)
}

fn resolve(options: &Options, typed: &str, compendium: &Compendium) -> Option<Id> {
    let among = &options.pick.of;
    let id = Id::new(typed);
    if options.allows(id) || matches!(among, Among::Feat(_)) && compendium.feats.get(id).is_some() {
        return Some(id);
    }
    if let Among::Ability = among {
        // `Strength` for `str`.
        return options.all().find(|ability| id.as_str().starts_with(ability.as_str()));
    }
    let named = |id: Id| (id, among.name_of(id, compendium).unwrap_or_else(|| id.as_str().into()).text());
    names::find(typed, options.all().map(named)).ok()
}

fn usual_pick(options: &Options, picks: &[Id], prefers: &[Id]) -> Option<Id> {
    let preferred = || prefers.iter().copied().filter(|&id| options.allows(id) && options.adds(id, picks));
    let raises_a_modifier = |&id: &Id| {
        let raised = picks.iter().filter(|&&pick| pick == id).count();
        word(id).is_some_and(|ability: Ability| (usize::from(options.scores()[ability]) + raised) % 2 == 1)
    };
    let odd_score = matches!(options.pick.of, Among::Ability).then(|| preferred().find(raises_a_modifier));
    odd_score
        .flatten()
        .or_else(|| preferred().next())
        .or_else(|| options.all().find(|&id| options.adds(id, picks)))
}
