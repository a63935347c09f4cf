use rules::{Id, Lang};
use serde::{Deserialize, Serialize};

use crate::Event;

/// The present of a campaign: all that undo and load move together.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub settings: Settings,
}

/// The player's preferences. Undo and load leave them as they are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub lang: Lang,
}

impl State {
    /// The only way in which a state changes. It holds no rule and rolls nothing.
    pub fn apply(&mut self, event: &Event) {
        match event {
            Event::Language(lang) => self.settings.lang = *lang,
        }
    }

    /// Whose turn it is, in a fight.
    pub fn turn(&self) -> Option<Id> {
        None
    }
}
