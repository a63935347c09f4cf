//! What some play can reach, taking every check as passed and every `not` as holding.

use std::collections::HashSet;

use rules::Id;

use super::Spot;
use super::files::Files;
use super::scripts::{Fact, Scripts};
use crate::Adventure;
use crate::adventure::{Condition, Exit, List, Outcome, Path};

pub fn check(adventure: &Adventure, scripts: &Scripts, files: &mut Files) {
    let mut reach = Reach { adventure, facts: HashSet::new(), opened: HashSet::new() };
    reach.facts.extend([Fact::Begun, Fact::Reached(adventure.opening.start)]);
    while reach.spread(scripts) {}
    let mut expect = |kind: &str, ids: &mut dyn Iterator<Item = &Id>, fact: fn(Id) -> Fact| {
        for &id in ids.filter(|&&id| !reach.facts.contains(&fact(id))) {
            files.error(&Spot::of(kind, id), format!("no play can reach this {kind}"));
        }
    };
    expect("place", &mut adventure.places.keys(), Fact::Reached);
    expect("ending", &mut adventure.endings.keys(), Fact::Ending);
    expect("clue", &mut adventure.clues.keys(), Fact::Clue);
    expect("quest", &mut adventure.quests.keys(), Fact::Started);
}

struct Reach<'a> {
    adventure: &'a Adventure,
    facts: HashSet<Fact>,
    opened: HashSet<Path>,
}

impl Reach<'_> {
    /// Adds what follows from the facts so far, and says whether anything did.
    fn spread(&mut self, scripts: &Scripts) -> bool {
        let before = self.facts.len() + self.opened.len();
        self.walk();
        self.look_around();
        for script in &scripts.outcomes {
            if self.facts.contains(&script.after) && self.can(script.when) {
                self.follow(script.outcome);
            }
        }
        self.facts.len() + self.opened.len() > before
    }

    fn walk(&mut self) {
        let mut ahead: Vec<Id> =
            self.adventure.places.keys().copied().filter(|&id| self.reached(id)).collect();
        while let Some(id) = ahead.pop() {
            let place = &self.adventure.places[&id];
            self.facts.extend(place.wander.map(Fact::Table));
            for (&to, exit) in &place.exits {
                if self.passes(Path::between(id, to), exit) && self.facts.insert(Fact::Reached(to)) {
                    ahead.push(to);
                }
            }
        }
    }

    fn passes(&self, way: Path, exit: &Exit) -> bool {
        let unlocks = exit.lock.is_some() || exit.key.is_none_or(|key| self.has(key));
        (unlocks || self.opened.contains(&way))
            && self.can(exit.when.as_deref())
            && self.can(exit.needs.as_deref())
    }

    fn look_around(&mut self) {
        let lies = |reach: &Self, place: Option<Id>| place.is_some_and(|place| reach.reached(place));
        for (&id, thing) in &self.adventure.things {
            if lies(self, thing.place) && self.can(thing.when.as_deref()) {
                self.facts.insert(Fact::Reached(id));
                self.facts.extend(thing.portable.then_some(Fact::Has(id)));
            }
        }
        for (&id, person) in &self.adventure.people {
            let comes = person.moves.iter().any(|step| self.reached(step.to) && self.can(Some(&step.when)));
            if (comes || lies(self, person.place)) && self.can(person.when.as_deref()) {
                self.facts.insert(Fact::Reached(id));
                self.facts.extend(person.wares().flat_map(|ware| [Fact::Has(ware), Fact::Reached(ware)]));
            }
        }
        for (&id, encounter) in &self.adventure.encounters {
            if lies(self, encounter.place) && self.can(encounter.when.as_deref()) {
                self.facts.insert(Fact::Reached(id));
            }
            if self.reached(id) {
                self.facts.extend(encounter.people.each().map(Fact::Reached));
            }
        }
    }

    fn follow(&mut self, outcome: &Outcome) {
        let mut add = |ids: &List<Id>, fact: fn(Id) -> Fact| self.facts.extend(ids.each().map(fact));
        add(&outcome.set, Fact::Flag);
        add(&outcome.clue, Fact::Clue);
        add(&outcome.give, Fact::Has);
        add(&outcome.give, Fact::Reached);
        add(&outcome.join, Fact::Joined);
        add(&outcome.join, Fact::Reached);
        add(&outcome.start, Fact::Started);
        add(&outcome.finish, Fact::Started);
        add(&outcome.finish, Fact::Finished);
        add(&outcome.clear, Fact::Reached);
        self.facts.extend([outcome.go, outcome.meet, outcome.fight].into_iter().flatten().map(Fact::Reached));
        self.facts.extend(outcome.table.map(Fact::Table).into_iter().chain(outcome.ending.map(Fact::Ending)));
        self.opened.extend(outcome.open.each().map(Path::either_way));
    }

    fn can(&self, condition: Option<&Condition>) -> bool {
        let Some(it) = condition else { return true };
        let all = |ids: &List<Id>, fact: fn(Id) -> Fact| ids.each().all(|id| self.facts.contains(&fact(id)));
        all(&it.flag, Fact::Flag)
            && all(&it.clue, Fact::Clue)
            && all(&it.quest, Fact::Started)
            && all(&it.finished, Fact::Finished)
            && all(&it.with, Fact::Joined)
            && [&it.visited, &it.cleared, &it.met].into_iter().all(|ids| all(ids, Fact::Reached))
            && it.has.each().all(|id| self.has(id))
            && it.at.is_none_or(|place| self.reached(place))
            && it.enough(|inner| self.can(Some(inner)))
    }

    /// Any item can be had, as starting gear or as the DM's reward.
    fn has(&self, id: Id) -> bool {
        !self.adventure.things.contains_key(&id) || self.facts.contains(&Fact::Has(id))
    }

    fn reached(&self, id: Id) -> bool {
        self.facts.contains(&Fact::Reached(id))
    }
}
