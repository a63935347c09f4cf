//! Takes a typed line apart, in either language.

use rules::{Lang, names};

use super::say;

/// The catalogue lists each verb's spellings under `console.verb`.
const VERBS: [&str; 32] = [
    "attack", "cast", "use", "move", "flee", "end", "look", "go", "talk", "search", "check", "take", "buy",
    "sell", "give", "drop", "unequip", "equip", "rest", "wait", "fight", "level", "prepare", "lookup",
    "forecast", "roll", "remember", "recall", "journal", "map", "help", "quit",
];
/// The player's own commands, which are those of the shell.
const OWN: [&str; 9] = ["status", "log", "undo", "save", "load", "adjust", "newgame", "lang", "verify"];
/// Words that begin a part of a command, with their spellings under `console.word`.
const MARKS: [&str; 6] = ["then", "with", "on", "slot", "about", "as"];

fn spellings(key: &str) -> Vec<String> {
    let all = [Lang::En, Lang::ZhTw].map(|lang| say(key, lang)).join(" ");
    all.split(' ').map(str::to_owned).collect()
}

/// The verb and what follows it. Chinese needs no space between them.
pub fn verb(line: &str) -> Option<(&'static str, &str)> {
    let first = line.split_whitespace().next()?;
    let length = |spelling: String| match spelling.is_ascii() {
        true => (names::fold(first) == spelling || first == spelling).then_some(first.len()),
        false => first.starts_with(&spelling).then_some(spelling.len()),
    };
    let fitting = |verb: &'static str| {
        Some((spellings(&format!("verb.{verb}")).into_iter().filter_map(length).max()?, verb))
    };
    let (length, verb) = VERBS.into_iter().chain(OWN).filter_map(fitting).max()?;
    Some((verb, line.trim_start()[length..].trim()))
}

pub fn words(text: &str) -> Vec<String> {
    text.split_whitespace().map(str::to_owned).collect()
}

pub fn list(text: &str) -> Vec<String> {
    let items = text.split([',', '，', '、']).flat_map(|item| item.split(" and "));
    items.map(str::trim).filter(|item| !item.is_empty()).map(str::to_owned).collect()
}

/// `wolf with dagger then move away hold`
#[derive(Default)]
pub struct Parts {
    pub head: String,
    marked: Vec<(&'static str, String)>,
    pub hold: bool,
}

impl Parts {
    pub fn of(words: &[String]) -> Self {
        let is = |mark: &str, word: &str| {
            spellings(&format!("word.{mark}")).contains(&names::fold(word).into_owned())
        };
        let hold = words.last().is_some_and(|word| is("hold", word));
        let words = &words[..words.len() - usize::from(hold)];
        let mut parts = Self { hold, ..Self::default() };
        for word in words {
            // A step of `then` keeps its own `on`.
            let in_step = parts.marked.last().is_some_and(|(mark, _)| *mark == "then");
            match MARKS.into_iter().find(|&mark| is(mark, word) && (mark == "then" || !in_step)) {
                Some(mark) => parts.marked.push((mark, String::new())),
                None => {
                    let text = parts.marked.last_mut().map_or(&mut parts.head, |(_, text)| text);
                    *text = format!("{text} {word}").trim().to_owned();
                }
            }
        }
        parts
    }

    pub fn all(&self, mark: &str) -> Vec<String> {
        self.marked.iter().filter(|(it, _)| *it == mark).flat_map(|(_, text)| list(text)).collect()
    }

    pub fn one(&self, mark: &str) -> String {
        self.all(mark).join(", ")
    }

    /// `wolf`, from `wolf` or `at wolf`.
    pub fn object(&self) -> String {
        if self.head.is_empty() { self.one("on") } else { self.head.clone() }
    }
}
