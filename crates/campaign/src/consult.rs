//! A question that the DM put to a person, and the answer. It changes nothing, so undo passes over it.

use rules::Lang;
use serde::{Deserialize, Serialize};

use crate::{Command, Entry, Error, Reading, Result, Voice, books::call_hash, text};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Consultation {
    pub question: String,
    pub answer: String,
}

impl Consultation {
    pub(crate) fn record(&self, entry: Entry, lang: Lang) -> Result<Entry> {
        let voice = Voice { lang };
        let question = text::argument("question", &self.question, lang)?;
        let answer = text::argument("answer", &self.answer, lang)?;
        if answer.is_empty() {
            return Err(Error::refused(voice.say("consult.empty")));
        }
        let lines = vec![
            voice.colon(&voice.say("consult.question"), &question),
            voice.colon(&voice.say("consult.answer"), &answer),
        ];
        Ok(Entry { command: Command::Consult(Self { question, answer }), lines, ..entry })
    }
}

impl Reading<'_> {
    /// The entry that a recent call made, so that a retry need not trouble a person twice.
    pub fn entry_of_call(&self, call_id: &str) -> Result<Option<Entry>> {
        self.opened.projection().answered(&call_hash(call_id)).map(|seq| self.entry(seq)).transpose()
    }
}
