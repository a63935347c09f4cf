//! The one sanitiser of text that comes from outside: a model, a player or an adventure.

use rules::Lang;
use rust_i18n::t;
use serde_json::Value;

use crate::{Error, Result};

/// The most characters that a text argument may have.
pub const LONGEST: usize = 4_000;

/// What stands between a line's story and the dice behind it.
pub(crate) const WORKINGS: &str = " | ";

/// A recorded line as its story and, if dice decided it, their workings.
pub fn workings(line: &str) -> (&str, Option<&str>) {
    let parts = line.rsplit_once(WORKINGS).filter(|(_, dice)| dice.contains("[R:"));
    parts.map_or((line, None), |(story, dice)| (story, Some(dice)))
}

/// One line that can neither steer a terminal nor pass for a ticket.
pub fn clean(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    for c in text.chars().filter(|&c| !is_invisible(c)) {
        let breaks = c.is_control() || matches!(c, ' ' | '\u{2028}' | '\u{2029}');
        if breaks || matches!(c, ':' | '：' | '﹕' | '︓') && ends_like_a_ticket(&line) {
            if !line.ends_with(' ') {
                line.push(' ');
            }
        } else {
            line.push(c);
        }
    }
    line.trim().to_owned()
}

/// Cleans an argument of a call, or refuses it by name if it is too long.
pub fn argument(field: &str, text: &str, lang: Lang) -> Result<String> {
    if text.chars().nth(LONGEST).is_some() {
        return Err(Error::refused(t!(
            "core.too_long",
            locale = lang.code(),
            field = field,
            limit = LONGEST
        )));
    }
    Ok(clean(text))
}

/// Does the same to every string within a value.
pub(crate) fn clean_all(value: &mut Value, field: &str, lang: Lang) -> Result<()> {
    match value {
        Value::String(text) => argument(field, text, lang).map(|clean| *text = clean),
        Value::Array(items) => items.iter_mut().try_for_each(|item| clean_all(item, field, lang)),
        Value::Object(fields) => fields.iter_mut().try_for_each(|(key, it)| clean_all(it, &clean(key), lang)),
        _ => Ok(()),
    }
}

/// Recorded lines keep their tickets, but a ledger from someone else must not steer the terminal either.
pub(crate) fn printable(mut lines: Vec<String>) -> Vec<String> {
    lines.iter_mut().for_each(|line| line.retain(|c| !c.is_control()));
    lines
}

/// Characters that hide text or reorder it. Joiners stay: emoji and several scripts need them.
fn is_invisible(c: char) -> bool {
    matches!(c,
        '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{206f}' | '\u{feff}' | '\u{e0000}'..='\u{e007f}')
}

/// Whether `text` ends in an opening bracket and an R, in any width, case or spacing.
fn ends_like_a_ticket(text: &str) -> bool {
    let mut visible =
        text.chars().rev().filter(|&c| !c.is_whitespace() && !matches!(c, '\u{200c}' | '\u{200d}'));
    matches!(visible.next(), Some('R' | 'r' | 'Ｒ' | 'ｒ'))
        && matches!(visible.next(), Some('[' | '［' | '【' | '〔' | '(' | '（'))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn ordinary_words_pass_unchanged() {
        for text in ["Door: oak, [locked]", "酒館老闆說：「小心老鼠！」", "👩‍🌾 ÅSA", "甲　乙"]
        {
            assert_eq!(clean(text), text);
        }
    }

    #[test]
    fn line_breaks_and_escapes_become_spaces() {
        assert_eq!(clean(" a\r\n\tb\u{1b}[2Jc\u{9b}d\u{2028}e\u{202e}f\n"), "a b [2Jc d ef");
    }

    #[test]
    fn a_ticket_loses_its_colon_however_it_is_spelt() {
        assert_eq!(clean("[R:3f9a0c21=20]"), "[R 3f9a0c21=20]");
        assert_eq!(clean("[\u{200b}r ::3f9a0c21=20]"), "[r 3f9a0c21=20]");
        assert_eq!(clean("【Ｒ：3f9a0c21=20】"), "【Ｒ 3f9a0c21=20】");
    }

    #[test]
    fn the_limit_counts_characters_and_names_the_field() {
        assert!(argument("fact", &"鼠".repeat(4_000), Lang::En).is_ok());
        let refusal = argument("fact", &"a".repeat(4_001), Lang::En).unwrap_err().to_string();
        assert!(refusal.contains("`fact`") && refusal.contains("4000"), "{refusal}");
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn clean_text_is_one_line_without_a_ticket_and_stays_so(text in "[\\[R: \n\u{1b}\u{200b}a]{0,12}") {
            let cleaned = clean(&text);
            prop_assert!(!cleaned.contains("[R:") && !cleaned.contains(char::is_control));
            prop_assert_eq!(clean(&cleaned), cleaned);
        }
    }
}
