//! A whole campaign from its first entry, for the chronicle.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use ledger::{Position, Projection};
use rules::{Id, Lang};
use world::{Charted, Journal};

use super::{Hand, HeroSheet, Passage, passage::rulings};
use crate::lines::world::{Words, lines};
use crate::{Content, Entry, Event, Progress, Reading, Result, Seq, State, books::Books, error::Worded};

pub struct Annals {
    pub lang: Lang,
    pub title: String,
    pub party: Vec<HeroSheet>,
    pub map: Vec<Charted>,
    pub journal: Journal,
    /// Every entry, oldest first.
    pub passages: Vec<Passage>,
    /// The entries that a person's choice shaped, each with the words that say how.
    pub choices: Vec<(Seq, Hand, String)>,
    /// The places reached, by the entries that stand.
    pub route: Vec<(Seq, String)>,
    /// Everyone who was ever in the party.
    pub lives: Vec<Lifeline>,
    /// For each kind of die, how often each face fell. An undone action is left out, since its dice fall again.
    pub faces: BTreeMap<u32, BTreeMap<u32, u64>>,
}

pub struct Lifeline {
    pub name: String,
    /// After each entry that changed them, and that stands.
    pub pulses: Vec<Pulse>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pulse {
    pub seq: Seq,
    pub hp: i32,
    pub max_hp: i32,
}

impl Reading<'_> {
    pub fn annals(&self, progress: Progress) -> Result<Annals> {
        let (content, lang) = (self.content()?, self.lang());
        let (mut books, mut lives) = (Books::default(), IndexMap::new());
        let (mut passages, mut choices, mut route) = (Vec::new(), Vec::new(), Vec::new());
        for line in self.past.pages.after(Position::START) {
            let entry: Entry = self.parse(&line.worded(lang)?)?;
            books.apply(&entry);
            let (passage, state) = (Passage::of(&entry), &*books.present.state);
            choices.extend(
                passage.hand.map(|hand| (entry.seq, hand, choice(&entry, &passage, state, &content))),
            );
            route.extend(entry.events.iter().filter_map(|event| match event {
                Event::World(world::Event::Arrived { name, .. }) => {
                    Some((entry.seq, name.get(lang).to_owned()))
                }
                _ => None,
            }));
            take_pulses(&mut lives, entry.seq, state, lang);
            passages.push(passage);
            if entry.seq == entry.seq.checkpoint() {
                progress(entry.seq.0, self.seq().0);
            }
        }

        Passage::strike_out(&mut passages);
        let stands = |seq: Seq| passages[seq.previous().0 as usize].stands;
        route.retain(|&(seq, _)| stands(seq));
        lives.values_mut().for_each(|life| life.pulses.retain(|pulse| stands(pulse.seq)));
        let mut faces = BTreeMap::<_, BTreeMap<_, _>>::new();
        for die in passages.iter().filter(|passage| passage.stands).flat_map(Passage::dice) {
            *faces.entry(die.sides).or_default().entry(die.face).or_default() += 1;
        }
        Ok(Annals {
            lang,
            title: self.title()?,
            party: self.hero_sheets()?,
            map: self.map()?,
            journal: self.journal()?,
            lives: lives.into_values().filter(|life| !life.pulses.is_empty()).collect(),
            passages,
            choices,
            route,
            faces,
        })
    }
}

fn choice(entry: &Entry, passage: &Passage, state: &State, content: &Content) -> String {
    let words: Vec<_> = if passage.hand == Some(Hand::Ruling) {
        rulings(entry).flat_map(|ruling| lines(Words::new(state, content), ruling)).collect()
    } else {
        passage.sentences.iter().map(|sentence| sentence.story.clone()).collect()
    };
    words.join(" ")
}

fn take_pulses(lives: &mut IndexMap<Id, Lifeline>, seq: Seq, state: &State, lang: Lang) {
    for hero in state.stage.party() {
        let new = || Lifeline { name: hero.name.get(lang).to_owned(), pulses: Vec::new() };
        let pulses = &mut lives.entry(hero.id).or_insert_with(new).pulses;
        if pulses.last().is_none_or(|last| (last.hp, last.max_hp) != (hero.hp, hero.max_hp)) {
            pulses.push(Pulse { seq, hp: hero.hp, max_hp: hero.max_hp });
        }
    }
}
