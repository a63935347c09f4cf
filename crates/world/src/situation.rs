//! How things stand, secrets and all. What may be shown of it is decided in [`crate::sight`].

use std::borrow::Cow;

use rules::{Compendium, Foe, Id, Name, Stage, Text};

use crate::adventure::{
    Attitude, Condition, Daylight, Encounter, Exit, List, Path, Person, Place, Quest, Thing,
};
use crate::invented::Invention;
use crate::state::{Progress, Whereabouts};
use crate::{Adventure, Time, World};

#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub adventure: &'a Adventure,
    pub compendium: &'a Compendium,
    pub world: &'a World,
    pub stage: &'a Stage,
}

impl<'a> Situation<'a> {
    pub fn time(self) -> Time {
        Time::of(self.stage, self.world)
    }

    pub(crate) fn holds(self, condition: Option<&Condition>) -> bool {
        let Some(it) = condition else { return true };
        let world = self.world;
        let all = |ids: &List<Id>, holds: &dyn Fn(Id) -> bool| ids.each().all(holds);
        let stands = |quest, progress| world.quests.get(&quest) == Some(&progress);
        all(&it.flag, &|flag| world.flags.contains(&flag))
            && all(&it.clue, &|clue| world.clues.contains(&clue))
            && all(&it.has, &|goods| self.carried(goods) > 0)
            && it.at.is_none_or(|place| place == world.place)
            && all(&it.visited, &|place| world.visited.contains(&place))
            && all(&it.quest, &|quest| stands(quest, Progress::Active))
            && all(&it.finished, &|quest| stands(quest, Progress::Finished))
            && all(&it.cleared, &|encounter| world.cleared.contains(&encounter))
            && all(&it.met, &|person| world.standing(person).met)
            && all(&it.friendly, &|person| self.attitude(person) == Attitude::Friendly)
            && all(&it.hostile, &|person| self.attitude(person) == Attitude::Hostile)
            && all(&it.dead, &|person| self.is_dead(person))
            && all(&it.with, &|person| world.standing(person).in_party && !self.is_dead(person))
            && it.time.is_none_or(|time| (time == Daylight::Night) == self.time().is_night())
            && it.day <= self.time().day
            && (it.level == 0 || it.level <= self.level())
            && !it.not.as_deref().is_some_and(|not| self.holds(Some(not)))
            && it.enough(|inner| self.holds(Some(inner)))
    }

