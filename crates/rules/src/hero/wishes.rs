//! What a player asks for: `archery` for whichever choice takes it, or `expertise: stealth` for that choice.

use super::Among;
use super::options::Options;
use crate::{Compendium, Id, Name, names};

pub(super) struct Wish<'a> {
    pub choice: Option<&'a str>,
    pub pick: &'a str,
}

impl<'a> Wish<'a> {
    pub fn read(written: &'a str) -> Self {
        match written.split_once([':', '：']) {
            Some((choice, pick)) => Self { choice: Some(choice.trim()), pick: pick.trim() },
            None => Self { choice: None, pick: written.trim() },
        }
    }

    pub fn names(&self, choice: Name) -> bool {
        self.choice.is_some_and(|typed| is_called(choice, typed))
    }

    /// What it means in a choice. Part of a name will do only if the wish names the choice.
    pub fn meaning(&self, options: &Options, compendium: &Compendium) -> Option<Id> {
        let (among, id) = (&options.pick.of, Id::new(self.pick));
        if options.could_allow(id) {
            return Some(id);
        }
        let mut named = options.all().map(|id| (id, among.name_of(id, compendium)));
        match self.choice {
            Some(_) => names::find(self.pick, named.map(|(id, name)| (id, name.text()))).ok(),
            None => named.find(|&(_, name)| is_called(name, self.pick)).map(|(id, _)| id),
        }
    }
}

fn is_called(name: Name, typed: &str) -> bool {
    name.text().spellings().any(|spelling| names::fold(spelling) == names::fold(typed))
}

impl Among {
    /// What a pick is called.
    pub fn name_of(&self, id: Id, compendium: &Compendium) -> Name {
        let name = match self {
            Self::Ability | Self::Skill | Self::Expertise => None,
            Self::Feat(_) => compendium.feats.get(id).map(|feat| feat.name),
            Self::Mastery(_) => compendium.items.get(id).map(|item| item.name),
            Self::Book(_) | Self::Spell(_) => compendium.spells.get(id).map(|spell| spell.name),
            Self::Form(_) => compendium.monsters.get(id).map(|beast| beast.name),
        };
        name.unwrap_or_else(|| id.as_str().into())
    }
}
