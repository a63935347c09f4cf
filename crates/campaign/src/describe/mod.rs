//! Words for the data of the compendium, generated from that data so that they cannot disagree with it.

mod effects;
mod entries;
mod features;
mod powers;
mod traits;
mod when;

use rules::{Amount, Compendium, Id, Lang, Name, Potency, Quantity, Scores, Span, Term, Text};

use crate::Voice;

#[derive(Clone, Copy)]
pub(crate) struct Describer<'a> {
    pub voice: Voice,
    pub lang: Lang,
    pub compendium: &'a Compendium,
    /// The numbers of the creature whose power it is, if it is anybody's.
    owner: Option<(Potency, Scores)>,
    /// Names that the compendium has no shelf for: a creature's own powers and pools.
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

    /// `2d6+3`, or `8d6 + 1d6 per slot level above the spell's`.
    fn amount(self, amount: &Amount) -> String {
        use Quantity::*;
        let is_settled = |term: &&Term| match term.times {
            None => true,
            Some(Damage | Spent | Missing | Speed | Slot | Upcast) => false,
            Some(_) => self.owner.is_some(),
        };
        let (potency, scores) = self.owner.unwrap_or_default();
        let settled = Amount(amount.0.iter().filter(is_settled).copied().collect());
        let mut words = settled.handful(|quantity| potency.value(quantity, &scores)).to_string();
        for term in amount.0.iter().filter(|term| !is_settled(term)) {
            words = match (words == "0", term.count < 0) {
                (true, false) => self.term(term),
                (false, false) if term.times == Some(Upcast) => {
                    self.voice.aside(&words, &format!("+{}", self.term(term)))
                }
                (true, true) => format!("-{}", self.term(term)),
                (false, negative) => {
                    format!("{words} {} {}", if negative { '-' } else { '+' }, self.term(term))
                }
            };
        }
        words
    }

    fn term(self, term: &Term) -> String {
        let each =
            Amount([Term { count: term.count.abs(), times: None, over: 1, ..*term }].into_iter().collect());
        let quantity = term.times.map(|it| self.voice.word("quantity", it)).unwrap_or_default();
        let product = match (each.to_string().as_str(), term.times) {
            (each, Some(Quantity::Upcast)) => self.with("per_upcast", each),
            ("1", _) => quantity,
            (each, _) => format!("{each} × {quantity}"),
        };
        if term.over > 1 { format!("{product} ÷ {}", term.over) } else { product }
    }

    fn signed(self, amount: &Amount) -> String {
        let amount = self.amount(amount);
        if amount.starts_with('-') { amount } else { format!("+{amount}") }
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

    /// What an id is called, as far as the rules or the compendium have a name for it.
    pub fn called(self, id: Id) -> String {
        let Compendium { spells, actions, items, .. } = self.compendium;
        let own = self.names.iter().copied().find(|name| name.id() == id);
        let power = own.or(spells.get(id).or(actions.get(id)).map(|power| power.name));
        let name =
            power.or(items.get(id).map(|it| it.name)).or(self.compendium.stat_block(id).map(|it| it.name));
        match (id.as_str().parse::<rules::Condition>(), id.as_str().strip_prefix("slot-"), name) {
            (Ok(condition), ..) => self.voice.word("condition", condition),
            (_, Some(level), _) => say!(self, "fight.slot", slot = level),
            (.., Some(name)) => self.voice.name(name),
            _ => id.as_str().replace('-', " "),
        }
    }

    fn each_called(self, ids: &[Id]) -> impl Iterator<Item = String> {
        ids.iter().map(move |&id| self.called(id))
    }
}
