//! A move that a player asks for.

use serde::Serialize;

use super::Referee;
use crate::stage::{ALTITUDE, Who};
use crate::{Condition, Feet, Id, Refusal, Square};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Heading {
    Toward(Id),
    Away,
    Square(Square),
    Up,
    Down,
    /// Out of every foe's line of fire.
    Cover,
    /// Out of the fight.
    Flee,
    Stand,
}

impl Referee<'_> {
    pub fn walk(&mut self, who: Id, heading: Heading) -> Result<(), Refusal> {
        self.stage.fight.as_ref().ok_or(Refusal::NoFight)?;
        let (id, who) = (who, self.on_turn(who)?);
        let (before, events) = (self.stage.movement_of(who), self.events.len());
        self.stand_up(who);
        let movement = self.stage.movement_of(who);
        match heading {
            Heading::Toward(target) => _ = self.approach(who, self.stage.named(target)?, Feet::SQUARE),
            Heading::Away => self.retreat(who, movement),
            Heading::Square(to) => {
                let path = self.stage.way(who, movement, |space| space.at.space().steps_to(to.space()));
                self.follow(who, &path, movement);
            }
            Heading::Up | Heading::Down if self.stage.fly_speed(who) <= 0 => {
                return Err(Refusal::CannotFly(id));
            }
            Heading::Up | Heading::Down if movement < ALTITUDE => {}
            Heading::Up | Heading::Down => self.fly(who, heading == Heading::Up),
            Heading::Cover => self.take_cover(who),
            Heading::Flee if self.stage.speed_of(who).is_some() => self.flee(who),
            Heading::Flee | Heading::Stand => {}
        }
        self.wish.afoot = false;
        if self.events.len() == events { Err(self.cannot_move(who, before)) } else { Ok(()) }
    }

    pub(super) fn cannot_move(&self, who: Who, movement: Feet) -> Refusal {
        let holds =
            |&it: &Condition| self.stage[who].is(it) && (it != Condition::Frightened || movement.is_some());
        let held =
            [Condition::Grappled, Condition::Restrained, Condition::Frightened].into_iter().find(holds);
        Refusal::CannotMove { who: self.id(who), movement, held }
    }
}
