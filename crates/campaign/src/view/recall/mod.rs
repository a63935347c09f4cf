//! Finds facts, people and past events by their words, in one pass over the ledger.

mod search;

use memchr::memmem::{Finder, FinderRev};
use rust_i18n::t;
use serde::{Deserialize, Serialize};

use super::recap::known;
use crate::lines::world::Words;
use crate::{Error, Reading, Result, text};
use search::{Kind, Search};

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
        let mut lines = text::printable(search.best());
        if lines.is_empty() {
            lines.push(t!("scene.recall.nothing", locale = locale).into_owned());
        }
        Ok(Recalled { lines })
    }
}
