//! Making a hero's choices: those that the player names are checked, and the rest are filled in.

use std::cmp::Reverse;

use super::build::{proficiencies, word};
use super::options::Options;
use super::wishes::Wish;
use super::{Among, Build, Changes, Gear, Held, Illegal};
use crate::{Ability, Compendium, Id, Name};

/// A choice as it is shown to a player.
#[derive(Clone, Debug)]
pub struct Offer {
    pub name: Name,
    pub among: Among,
    pub changes: Changes,
    pub picks: Vec<Id>,
    /// What could be picked instead.
    pub others: Vec<Id>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Occasion {
    NewLevel,
    Rest,
    Reopened(Id),
}

struct Chooser<'a> {
    compendium: &'a Compendium,
    occasion: Occasion,
    /// Those that no choice has taken yet.
    wishes: Vec<Wish<'a>>,
    prefers: Vec<Id>,
    gear: &'a [Gear],
}

impl Build {
    /// The build one level higher. A wish is the name of a pick, or `choice: pick`.
    pub fn level_up(
        &self,
        wishes: &[String],
        gear: &[Gear],
        compendium: &Compendium,
    ) -> Result<Self, Illegal> {
        let level = self.level.saturating_add(1);
        Self::xp_for(level).ok_or(Illegal::Level(level))?;
        Self { level, ..self.clone() }.chosen(wishes, Occasion::NewLevel, gear, compendium)
    }

    /// The build with the changes that a long rest allows, such as other prepared spells.
    pub fn prepare(&self, wishes: &[String], compendium: &Compendium) -> Result<Self, Illegal> {
        self.clone().chosen(wishes, Occasion::Rest, &[], compendium)
    }

    /// The build with one pick of one choice changed, as a feature that `reopens` it allows.
    pub fn change_one(
        &self,
        choice: Id,
        wishes: &[String],
        compendium: &Compendium,
    ) -> Result<Self, Illegal> {
        self.clone().chosen(wishes, Occasion::Reopened(choice), &[], compendium)
    }

    /// Every choice that the hero has made, with what else it allows.
    pub fn offers(&self, compendium: &Compendium) -> Vec<Offer> {
        let offer = |held: Held| {
            let options = Options::of(held, self, compendium)?;
            let others =
                options.all().filter(|id| !held.picks.contains(id) && options.adds(*id, &[])).collect();
            let (among, changes) = (options.pick.of.clone(), options.pick.changes);
            Some(Offer { name: options.name, among, changes, picks: held.picks.to_vec(), others })
        };
        self.features(compendium).into_iter().filter_map(offer).collect()
    }

    pub(super) fn chosen(
        mut self,
        wishes: &[String],
        occasion: Occasion,
        gear: &[Gear],
        compendium: &Compendium,
    ) -> Result<Self, Illegal> {
        let wishes: Vec<Wish> = wishes.iter().map(|written| Wish::read(written)).collect();
        // What is wished for anywhere is preferred everywhere: a skill for Expertise, a spell for the book.
        let mut prefers: Vec<Id> = wishes.iter().map(|wish| Id::new(wish.pick)).collect();
        prefers.extend(compendium.classes.get(self.class).iter().flat_map(|class| &class.usual.prefers));
        let mut chooser = Chooser { compendium, occasion, wishes, prefers, gear };
        let mut made: Vec<Name> = Vec::new();
        while let Some(options) = chooser.next_choice(&self, &made) {
            let (name, picks) = (options.name, chooser.choose(&options)?);
            self.choices.insert(name.id(), picks);
            made.push(name);
        }
        chooser.finish(&self, &made)?;
        let held: Vec<Id> = self.features(compendium).iter().map(Held::id).collect();
        self.choices.retain(|choice, _| held.contains(choice));
        Ok(self)
    }
}

