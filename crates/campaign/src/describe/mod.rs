//! Words for the data of the compendium, generated from that data so that they cannot disagree with it.

mod amounts;
mod effects;
mod entries;
mod features;
mod modifiers;
mod names;
mod origins;
mod powers;
mod traits;
mod when;

use rules::{Compendium, Lang, Name, Potency, Scores, Span, Text};

use crate::Voice;
pub(crate) use names::names_in;

#[derive(Clone, Copy)]
pub(crate) struct Describer<'a> {
    pub voice: Voice,
    pub lang: Lang,
    pub compendium: &'a Compendium,
    /// The numbers of the creature whose power it is, if it is anybody's.
    owner: Option<(Potency, Scores)>,
    /// Names that the compendium has no shelf for: a creature's own powers, pools and statuses.
    names: &'a [Name],
    /// How long the power's effects last, where they do not say.
    duration: Option<Span>,
}

impl<'a> Describer<'a> {
    pub fn new(compendium: &'a Compendium, lang: Lang) -> Self {
        Self { voice: Voice { lang }, lang, compendium, owner: None, names: &[], duration: None }
    }

    pub fn naming(self, names: &'a [Name]) -> Self {
        Self { names, ..self }
    }

    fn owned(self, potency: Potency, scores: Scores) -> Self {
        Self { owner: Some((potency, scores)), ..self }
    }

    fn say(self, key: &str) -> String {
        self.voice.word("describe", key)
    }

    /// A message with one blank in it.
    fn with(self, key: &str, it: impl std::fmt::Display) -> String {
        say!(self, format!("describe.{key}"), it = it)
    }

    /// The same, or nothing if there is nothing to put there.
    fn with_any(self, key: &str, it: String) -> String {
        if it.is_empty() { it } else { self.with(key, it) }
    }

    fn flag(self, holds: bool, key: &str) -> String {
        if holds { self.say(key) } else { String::new() }
    }

    fn narrated(self, text: Option<&Text>) -> String {
        self.with_any("narrated", text.map(|text| text.get(self.lang).to_owned()).unwrap_or_default())
    }

    fn span(self, span: Span) -> String {
        match span {
            Span::Time(time) => self.with("span.time", self.voice.time(time)),
            _ => self.voice.word("describe.span", span),
        }
    }

    fn length(self, span: Span) -> String {
        if let Span::Time(time) = span { self.voice.time(time) } else { self.span(span) }
    }
}
