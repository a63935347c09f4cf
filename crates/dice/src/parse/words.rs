//! Words among the dice: labels, comments, advantage and disadvantage.

use std::ops::Range;

use super::cursor::{Cursor, END, fold};
use super::modifiers::Modifier;
use super::{Parsed, Parser};
use crate::error::{Fault, Problem};
use crate::expression::{Index, Node};
use crate::label;
use crate::pool::{Die, Keep, Pool};

const ADVANTAGE: [&str; 4] = ["adv", "advantage", "優勢", "优势"];
const DISADVANTAGE: [&str; 5] = ["dis", "disadv", "disadvantage", "劣勢", "劣势"];
const NEGATIONS: [&str; 3] = ["no", "not", "without"];
/// As a label, `drop lowest` would claim what the roll did not do.
const RULE_WORDS: [&str; 6] = ["lowest", "highest", "reroll", "rerolling", "explode", "exploding"];

/// Advantage and disadvantage. They wait for the end, since their d20 may stand anywhere.
#[derive(Default)]
pub(super) struct Edge {
    advantage: bool,
    disadvantage: bool,
    /// What to say if the words turn out to have no d20.
    unmet: Option<Problem>,
    d20_pools: usize,
    /// A single d20, and its place in the notation.
    d20: Option<(Index, Range<usize>)>,
}

impl Edge {
    pub fn notice(&mut self, pool: &Pool, index: Index, notation: Range<usize>) {
        if pool.die == Die::Numbered(20) {
            self.d20_pools += 1;
            let single =
                pool.count == 1 && !pool.selects() && pool.explode.is_none() && pool.success.is_none();
            self.d20 = single.then_some((index, notation));
        }
    }
}

fn is_among(words: &[&str], typed: &str) -> bool {
    words.iter().any(|word| typed.chars().map(fold).eq(word.chars()))
}

fn is_edge(word: &str) -> bool {
    is_among(&ADVANTAGE, word) || is_among(&DISADVANTAGE, word)
}

pub(super) fn at_edge_word(mut cursor: Cursor) -> bool {
    let start = cursor.at;
    cursor.skip_while(char::is_alphanumeric);
    is_edge(cursor.since(start))
}

/// Whether a word would change the roll if it were spelt or spaced a little differently.
fn looks_like_notation(word: &str) -> bool {
    let mut cursor = Cursor::new(word);
    let hides_edge =
        ADVANTAGE.iter().chain(&DISADVANTAGE).any(|edge| !edge.is_ascii() && word.contains(edge));
    hides_edge
        || word.split(|c| matches!(fold(c), '-' | '_')).any(is_edge)
        || word.chars().any(char::is_numeric)
        || cursor.at_die()
        || is_among(&["x"], word)
        || Modifier::named(&mut cursor).is_some() && cursor.next == END
}

fn is_punctuation(c: char) -> bool {
    matches!(c, ',' | '.' | ':' | ';' | '?' | '&' | '"' | '“' | '”' | '、' | '。' | '·' | '・')
}

impl<'a> Parser<'a> {
    /// Reads the spaces and words after a term.
    #[inline]
    pub(super) fn labels(&mut self, node: Index) -> Parsed<Index> {
        if self.cursor.next.is_ascii_alphabetic() && !at_edge_word(self.cursor) {
            return Err(Fault::UnknownModifier.at(self.token()));
        }
        self.cursor.skip_spaces();
        if matches!(self.cursor.next, END | '+' | '-' | '*' | '/' | ')') {
            return Ok(node);
        }
        let mut label = String::new();
        loop {
            self.words(&mut label)?;
            match self.cursor.next {
                '[' => self.marked_label(&mut label)?,
                '(' if self.cursor.ahead().next.is_alphabetic() => self.aside(&mut label)?,
                _ => return Ok(self.labelled(node, label)),
            }
        }
    }

    pub(super) fn comment(&mut self, root: Index) {
        self.cursor.advance();
        let mut label = String::new();
        self.quote(&mut label, END);
        self.labelled(root, label);
    }

