//! The small words and the punctuation that all lines share.

use std::fmt::Display;

use enumset::{EnumSet, EnumSetType};
use rules::names::fold;
use rules::{Among, Compendium, Creature, Feet, Id, Lang, Name, Seconds};

/// A way of speaking: one language's words, and how it joins them.
#[derive(Clone, Copy, Debug)]
pub struct Voice {
    pub lang: Lang,
}

impl Voice {
    pub fn say(self, key: &str) -> String {
        say!(self, key)
    }

    /// A word of one of the rules' closed lists, such as `("skill", Skill::Athletics)`.
    pub fn word(self, list: &str, word: impl Display) -> String {
        self.say(&format!("{list}.{word}"))
    }

    pub fn words(self, list: &str, words: impl IntoIterator<Item = impl Display>) -> Vec<String> {
        words.into_iter().map(|word| self.word(list, word)).collect()
    }

    /// The member of such a list that a word means, in whichever language.
    pub(crate) fn meaning<T: EnumSetType + Display>(list: &str, written: &str) -> Option<T> {
        let written = fold(written);
        let is_meant = |word: &T| {
            [Lang::En, Lang::ZhTw].iter().any(|&lang| fold(&Self { lang }.word(list, word)) == written)
        };
        EnumSet::all().iter().find(is_meant)
    }

    pub fn name(self, name: Name) -> String {
        self.spaced(crate::text::clean(name.get(self.lang)))
    }

    pub fn item(self, compendium: &Compendium, item: Id) -> String {
        compendium.items.get(item).map_or_else(|| item.to_string(), |item| self.name(item.name))
    }

    /// The name of one of a creature's powers or pools.
    pub fn power(self, creature: Option<&Creature>, id: Id) -> String {
        let powers = creature.into_iter().flat_map(|it| it.powers().map(|known| known.power.name));
        let pools = creature.into_iter().flat_map(|it| it.sheet().pools.iter().map(|pool| pool.0));
        powers
            .chain(pools)
            .chain([rules::Orders::opportunity_attack()])
            .chain(creature.into_iter().flat_map(|it| it.powers().flat_map(|known| it.riders(known.id()))))
            .find(|name| name.id() == id)
            .map_or_else(|| id.to_string(), |name| self.name(name))
    }

    /// What was picked, or could be, in one of a hero's choices.
    pub fn picks(self, compendium: &Compendium, among: &Among, picks: &[Id]) -> String {
        self.list(picks.iter().map(|&id| match among {
            Among::Ability => format!("{} +1", self.word("ability", id)),
            Among::Skill | Among::Expertise => self.word("skill", id),
            _ => self.name(among.name_of(id, compendium)),
        }))
    }

    /// The items that are not empty, with the mark called `join.<mark>` between them.
    pub fn join(self, mark: &str, items: impl IntoIterator<Item = String>) -> String {
        self.series(mark, mark, items)
    }

    /// `a, b, c`
    pub fn list(self, items: impl IntoIterator<Item = String>) -> String {
        self.join("comma", items)
    }

    /// `a, b and c`
    pub fn all(self, items: impl IntoIterator<Item = String>) -> String {
        self.series("comma", "and", items)
    }

    /// `a, b or c`
    pub fn any(self, items: impl IntoIterator<Item = String>) -> String {
        self.series("comma", "or", items)
    }

    pub fn series(self, mark: &str, last_mark: &str, items: impl IntoIterator<Item = String>) -> String {
        let mut items = items.into_iter().filter(|item| !item.is_empty()).peekable();
        let mut series = items.next().unwrap_or_default();
        while let Some(item) = items.next() {
            series += &self.word("join", if items.peek().is_some() { mark } else { last_mark });
            series += &item;
        }
        series
    }

    /// `text (aside)`
    pub fn aside(self, text: &str, aside: &str) -> String {
        if aside.is_empty() { text.to_owned() } else { say!(self, "join.aside", text = text, aside = aside) }
    }

    /// `name: text`
    pub fn colon(self, name: &str, text: &str) -> String {
        if text.is_empty() { name.to_owned() } else { say!(self, "join.colon", name = name, text = text) }
    }

    /// `1 hour`, `3 hours`
    pub fn count(self, count: u64, unit: &str) -> String {
        say!(self, format!("unit.{unit}.{}", if count == 1 { "one" } else { "many" }), count = count)
    }

    pub fn feet(self, feet: Feet) -> String {
        say!(self, "unit.feet", count = feet)
    }

    pub fn time(self, time: Seconds) -> String {
        let (count, unit) = time.in_units();
        self.count(count, unit)
    }

    /// `Arrow ×20`
    pub fn counted(self, name: &str, count: u64) -> String {
        if count == 1 { name.to_owned() } else { format!("{name} ×{count}") }
    }

    /// Chinese sets Latin letters and digits apart with a space, and a name may begin or end in either.
    pub fn spaced(self, text: String) -> String {
        if self.lang == Lang::En {
            return text;
        }
        let is_han = |c: char| ('\u{3400}'..='\u{9fff}').contains(&c);
        let clash = |a: char, b: char| is_han(a) && b.is_ascii_alphanumeric();
        let mut spaced = String::with_capacity(text.len() + 8);
        for c in text.chars() {
            spaced.extend(spaced.ends_with(|last| clash(last, c) || clash(c, last)).then_some(' '));
            spaced.push(c);
        }
        spaced
    }
}
