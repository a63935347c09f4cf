//! Every condition and outcome of an adventure, with where it is written and what it hangs on.

use rules::Id;

use super::Spot;
use crate::Adventure;
use crate::adventure::{Action, Condition, Entries, Note, Outcome};

/// Something that play can bring about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fact {
    Begun,
    /// No new campaign comes to this, so nothing may depend on an old flag alone.
    CarriedOver,
    /// The party reaches this place, thing, person or encounter.
    Reached(Id),
    Has(Id),
    Flag(Id),
    Clue(Id),
    Started(Id),
    Finished(Id),
    Joined(Id),
    Table(Id),
    Ending(Id),
}

/// An outcome that can follow once `after` has come about and `when` holds.
pub struct Script<'a> {
    pub spot: Spot,
    pub after: Fact,
    pub when: Option<&'a Condition>,
    pub outcome: &'a Outcome,
}

#[derive(Default)]
pub struct Scripts<'a> {
    pub outcomes: Vec<Script<'a>>,
    pub conditions: Vec<(Spot, &'a Condition)>,
    pub actions: Vec<(Spot, &'a Action)>,
}

pub fn all(adventure: &Adventure) -> Scripts<'_> {
    let mut all = Scripts::default();
    let opening = Spot::default().at("adventure");
    all.outcome(opening.at("then"), Fact::Begun, None, &adventure.opening.then);
    all.outcome(opening.at("defeat"), Fact::Begun, None, &adventure.opening.defeat);
    all.add_places(adventure);
    all.add_things_and_people(adventure);
    all.add_encounters(adventure);
    all.add_plot(adventure);
    all
}

impl<'a> Scripts<'a> {
    fn add_places(&mut self, adventure: &'a Adventure) {
        for (&id, place) in &adventure.places {
            let spot = Spot::of("place", id);
            self.notes(&spot.at("notes"), &place.notes);
            self.offer(&spot.at("action"), id, &place.actions);
            for (to, exit) in &place.exits {
                self.condition(spot.at("exit").at(to).at("when"), exit.when.as_deref());
                self.condition(spot.at("exit").at(to).at("needs"), exit.needs.as_deref());
            }
        }
    }

    fn add_things_and_people(&mut self, adventure: &'a Adventure) {
        for (&id, thing) in &adventure.things {
            let spot = Spot::of("thing", id);
            self.condition(spot.at("when"), thing.when.as_deref());
            self.offer(&spot.at("action"), id, &thing.actions);
        }
        for (&id, person) in &adventure.people {
            let spot = Spot::of("person", id);
            self.condition(spot.at("when"), person.when.as_deref());
            self.offer(&spot.at("topic"), id, &person.topics);
            for (index, step) in person.moves.iter().enumerate() {
                self.condition(spot.at("moves").at(index).at("when"), Some(&step.when));
            }
        }
    }

    fn add_encounters(&mut self, adventure: &'a Adventure) {
        for (&id, it) in &adventure.encounters {
            let spot = Spot::of("encounter", id);
            self.condition(spot.at("when"), it.when.as_deref());
            self.offer(&spot.at("action"), id, &it.actions);
            let ways = [("won", &it.won), ("talked", &it.talked), ("sneaked", &it.sneaked)];
            for (key, outcome) in ways.into_iter().chain([("then", &it.then), ("defeat", &it.defeat)]) {
                self.outcome(spot.at(key), Fact::Reached(id), None, outcome);
            }
        }
    }

    fn add_plot(&mut self, adventure: &'a Adventure) {
        for (&id, quest) in &adventure.quests {
            self.notes(&Spot::of("quest", id).at("steps"), &quest.steps);
            self.outcome(Spot::of("quest", id).at("reward"), Fact::Finished(id), None, &quest.reward);
        }
        for (&id, trigger) in &adventure.triggers {
            let (spot, when) = (Spot::of("trigger", id), Some(&*trigger.when));
            self.condition(spot.at("when"), when);
            self.outcomes.push(Script {
                spot: spot.at("then"),
                after: Fact::Begun,
                when,
                outcome: &trigger.then,
            });
        }
        for (&id, rows) in &adventure.tables {
            for (index, row) in rows.iter().enumerate() {
                let spot = Spot::of("table", id).at(index);
                self.condition(spot.at("when"), row.when.as_deref());
                self.outcome(spot.at("then"), Fact::Table(id), row.when.as_deref(), &row.then);
            }
        }
        for (&id, flag) in &adventure.old_flags {
            self.outcome(Spot::of("old-flag", id).at("then"), Fact::CarriedOver, None, &flag.then);
        }
    }

    fn offer(&mut self, spot: &Spot, owner: Id, actions: &'a Entries<Action>) {
        for (id, action) in actions {
            let (spot, when) = (spot.at(id), action.when.as_deref());
            self.condition(spot.at("when"), when);
            self.outcome(spot.at("then"), Fact::Reached(owner), when, &action.then);
            self.outcome(spot.at("otherwise"), Fact::Reached(owner), when, &action.otherwise);
            self.actions.push((spot, action));
        }
    }

    fn notes(&mut self, spot: &Spot, notes: &'a [Note]) {
        for (index, note) in notes.iter().enumerate() {
            self.condition(spot.at(index).at("when"), Some(&note.when));
        }
    }

    fn condition(&mut self, spot: Spot, condition: Option<&'a Condition>) {
        let Some(condition) = condition else { return };
        self.condition(spot.at("not"), condition.not.as_deref());
        for (index, inner) in condition.any.iter().enumerate() {
            self.condition(spot.at("any").at(index), Some(inner));
        }
        self.conditions.push((spot, condition));
    }

    fn outcome(
        &mut self,
        spot: Spot,
        after: Fact,
        when: Option<&'a Condition>,
        then: &'a Option<Box<Outcome>>,
    ) {
        self.outcomes.extend(then.as_deref().map(|outcome| Script { spot, after, when, outcome }));
    }
}
