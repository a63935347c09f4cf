//! Going from place to place.

use std::collections::{HashMap, VecDeque};

use rules::Id;
use rules::names::Unmatched;

use super::{Keeper, Result};
use crate::adventure::{Exit, Path};
use crate::refusal::Sought;
use crate::remark::Remark;
use crate::{Event, Happening, Refusal, Situation};

impl Keeper<'_> {
    pub(super) fn travel(&mut self, to: &str) -> Result {
        let now = self.now();
        let nearby: Vec<Id> = now.exits(self.world.place).map(|(to, _)| to).collect();
        // Of several places that fit, the one next door is meant.
        let next_door = |unmatched| now.pick(to, nearby.iter().copied()).or(Err(unmatched));
        match now.pick(to, now.known_places()).or_else(next_door) {
            Ok(goal) => self.travel_to(goal),
            Err(Unmatched::Unknown { name, nearest }) => {
                self.refuse_place_heard_of(&name)?;
                Err(Sought::Place.missed()(Unmatched::Unknown { name, nearest: [nearby, nearest].concat() }))
            }
            Err(several) => Err(Sought::Place.missed()(several)),
        }
    }

    /// The DM must not make up a place that the story has named and the party has yet to find. Once it has heard of
    /// a pier, any pier is taken for that one, so that a right guess at the rest of its name tells nothing.
    pub(super) fn refuse_place_heard_of(&self, name: &str) -> Result {
        let (now, known) = (self.now(), self.now().known_places());
        let unfound = || self.adventure.places.keys().copied().filter(|id| !known.contains(id));
        let last_word =
            name.split_whitespace().last().filter(|word| unfound().any(|id| now.is_called(id, word)));
        let heard = [name].into_iter().chain(last_word).find(|name| now.has_heard_of(name, unfound()));
        heard.map_or(Ok(()), |name| Err(Refusal::PlaceHeardOf { name: name.into() }))
    }

    /// Follows the shortest known way, and stops where something happens.
    pub(super) fn travel_to(&mut self, goal: Id) -> Result {
        if goal == self.world.place {
            return Err(Refusal::AlreadyHere);
        }
        let now = self.now();
        let no_way =
            self.world.facing.map_or(Refusal::NoWay { to: goal }, |encounter| Refusal::Facing { encounter });
        let route = route(now, goal, false).or_else(|| route(now, goal, true)).ok_or(no_way)?;
        for (steps, &to) in route.iter().enumerate() {
            let Some(exit) = self.now().exit(to).map(|exit| exit.into_owned()) else { break };
            match self.now().barrier(self.world.place, to, &exit) {
                Some(barrier) if steps == 0 => return Err(Refusal::Stopped { to, barrier }),
                Some(barrier) => {
                    self.remark(Remark::Stopped { to, barrier });
                    break;
                }
                None if self.pass_through(to, &exit)? => {}
                None => break,
            }
        }
        Ok(())
    }

    /// Says whether the arrival was quiet.
    pub(super) fn pass_through(&mut self, to: Id, exit: &Exit) -> Result<bool> {
        let from = self.world.place;
        let way = Path::between(from, to);
        if exit.key.is_some_and(|key| self.now().carried(key) > 0) && !self.world.opened.contains(&way) {
            self.emit(Event::Opened { way: Path::of(from, to), key: exit.key });
        }
        self.pass_minutes(exit.minutes.unwrap_or(1).into())?;
        let returning = self.world.visited.contains(&to);
        self.arrive(to, Some(from));
        let back_is_hidden =
            self.now().all_exits(to).any(|(back, exit)| back == from && exit.hidden.is_some());
        if back_is_hidden && !self.world.found.contains(&way) {
            self.emit(Event::Found { path: Path::of(to, from) });
        }
        let before = self.happenings.len();
        if returning {
            self.wander()?;
        }
        self.settle()?;
        let is_quiet = |it: &Happening| {
            matches!(it, Happening::World(Event::Remarked(Remark::Diced { quiet: true, .. })))
        };
        Ok(self.happenings[before..].iter().all(is_quiet))
    }

    pub(super) fn arrive(&mut self, place: Id, from: Option<Id>) {
        self.emit(Event::Arrived {
            place,
            name: self.now().name(place),
            from,
            first: !self.world.visited.contains(&place),
        });
    }

    pub(super) fn wander(&mut self) -> Result {
        let table = self.now().place(self.world.place).wander.filter(|_| self.now().lurking().is_none());
        table.map_or(Ok(()), |table| self.roll_table(table))
    }

    /// Leaves by the way that the party came, if there is one.
    pub(super) fn retreat(&mut self) -> Result {
        let Some(back) = self.world.came_from.filter(|&back| self.now().exit(back).is_some()) else {
            return Ok(());
        };
        self.remark(Remark::Retreated);
        self.arrive(back, None);
        self.pass_minutes(1)
    }
}

/// The places on the way to the goal, the goal last.
fn route(now: Situation, goal: Id, past_barriers: bool) -> Option<Vec<Id>> {
    let start = now.world.place;
    let mut reached_from = HashMap::from([(start, start)]);
    let mut ahead = VecDeque::from([start]);
    while let Some(from) = ahead.pop_front() {
        for (to, exit) in now.exits(from) {
            let passable = past_barriers || now.barrier(from, to, &exit).is_none();
            if passable && !reached_from.contains_key(&to) {
                reached_from.insert(to, from);
                ahead.push_back(to);
            }
        }
    }
    reached_from.get(&goal)?;
    let before = |place: &Id| Some(reached_from[place]).filter(|&it| it != start);
    let mut places: Vec<Id> = std::iter::successors(Some(goal), before).collect();
    places.reverse();
    Some(places)
}