    /// `[+1 sword]`, which is never read as dice.
    fn marked_label(&mut self, label: &mut String) -> Parsed<()> {
        let opening = self.cursor.span();
        self.cursor.advance();
        self.quote(label, ']');
        self.close(']', opening)
    }

    /// `(with advantage)`, which is read like bare words.
    fn aside(&mut self, label: &mut String) -> Parsed<()> {
        let opening = self.cursor.span();
        self.cursor.advance();
        self.words(label).map_err(|_| Fault::Stray.at(opening.clone()))?;
        self.close(')', opening)
    }

    fn close(&mut self, bracket: char, opening: Range<usize>) -> Parsed<()> {
        match self.cursor.next {
            END => return Err(Fault::Unclosed.at(opening)),
            next if next != bracket => return Err(Fault::Stray.at(opening)),
            _ => self.cursor.advance(),
        }
        Ok(())
    }

    fn quote(&mut self, label: &mut String, until: char) {
        let start = self.cursor.at;
        self.cursor.skip_while(|c| c != until);
        label::extend(label, self.cursor.since(start));
    }

    fn words(&mut self, label: &mut String) -> Parsed<()> {
        loop {
            self.cursor.skip_while(|c| c == ' ' || is_punctuation(c));
            if !self.cursor.next.is_alphabetic() {
                return Ok(());
            }
            let start = self.cursor.at;
            let word = self.word();
            let (advantage, disadvantage) = (is_among(&ADVANTAGE, word), is_among(&DISADVANTAGE, word));
            let negated = || label.rsplit(' ').next().is_some_and(|last| is_among(&NEGATIONS, last));
            if is_among(&RULE_WORDS, word) || (advantage || disadvantage) && negated() {
                return Err(Fault::RuleInWords.at(start..self.cursor.at));
            } else if advantage || disadvantage {
                self.edge.advantage |= advantage;
                self.edge.disadvantage |= disadvantage;
                self.edge.unmet = Some(Fault::AdvantageWithoutD20.at(start..self.cursor.at));
            } else if looks_like_notation(word) {
                return Err(Fault::Stray.at(start..self.cursor.at));
            }
            label::extend(label, word);
        }
    }

    fn labelled(&mut self, node: Index, label: String) -> Index {
        if label.is_empty() {
            return node;
        }
        self.built.labels.push(label);
        self.push(Node::Labelled { node, label: self.built.labels.len() as Index - 1 })
    }

    /// Turns the d20 into `2d20kh1` or `2d20kl1`, unless the words cancel.
    pub(super) fn apply_edge(&mut self) -> Parsed<()> {
        let Some(unmet) = self.edge.unmet else { return Ok(()) };
        let (index, written) = self.edge.d20.take().filter(|_| self.edge.d20_pools == 1).ok_or(unmet)?;
        let (keep, spelling) = match (self.edge.advantage, self.edge.disadvantage) {
            (true, false) => (Keep::Highest(1), b"kh1"),
            (false, true) => (Keep::Lowest(1), b"kl1"),
            _ => return Ok(()),
        };
        if !self.has_room_for(self.built.pool(index).expected_dice()) {
            return Err(Fault::TooManyDice.at(unmet.span()));
        }
        let pool = &mut self.built.pools[usize::from(index)];
        pool.count = 2;
        pool.keeps[0] = Some(keep);
        let notation = &mut self.built.notation;
        notation.insert_from_slice(written.end, spelling);
        let digits = notation[written.start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        notation.drain(written.start..written.start + digits);
        notation.insert(written.start, b'2');
        Ok(())
    }

    /// A hyphen joins a word, as in `off-hand`, unless dice follow it, as in `fire-d4`.
    fn word(&mut self) -> &'a str {
        let start = self.cursor.at;
        loop {
            self.cursor.skip_while(|c| {
                c.is_alphanumeric() || matches!(c, '\'' | '’' | '_' | '%' | '\u{300}'..='\u{36f}')
            });
            let rest = self.cursor.ahead();
            if self.cursor.next != '-' || !rest.next.is_alphabetic() || rest.at_die() {
                return self.cursor.since(start);
            }
            self.cursor = rest;
        }
    }
}
