//! From the files that an author wrote to an adventure that can be played, or to what is wrong with them.

mod files;
mod reach;
mod references;
mod scripts;

use std::fmt;
use std::iter::repeat_n;

use rules::{Book, Compendium, Id, Mistake};
use serde::Serialize;

pub use files::{Sources, is_homebrew};

use crate::Adventure;
use crate::budget::{Threat, budget, worth};
use files::Files;

/// The most that the files of one adventure may hold, in bytes.
pub const LARGEST: u64 = 16 << 20;

words! {
    pub enum Gravity { Error, Warning }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Finding {
    pub kind: Gravity,
    pub file: String,
    pub line: usize,
    pub message: String,
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: {}: {}", self.file, self.line, self.kind, self.message)
    }
}

/// What checking found, errors first.
pub struct Report {
    pub findings: Vec<Finding>,
    /// All the files as one table, from which an [`Adventure`] can be read. There is none after an error.
    pub merged: Option<toml::Table>,
}

impl From<Mistake> for Finding {
    fn from(Mistake { file, line, message }: Mistake) -> Self {
        Self { kind: Gravity::Error, file, line, message }
    }
}

/// The adventure's own monsters, spells and items.
pub fn homebrew(sources: &Sources) -> Vec<Result<Book, Mistake>> {
    let books = sources.iter().filter(|(path, _)| is_homebrew(path));
    books.map(|(path, text)| rules::parse_toml(path, text)).collect()
}

/// Checks the files of an adventure against a compendium, to which its homebrew is added first.
pub fn check(sources: &Sources, mut compendium: Compendium) -> Report {
    let mut files = Files::read(sources);
    for book in homebrew(sources) {
        match book {
            Ok(book) => compendium.add(&book),
            Err(mistake) => files.findings.push(mistake.into()),
        }
    }
    let compendium = &compendium;
    for (path, text) in sources.iter().filter(|(path, _)| is_homebrew(path)) {
        files.findings.extend(compendium.dangling(path, text).into_iter().map(Finding::from));
    }
    if !files.have_errors() {
        let merged = serde_json::to_string(&files.merged).expect("a table is plain data");
        let adventure = Adventure::from_json(&merged).expect("each file was read on its own");
        files.check_texts(adventure.opening.name.zh.is_some());
        let scripts = scripts::all(&adventure);
        references::check(&adventure, &scripts, compendium, &mut files);
        // One broken reference would make much else unreachable, and bury its own finding.
        if !files.have_errors() {
            reach::check(&adventure, &scripts, &mut files);
            check_fights(&adventure, compendium, &mut files);
        }
    }
    files.report()
}

fn check_fights(adventure: &Adventure, compendium: &Compendium, files: &mut Files) {
    let alone = [adventure.opening.hero.as_ref().map_or(1, |hero| hero.level)];
    for (id, encounter) in &adventure.encounters {
        let levels = if encounter.party.is_empty() { &alone[..] } else { &encounter.party };
        let people = encounter.people.iter().map(|id| (adventure.people[id].stat_block(), 1));
        let foes = encounter.monsters.iter().map(|(&monster, &count)| (monster, count)).chain(people);
        let xp = worth(compendium, foes.flat_map(|(monster, count)| repeat_n(monster, count.into())));
        let high = budget(levels.iter().copied(), Threat::High);
        if xp > high {
            let message = format!("{xp} XP of foes is over the high budget of {high} for levels {levels:?}");
            files.warn(&Spot::of("encounter", *id), message);
        }
    }
}

/// The keys that lead to a value, with the indices of lists among them.
#[derive(Clone, Debug, Default)]
struct Spot(Vec<String>);

impl Spot {
    fn of(kind: &str, id: Id) -> Self {
        Self::default().at(kind).at(id)
    }

    fn at(&self, key: impl ToString) -> Self {
        Self(self.0.iter().cloned().chain([key.to_string()]).collect())
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.join("."))
    }
}
