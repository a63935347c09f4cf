use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::names::{self, Unmatched};
use crate::{Background, Class, Feature, Id, Item, Mastery, Name, Power, Species, StatBlock, Text, Trait};

/// An entry built into the program. It stays JSON until it is first wanted, so that starting costs nothing.
#[derive(Debug)]
pub struct Printed {
    pub kind: &'static str,
    pub id: &'static str,
    pub en: &'static str,
    pub zh: Option<&'static str>,
    pub json: &'static str,
}

/// The entries of one kind.
#[derive(Clone, Debug)]
pub struct Shelf<T> {
    /// In order of id.
    printed: &'static [Printed],
    decoded: Vec<OnceLock<Arc<T>>>,
    /// A pointer, or each crate that asks for an entry would compile a decoder of its own.
    decode: fn(&str) -> Arc<T>,
    homebrew: BTreeMap<Id, (Text, Arc<T>)>,
    names: OnceLock<Vec<(Id, Text)>>,
}

impl<T> Shelf<T> {
    fn new(all: &'static [Printed], kind: &str) -> Self
    where
        T: DeserializeOwned,
    {
        let printed = &all[all.partition_point(|e| e.kind < kind)..all.partition_point(|e| e.kind <= kind)];
        let decoded = printed.iter().map(|_| OnceLock::new()).collect();
        let decode = |json: &str| Arc::new(serde_json::from_str(json).expect("a test decodes every entry"));
        Self { printed, decoded, decode, homebrew: BTreeMap::new(), names: OnceLock::new() }
    }

    fn add(&mut self, id: Id, name: impl Into<Option<Name>>, entry: Arc<T>) {
        let name = name.into().map_or_else(|| id.as_str().into(), |name| name.text().clone());
        self.homebrew.insert(id, (name, entry));
        self.names.take();
    }

    pub fn get(&self, id: Id) -> Option<&Arc<T>> {
        self.homebrew.get(&id).map(|(_, entry)| entry).or_else(|| {
            let place = self.printed.binary_search_by_key(&id.as_str(), |entry| entry.id).ok()?;
            Some(self.decoded[place].get_or_init(|| (self.decode)(self.printed[place].json)))
        })
    }

    /// Every id with its name, in order of id. No entry is decoded for this.
    pub fn names(&self) -> impl Iterator<Item = (Id, &Text)> {
        let gather = || {
            let name = |entry: &Printed| Text { en: entry.en.into(), zh: entry.zh.map(Into::into) };
            let printed = self.printed.iter().map(|entry| (Id::new(entry.id), name(entry)));
            let homebrew = self.homebrew.iter().map(|(&id, (name, _))| (id, name.clone()));
            printed.chain(homebrew).collect::<BTreeMap<_, _>>().into_iter().collect()
        };
        self.names.get_or_init(gather).iter().map(|(id, name)| (*id, name))
    }

    pub fn iter(&self) -> impl Iterator<Item = (Id, &Arc<T>)> {
        self.names().filter_map(|(id, _)| Some((id, self.get(id)?)))
    }

    /// The entry that a typed name means.
    pub fn find(&self, name: &str) -> Result<Id, Unmatched> {
        let id = Id::new(name);
        if self.get(id).is_some() { Ok(id) } else { names::find(name, self.names()) }
    }

    /// As [`Self::find`], with the entry itself.
    pub fn named(&self, name: &str) -> Result<(Id, &Arc<T>), Unmatched> {
        let id = self.find(name)?;
        Ok((id, self.get(id).expect("it was just found")))
    }
}

/// Declares each kind of entry once: its table in a file, its shelf and its type.
macro_rules! shelves {
    ($($(#[$doc:meta])* $table:ident => $shelf:ident: $entry:ty,)*) => {
        /// Everything that the rules can be asked to run.
        #[derive(Clone, Debug)]
        pub struct Compendium {
            $($(#[$doc])* pub $shelf: Shelf<$entry>,)*
        }

        /// One file of entries, ours or homebrew.
        #[derive(Clone, Debug, Default, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub struct Book {
            $(pub $table: BTreeMap<Id, Arc<$entry>>,)*
        }

        impl Compendium {
            /// `printed` is in order of kind, then id.
            pub fn new(printed: &'static [Printed]) -> Self {
                Self { $($shelf: Shelf::new(printed, stringify!($table).trim_start_matches("r#")),)* }
            }

            /// Adds the book's entries, in place of any with the same id.
            pub fn add(&mut self, book: &Book) {
                $(for (&id, entry) in &book.$table {
                    self.$shelf.add(id, entry.name, entry.clone());
                })*
                self.share_out(book);
            }
        }
    };
}

shelves! {
    monster => monsters: StatBlock,
    /// Stat blocks that only spells and features call up.
    conjured => conjured: StatBlock,
    /// Traits and powers that stat blocks share, by naming them under `has`.
    r#trait => traits: Trait,
    power => powers: Power,
    spell => spells: Power,
    /// What every creature can do: Dash, Dodge, Grapple.
    action => actions: Power,
    item => items: Item,
    mastery => masteries: Mastery,
    class => classes: Class,
    species => species: Species,
    background => backgrounds: Background,
    /// Feats, and whatever else a choice picks from: a lineage, a Metamagic option, an invocation.
    feat => feats: Feature,
}

impl Compendium {
    pub fn stat_block(&self, id: Id) -> Option<&Arc<StatBlock>> {
        self.monsters.get(id).or_else(|| self.conjured.get(id))
    }

    /// Gives the book's stat blocks what they name under `has`. Printed ones got theirs when the program was built.
    fn share_out(&mut self, book: &Book) {
        for (shelf, blocks) in [(&mut self.monsters, &book.monster), (&mut self.conjured, &book.conjured)] {
            for (&id, block) in blocks {
                let mut block = StatBlock::clone(block);
                for shared in std::mem::take(&mut block.has) {
                    block.traits.extend(self.traits.get(shared).map(|found| Trait::clone(found)));
                    block.powers.extend(self.powers.get(shared).cloned());
                }
                shelf.add(id, block.name, block.into());
            }
        }
    }
}
