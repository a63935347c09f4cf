//! What the party has learnt, in one language: its quests, clues, acquaintances and map.

use rules::{Id, Lang, Text};
use serde::Serialize;

use crate::adventure::Attitude;
use crate::{Progress, Situation};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Journal {
    pub quests: Vec<Task>,
    pub clues: Vec<String>,
    pub people: Vec<Acquaintance>,
    pub pinned: Vec<String>,
    pub recent: Vec<String>,
    pub ending: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Task {
    pub name: String,
    pub text: String,
    pub progress: Progress,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Acquaintance {
    pub name: String,
    pub text: String,
    pub attitude: Attitude,
    pub dead: bool,
    pub murdered: bool,
    pub in_party: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Charted {
    pub id: Id,
    pub name: String,
    pub here: bool,
    pub visited: bool,
    pub exits: Vec<Id>,
}

impl Situation<'_> {
    pub fn journal(self, lang: Lang) -> Journal {
        let words = |text: &Text| text.get(lang).to_owned();
        let met = self.world.people.iter().filter(|(_, standing)| standing.met);
        let acquaintances = met.map(|(&id, standing)| Acquaintance {
            name: self.called(id, lang),
            text: words(&self.person(id).text),
            attitude: self.attitude(id),
            dead: self.is_dead(id),
            murdered: standing.murdered,
            in_party: standing.in_party,
        });
        Journal {
            quests: self.world.quests.keys().filter_map(|&id| self.task(id, lang)).collect(),
            clues: self.world.clues.iter().map(|id| words(&self.adventure.clues[id].text)).collect(),
            people: acquaintances.collect(),
            pinned: self.world.pinned.iter().map(ToString::to_string).collect(),
            recent: self.world.recent.iter().map(ToString::to_string).collect(),
            ending: self.world.ending.map(|id| words(&self.adventure.endings[&id].name)),
        }
    }

    pub fn map(self, lang: Lang) -> Vec<Charted> {
        let chart = |id| Charted {
            id,
            name: self.called(id, lang),
            here: id == self.world.place,
            visited: self.world.visited.contains(&id),
            exits: self.exits(id).map(|(to, _)| to).collect(),
        };
        self.known_places().into_iter().map(chart).collect()
    }

    /// The name and the present goal of a quest that has started.
    pub fn task(self, id: Id, lang: Lang) -> Option<Task> {
        let (quest, &progress) = (self.quest(id), self.world.quests.get(&id)?);
        Some(Task {
            name: quest.name.get(lang).to_owned(),
            text: self.goal(id).get(lang).to_owned(),
            progress,
        })
    }
}
