//! Every id that an adventure uses must name something.

use std::collections::HashSet;

use rules::names::{self, Unmatched};
use rules::{Compendium, Id, Illegal, Text};

use super::Spot;
use super::files::Files;
use super::scripts::Scripts;
use crate::adventure::{Condition, Hero, Outcome, Path};
use crate::{Adventure, MOST_FOES};

#[derive(Clone, Copy, strum::Display)]
#[strum(serialize_all = "lowercase")]
enum Kind {
    Place,
    Thing,
    Person,
    Encounter,
    Clue,
    Quest,
    Table,
    Ending,
    Monster,
    Item,
    Class,
    #[strum(serialize = "thing or item")]
    Goods,
    #[strum(serialize = "outcome that sets the flag")]
    Flag,
}

struct References<'a, 'f> {
    adventure: &'a Adventure,
    compendium: &'a Compendium,
    flags: HashSet<Id>,
    files: &'a mut Files<'f>,
}

pub fn check(adventure: &Adventure, scripts: &Scripts, compendium: &Compendium, files: &mut Files) {
    let flags = scripts.outcomes.iter().flat_map(|script| script.outcome.set.each()).collect();
    let mut references = References { adventure, compendium, flags, files };
    references.shared_ids();
    references.opening();
    references.places();
    references.things_and_people();
    references.encounters();
    references.old_flags();
    scripts.conditions.iter().for_each(|(spot, condition)| references.condition(spot, condition));
    scripts.outcomes.iter().for_each(|script| references.outcome(&script.spot, script.outcome));
    for (spot, action) in &scripts.actions {
        if action.check.as_ref().map_or(action.unlisted, |check| check.skill.is_empty()) {
            files.error(spot, "this action needs a check with a skill");
        }
    }
}

impl References<'_, '_> {
    fn shared_ids(&mut self) {
        let mut taken = HashSet::new();
        for kind in [Kind::Place, Kind::Thing, Kind::Person, Kind::Encounter] {
            for id in self.ids(kind) {
                let spot = Spot::of(&kind.to_string(), id);
                if !taken.insert(id) {
                    self.files.error(&spot, "a place, thing, person or encounter already has this id");
                } else if matches!(kind, Kind::Thing) && self.exists(Kind::Item, id) {
                    self.files.error(&spot, "an item already has this id");
                }
            }
        }
    }

    fn opening(&mut self) {
        let (spot, opening) = (Spot::default().at("adventure"), &self.adventure.opening);
        self.expect(spot.at("start"), Kind::Place, [opening.start]);
        self.hero(spot.at("hero"), opening.hero.as_ref());
        if opening.hour.is_some_and(|hour| hour > 23) {
            self.files.error(&spot.at("hour"), "an hour runs from 0 to 23");
        }
    }

    fn hero(&mut self, spot: Spot, hero: Option<&Hero>) {
        let Some(hero) = hero else { return };
        self.expect(spot.at("class"), Kind::Class, [hero.class]);
        self.expect(spot.at("wields"), Kind::Item, hero.wields.each());
        self.expect(spot.at("carries"), Kind::Item, hero.carries.keys().copied());
        let (field, mistake) = match hero.ready(self.compendium) {
            Ok(_) | Err(Illegal::Class(_)) => return,
            Err(Illegal::Level(_)) => ("level", format!("there is no ready {} of this level", hero.class)),
            Err(Illegal::Species(_)) => ("species", "there is no such species".into()),
            Err(Illegal::Background(_)) => ("background", "there is no such background".into()),
            Err(Illegal::Scores) => ("scores", "scores run from 8 to 15, and cost at most 27 points".into()),
            Err(Illegal::Pick { name, .. } | Illegal::Choice { name, .. } | Illegal::Unplaced(name)) => {
                ("picks", format!("this hero cannot pick {name:?}"))
            }
            Err(_) => ("picks", "these are more picks than this hero has".into()),
        };
        self.files.error(&spot.at(field), mistake);
    }