impl<'a> Chooser<'a> {
    fn next_choice<'b>(&self, build: &'b Build, made: &[Name]) -> Option<Options<'b>>
    where
        'a: 'b,
    {
        let open =
            build.features(self.compendium).into_iter().filter(|held| !made.contains(&held.feature.name));
        let open = open.filter_map(|held| Some((held, held.feature.choice.as_ref()?)));
        let (held, _) = open.min_by_key(|(held, pick)| {
            let named = self.wishes.iter().any(|wish| wish.names(held.feature.name));
            (pick.of.rank(), !named, pick.from.is_empty())
        })?;
        Options::of(held, build, self.compendium)
    }

    /// The wishes, then as many of the old picks as still fit, then what the class prefers.
    fn choose(&mut self, options: &Options) -> Result<Vec<Id>, Illegal> {
        let count = options.count();
        let changeable = match (self.occasion, options.pick.changes) {
            (Occasion::Reopened(choice), _) => usize::from(choice == options.name.id()),
            (_, Changes::AllPerRest) => count,
            (_, Changes::OnePerRest) | (Occasion::NewLevel, Changes::OnePerLevel) => 1,
            _ => 0,
        };
        let old = options.picks.iter().copied().filter(|&id| options.allows(id) && options.adds(id, &[]));
        let old: Vec<Id> = old.collect();
        let mut picks = self.named_picks(options)?;
        self.add_loose_picks(options, &old, changeable, &mut picks);
        let (mut unclaimed, mut dropped) = (picks.clone(), 0);
        for id in old {
            match unclaimed.iter().position(|&wish| wish == id) {
                Some(place) => _ = unclaimed.remove(place),
                None if picks.len() < count => picks.push(id),
                None => dropped += 1,
            }
        }
        if dropped > changeable {
            return Err(Illegal::Settled { choice: options.name, changeable });
        }
        while picks.len() < count
            && let Some(id) = self.usual_pick(options, &picks)
        {
            picks.push(id);
        }
        Ok(picks)
    }

    fn named_picks(&mut self, options: &Options) -> Result<Vec<Id>, Illegal> {
        let mut picks = Vec::new();
        for wish in self.wishes.extract_if(.., |wish| wish.names(options.name)) {
            let id = wish.meaning(options, self.compendium).ok_or_else(|| options.refuse(wish.pick))?;
            picks.extend(options.adds(id, &picks).then_some(id));
        }
        if picks.len() > options.count() {
            return Err(Illegal::TooMany { choice: options.name, most: options.count() });
        }
        Ok(picks)
    }

    /// Takes the wishes that name no choice, as far as this one has room for them.
    fn add_loose_picks(&mut self, options: &Options, old: &[Id], changeable: usize, picks: &mut Vec<Id>) {
        let room = options.count().saturating_sub(old.len()) + changeable;
        self.wishes.retain(|wish| {
            let fits = wish.choice.is_none() && room > 0 && picks.len() < options.count();
            let meant = fits.then(|| wish.meaning(options, self.compendium)).flatten();
            let Some(id) = meant.filter(|&id| options.adds(id, picks)) else { return true };
            let is_new = !old.contains(&id);
            if is_new && picks.iter().filter(|pick| !old.contains(pick)).count() >= room {
                return true;
            }
            picks.push(id);
            self.prefers.insert(0, id);
            !is_new
        });
    }

    fn usual_pick(&self, options: &Options, picks: &[Id]) -> Option<Id> {
        let fits = |&id: &Id| options.allows(id) && options.adds(id, picks);
        let mut preferred = self.prefers.iter().copied().filter(fits);
        let suited = match options.pick.of {
            Among::Ability => usual_ability(options, preferred.clone(), picks),
            Among::Mastery(_) => self.gear.iter().filter(|it| it.equipped).map(|it| it.item).find(fits),
            _ => None,
        };
        suited.or_else(|| preferred.next()).or_else(|| options.all().find(|&id| options.adds(id, picks)))
    }

    /// A feat can need another that is picked, or given up, at the same time; so all is checked at the end.
    fn finish(&self, build: &Build, made: &[Name]) -> Result<(), Illegal> {
        let features = build.features(self.compendium);
        let all: Vec<Options> =
            features.iter().filter_map(|&held| Options::of(held, build, self.compendium)).collect();
        for options in &all {
            if let Some(pick) = options.picks.iter().find(|&&pick| !options.allows(pick)) {
                return Err(options.refuse(pick.as_str()));
            }
        }
        let has = |wish: &Wish| {
            let id = Id::new(wish.pick);
            let holds = |options: &Options| {
                !matches!(options.pick.of, Among::Book(_) | Among::Ability)
                    && wish.meaning(options, self.compendium).is_some_and(|id| options.picks.contains(&id))
            };
            features.iter().any(|held| held.id() == id || held.spells().any(|spell| spell == id))
                || word(id).is_some_and(|skill| proficiencies(&features).contains(skill))
                || all.iter().any(holds)
        };
        match self.wishes.iter().find(|wish| wish.choice.is_some() || !has(wish)) {
            None => Ok(()),
            Some(Wish { choice: None, pick }) => Err(Illegal::Unplaced((*pick).into())),
            Some(Wish { choice: Some(name), .. }) => {
                Err(Illegal::Choice { name: (*name).into(), choices: made.to_vec() })
            }
        }
    }
}

/// An odd score gains a modifier from one point. Two points go to the best score, unless two odd ones can share them.
fn usual_ability(options: &Options, preferred: impl Iterator<Item = Id> + Clone, picks: &[Id]) -> Option<Id> {
    let score = |id: Id| {
        let raised = picks.iter().filter(|&&pick| pick == id).count();
        word(id).map_or(0, |ability: Ability| usize::from(options.scores()[ability]) + raised)
    };
    let mut odd = preferred.clone().filter(|&id| score(id) % 2 == 1);
    let (first_odd, best) = (odd.clone().next(), preferred.min_by_key(|&id| Reverse(score(id))));
    match (options.count(), picks) {
        (2, []) if odd.all(|id| Some(id) == first_odd) => best,
        (2, [begun]) => odd.find(|id| id == begun).or(first_odd).or(best),
        _ => first_odd,
    }
}
