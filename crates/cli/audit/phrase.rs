//! Finds turns of phrase in a sentence, with or without spaces between its words.
//!
//! Compiling the same lists as regular expressions would take longer than a whole hook may.

use super::numbers;

pub type Phrase = &'static [Slot];

/// One step of a phrase. Lists of words are joined by `|`.
#[derive(Clone, Copy)]
pub enum Slot {
    Any(&'static str),
    Maybe(&'static str),
    /// None of these comes next.
    Not(&'static str),
    /// Up to this many words or Chinese characters, within the clause.
    Gap(u8),
    /// The figure that the phrase states.
    Number,
    /// One of these, or the name of a foe in the fight.
    Foe(&'static str),
    /// The clause ends here, or goes on with one of these.
    EndOr(&'static str),
}

/// Where a phrase stands in its sentence, in bytes.
pub struct Found {
    pub start: usize,
    pub end: usize,
    pub number: Option<i64>,
}

/// A sentence in lower case, with ASCII digits and punctuation.
#[derive(Clone, Copy)]
pub struct Sentence<'a> {
    pub text: &'a str,
    /// The names of the foes in the fight, joined by `|`.
    pub foes: &'a str,
}

impl<'a> Sentence<'a> {
    pub fn find(self, phrase: Phrase) -> impl Iterator<Item = Found> {
        self.openings(phrase[0]).into_iter().filter_map(move |start| {
            let (rest, number) = self.follow(&self.text[start..], phrase, None)?;
            Some(Found { start, end: self.text.len() - rest.len(), number })
        })
    }

    pub fn has(self, phrases: &[Phrase]) -> bool {
        phrases.iter().any(|phrase| self.find(phrase).next().is_some())
    }

    /// The places at which a phrase that opens with `slot` is worth trying.
    fn openings(self, slot: Slot) -> Vec<usize> {
        let present = |word: &&str| !word.is_empty() && self.text.contains(word);
        let places = |word| self.text.match_indices(word).map(|(at, _)| at);
        let mut openings: Vec<usize> = match slot {
            Slot::Any(words) => words.split('|').filter(present).flat_map(places).collect(),
            Slot::Foe(words) => self.foes_or(words).filter(present).flat_map(places).collect(),
            _ => self.text.char_indices().map(|(at, _)| at).filter(|&at| self.opens_figure(at)).collect(),
        };
        openings.retain(|&at| !splits_a_word(&self.text[..at], &self.text[at..]));
        openings
    }

    /// Not the tail of a longer number, a bonus (`1d6 + 3`) or the top of a range (`2-7`).
    fn opens_figure(self, at: usize) -> bool {
        let (before, rest) = self.text.split_at(at);
        let joined = before.ends_with(|c| "-–~./一二兩三四五六七八九十".contains(c));
        !joined && !rest.starts_with(' ') && !before.trim_end().ends_with('+')
    }

    fn foes_or(self, words: &'a str) -> impl Iterator<Item = &'a str> {
        words.split('|').chain(self.foes.split_terminator('|'))
    }

    fn follow(self, text: &'a str, slots: &[Slot], number: Option<i64>) -> Option<(&'a str, Option<i64>)> {
        let Some((&slot, slots)) = slots.split_first() else { return Some((text, number)) };
        let text = text.trim_start();
        let go_on = |rest| self.follow(rest, slots, number);
        let after = |words: &'static str| words.split('|').filter_map(|word| strip_word(text, word));
        match slot {
            Slot::Any(words) => after(words).find_map(go_on),
            Slot::Maybe(words) => after(words).chain([text]).find_map(go_on),
            Slot::Not(words) => after(words).next().is_none().then(|| go_on(text))?,
            Slot::Gap(most) => {
                std::iter::successors(Some(text), |it| skip_word(it)).take(1 + most as usize).find_map(go_on)
            }
            Slot::Number => numbers::leading(text).and_then(|(it, rest)| self.follow(rest, slots, Some(it))),
            Slot::Foe(words) => self.foes_or(words).filter_map(|it| strip_noun(text, it)).find_map(go_on),
            Slot::EndOr(words) => (!text.starts_with(char::is_alphanumeric) || after(words).next().is_some())
                .then(|| go_on(text))?,
        }
    }
}

fn splits_a_word(before: &str, after: &str) -> bool {
    let latin = |c: char| c.is_ascii_alphanumeric();
    before.ends_with(latin) && after.starts_with(latin)
}

fn strip_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    text.strip_prefix(word).filter(|rest| !splits_a_word(word, rest))
}

/// Takes an English plural too.
fn strip_noun<'a>(text: &'a str, noun: &str) -> Option<&'a str> {
    strip_word(text, noun).or_else(|| strip_word(text.strip_prefix(noun)?, "s"))
}

fn skip_word(text: &str) -> Option<&str> {
    let text = text.trim_start();
    match text.chars().next().filter(|c| c.is_alphanumeric())? {
        first if first.is_ascii() => {
            Some(text.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || matches!(c, '\'' | '-')))
        }
        first => Some(&text[first.len_utf8()..]),
    }
}
