//! Undo, save and load. They erase nothing: an entry names the earlier one after which the story goes on.

use std::{iter, sync::Arc};

use jiff::Timestamp;
use ledger::{Line, Pages, Position, Seq};
use memchr::memmem::Finder;
use rules::{Lang, names};
use rust_i18n::t;
use serde::{Serialize, de::DeserializeOwned};

use crate::{Command, Entry, Error, Result, Roll, books::Books, error::Worded, text};

const LONGEST_NAME: usize = 64;

const LONGEST_GIST: usize = 140;

/// How many saves a refusal names.
const SAVES_OFFERED: usize = 10;

/// How these commands begin in a line, so that no other line need be parsed.
const SAVE: &str = r#""command":{"save":"#;
const LOAD: &str = r#""command":{"load":"#;
const UNDO: &str = r#""command":{"undo":"#;

/// A named moment of a campaign.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Save {
    pub name: String,
    pub seq: Seq,
    pub time: Timestamp,
}

impl Save {
    fn of(Entry { command, seq, time, .. }: Entry) -> Option<Self> {
        let Command::Save { name } = command else { return None };
        Some(Self { name, seq, time })
    }
}

/// The entries so far, and the language in which to speak of them.
pub(crate) struct Past {
    pub pages: Pages,
    pub lang: Lang,
}

pub(crate) fn save(entry: Entry, name: &str, lang: Lang) -> Result<Entry> {
    let (name, locale) = (text::argument("name", name, lang)?, lang.code());
    let plain = name.chars().all(|c| c.is_alphanumeric() || " -_'".contains(c));
    if !plain || names::fold(&name).is_empty() || name.chars().count() > LONGEST_NAME {
        return Err(Error::refused(t!("core.save.bad_name", locale = locale, limit = LONGEST_NAME)));
    }
    let lines = vec![t!("core.save.done", locale = locale, name = name).into_owned()];
    Ok(Entry { command: Command::Save { name }, lines, ..entry })
}

impl Past {
    pub fn parse<T: DeserializeOwned>(&self, line: &Line) -> Result<T> {
        line.parse().worded(self.lang)
    }

    /// Not generic, so that a crate which reads entries does not compile their decoder again.
    pub fn entry(&self, line: Result<Line>) -> Result<Entry> {
        self.parse(&line?)
    }

    pub fn entry_at(&self, seq: Seq) -> Result<Entry> {
        self.entry(self.pages.line(seq).worded(self.lang))
    }

    /// Every entry, newest first.
    pub fn lines(&self) -> impl Iterator<Item = Result<Line>> {
        self.back_from(self.pages.head())
    }

    pub fn back_from(&self, last: Position) -> impl Iterator<Item = Result<Line>> {
        self.pages.back_from(last).map(|line| line.worded(self.lang))
    }

    /// The entries that no undo or load has taken back, newest first.
    pub fn standing(&self) -> impl Iterator<Item = Result<Line>> {
        self.leaping(|_| true)
    }

    /// Walks backwards. After an entry that rewound, it goes on from where that points, if `follow` agrees.
    fn leaping(&self, follow: impl Fn(&Line) -> bool) -> impl Iterator<Item = Result<Line>> {
        let mut lines = self.back_from(self.pages.head());
        iter::from_fn(move || {
            Some(lines.next()?.and_then(|line| {
                if let Some(seq) = line.second_field("back_to").filter(|&seq| seq < line.seq && follow(&line))
                {
                    lines = self.back_from(self.pages.find(seq).worded(self.lang)?);
                }
                Ok(line)
            }))
        })
    }

    /// The entries among `lines` whose JSON holds `needle`. Only those are parsed.
    pub fn holding(
        &self,
        lines: impl Iterator<Item = Result<Line>>,
        needle: &str,
    ) -> impl Iterator<Item = Result<Entry>> {
        let finder = Finder::new(needle).into_owned();
        let wanted = move |line: &Line| finder.find(line.text().as_bytes()).is_some();
        lines.filter(move |line| line.as_ref().map_or(true, &wanted)).map(|line| self.entry(line))
    }

