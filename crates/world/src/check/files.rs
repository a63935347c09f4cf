//! Reading an adventure's files, and finding the line behind a value.

use std::collections::BTreeMap;

use rules::names::fold;
use rules::{Id, Mistake};
use toml::de::{DeTable, DeValue};
use toml::{Spanned, Table, Value};

use super::{Finding, Gravity, Report, Spot};
use crate::Adventure;

const LONGEST_TEXT: usize = 4000;
const TEXT_FIELDS: [&str; 6] = ["name", "text", "intro", "manner", "wants", "barred"];
/// More findings help nobody, and each costs a count of lines.
const MOST_FINDINGS: usize = 200;

/// The text of each file of an adventure, by its path inside the adventure's folder.
pub type Sources = BTreeMap<String, String>;

pub fn is_homebrew(path: &str) -> bool {
    path.starts_with("homebrew/")
}

struct Source<'a> {
    path: &'a str,
    text: &'a str,
}

#[derive(Default)]
pub(super) struct Files<'a> {
    parsed: Vec<(Source<'a>, Spanned<DeValue<'a>>)>,
    pub merged: Table,
    pub findings: Vec<Finding>,
}

impl<'a> Files<'a> {
    pub fn read(sources: &'a Sources) -> Self {
        let mut files = Self::default();
        for (path, text) in sources.iter().filter(|(path, _)| !is_homebrew(path)) {
            if let Err(finding) = files.add(Source { path, text }) {
                files.findings.push(finding);
            }
        }
        if !files.have_errors() && !files.merged.contains_key("adventure") {
            files.error(
                &Spot::default(),
                "no file has an [adventure] table, with a name, an intro and a start",
            );
        }
        files
    }

    fn add(&mut self, source: Source<'a>) -> Result<(), Finding> {
        rules::parse_toml::<Adventure>(source.path, source.text)?;
        let table: Table = rules::parse_toml(source.path, source.text)?;
        let spans = DeTable::parse(source.text).expect("the file has just been read");
        self.parsed.push((source, Spanned::new(0..0, DeValue::Table(spans.into_inner()))));
        for (kind, entries) in table {
            self.merge(&kind, entries);
        }
        Ok(())
    }

    fn merge(&mut self, kind: &str, entries: Value) {
        let spot = Spot::default().at(kind);
        let Value::Table(entries) = entries else { return self.error(&spot, "write this as a table") };
        if kind == "adventure" && self.merged.contains_key(kind) {
            return self.error(&spot, "another file already has this table");
        }
        for (key, entry) in entries {
            let merged = self.merged.entry(kind).or_insert_with(|| Table::new().into());
            let merged = merged.as_table_mut().expect("only tables are merged");
            if merged.insert(Id::new(&key).to_string(), entry).is_some() {
                self.error(&spot.at(key), "this id is defined twice");
            }
        }
    }

    pub fn check_texts(&mut self, translated: bool) {
        self.check_texts_in(&self.merged.clone().into(), &Spot::default(), translated);
    }

    fn check_texts_in(&mut self, value: &Value, spot: &Spot, translated: bool) {
        let is_text = spot.0.last().is_some_and(|key| TEXT_FIELDS.contains(&key.as_str()));
        let english = value.get("en").unwrap_or(value).as_str().filter(|_| is_text);
        if let Some(english) = english {
            let chinese = value.get("zh").and_then(Value::as_str);
            if chinese.into_iter().chain([english]).any(|text| text.chars().count() > LONGEST_TEXT) {
                self.error(spot, format!("a text holds at most {LONGEST_TEXT} characters"));
            } else if translated && chinese.is_none_or(str::is_empty) {
                self.warn(spot, "the Chinese translation (zh) is missing");
            }
        } else if let Value::Table(table) = value {
            table.iter().for_each(|(key, inner)| self.check_texts_in(inner, &spot.at(key), translated));
        } else if let Value::Array(list) = value {
            list.iter()
                .enumerate()
                .for_each(|(n, inner)| self.check_texts_in(inner, &spot.at(n), translated));
        }
    }

    pub fn error(&mut self, spot: &Spot, message: impl AsRef<str>) {
        self.note(Gravity::Error, spot, message.as_ref());
    }

    pub fn warn(&mut self, spot: &Spot, message: impl AsRef<str>) {
        self.note(Gravity::Warning, spot, message.as_ref());
    }

    fn note(&mut self, kind: Gravity, spot: &Spot, message: &str) {
        if self.findings.iter().filter(|finding| finding.kind == kind).count() >= MOST_FINDINGS {
            return;
        }
        let nearest = self.parsed.iter().map(|(source, root)| (follow(root, &spot.0), source));
        let (path, text, offset) = match nearest.max_by_key(|((depth, _), _)| *depth) {
            Some(((_, offset), source)) => (source.path, source.text, offset),
            None => ("adventure.toml", "", 0),
        };
        let message = if spot.0.is_empty() { message.to_owned() } else { format!("{spot}: {message}") };
        self.findings.push(Finding { kind, ..Mistake::at(path, text, offset, message).into() });
    }

    pub fn have_errors(&self) -> bool {
        self.findings.iter().any(|finding| finding.kind == Gravity::Error)
    }

    pub fn report(mut self) -> Report {
        self.findings.sort();
        Report { merged: (!self.have_errors()).then_some(self.merged), findings: self.findings }
    }
}

/// How many of the keys a file has, and where the last of those begins.
fn follow(root: &Spanned<DeValue>, keys: &[String]) -> (usize, usize) {
    let (mut value, mut depth) = (root, 0);
    for key in keys {
        let inner = match value.get_ref() {
            DeValue::Table(table) => {
                table.iter().find(|(name, _)| fold(name.get_ref()) == fold(key)).map(|(_, inner)| inner)
            }
            list => key.parse::<usize>().ok().and_then(|index| list.get(index)),
        };
        let Some(inner) = inner else { break };
        (value, depth) = (inner, depth + 1);
    }
    (depth, value.span().start)
}
