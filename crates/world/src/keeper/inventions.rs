//! The places, people, quests and facts that the DM adds.

use rules::Id;

use super::{Keeper, Result};
use crate::adventure::Attitude;
use crate::command::{AddNpc, AddPlace, Distance, Remember};
use crate::invented::{Invention, Kind};
use crate::refusal::Sought;
use crate::state::Progress;
use crate::{Event, Refusal, Remark, clip};

const LONGEST_NAME: usize = 80;
/// How much of a description the state keeps, since every call reads and writes the state.
const LONGEST_TEXT: usize = 600;

impl Keeper<'_> {
    pub(super) fn add_place(&mut self, AddPlace { name, text, distance, go }: &AddPlace) -> Result {
        self.refuse_twin(name, self.now().known_places())?;
        self.refuse_place_heard_of(name)?;
        let minutes = distance.unwrap_or(Distance::Adjacent).minutes();
        let id = self.invent(name, text, Kind::Place { beside: self.world.place, minutes })?;
        if *go { self.travel_to(id) } else { Ok(()) }
    }

    /// Someone whom the DM invented elsewhere comes here, as they were.
    pub(super) fn add_npc(&mut self, AddNpc { name, text, attitude, monster, sells }: &AddNpc) -> Result {
        let mut invented = self.world.invented.0.iter();
        let known = invented
            .find(|(_, it)| matches!(it.kind, Kind::Person { .. }) && Id::new(&it.name) == Id::new(name));
        let monster = monster.as_deref().map(|name| self.now().monster_named(name)).transpose()?;
        let wares = sells.iter().map(|name| self.now().ware_named(name));
        let unknown: Vec<Refusal> = wares.clone().filter_map(Result::err).collect();
        if !unknown.is_empty() {
            return Err(Refusal::Several(unknown));
        }
        let sells: Vec<Id> = wares.flatten().collect();
        if let Some((&id, known)) = known.filter(|(id, _)| !self.world.standing(**id).dead) {
            let mut what = known.clone();
            if let Kind::Person { place, monster: block, sells: wares, .. } = &mut what.kind {
                (*place, *block) = (self.world.place, monster.or(*block));
                *wares = if sells.is_empty() { wares.clone() } else { sells };
            }
            self.emit(Event::Invented { id, what });
            attitude.iter().for_each(|&attitude| self.regard(id, attitude));
            return Ok(());
        }
        let met = self.world.people.iter().filter(|(_, standing)| standing.met).map(|(&id, _)| id);
        self.refuse_twin(name, met.collect())?;
        let strangers = self.adventure.people.keys().copied().filter(|&id| !self.world.standing(id).met);
        if self.now().has_heard_of(name, strangers) {
            return Err(Refusal::PersonHeardOf { name: name.clone() });
        }
        let attitude = attitude.unwrap_or(Attitude::Indifferent);
        self.invent(name, text, Kind::Person { place: self.world.place, attitude, monster, sells }).map(drop)
    }

    pub(super) fn remember(&mut self, Remember { fact, pin, quest }: &Remember) -> Result {
        let fact = fact.trim();
        if fact.is_empty() {
            return Err(Refusal::Blank);
        }
        let Some(name) = quest else {
            self.emit(Event::Remembered { fact: fact.to_owned(), pinned: *pin });
            return Ok(());
        };
        if let Some(id) = self.quest_called(name) {
            let name = self.own_quest(id)?.name.clone();
            self.emit(Event::Invented {
                id,
                what: Invention { name, text: clip(fact, LONGEST_TEXT), kind: Kind::Quest },
            });
            self.remark(Remark::Stepped { quest: id });
        } else {
            let id = self.invent(name, fact, Kind::Quest)?;
            self.advance(id, Progress::Active);
        }
        Ok(())
    }

    pub(super) fn finish_own_quest(&mut self, name: &str) -> Result {
        let names: Vec<_> =
            self.world.quests.keys().map(|&id| (id, self.now().quest(id).name.clone())).collect();
        let id = rules::names::find(name, names.iter().map(|(id, name)| (*id, name)))
            .map_err(Sought::Quest.missed())?;
        self.own_quest(id)?;
        self.advance(id, Progress::Finished);
        Ok(())
    }

    fn quest_called(&self, name: &str) -> Option<Id> {
        let fits = |&id: &Id| {
            id == Id::new(name)
                || self.now().quest(id).name.spellings().any(|it| Id::new(it) == Id::new(name))
        };
        self.world.quests.keys().copied().find(fits)
    }

    fn own_quest(&self, id: Id) -> Result<&Invention> {
        let quest = self.world.invented.0.get(&id).ok_or(Refusal::QuestIsWritten)?;
        if self.world.quests[&id] == Progress::Active { Ok(quest) } else { Err(Refusal::QuestIsOver) }
    }

    fn refuse_twin(&self, name: &str, known: Vec<Id>) -> Result {
        let same = |&id: &Id| self.now().is_called(id, name);
        known.into_iter().find(same).map_or(Ok(()), |id| Err(Refusal::NameTaken { id }))
    }

    pub(super) fn invent(&mut self, name: &str, text: &str, kind: Kind) -> Result<Id> {
        if name.chars().count() > LONGEST_NAME {
            return Err(Refusal::LongName { most: LONGEST_NAME });
        }
        let plain = Id::new(name);
        if plain == Id::default() {
            return Err(Refusal::Blank);
        }
        let mut ids = std::iter::once(plain).chain((2..).map(|number| Id::new(&format!("{plain}-{number}"))));
        let id = ids.find(|&id| !self.is_taken(id)).expect("the numbers do not run out");
        let what = Invention { name: name.trim().to_owned(), text: clip(text.trim(), LONGEST_TEXT), kind };
        self.emit(Event::Invented { id, what });
        Ok(id)
    }

    fn is_taken(&self, id: Id) -> bool {
        self.adventure.actions(id).is_some()
            || self.adventure.quests.contains_key(&id)
            || self.world.invented.0.contains_key(&id)
            || self.now().name_in_rules(id).is_some()
    }
}
