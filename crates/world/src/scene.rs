//! What the party sees, in one language, built only from [`crate::sight`].

use rules::{Id, Lang, Skill, Text};
use serde::Serialize;

use crate::adventure::{Action, Attitude, Path};
use crate::refusal::Sought;
use crate::remark::Barrier;
use crate::state::Try;
use crate::{Coins, Refusal, Situation, is_default};

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Scene {
    pub place: Seen,
    /// What is true of the place just now.
    pub notes: Vec<String>,
    pub encounter: Option<Standoff>,
    pub exits: Vec<Way>,
    pub people: Vec<Someone>,
    pub things: Vec<Seen>,
    pub carried: Vec<Seen>,
}

/// A place, a thing, a person or an encounter.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Seen {
    pub id: Id,
    pub name: String,
    pub text: String,
    pub actions: Vec<Offer>,
    /// How many can be picked up.
    pub takeable: u32,
}

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Offer {
    pub id: Id,
    pub name: String,
    pub skills: Vec<Skill>,
    pub cost: Coins,
    pub done: bool,
}

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Standoff {
    #[serde_with(skip_apply)]
    #[serde(flatten)]
    pub seen: Seen,
    /// The id, name and number of each kind of foe.
    pub foes: Vec<(Id, String, u32)>,
    pub talk: Vec<Skill>,
    pub sneak: bool,
}

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Way {
    pub id: Id,
    pub name: String,
    pub text: String,
    pub barrier: Option<Barrier>,
    pub visited: bool,
}

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Someone {
    #[serde_with(skip_apply)]
    #[serde(flatten)]
    pub seen: Seen,
    #[serde_with(skip_apply)]
    pub attitude: Attitude,
    pub in_party: bool,
    pub manner: String,
    pub wants: String,
    pub wares: Vec<(Id, String, Coins)>,
}

impl Situation<'_> {
    pub fn scene(self, lang: Lang) -> Scene {
        let here = self.world.place;
        let mut place = self.seen(here, &self.place(here).text, lang);
        let notes = self.adventure.places.get(&here).into_iter().flat_map(|place| &place.notes);
        let notes =
            notes.filter(|note| self.holds(Some(&note.when))).map(|note| note.text.get(lang).to_owned());
        if self.world.facing.is_some() {
            place.actions.clear();
        }
        let thing = |id| self.seen(id, &self.thing(id).text, lang);
        let lying = self
            .things()
            .into_iter()
            .map(|id| Seen { takeable: self.thing(id).portable.into(), ..thing(id) });
        let pile = self.pile().map(|(id, takeable)| Seen {
            id,
            name: self.called(id, lang),
            takeable,
            ..Seen::default()
        });
        Scene {
            place,
            notes: notes.collect(),
            encounter: self.world.facing.map(|id| self.standoff(id, lang)),
            exits: self.ways(lang),
            people: self.people().into_iter().map(|id| self.someone(id, lang)).collect(),
            things: lying.chain(pile).collect(),
            carried: self.carried_things().map(thing).collect(),
        }
    }

    /// The place, person or thing in sight that a name means.
    pub fn in_sight(self, name: &str) -> Result<Id, Refusal> {
        let exits = self.exits(self.world.place).map(|(to, _)| to);
        let pile = self.pile().map(|(item, _)| item);
        self.pick(name, self.targets().into_iter().chain(exits).chain(pile).chain([self.world.place]))
            .map_err(Sought::Target.missed())
    }

    pub fn called(self, id: Id, lang: Lang) -> String {
        self.name(id).get(lang).to_owned()
    }

    /// The text of a place, thing, person or encounter that an event has brought into play.
    pub fn described(self, id: Id, lang: Lang) -> String {
        let encounter = self.adventure.encounters.get(&id).map(|encounter| &encounter.text);
        let (place, thing, person) = (self.place(id), self.thing(id), self.person(id));
        let mut texts = [&place.text, &thing.text, &person.text].into_iter().chain(encounter);
        texts.find(|text| !text.is_empty()).map_or("", |text| text.get(lang)).to_owned()
    }

    /// A skill with which this place can still be searched.
    pub fn untried_search(self) -> Option<Skill> {
        let untried =
            |&skill: &Skill| !self.world.spent_tries.contains(&Try::search(self.world.place, skill));
        [Skill::Perception, Skill::Investigation].into_iter().find(untried)
    }

    fn seen(self, id: Id, text: &Text, lang: Lang) -> Seen {
        let offer = |(action_id, action): (Id, &Action)| Offer {
            id: action_id,
            name: action.name.get(lang).to_owned(),
            skills: action.check.iter().flat_map(|check| check.skill.each()).collect(),
            cost: action.cost,
            done: self.world.done.contains(&Path::of(id, action_id)),
        };
        let actions = self.listed_actions(id).map(offer).collect();
        Seen { id, name: self.called(id, lang), text: text.get(lang).to_owned(), actions, takeable: 0 }
    }

    fn ways(self, lang: Lang) -> Vec<Way> {
        let here = self.world.place;
        let ways = self.exits(here).map(|(to, exit)| Way {
            id: to,
            name: self.called(to, lang),
            text: exit.text.get(lang).to_owned(),
            barrier: self.barrier(here, to, &exit).map(|barrier| match barrier {
                Barrier::Barred { why } => Barrier::Barred { why: why.get(lang).into() },
                barrier => barrier,
            }),
            visited: self.world.visited.contains(&to),
        });
        ways.collect()
    }

    fn someone(self, id: Id, lang: Lang) -> Someone {
        let person = self.person(id);
        Someone {
            seen: self.seen(id, &person.text, lang),
            attitude: self.attitude(id),
            in_party: self.world.standing(id).in_party,
            manner: person.manner.get(lang).to_owned(),
            wants: person.wants.get(lang).to_owned(),
            wares: self.wares(id).into_iter().map(|(id, price)| (id, self.called(id, lang), price)).collect(),
        }
    }

    fn standoff(self, id: Id, lang: Lang) -> Standoff {
        let encounter = &self.adventure.encounters[&id];
        let foes = self.foes_of(id);
        let kinds = foes.chunk_by(|a, b| (a.id, a.monster) == (b.id, b.monster)).filter_map(|kind| {
            let name = self.foe_name(&kind[0])?.get(lang).to_owned();
            Some((kind[0].id.unwrap_or(kind[0].monster), name, kind.len() as u32))
        });
        Standoff {
            seen: self.seen(id, &encounter.text, lang),
            foes: kinds.collect(),
            talk: encounter.talk.iter().flat_map(|talk| talk.skill.each()).collect(),
            sneak: encounter.sneak.is_some(),
        }
    }
}