    /// Every save, newest first, even those on a path that was taken back.
    pub fn saves(&self) -> impl Iterator<Item = Result<Save>> {
        self.holding(self.lines(), SAVE).filter_map(|entry| entry.map(Save::of).transpose())
    }

    /// A load is an action like any other and can be undone. An undo cannot: the next one goes further back.
    pub fn undo(&self, entry: Entry, count: u32, now: &Books) -> Result<Entry> {
        let locale = self.lang.code();
        let is_undo = |line: &Line| line.text().contains(UNDO);
        let actions = self.leaping(is_undo).map(|line| self.entry(line)).filter(|entry| {
            entry.as_ref().map_or(true, |Entry { command, .. }| {
                command.is_action() && !matches!(command, Command::Begin(_) | Command::Undo { .. })
            })
        });
        let mut lines = Vec::new();
        let mut earliest = None;
        for action in actions.take(count as usize) {
            let action = action?;
            lines.push(
                t!("core.undo.done", locale = locale, seq = action.seq, gist = gist(&action)).into_owned(),
            );
            earliest = Some(action.seq);
        }
        match earliest {
            Some(seq) if lines.len() == count as usize => {
                self.restore(Entry { lines, ..entry }, seq.previous(), now)
            }
            Some(_) => Err(Error::refused(t!("core.undo.fewer", locale = locale, count = lines.len()))),
            None => Err(Error::refused(t!("core.undo.nothing", locale = locale))),
        }
    }

    pub fn load(&self, entry: Entry, name: &str, now: &Books) -> Result<Entry> {
        let (name, locale) = (text::argument("name", name, self.lang)?, self.lang.code());
        let Some(save) = self.save_called(&name)? else { return Err(self.no_save_called(&name)?) };
        let line = t!("core.load.done", locale = locale, name = save.name, seq = save.seq);
        self.restore(Entry { lines: vec![line.into_owned()], ..entry }, save.seq, now)
    }

    /// The newest. An earlier load of it knows where it is, so trying a fight again never reads far back.
    fn save_called(&self, name: &str) -> Result<Option<Save>> {
        let finders = [SAVE, LOAD].map(Finder::new);
        for line in self.lines() {
            let line = line?;
            if finders.iter().all(|finder| finder.find(line.text().as_bytes()).is_none()) {
                continue;
            }
            let entry: Entry = self.parse(&line)?;
            if let Command::Save { name: called } | Command::Load { name: called } = &entry.command
                && names::fold(called) == names::fold(name)
            {
                return Ok(Save::of(entry.back_to.map_or(Ok(entry), |saved| self.entry_at(saved))?));
            }
        }
        Ok(None)
    }

    fn no_save_called(&self, name: &str) -> Result<Error> {
        let mut others = Vec::new();
        for save in self.saves() {
            let Save { name, .. } = save?;
            if others.len() < SAVES_OFFERED && !others.contains(&name) {
                others.push(name);
            }
        }
        Ok(Error::refused(if others.is_empty() {
            t!("core.load.none", locale = self.lang.code())
        } else {
            t!("core.load.unknown", locale = self.lang.code(), name = name, saves = others.join(", "))
        }))
    }

    fn restore(&self, entry: Entry, seq: Seq, now: &Books) -> Result<Entry> {
        let mut then = self.pages.project::<Books>(seq).worded(self.lang)?.present;
        Arc::make_mut(&mut then.state).settings = now.present.state.settings;
        Ok(Entry { back_to: Some(seq), restored: Some(then), ..entry })
    }
}

/// How an action began, without the tickets that an audit would take for new ones.
fn gist(action: &Entry) -> String {
    let stories: Vec<_> = action.lines.iter().map(|line| text::workings(line).0).collect();
    let untagged = |story: String, roll: &Roll| story.replace(&roll.tag(), "");
    let story = action.rolls.iter().fold(stories.join(" "), untagged);
    story.char_indices().nth(LONGEST_GIST).map_or(story.clone(), |(end, _)| format!("{}…", &story[..end]))
}