    pub(crate) fn place(self, id: Id) -> Cow<'a, Place> {
        self.entry(self.adventure.places.get(&id), id, Invention::as_place)
    }

    pub(crate) fn person(self, id: Id) -> Cow<'a, Person> {
        self.entry(self.adventure.people.get(&id), id, Invention::as_person)
    }

    pub(crate) fn thing(self, id: Id) -> Cow<'a, Thing> {
        self.entry(self.adventure.things.get(&id), id, Invention::as_thing)
    }

    pub(crate) fn quest(self, id: Id) -> Cow<'a, Quest> {
        self.entry(self.adventure.quests.get(&id), id, Invention::as_quest)
    }

    fn entry<T: Clone + Default>(
        self,
        written: Option<&'a T>,
        id: Id,
        invented: fn(&Invention) -> T,
    ) -> Cow<'a, T> {
        let invented = || Cow::Owned(self.world.invented.0.get(&id).map(invented).unwrap_or_default());
        written.map_or_else(invented, Cow::Borrowed)
    }

    /// The name of a place, thing, person, encounter, item or hero that is already in play.
    pub fn name(self, id: Id) -> Text {
        let adventure = self.adventure;
        (adventure.places.get(&id).map(|place| place.name.clone()))
            .or_else(|| adventure.things.get(&id).map(|thing| thing.name.clone()))
            .or_else(|| adventure.people.get(&id).map(|person| person.name.clone()))
            .or_else(|| adventure.encounters.get(&id).map(|encounter| encounter.name.clone()))
            .or_else(|| self.world.invented.0.get(&id).map(|invention| invention.name.as_str().into()))
            .or_else(|| self.name_in_rules(id))
            .unwrap_or_else(|| id.as_str().into())
    }

    /// Whether the goods are a thing of the story, and not an item of the rules.
    pub(crate) fn is_thing(self, goods: Id) -> bool {
        self.adventure.things.contains_key(&goods) || self.world.invented.0.contains_key(&goods)
    }

    /// How many of a thing or an item the party has.
    pub fn carried(self, goods: Id) -> u32 {
        if self.is_thing(goods) {
            u32::from(self.whereabouts(goods) == Whereabouts::Carried)
        } else {
            self.items_carried(goods)
        }
    }

    pub(crate) fn whereabouts(self, thing: Id) -> Whereabouts {
        self.world.things.get(&thing).copied().unwrap_or_else(|| {
            let thing = self.thing(thing);
            thing
                .place
                .filter(|_| self.holds(thing.when.as_deref()))
                .map_or(Whereabouts::Gone, Whereabouts::At)
        })
    }

    pub(crate) fn place_of(self, id: Id) -> Option<Id> {
        let (person, standing) = (self.person(id), self.world.standing(id));
        if standing.in_party {
            return (!self.is_dead(id)).then_some(self.world.place);
        }
        let moved = person.moves.iter().find(|step| self.holds(Some(&step.when))).map(|step| step.to);
        moved.or(person.place).filter(|_| !standing.dead && self.holds(person.when.as_deref()))
    }

    /// A companion's life is the rules' to say, since a spell can give it back.
    pub(crate) fn is_dead(self, person: Id) -> bool {
        let standing = self.world.standing(person);
        standing.dead || standing.in_party && self.stage.creature(person).is_some_and(|it| it.is_dead())
    }

    pub(crate) fn is_on_guard(self, person: Id) -> bool {
        let standing = self.world.standing(person);
        !standing.in_party && !standing.beaten
    }

    /// Whether to attack them is a crime: they are no enemy, or one only through the party's own violence.
    pub(crate) fn is_innocent(self, person: Id) -> bool {
        let standing = self.world.standing(person);
        self.world.facing.is_none()
            && (self.attitude(person) != Attitude::Hostile || standing.beaten || standing.witness)
    }

    /// The witness of a murder has nothing to say to the party until won round.
    pub(crate) fn shuns(self, person: Id) -> bool {
        self.world.standing(person).witness && self.attitude(person) == Attitude::Hostile
    }

    /// Which step each quest under way has come to.
    pub(crate) fn steps(self) -> Vec<(Id, Option<usize>)> {
        let active = self.world.quests.iter().filter(|(_, progress)| **progress == Progress::Active);
        active.map(|(&quest, _)| (quest, self.step(quest))).collect()
    }

    pub(crate) fn goal(self, id: Id) -> Text {
        let quest = self.quest(id);
        self.step(id).map_or(&quest.text, |step| &quest.steps[step].text).clone()
    }

    fn step(self, quest: Id) -> Option<usize> {
        self.quest(quest).steps.iter().rposition(|step| self.holds(Some(&step.when)))
    }

    pub(crate) fn fighters(self, encounter: &Encounter) -> impl Iterator<Item = Id> {
        encounter.people.each().filter(move |&id| !self.is_dead(id) && !self.world.standing(id).in_party)
    }

    /// Those of an encounter who are left.
    pub(crate) fn foes_of(self, id: Id) -> Vec<Foe> {
        let encounter = &self.adventure.encounters[&id];
        let mut monsters: Vec<Foe> = Vec::new();
        for (&kind, &count) in &encounter.monsters {
            let lost = self.world.thinned.get(&Path::of(id, kind)).copied().unwrap_or(0);
            monsters.extend((lost..count).map(|_| Foe { spared: encounter.townsfolk, ..Foe::of(kind) }));
        }
        if let Some((first, &hp)) = monsters.first_mut().zip(self.world.wounded.get(&id)) {
            first.hp =
                self.compendium.monsters.get(first.monster).map(|block| hp.min(block.hp.into()) as i32);
        }
        self.fighters(encounter).map(|person| self.as_foe(person)).chain(monsters).collect()
    }

    pub(crate) fn as_foe(self, id: Id) -> Foe {
        let person = self.person(id);
        Foe {
            id: Some(id),
            name: Some(person.name.clone().into()),
            spared: true,
            ..Foe::of(person.stat_block())
        }
    }

    pub(crate) fn foe_name(self, foe: &Foe) -> Option<Name> {
        foe.name.or_else(|| self.compendium.monsters.get(foe.monster).map(|block| block.name))
    }

    pub fn attitude(self, person: Id) -> Attitude {
        let at_first = || self.person(person).attitude;
        self.world.standing(person).attitude.or_else(at_first).unwrap_or(Attitude::Indifferent)
    }

    /// The exits of a place that exist now, found or not.
    pub(crate) fn all_exits(self, from: Id) -> impl Iterator<Item = (Id, Cow<'a, Exit>)> {
        let written = self.adventure.places.get(&from).into_iter().flat_map(|place| &place.exits);
        let written = written.filter(move |(_, exit)| self.holds(exit.when.as_deref()));
        let invented = (self.world.invented.ways_from(from))
            .map(|(to, minutes)| (to, Cow::Owned(Exit { minutes: Some(minutes), ..Exit::default() })));
        written.map(|(&to, exit)| (to, Cow::Borrowed(exit))).chain(invented)
    }

    /// The encounter that waits where the party is.
    pub(crate) fn lurking(self) -> Option<Id> {
        let mut here = self.adventure.encounters.iter().filter(|(_, it)| it.place == Some(self.world.place));
        here.find(|(id, it)| !self.world.cleared.contains(id) && self.holds(it.when.as_deref()))
            .map(|(&id, _)| id)
    }
}
