//! The words for what happens in the world, and for what it refuses.

mod events;
mod hazards;
mod measures;
mod refusals;
mod repeats;

use std::fmt::Display;
use std::ops::Deref;

use rules::{Id, Skill};
use world::{Barrier, Coins, Situation};

use super::Voice;
use crate::{Content, State};
pub(crate) use events::lines;
pub(crate) use measures::time;
pub use measures::{coins, whereabouts};
pub(crate) use refusals::refuse;
pub(crate) use repeats::is_told;

/// A moment of the story, and the language in which to speak of it.
#[derive(Clone, Copy)]
pub(crate) struct Words<'a> {
    pub now: Situation<'a>,
    voice: Voice,
}

impl Deref for Words<'_> {
    type Target = Voice;

    fn deref(&self) -> &Voice {
        &self.voice
    }
}

impl<'a> Words<'a> {
    pub fn new(state: &'a State, content: &'a Content) -> Self {
        Self { now: state.situation(content), voice: Voice { lang: state.settings.lang } }
    }

    /// A word of one of the world's closed lists.
    pub fn term(self, word: impl Display) -> String {
        self.say(&format!("world.word.{word}"))
    }

    pub fn called(self, id: Id) -> String {
        self.now.called(id, self.lang)
    }

    pub fn coins(self, amount: Coins) -> String {
        coins(amount, self.lang)
    }

    pub fn skills(self, skills: &[Skill]) -> String {
        self.words("skill", skills).join("/")
    }

    pub fn barrier(self, barrier: &Barrier) -> String {
        match *barrier {
            Barrier::Barred { ref why } if !why.is_empty() => why.get(self.lang).to_owned(),
            Barrier::Barred { .. } => self.say("world.barrier.barred"),
            Barrier::Guarded { guard, sneakable } => {
                let key = if sneakable { "world.barrier.sneakable" } else { "world.barrier.guarded" };
                say!(self, key, guard = self.called(guard))
            }
            Barrier::Locked { pickable: true } => self.say("world.barrier.pickable"),
            Barrier::Locked { pickable: false } => self.say("world.barrier.locked"),
        }
    }

    fn stopped(self, to: Id, barrier: &Barrier) -> String {
        say!(self, "world.stopped", to = self.called(to), why = self.barrier(barrier))
    }
}
