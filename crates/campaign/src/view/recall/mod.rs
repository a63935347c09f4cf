//! Finds facts, people and past events by their words, in one pass over the ledger.

mod search;

use memchr::memmem::{Finder, FinderRev};
use rules::names::fold;
use rust_i18n::t;
use serde::{Deserialize, Serialize};

use super::recap::known;
use crate::lines::world::Words;
use crate::{Error, Reading, Result, text};
use search::{Kind, Search};

/// A mystery may turn on any one clue, so these ask for all.
const CLUES: [&str; 3] = ["clue", "clues", "線索"];

#[derive(Debug, Serialize)]
pub struct Recalled {
    /// The best first. What happened is led by the number of its entry: `#12 …`.
    pub lines: Vec<String>,
}

impl Reading<'_> {
    pub fn recall(&self, query: &str) -> Result<Recalled> {
        let locale = self.lang().code();
        let mut search = Search::new(&text::argument("query", query, self.lang())?);
        if search.is_empty() {
            return Err(Error::refused(t!("scene.recall.no_words", locale = locale)));
        }
        if CLUES.contains(&fold(query).as_ref()) && !self.state().world.clues.is_empty() {
            let line = |clue: &String| text::clean(&t!("world.learnt", locale = locale, text = clue));
            return Ok(Recalled { lines: self.journal()?.clues.iter().map(line).collect() });
        }
        for line in known(Words::new(self.state(), &*self.content()?)) {
            search.offer(Kind::Known, None, &line);
        }
        let (lines_begin, remembers) = (FinderRev::new("\"lines\":["), Finder::new("{\"remembered\":"));
        for entry in self.standing_lines() {
            let entry = entry?;
            let json = entry.text();
            // An undo quotes what it took back.
            let Some(start) = lines_begin.rfind(json).filter(|_| entry.second_field("back_to").is_none())
            else {
                continue;
            };
            let list = &json[start + lines_begin.needle().len() - 1..];
            if search.touches(list) {
                let kind = if remembers.find(json.as_bytes()).is_some() { Kind::Fact } else { Kind::Event };
                let lines = Vec::<String>::deserialize(&mut serde_json::Deserializer::from_str(list));
                for line in lines.iter().flatten() {
                    search.offer(kind, Some(entry.seq), text::workings(line).0);
                }
            }
        }
        let (lines, has_more) = search.best();
        let mut lines = text::printable(lines);
        lines.extend(has_more.then(|| t!("scene.recall.more", locale = locale).into_owned()));
        if lines.is_empty() {
            lines.push(t!("scene.recall.nothing", locale = locale).into_owned());
        }
        Ok(Recalled { lines })
    }
}
