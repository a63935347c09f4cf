//! Knows the whole adventure, and holds each answer against what the state says has been revealed.

use campaign::{Event, State};
use rules::{Id, Text};
use world::adventure::Path;
use world::{Adventure, Event as Change};

use crate::game::Game;

/// A shorter text may be there by chance.
const TELLING: usize = 16;

type Revealed = Box<dyn Fn(&State, &[Event]) -> bool>;

pub struct Auditor {
    /// Each text that has not yet been revealed, and what would reveal it.
    secrets: Vec<(Text, Revealed)>,
}

impl Auditor {
    pub fn new(game: &Game) -> Self {
        let mut auditor = Self { secrets: Vec::new() };
        auditor.learn(&game.campaign().read().unwrap().content().unwrap().adventure);
        auditor
    }

    fn learn(&mut self, adventure: &Adventure) {
        for (&id, clue) in &adventure.clues {
            self.keep(&clue.text, move |state, _| state.world.clues.contains(&id));
        }
        for (&id, place) in &adventure.places {
            self.keep(&place.text, move |state, _| state.world.visited.contains(&id));
            for (&to, exit) in place.exits.iter().filter(|(_, exit)| exit.hidden.is_some()) {
                self.keep(&exit.text, move |state, _| state.world.found.contains(&Path::between(id, to)));
            }
        }
        for (&id, thing) in adventure.things.iter().filter(|(_, thing)| thing.hidden.is_some()) {
            self.keep(&thing.text, move |State { world, .. }, _| {
                world.found.contains(&Path(id, None)) || world.things.contains_key(&id)
            });
        }
        for (&id, person) in &adventure.people {
            self.keep(&person.text, move |state, _| state.world.standing(id).met);
        }
        for (&id, quest) in &adventure.quests {
            self.keep(&quest.text, move |state, _| state.world.quests.contains_key(&id));
        }
        for (&id, ending) in &adventure.endings {
            self.keep(&ending.text, move |state, _| state.world.ending == Some(id));
        }
        for (&id, encounter) in &adventure.encounters {
            let faced = Event::World(Change::Faced { encounter: Some(id) });
            self.keep(&encounter.text, move |_, events| events.contains(&faced));
        }
    }

    fn keep(&mut self, text: &Text, revealed: impl Fn(&State, &[Event]) -> bool + 'static) {
        if text.spellings().all(|spelling| spelling.len() >= TELLING) {
            self.secrets.push((text.clone(), Box::new(revealed)));
        }
    }

    pub fn audit(&mut self, game: &Game, answer: &str, context: &str) {
        let reading = game.campaign().read().unwrap();
        let (state, recap) = (reading.state(), reading.recap().unwrap());
        let events = reading.entry(reading.seq()).unwrap().events;
        self.secrets.retain(|(_, revealed)| !revealed(state, &events));
        let shown = format!("{answer}\n{recap}");
        for (secret, _) in &self.secrets {
            assert!(!shown.contains(secret.get(reading.lang())), "{context}: {secret:?} shows in {shown}");
        }
        assert!(!shown.contains("[R:00000000") && !shown.contains("%{"), "{context}: {shown}");
        let untranslated =
            ["world.", "scene.", "refused."].iter().any(|key| shown.split(key).skip(1).any(starts_a_word));
        assert!(!untranslated && recap.chars().count() < 4000, "{context}: {shown}");
        invariants(state, context);
    }
}

fn starts_a_word(rest: &str) -> bool {
    rest.starts_with(|c: char| c.is_ascii_lowercase())
}

fn invariants(State { stage, world, .. }: &State, context: &str) {
    let holds = |rule: &str, holds: bool| assert!(holds, "{context}: not so: {rule}");
    holds("the party is somewhere that it has been", world.visited.contains(&world.place));
    holds("hit points are within bounds", stage.creatures.iter().all(|it| (0..=it.max_hp).contains(&it.hp)));
    holds("no pile or pack holds none of an item", {
        let piles = world.piles.values().flat_map(|pile| pile.values().copied());
        piles.chain(stage.party().flat_map(|hero| &hero.gear).map(|gear| gear.count)).all(|count| count > 0)
    });
    let is_on_stage = |id: Id| stage.creature(id).is_some_and(|it| it.is_hero());
    holds(
        "every companion is on the stage",
        world.people.iter().all(|(&id, it)| !it.in_party || is_on_stage(id)),
    );
    match &stage.fight {
        Some(_) => {
            let hero = stage.turn().and_then(|id| stage.creature(id));
            holds(
                "a fight waits only for a player",
                hero.is_some_and(|hero| hero.orders.player && hero.is_standing()),
            );
        }
        None => {
            holds("no foe outlasts its fight", stage.foes().next().is_none() && world.fighting.is_empty())
        }
    }
}
