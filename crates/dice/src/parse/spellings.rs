//! Finding a spelling that works for an expression that does not.

use super::cursor::{Cursor, fold};
use crate::error::{Error, Fault, Problem};
use crate::expression::{Expression, MAX_DICE};
use crate::label::is_blank;

/// Past this many characters, an example is easier to read than the mended expression.
const LONGEST_QUOTED: usize = 80;
/// How many faults in one expression are mended: `2d6r<2` has two.
const MOST_MENDS: usize = 3;

#[cold]
pub(super) fn refuse(text: &str, problem: Problem) -> Error {
    let fault = problem.fault;
    if matches!(fault, Fault::Empty | Fault::TooLong) {
        return Error::new(fault, vec![example(fault).to_owned()]);
    }
    let mut spellings = Vec::new();
    if text.chars().count() <= LONGEST_QUOTED {
        spellings = mended(text, problem, MOST_MENDS);
    }
    if spellings.is_empty() {
        spellings.push(example(fault).to_owned());
    }
    Error::new(fault, spellings).pointing(text, problem.span().start)
}

/// Those guesses at what was meant which parse. One that needs further mends is a last resort.
fn mended(text: &str, problem: Problem, mends: usize) -> Vec<String> {
    let (mut working, mut further) = (Vec::new(), Vec::new());
    for guess in guesses(text, problem) {
        let guess = guess.replace(is_blank, " ").trim().to_owned();
        match Expression::default().read(&guess) {
            Ok(()) if working.contains(&guess) => {}
            Ok(()) => working.push(guess),
            Err(next) if mends > 1 => further.extend(mended(&guess, next, mends - 1).into_iter().take(1)),
            Err(_) => {}
        }
    }
    further.dedup();
    if working.is_empty() { further } else { working }
}

fn guesses(text: &str, problem: Problem) -> Vec<String> {
    let span = problem.span();
    let (before, found, after) = (&text[..span.start], &text[span.clone()], &text[span.end..]);
    let replaced = |new: &str| format!("{before}{new}{after}");
    let snug = before.trim_end_matches(is_blank);
    let joined = |joint: &str| format!("{snug}{joint}{found}{after}");
    let dice = without_last_words(snug);
    let commented = format!("{dice} # {}", text[dice.len()..].trim_start_matches(is_blank));
    let first = Cursor::new(found).next;
    match problem.fault {
        Fault::AmbiguousReroll => vec![replaced("ro"), replaced("rr")],
        Fault::AmbiguousComparison => comparisons(found).iter().map(|new| replaced(new)).collect(),
        Fault::AmbiguousTarget => {
            let target = after.replace(is_blank, "");
            vec![format!("{snug}cs{found}{target}"), before.to_owned()]
        }
        Fault::Stray if first == ')' => vec![replaced("")],
        Fault::Stray | Fault::UnknownModifier if first == 'x' => {
            let rest: String = found.chars().skip(1).collect();
            vec![replaced(&format!("*{rest}")), replaced(&format!("!{rest}"))]
        }
        Fault::Stray if dice.len() < snug.len() => vec![commented],
        Fault::Stray if first == '(' => vec![joined("*"), commented],
        // Closing the gap in `1d6 2` would make another die.
        Fault::Stray if first.is_numeric() => vec![joined("+"), commented],
        Fault::Stray if found.eq_ignore_ascii_case("d") => vec![format!("{snug}d{}", after.trim_start())],
        Fault::Stray => vec![joined(""), joined("+"), commented],
        Fault::RuleInWords => {
            let modifier = match first {
                'l' => "dl1",
                'h' => "kh1",
                'r' => "ro1",
                'e' => "!",
                _ => "",
            };
            vec![format!("{dice}{modifier}"), commented]
        }
        Fault::UnknownModifier => vec![joined(" ")],
        Fault::MissingTerm if snug.is_empty() => vec![format!("{after} {found}")],
        Fault::MissingTerm => vec![replaced("2")],
        Fault::MissingNumber => vec![replaced(&format!("{found}2"))],
        Fault::Unclosed => vec![format!("{text}{}", if first == '[' { ']' } else { ')' })],
        Fault::NoSides if after.starts_with(is_blank) && found.is_empty() => {
            vec![format!("{before}{}", after.trim_start_matches(is_blank))]
        }
        Fault::NoSides => vec![replaced("6")],
        Fault::TooManyDice => vec![replaced(&MAX_DICE.to_string())],
        Fault::Fraction | Fault::ModifierClash => vec![replaced("")],
        _ => Vec::new(),
    }
}

/// `1d20+5` of `1d20+5 versus DC`.
fn without_last_words(mut text: &str) -> &str {
    while let Some((rest, word)) = text.rsplit_once(is_blank)
        && word.chars().all(char::is_alphabetic)
    {
        text = rest;
    }
    text
}

/// Both readings of `<2`: `1` and `<=2`.
fn comparisons(found: &str) -> Vec<String> {
    let found: String = found.chars().map(fold).collect();
    let (sign, number) = found.split_at(1);
    let Ok(number) = number.parse::<i64>() else { return Vec::new() };
    let strict = match (sign, number) {
        ("<", 2) => "1".to_owned(),
        ("<", _) => format!("<={}", number - 1),
        _ => format!(">={}", number + 1),
    };
    vec![strict, format!("{sign}={number}")]
}

fn example(fault: Fault) -> &'static str {
    match fault {
        Fault::Endless => "1d6!",
        Fault::DivisionByZero => "8d6/2",
        Fault::AdvantageWithoutD20 => "1d20+5 adv",
        Fault::AmbiguousTarget => "6d10cs>=7",
        Fault::AmbiguousReroll | Fault::AmbiguousComparison => "2d6ro<=2",
        Fault::UnknownModifier | Fault::ModifierOrder | Fault::ModifierClash => "4d6ro1kh3",
        _ => "2d6+3",
    }
}
