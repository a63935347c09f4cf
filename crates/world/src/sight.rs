//! The one filter between the adventure and everything that leaves the engine.
//!
//! Views are built from these functions, and the names in a command are looked up only among what they return. So a
//! secret can be neither shown nor guessed at, and no refusal suggests it. The entries themselves are private to this
//! crate, apart from the raw [`Adventure`](crate::Adventure).

use std::borrow::Cow;

use indexmap::IndexSet;
use rules::names::{self, Unmatched};
use rules::{Id, Text};

use crate::adventure::{Action, Attitude, Exit, Path};
use crate::remark::Barrier;
use crate::state::Whereabouts;
use crate::{Coins, Situation};

impl<'a> Situation<'a> {
    /// The exits that the party knows of, from a place that it has been to.
    pub(crate) fn exits(self, from: Id) -> impl Iterator<Item = (Id, Cow<'a, Exit>)> {
        let been = self.world.visited.contains(&from);
        // Foes leave the party no time to see more than the way back.
        let foes_here = from == self.world.place && self.world.facing.is_some();
        self.all_exits(from).filter(move |(to, exit)| {
            let found = exit.hidden.is_none() || self.world.found.contains(&Path::between(from, *to));
            been && found && (!foes_here || self.world.came_from == Some(*to))
        })
    }

