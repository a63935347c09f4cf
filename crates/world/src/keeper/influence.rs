//! Winning people over, with words and with gifts.

use rules::{Edge, Id, Skill};

use super::d20::Test;
use super::{Keeper, Result};
use crate::adventure::Attitude;
use crate::command::Check;
use crate::{Coins, Event, Remark};

/// Less than this obliges nobody.
const LEAST_GIFT: Coins = Coins(10);

impl Keeper<'_> {
    pub(super) fn sway(&mut self, person: Id, skill: Skill, test: Test, check: &Check) -> Result {
        if self.now().person(person).steadfast {
            self.remark(Remark::Steadfast { person });
            return Ok(());
        }
        let edge = self.influence(person, skill, check.edge);
        match (self.try_on(person, test, check, edge)?, self.now().attitude(person)) {
            (false, _) => self.remark(Remark::Unmoved { person }),
            (true, Attitude::Hostile) => self.regard(person, Attitude::Indifferent),
            (true, Attitude::Indifferent) => self.regard(person, Attitude::Friendly),
            (true, Attitude::Friendly) => self.remark(Remark::Improvised { passed: true }),
        }
        Ok(())
    }

    pub(super) fn regard(&mut self, person: Id, attitude: Attitude) {
        if self.now().attitude(person) != attitude {
            self.emit(Event::Regards { person, attitude });
        }
    }

    /// A gift without a price is one of the story's things, and always counts.
    pub(super) fn oblige(&mut self, person: Id, price: Option<Coins>) {
        let is_open = !self.now().person(person).steadfast && !self.world.standing(person).in_party;
        if is_open && price.is_none_or(|price| price >= LEAST_GIFT) {
            self.emit(Event::Obliged { person, owes: true });
        }
    }

    /// To pick up a gift before the eyes of whoever got it undoes the favour, and the friendship.
    pub(super) fn take_back(&mut self, thing: Id) {
        let is_here = |person: &Id| self.now().people().contains(person);
        let Some(person) = self.world.gifts.get(&thing).copied().filter(is_here) else { return };
        self.remark(Remark::TookBack { person });
        if self.world.standing(person).obliged {
            self.emit(Event::Obliged { person, owes: false });
        }
        if self.now().attitude(person) == Attitude::Friendly && !self.now().person(person).steadfast {
            self.regard(person, Attitude::Indifferent);
        }
    }

    /// The SRD's "Influence": advantage on the friendly, disadvantage on the hostile. It calls in a gift.
    pub(super) fn influence(&mut self, target: Id, skill: Skill, ruled: Option<Edge>) -> Option<Edge> {
        if !sways(skill) {
            return ruled;
        }
        let (attitude, obliged) = (self.now().attitude(target), self.world.standing(target).obliged);
        if obliged {
            self.emit(Event::Obliged { person: target, owes: false });
        }
        let helped = ruled == Some(Edge::Advantage) || attitude == Attitude::Friendly || obliged;
        let hindered = ruled == Some(Edge::Disadvantage) || attitude == Attitude::Hostile;
        (helped != hindered).then_some(if helped { Edge::Advantage } else { Edge::Disadvantage })
    }
}

pub(super) fn sways(skill: Skill) -> bool {
    use Skill::{AnimalHandling, Deception, Intimidation, Performance, Persuasion};
    matches!(skill, AnimalHandling | Deception | Intimidation | Performance | Persuasion)
}
