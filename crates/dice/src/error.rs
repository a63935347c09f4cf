use std::fmt::{self, Display};
use std::ops::Range;

use rust_i18n::t;

use crate::label::is_blank;
use crate::{MAX_CHARACTERS, MAX_DEPTH, MAX_DICE};

/// Why an expression, or a request for its odds, is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Empty,
    TooLong,
    TooDeep,
    TooManyDice,
    NumberTooLarge,
    Overflow,
    DivisionByZero,
    /// `1d20+`, `1d8+MOD`
    MissingTerm,
    /// `1d6 2`
    Stray,
    Unclosed,
    /// `2.5d6`
    Fraction,
    /// `1d0`
    NoSides,
    UnknownModifier,
    /// `4d6 drop lowest`, `1d20 no advantage`
    RuleInWords,
    /// `1d6ro`
    MissingNumber,
    /// `4d6kh3ro1`
    ModifierOrder,
    /// `1d6ro1ro2`, `4dF!`
    ModifierClash,
    /// `1d8r1`
    AmbiguousReroll,
    /// `2d6ro<2`
    AmbiguousComparison,
    /// `6d10>=7`
    AmbiguousTarget,
    /// `1d1!`
    Endless,
    /// `2d6 adv`
    AdvantageWithoutD20,
    OddsTooLarge,
}

impl Fault {
    pub(crate) fn at(self, span: Range<usize>) -> Problem {
        Problem { fault: self, start: span.start as u16, end: span.end as u16 }
    }

    fn key(self) -> &'static str {
        match self {
            Self::Empty => "fault.empty",
            Self::TooLong => "fault.too_long",
            Self::TooDeep => "fault.too_deep",
            Self::TooManyDice => "fault.too_many_dice",
            Self::NumberTooLarge => "fault.number_too_large",
            Self::Overflow => "fault.overflow",
            Self::DivisionByZero => "fault.division_by_zero",
            Self::MissingTerm => "fault.missing_term",
            Self::Stray => "fault.stray",
            Self::Unclosed => "fault.unclosed",
            Self::Fraction => "fault.fraction",
            Self::NoSides => "fault.no_sides",
            Self::UnknownModifier => "fault.unknown_modifier",
            Self::RuleInWords => "fault.rule_in_words",
            Self::MissingNumber => "fault.missing_number",
            Self::ModifierOrder => "fault.modifier_order",
            Self::ModifierClash => "fault.modifier_clash",
            Self::AmbiguousReroll => "fault.ambiguous_reroll",
            Self::AmbiguousComparison => "fault.ambiguous_comparison",
            Self::AmbiguousTarget => "fault.ambiguous_target",
            Self::Endless => "fault.endless",
            Self::AdvantageWithoutD20 => "fault.advantage_without_d20",
            Self::OddsTooLarge => "fault.odds_too_large",
        }
    }
}

/// A fault and the bytes that it concerns: all that the parser carries until it gives up.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Problem {
    pub fault: Fault,
    start: u16,
    end: u16,
}

impl Problem {
    pub fn span(self) -> Range<usize> {
        self.start.into()..self.end.into()
    }
}

/// A refusal, with its place and spellings that work. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    fault: Fault,
    place: Option<Place>,
    spellings: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Place {
    column: usize,
    /// The text around the place, with a pointer at it.
    excerpt: String,
}

/// Characters quoted on each side of the pointer.
const CONTEXT: usize = 24;

impl Error {
    /// A fault of the expression as a whole.
    pub(crate) fn new(fault: Fault, spellings: Vec<String>) -> Self {
        Self { fault, place: None, spellings }
    }

    pub(crate) fn pointing(self, text: &str, at: usize) -> Self {
        let column = text[..at].chars().count();
        let mut excerpt: Vec<char> = text.chars().map(|c| if is_blank(c) { ' ' } else { c }).collect();
        excerpt.insert(column, '▸');
        if excerpt.len() > column + CONTEXT + 1 {
            excerpt.splice(column + CONTEXT + 1.., ['…']);
        }
        if column > CONTEXT {
            excerpt.splice(..column - CONTEXT, ['…']);
        }
        let excerpt = String::from_iter(excerpt).trim().to_owned();
        Self { place: Some(Place { column: column + 1, excerpt }), ..self }
    }

    pub fn fault(&self) -> Fault {
        self.fault
    }

    /// The character at fault, counted from 1, unless the fault is with the whole expression.
    pub fn column(&self) -> Option<usize> {
        self.place.as_ref().map(|place| place.column)
    }

    /// Expressions that work: the same one mended where possible, otherwise an example.
    pub fn spellings(&self) -> &[String] {
        &self.spellings
    }

    /// One line for a player, in `en` or `zh-TW`.
    pub fn explain(&self, locale: &str) -> String {
        let reason = t!(
            self.fault.key(),
            locale = locale,
            characters = MAX_CHARACTERS,
            depth = MAX_DEPTH,
            dice = MAX_DICE
        );
        let spellings = self.spellings.join(&t!("refusal.or", locale = locale));
        match &self.place {
            None => t!("refusal.whole", locale = locale, reason = reason, spellings = spellings),
            Some(Place { column, excerpt }) => t!(
                "refusal.placed",
                locale = locale,
                column = column,
                excerpt = excerpt,
                reason = reason,
                spellings = spellings
            ),
        }
        .into_owned()
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.explain("en"))
    }
}

impl std::error::Error for Error {}
