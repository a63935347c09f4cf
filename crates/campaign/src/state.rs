use std::sync::Arc;

use rules::{Id, Lang, Stage};
use serde::{Deserialize, Serialize};
use world::{Situation, World};

use crate::{Content, Event};

/// The present of a campaign: all that undo and load move together.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub settings: Settings,
    pub stage: Stage,
    pub world: World,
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
            Event::PassedOver { .. }
            | Event::Aimed { .. }
            | Event::Cornered(_)
            | Event::Forestalled { .. }
            | Event::FirstBlow
            | Event::Adjusted => {}
            Event::Rules(event) => self.stage.apply(event),
            Event::World(event) => self.world.apply(event),
        }
    }

    pub fn situation<'a>(&'a self, Content { adventure, compendium }: &'a Content) -> Situation<'a> {
        Situation { adventure, compendium, world: &self.world, stage: &self.stage }
    }

    /// Whose turn it is, in a fight.
    pub fn turn(&self) -> Option<Id> {
        self.stage.turn()
    }

    /// Derives the creatures' sheets, which are not stored. No question about a creature may come before.
    pub(crate) fn ready(self: &mut Arc<Self>, content: &Content) {
        Arc::make_mut(self).stage.ready(&content.compendium);
    }
}
