//! Finding things by the names that people type.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

use crate::{Id, Text};

/// How many candidates a refusal offers.
const OFFERED: usize = 8;
/// How alike two names must be, from 0 to 1, for one to pass as a slip of the other.
const SLIP: f64 = 0.7;
/// No name is longer, and comparing spellings costs the square of the length.
const LONGEST: usize = 80;

/// Why a name picked out nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unmatched {
    Unknown { name: String, nearest: Vec<Id> },
    Ambiguous { name: String, candidates: Vec<Id> },
}

/// A name in kebab case: `Ｈunter's  Mark` becomes `hunters-mark`.
pub fn fold(name: &str) -> Cow<'_, str> {
    let mut previous = b'-';
    let is_folded = |byte: u8| {
        let follows_a_hyphen = std::mem::replace(&mut previous, byte) == b'-';
        matches!(byte, b'a'..=b'z' | b'0'..=b'9') || byte == b'-' && !follows_a_hyphen
    };
    if name.bytes().all(is_folded) && previous != b'-' {
        name.into()
    } else {
        hyphenate(&normalized(name)).into()
    }
}

/// With full-width characters made plain. That is slow, and changes nothing in ASCII.
pub(crate) fn normalized(text: &str) -> Cow<'_, str> {
    if text.is_ascii() { text.into() } else { text.nfkc().collect::<String>().into() }
}

fn hyphenate(name: &str) -> String {
    let (mut folded, mut gap) = (String::with_capacity(name.len()), false);
    let mut write = |letter: char| {
        if letter.is_alphanumeric() {
            folded.extend((gap && !folded.is_empty()).then_some('-'));
            folded.push(letter);
        }
        gap = !letter.is_alphanumeric();
    };
    for letter in name.chars().filter(|letter| !matches!(letter, '\'' | '’')) {
        if letter.is_ascii() {
            write(letter.to_ascii_lowercase())
        } else {
            letter.to_lowercase().for_each(&mut write)
        }
    }
    folded
}

/// The one candidate that `name` means: by its id, by its name in any language, or by a part of either.
pub fn find<'a>(name: &str, candidates: impl IntoIterator<Item = (Id, &'a Text)>) -> Result<Id, Unmatched> {
    Search::new(name, candidates).find()
}

/// As [`find`], but a slip of the pen also passes. For looking things up, never for acting on them.
pub fn guess<'a>(name: &str, candidates: impl IntoIterator<Item = (Id, &'a Text)>) -> Result<Id, Unmatched> {
    let search = Search::new(name, candidates);
    search.find().or_else(|unmatched| match (&unmatched, search.by_likeness().first()) {
        (Unmatched::Unknown { .. }, Some(&(likeness, id))) if likeness >= SLIP => Ok(id),
        _ => Err(unmatched),
    })
}

struct Search<'n, 'a> {
    name: &'n str,
    folded: Cow<'n, str>,
    candidates: Vec<(Id, &'a Text)>,
}

impl<'n, 'a> Search<'n, 'a> {
    fn new(name: &'n str, candidates: impl IntoIterator<Item = (Id, &'a Text)>) -> Self {
        Self { name, folded: fold(name), candidates: candidates.into_iter().collect() }
    }

    fn find(&self) -> Result<Id, Unmatched> {
        if let Some(&(id, _)) = self.candidates.iter().find(|(id, _)| id.as_str() == self.folded) {
            return Ok(id);
        }
        let mut found = self.matching(|spelling| letters(spelling).eq(letters(&self.folded)));
        if found.is_empty() {
            found = self.matching(|spelling| has_part(spelling, &self.folded));
        }
        let name = self.name.chars().take(LONGEST).collect();
        match found[..] {
            [id] => Ok(id),
            [] => {
                let nearest = self.by_likeness().into_iter().take(OFFERED).map(|(_, id)| id).collect();
                Err(Unmatched::Unknown { name, nearest })
            }
            _ => Err(Unmatched::Ambiguous { name, candidates: found.into_iter().take(OFFERED).collect() }),
        }
    }

    fn matching(&self, fits: impl Fn(&str) -> bool) -> Vec<Id> {
        let mut found = Vec::new();
        for &(id, text) in &self.candidates {
            if !found.contains(&id) && spellings(id, text).any(|spelling| fits(&spelling)) {
                found.push(id);
            }
        }
        found
    }

    fn by_likeness(&self) -> Vec<(f64, Id)> {
        let typed: String = self.folded.chars().take(LONGEST).collect();
        let likeness = |id, text| {
            spellings(id, text)
                .map(|s| strsim::normalized_damerau_levenshtein(&s, &typed))
                .fold(0.0, f64::max)
        };
        let mut ranked: Vec<_> = self.candidates.iter().map(|&(id, text)| (likeness(id, text), id)).collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        ranked.dedup();
        ranked
    }
}

fn spellings(id: Id, text: &Text) -> impl Iterator<Item = Cow<'_, str>> {
    std::iter::once(Cow::Borrowed(id.as_str())).chain(text.spellings().map(fold))
}

fn letters(folded: &str) -> impl Iterator<Item = char> {
    folded.chars().filter(|&c| c != '-')
}

/// Whole words for English, so that `rat` is no part of `pirate`. Chinese has no spaces to go by.
fn has_part(spelling: &str, part: &str) -> bool {
    if part.is_ascii() {
        let words: Vec<&str> = spelling.split('-').collect();
        !part.is_empty() && part.split('-').all(|word| words.contains(&word))
    } else {
        spelling.replace('-', "").contains(&part.replace('-', ""))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bestiary() -> Vec<(Id, Text)> {
        [
            ("Giant Rat", "巨鼠"),
            ("Pirate", "海盜"),
            ("Goblin Boss", "哥布林首領"),
            ("Goblin Warrior", "哥布林戰士"),
        ]
        .map(|(en, zh)| (Id::new(en), Text { en: en.into(), zh: Some(zh.into()) }))
        .into()
    }

    fn found(name: &str) -> Result<Id, Unmatched> {
        find(name, bestiary().iter().map(|(id, text)| (*id, text)))
    }

    #[test]
    fn a_name_is_found_however_it_is_typed() {
        for name in ["giant-rat", " GIANT  rat ", "ｇｉａｎｔ　ｒａｔ", "giantrat", "巨鼠", "rat", "鼠"]
        {
            assert_eq!(found(name), Ok(Id::new("giant-rat")), "{name}");
        }
    }

    #[test]
    fn a_part_that_fits_two_is_ambiguous() {
        let candidates = vec![Id::new("goblin-boss"), Id::new("goblin-warrior")];
        assert_eq!(found("goblin"), Err(Unmatched::Ambiguous { name: "goblin".into(), candidates }));
    }

    #[test]
    fn a_slip_is_offered_when_acting_and_forgiven_when_looking_up() {
        let Err(Unmatched::Unknown { nearest, .. }) = found("gaint rat") else {
            panic!("a slip was accepted")
        };
        assert_eq!(nearest[0], Id::new("giant-rat"));
        assert_eq!(guess("gaint rat", bestiary().iter().map(|(id, text)| (*id, text))), Ok(nearest[0]));
    }
}