    fn places(&mut self) {
        for (&id, place) in &self.adventure.places {
            let spot = Spot::of("place", id);
            self.expect(spot.at("wander"), Kind::Table, place.wander);
            for (&to, exit) in &place.exits {
                let spot = spot.at("exit").at(to);
                self.expect(spot.at("key"), Kind::Goods, exit.key);
                self.expect(spot.at("guard"), Kind::Person, exit.guard);
                self.expect(spot, Kind::Place, [to]);
            }
        }
    }

    fn things_and_people(&mut self) {
        for (&id, thing) in &self.adventure.things {
            self.expect(Spot::of("thing", id).at("place"), Kind::Place, thing.place);
        }
        for (&id, person) in &self.adventure.people {
            let spot = Spot::of("person", id);
            self.expect(spot.at("place"), Kind::Place, person.place);
            self.expect(spot.at("moves"), Kind::Place, person.moves.iter().map(|step| step.to));
            let at_list_price = || person.sells.each().filter(|id| !person.prices.contains_key(id));
            self.expect(spot.at("sells"), Kind::Item, at_list_price());
            self.expect(spot.at("prices"), Kind::Goods, person.prices.keys().copied());
            for ware in at_list_price() {
                if self.compendium.items.get(ware).is_some_and(|item| item.price == 0) {
                    self.files
                        .error(&spot.at("sells"), format!("`{ware}` has no list price; set one in `prices`"));
                }
            }
            self.expect(spot.at("monster"), Kind::Monster, person.monster);
            self.hero(spot.at("companion"), person.companion.as_ref());
        }
    }

    fn encounters(&mut self) {
        for (&id, encounter) in &self.adventure.encounters {
            let spot = Spot::of("encounter", id);
            self.expect(spot.at("place"), Kind::Place, encounter.place);
            self.expect(spot.at("monsters"), Kind::Monster, encounter.monsters.keys().copied());
            self.expect(spot.at("people"), Kind::Person, encounter.people.each());
            let monsters: usize = encounter.monsters.values().map(|&count| usize::from(count)).sum();
            if !(1..=MOST_FOES).contains(&(monsters + encounter.people.len())) {
                self.files.error(&spot, format!("an encounter has from 1 to {MOST_FOES} foes"));
            }
            if encounter.talk.as_ref().is_some_and(|talk| talk.skill.is_empty()) {
                self.files.error(&spot.at("talk"), "name a skill");
            }
        }
    }

    fn old_flags(&mut self) {
        for (&id, flag) in &self.adventure.old_flags {
            let spot = Spot::of("old-flag", id);
            self.expect(spot.at("hit_points_of"), Kind::Encounter, flag.hit_points_of);
            if let Some(used) = flag.used.filter(|&used| self.adventure.action(used).is_none()) {
                self.files.error(&spot.at("used"), format!("there is no action `{used}`"));
            }
        }
    }

    fn condition(&mut self, spot: &Spot, it: &Condition) {
        self.expect(spot.at("at"), Kind::Place, it.at);
        let lists = [
            (Kind::Flag, &[("flag", &it.flag)][..]),
            (Kind::Clue, &[("clue", &it.clue)]),
            (Kind::Goods, &[("has", &it.has)]),
            (Kind::Place, &[("visited", &it.visited)]),
            (Kind::Quest, &[("quest", &it.quest), ("finished", &it.finished)]),
            (Kind::Encounter, &[("cleared", &it.cleared)]),
            (Kind::Person, &[("met", &it.met), ("friendly", &it.friendly), ("hostile", &it.hostile)]),
            (Kind::Person, &[("dead", &it.dead), ("with", &it.with)]),
        ];
        for (kind, fields) in lists {
            fields.iter().for_each(|(key, ids)| self.expect(spot.at(key), kind, ids.each()));
        }
    }

