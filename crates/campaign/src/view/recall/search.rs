//! Ranks lines by the words of a query that they hold.

use std::collections::BTreeMap;

use memchr::memmem::Finder;
use world::clip;

use crate::Seq;

const MOST_FOUND: usize = 8;
/// A match is a bit for each term.
const MOST_TERMS: usize = u32::BITS as usize;
/// After this many characters, further finds are left out.
const ENOUGH: usize = 3000;
const LONGEST_EVENT: usize = 400;
/// What may follow a stem in another form of the same word.
const ENDINGS: [&str; 7] = ["", "e", "s", "es", "d", "ed", "ing"];
const FILLERS: [&str; 24] = [
    "a", "about", "an", "and", "at", "did", "do", "for", "i", "in", "is", "it", "of", "on", "that", "the",
    "to", "was", "we", "what", "when", "where", "who", "with",
];

/// Of two finds that fit as well, the greater kind is offered first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    Event,
    Fact,
    Known,
}

/// A line, with its entry if it has one.
type Find = (Option<Seq>, String);

pub(super) struct Search {
    terms: Vec<Finder<'static>>,
    /// How many lines held each term.
    counts: Vec<u32>,
    /// The newest few for each kind and set of terms. They can be ranked only once the counts are in.
    finds: BTreeMap<(Kind, Match), Vec<Find>>,
}

/// A bit for each term that a line holds.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Match {
    /// At the start of a word.
    loose: u32,
    /// As a form of the same word.
    exact: u32,
}

impl Search {
    pub(super) fn new(query: &str) -> Self {
        let terms: Vec<_> = terms(query).iter().map(|term| Finder::new(term).into_owned()).collect();
        Self { counts: vec![0; terms.len()], terms, finds: BTreeMap::new() }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.terms.is_empty()
    }

    pub(super) fn touches(&self, text: &str) -> bool {
        self.matches(text).loose != 0
    }

    /// An English term must begin a word, so that `rat` finds `rats` and not `pirate`.
    fn matches(&self, line: &str) -> Match {
        let line = plain(line);
        let (line, mut matched) = (line.as_bytes(), Match::default());
        for (bit, term) in self.terms.iter().enumerate() {
            let spaced = term.needle().is_ascii();
            let begins = |&at: &usize| !spaced || at == 0 || !line[at - 1].is_ascii_alphanumeric();
            for at in term.find_iter(line).filter(begins) {
                let rest = &line[at + term.needle().len()..];
                let ending = &rest[..rest.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count()];
                matched.loose |= 1 << bit;
                matched.exact |=
                    u32::from(!spaced || ENDINGS.iter().any(|it| it.as_bytes() == ending)) << bit;
            }
        }
        matched
    }

    pub(super) fn offer(&mut self, kind: Kind, seq: Option<Seq>, line: &str) {
        let matched = self.matches(line);
        if matched.loose == 0 {
            return;
        }
        self.counts.iter_mut().enumerate().for_each(|(bit, count)| *count += matched.loose >> bit & 1);
        let finds = self.finds.entry((kind, matched)).or_default();
        if finds.len() <= MOST_FOUND && finds.iter().all(|(_, found)| found != line) {
            finds.push((seq, line.to_owned()));
        }
    }

    /// The best finds, and whether others as good were left out.
    pub(super) fn best(self) -> (Vec<String>, bool) {
        // A rare word tells more than a common one.
        let weight = |bit: usize| 1000 / (4 + self.counts[bit].max(1).ilog2());
        let score =
            |matched: u32| (0..self.terms.len()).filter(|bit| matched >> bit & 1 == 1).map(weight).sum();
        let mut ranked: Vec<(u32, Kind, Option<Seq>, &str)> = Vec::new();
        // A term that is found exactly is not also taken loosely.
        let exact = self.finds.keys().fold(0, |terms, (_, matched)| terms | matched.exact);
        for (&(kind, matched), finds) in &self.finds {
            let matched = matched.exact | matched.loose & !exact;
            ranked.extend(finds.iter().map(|(seq, line)| (score(matched), kind, *seq, line.as_str())));
        }
        ranked.sort_by(|a, b| b.cmp(a));
        let least = ranked.first().map_or(0, |best| best.0 / 3);
        ranked.retain(|find| find.0 > least);
        let (mut lines, mut length) = (Vec::new(), 0);
        for &(_, kind, seq, line) in ranked.iter().take(MOST_FOUND) {
            let line = if kind == Kind::Event { clip(line, LONGEST_EVENT) } else { line.to_owned() };
            length += line.chars().count();
            lines.push(seq.map(|seq| format!("#{seq} ")).unwrap_or_default() + &line);
            if length > ENOUGH {
                break;
            }
        }
        let has_more = lines.len() < ranked.len();
        (lines, has_more)
    }
}

/// Lower case and half width. Full normalisation would be too slow for a long ledger.
fn plain(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let mut plain = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '！'..='～' => plain.push(((c as u32 - 0xfee0) as u8).to_ascii_lowercase().into()),
            _ if is_han(c) => plain.push(c),
            _ => plain.extend(c.to_lowercase()),
        }
    }
    plain
}

/// The stems of words, and each pair of characters in Chinese, which has no spaces to go by.
fn terms(query: &str) -> Vec<String> {
    let characters: Vec<char> = plain(query).chars().collect();
    let runs =
        characters.chunk_by(|&a, &b| (is_han(a), a.is_alphanumeric()) == (is_han(b), b.is_alphanumeric()));
    let mut terms: Vec<String> = Vec::new();
    for run in runs.filter(|run| run[0].is_alphanumeric()) {
        if is_han(run[0]) && run.len() > 1 {
            terms.extend(run.windows(2).map(String::from_iter));
        } else {
            terms.push(stem(&String::from_iter(run)).to_owned());
        }
    }
    let tells = |term: &String| !FILLERS.contains(&term.as_str()) && term != "s";
    if terms.iter().any(tells) {
        terms.retain(tells);
    }
    terms.truncate(MOST_TERMS);
    terms
}

fn stem(word: &str) -> &str {
    let bare = ["ing", "ed", "es", "s"].iter().filter_map(|ending| word.strip_suffix(ending));
    bare.into_iter().find(|stem| stem.len() >= 3).unwrap_or(word)
}

fn is_han(c: char) -> bool {
    matches!(c, '\u{3400}'..='\u{9fff}' | '\u{20000}'..='\u{323af}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_question_comes_down_to_its_telling_words() {
        assert_eq!(terms("What was ＯＤＡ's promised price?"), ["oda", "promis", "price"]);
        assert_eq!(terms("老闆娘 欠 5gp"), ["老闆", "闆娘", "欠", "5gp"]);
    }

    #[test]
    fn an_english_word_is_found_only_at_the_start_of_a_word() {
        let search = Search::new("rats");
        assert_eq!(["A Rat.", "A pirate.", "巨rat"].map(|line| search.matches(line).loose), [1, 0, 1]);
    }
}