    pub(crate) fn exit(self, to: Id) -> Option<Cow<'a, Exit>> {
        self.exits(self.world.place).find(|(id, _)| *id == to).map(|(_, exit)| exit)
    }

    pub(crate) fn barrier(self, from: Id, to: Id, exit: &Exit) -> Option<Barrier> {
        // The way that the party came in by is always open to a retreat.
        if from == self.world.place && self.world.facing.is_some() {
            return None;
        }
        if !self.holds(exit.needs.as_deref()) {
            return Some(Barrier::Barred { why: exit.barred.clone() });
        }
        if self.world.opened.contains(&Path::between(from, to)) {
            return None;
        }
        let on_watch = |&guard: &Id| {
            self.place_of(guard) == Some(from)
                && self.attitude(guard) != Attitude::Friendly
                && self.is_on_guard(guard)
        };
        if let Some(guard) = exit.guard.filter(on_watch) {
            return Some(Barrier::Guarded { guard, sneakable: exit.sneak.is_some() });
        }
        let has_key = exit.key.is_some_and(|key| self.carried(key) > 0);
        ((exit.key.is_some() || exit.lock.is_some()) && !has_key)
            .then_some(Barrier::Locked { pickable: exit.lock.is_some() })
    }

    pub(crate) fn shut_exits(self) -> Vec<Id> {
        let here = self.world.place;
        self.exits(here)
            .filter(|(to, exit)| self.barrier(here, *to, exit).is_some())
            .map(|(to, _)| to)
            .collect()
    }

    /// The places that the party has been to, or has seen a way to.
    pub(crate) fn known_places(self) -> Vec<Id> {
        let mut known = self.world.visited.clone();
        known.extend(self.world.visited.iter().flat_map(|&from| self.exits(from)).map(|(to, _)| to));
        known.into_iter().collect()
    }

    /// Whether a place, a person or a thing can be named to the player.
    pub fn knows(self, id: Id) -> bool {
        self.world.standing(id).met || self.things().contains(&id) || self.known_places().contains(&id)
    }

    /// Everything in sight, and every action on offer that has not been taken.
    pub(crate) fn offers(self) -> IndexSet<Path> {
        // Foes keep the party from its companions and its packs, but those are no news afterwards.
        let companions = self.world.people.iter().filter(|(_, it)| it.in_party).map(|(&id, _)| id);
        let people: Vec<Id> = self.people().into_iter().chain(companions).collect();
        let exits = self.exits(self.world.place).map(|(to, _)| to);
        let in_sight = people.iter().copied().chain(self.things()).chain(exits).map(|id| Path(id, None));
        let owners = self.targets().into_iter().chain(people.iter().copied()).chain(self.carried_things());
        let actions = owners
            .filter(|&owner| !self.is_dead(owner))
            .flat_map(|owner| self.listed_actions(owner).map(move |(id, _)| Path::of(owner, id)));
        in_sight.chain(actions.filter(|action| !self.world.done.contains(action))).collect()
    }

    pub(crate) fn people(self) -> Vec<Id> {
        self.present().filter(|_| self.world.facing.is_none()).collect()
    }

    /// Everyone here, even while foes hold the party's attention.
    pub(crate) fn present(self) -> impl Iterator<Item = Id> {
        let everyone =
            self.adventure.people.keys().copied().chain(self.world.invented.people_at(self.world.place));
        everyone.filter(move |&id| self.place_of(id) == Some(self.world.place))
    }

    /// The things in plain sight here.
    pub(crate) fn things(self) -> Vec<Id> {
        let moved = self.world.things.keys().filter(|id| !self.adventure.things.contains_key(*id));
        let here =
            |id| self.world.facing.is_none() && self.whereabouts(id) == Whereabouts::At(self.world.place);
        self.adventure
            .things
            .keys()
            .chain(moved)
            .copied()
            .filter(|&id| here(id) && !self.is_hidden(id))
            .collect()
    }

    pub(crate) fn is_hidden(self, thing: Id) -> bool {
        self.thing(thing).hidden.is_some()
            && !self.world.things.contains_key(&thing)
            && !self.world.found.contains(&Path(thing, None))
    }

    pub(crate) fn carried_things(self) -> impl Iterator<Item = Id> {
        self.world.things.iter().filter(|(_, place)| **place == Whereabouts::Carried).map(|(&id, _)| id)
    }

    /// The items that lie here, and how many.
    pub(crate) fn pile(self) -> impl Iterator<Item = (Id, u32)> {
        let pile = self.world.piles.get(&self.world.place).filter(|_| self.world.facing.is_none());
        pile.into_iter().flatten().map(|(&item, &count)| (item, count))
    }

    /// Whatever the party can turn its attention to.
    pub(crate) fn targets(self) -> Vec<Id> {
        if let Some(encounter) = self.world.facing {
            return vec![encounter];
        }
        let here = [self.world.place];
        self.people().into_iter().chain(self.things()).chain(self.carried_things()).chain(here).collect()
    }

    /// The actions of a target that can be taken now, listed or not.
    pub(crate) fn open_actions(self, owner: Id) -> impl Iterator<Item = (Id, &'a Action)> {
        let actions = self.adventure.actions(owner).filter(|_| !self.shuns(owner)).into_iter().flatten();
        let fought = self.stage.fight.is_some() && self.world.facing == Some(owner);
        actions
            .filter(move |(_, action)| !fought || action.ends_fight(owner))
            .filter(move |(_, action)| self.holds(action.when.as_deref()))
            .map(|(&id, action)| (id, action))
    }

    pub(crate) fn listed_actions(self, owner: Id) -> impl Iterator<Item = (Id, &'a Action)> {
        self.open_actions(owner).filter(|(_, action)| !action.unlisted)
    }

    /// What a person has for sale, with its price.
    pub(crate) fn wares(self, seller: Id) -> Vec<(Id, Coins)> {
        let person = self.person(seller);
        let in_stock = |&ware: &Id| !self.is_thing(ware) || !self.world.things.contains_key(&ware);
        let price = |ware| person.prices.get(&ware).copied().or_else(|| self.list_price(ware));
        person.wares().filter(in_stock).filter_map(|ware| Some((ware, price(ware)?))).collect()
    }

    /// The one of these that a player means, by id, name or alias.
    pub(crate) fn pick(self, name: &str, among: impl IntoIterator<Item = Id>) -> Result<Id, Unmatched> {
        let spellings: Vec<(Id, Text)> =
            among.into_iter().flat_map(|id| self.names(id).map(move |name| (id, name))).collect();
        names::find(name, spellings.iter().map(|(id, text)| (*id, text)))
    }

    /// Whether a name fits one of these, and a quest or a clue has already used it. That tells no secret.
    pub(crate) fn has_heard_of(self, name: &str, among: impl IntoIterator<Item = Id>) -> bool {
        let folded = names::fold(name);
        // Whole words in English. Chinese has no spaces to go by.
        let words = if folded.is_ascii() { format!("-{folded}-") } else { folded.to_string() };
        let mentions =
            |text: &Text| text.spellings().any(|it| format!("-{}-", names::fold(it)).contains(&words));
        let in_quest = |&id: &Id| mentions(&self.goal(id));
        let mut written = self.world.quests.keys().filter(|id| self.adventure.quests.contains_key(*id));
        let is_told = written.any(in_quest)
            || self.world.clues.iter().any(|id| mentions(&self.adventure.clues[id].text));
        is_told && !matches!(self.pick(name, among), Err(Unmatched::Unknown { .. }))
    }

    /// Whether this is the whole of its id, its name or an alias.
    pub(crate) fn is_called(self, id: Id, name: &str) -> bool {
        let name = names::fold(name);
        id.as_str() == name || self.names(id).any(|text| text.spellings().any(|it| names::fold(it) == name))
    }

    fn names(self, id: Id) -> impl Iterator<Item = Text> {
        let adventure = self.adventure;
        let aliases = (adventure.places.get(&id).map(|place| &place.aliases))
            .or_else(|| adventure.things.get(&id).map(|thing| &thing.aliases))
            .or_else(|| adventure.people.get(&id).map(|person| &person.aliases));
        let aliases = aliases.into_iter().flat_map(|all| all.iter()).map(|alias| alias.as_str().into());
        std::iter::once(self.name(id)).chain(aliases)
    }
}