    fn outcome(&mut self, spot: &Spot, it: &Outcome) {
        let lists = [
            (Kind::Clue, &[("clue", &it.clue)][..]),
            (Kind::Goods, &[("take", &it.take), ("give", &it.give)]),
            (Kind::Item, &[("equip", &it.equip)]),
            (
                Kind::Person,
                &[("friendly", &it.friendly), ("indifferent", &it.indifferent), ("kill", &it.kill)],
            ),
            (Kind::Person, &[("hostile", &it.hostile), ("join", &it.join), ("leave", &it.leave)]),
            (Kind::Quest, &[("start", &it.start), ("finish", &it.finish), ("fail", &it.fail)]),
            (Kind::Encounter, &[("clear", &it.clear)]),
        ];
        for (kind, fields) in lists {
            fields.iter().for_each(|(key, ids)| self.expect(spot.at(key), kind, ids.each()));
        }
        self.expect(spot.at("go"), Kind::Place, it.go);
        self.expect(spot.at("table"), Kind::Table, it.table);
        self.expect(spot.at("meet"), Kind::Encounter, it.meet);
        self.expect(spot.at("fight"), Kind::Encounter, it.fight);
        self.expect(spot.at("ending"), Kind::Ending, it.ending);
        for path in it.reveal.each() {
            match path {
                Path(thing, None) => self.expect(spot.at("reveal"), Kind::Thing, [thing]),
                _ => self.exit(spot.at("reveal"), path),
            }
        }
        it.open.each().for_each(|path| self.exit(spot.at("open"), path));
        for id in it.join.each() {
            if self.adventure.people.get(&id).is_some_and(|person| person.companion.is_none()) {
                self.files.error(&spot.at("join"), format!("`{id}` needs a `companion` field to join"));
            }
        }
    }

    fn exit(&mut self, spot: Spot, path: Path) {
        let place = self.adventure.places.get(&path.0);
        if !place.zip(path.1).is_some_and(|(place, to)| place.exits.contains_key(&to)) {
            self.files.error(&spot, format!("there is no exit `{path}`; write it as FROM/TO"));
        }
    }

    fn expect(&mut self, spot: Spot, kind: Kind, ids: impl IntoIterator<Item = Id>) {
        for id in ids {
            if !self.exists(kind, id) {
                let hint = self.nearest(kind, id).map(|near| format!("; did you mean `{near}`?"));
                self.files.error(&spot, format!("there is no {kind} `{id}`{}", hint.unwrap_or_default()));
            }
        }
    }

    fn nearest(&self, kind: Kind, id: Id) -> Option<Id> {
        let unnamed = Text::default();
        match names::guess(id.as_str(), self.ids(kind).into_iter().map(|id| (id, &unnamed))) {
            Ok(near) => Some(near),
            Err(Unmatched::Ambiguous { candidates, .. }) => candidates.first().copied(),
            Err(Unmatched::Unknown { .. }) => None,
        }
    }

    fn exists(&self, kind: Kind, id: Id) -> bool {
        match kind {
            // A large adventure has thousands of these, and each is named many times.
            Kind::Place => self.adventure.places.contains_key(&id),
            Kind::Flag => self.flags.contains(&id),
            Kind::Thing => self.adventure.things.contains_key(&id),
            Kind::Person => self.adventure.people.contains_key(&id),
            Kind::Clue => self.adventure.clues.contains_key(&id),
            Kind::Item => self.compendium.items.get(id).is_some(),
            Kind::Goods => self.exists(Kind::Thing, id) || self.exists(Kind::Item, id),
            _ => self.ids(kind).contains(&id),
        }
    }

    fn ids(&self, kind: Kind) -> Vec<Id> {
        let (adventure, compendium) = (self.adventure, self.compendium);
        match kind {
            Kind::Place => adventure.places.keys().copied().collect(),
            Kind::Thing => adventure.things.keys().copied().collect(),
            Kind::Person => adventure.people.keys().copied().collect(),
            Kind::Encounter => adventure.encounters.keys().copied().collect(),
            Kind::Clue => adventure.clues.keys().copied().collect(),
            Kind::Quest => adventure.quests.keys().copied().collect(),
            Kind::Table => adventure.tables.keys().copied().collect(),
            Kind::Ending => adventure.endings.keys().copied().collect(),
            Kind::Monster => compendium.monsters.names().map(|(id, _)| id).collect(),
            Kind::Item => compendium.items.names().map(|(id, _)| id).collect(),
            Kind::Class => compendium.classes.names().map(|(id, _)| id).collect(),
            Kind::Goods => [self.ids(Kind::Thing), self.ids(Kind::Item)].concat(),
            Kind::Flag => self.flags.iter().copied().collect(),
        }
    }
}
