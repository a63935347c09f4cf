//! Walking, flying and falling on the grid.

use smallvec::SmallVec;

use super::Referee;
use super::damage::Blow;
use super::doing::Doing;
use super::own::OWN;
use super::paths::Path;
use crate::stage::{ALTITUDE, Occasion, Who};
use crate::{
    Condition, DamageType, Event, Feet, Gait, Handful, Knack, Moment, Potency, Space, Square, Stage,
};

const ANY_DISTANCE: Feet = Feet(2000);

fn length(path: &Path) -> Feet {
    path.iter().fold(Feet::NONE, |sum, &(_, feet)| sum + feet)
}

impl Stage {
    /// The way to somewhere that is `lacking` nothing: a safe one if the movement allows it, else the shortest.
    pub(super) fn way(&self, who: Who, movement: Feet, lacking: impl Fn(Space) -> i32) -> Path {
        let safe = self.route(who, ANY_DISTANCE, true, &lacking);
        let direct = Feet::of_squares(lacking(self[who].space()));
        if length(&safe) <= movement.max(direct) || self.zones.is_empty() && self.threats_to(who).is_empty() {
            return safe;
        }
        Some(self.route(who, ANY_DISTANCE, false, &lacking))
            .filter(|short| length(short) <= movement)
            .unwrap_or(safe)
    }

    fn way_to_reach(&self, who: Who, target: Who, range: Feet, movement: Feet) -> Path {
        let (goal, steps) = (self[target].space(), range.squares().max(1));
        self.way(who, movement, |space| match space.steps_to(goal) {
            apart if apart > steps => apart - steps,
            apart => i32::from(apart > 1 && self.is_walled_off(space, goal)),
        })
    }

    /// What it costs to rise or sink to the target's height, if the range calls for that and it can.
    pub(super) fn climb_to(&self, who: Who, target: Who, range: Feet) -> Option<Feet> {
        if self[who].aloft == self[target].aloft || range >= ALTITUDE {
            return Some(Feet::NONE);
        }
        (self.fly_speed(who) > 0).then_some(ALTITUDE)
    }

    pub(super) fn nearest_foe(&self, who: Who) -> Option<Who> {
        self.foes_of(who).filter(|&foe| !self.are_apart(who, foe)).min_by_key(|&foe| self.gap(who, foe))
    }

    /// How far any space is from the nearest of its foes.
    pub(super) fn steps_from_foes(&self, who: Who) -> impl Fn(Space) -> i32 + use<> {
        let foes: SmallVec<[Space; 8]> = self.foes_of(who).map(|foe| self[foe].space()).collect();
        move |space| foes.iter().map(|&foe| space.steps_to(foe)).min().unwrap_or(0)
    }
}

impl Referee<'_> {
    pub(super) fn knock_down(&mut self, who: Who) {
        if !self.stage[who].prone && !self.stage[who].summary().immune_to.contains(Condition::Prone) {
            self.emit(Event::Prone { who: self.id(who), prone: true });
            self.stay_up_or_fall(who);
        }
    }

    /// It takes half of its Speed.
    pub(super) fn stand_up(&mut self, who: Who) {
        let creature = &self.stage[who];
        if !creature.prone || !creature.can_act() || creature.sources_of(Condition::Prone).next().is_some() {
            return;
        }
        let cost = self.stage.speed_of(who).half();
        if cost.is_some() && cost <= self.stage.movement_of(who) {
            self.emit(Event::Prone { who: creature.id, prone: false });
            self.rebudget(who, |budget| budget.moved = budget.moved + cost);
        }
    }

    /// A flier that is Prone, Incapacitated or held still falls, unless it hovers.
    pub(super) fn stay_up_or_fall(&mut self, who: Who) {
        let creature = &self.stage[who];
        if !creature.aloft || creature.is_dead() || creature.has(Knack::Hovers) {
            return;
        }
        let helpless = !creature.conditions().is_disjoint(Condition::Prone | Condition::Incapacitated);
        if helpless || self.stage.fly_speed(who) <= 0 || !self.stage.speed_of(who).is_some() {
            self.relocate(who, creature.at, false, ALTITUDE, Gait::Fell);
            let (doing, mut blow) = (Doing::new(who, OWN.falling, Potency::default()), Blow::default());
            blow.add(Some(DamageType::Bludgeoning), Handful::of(ALTITUDE.squares() / 2, 6, 0));
            let dealt = self.deal(&mut blow, &doing, who, false);
            self.land(&dealt, who, &doing, false);
            self.knock_down(who);
        }
    }

    /// Moves as near as it needs to be, or as near as it gets. Says whether the target is now in range.
    pub(super) fn approach(&mut self, who: Who, target: Who, range: Feet) -> bool {
        if self.stage.reaches(who, range, target) {
            return true;
        }
        // One who is knocked down on the way gets up and goes on.
        for first in [true, false] {
            let mover = &self.stage[who];
            if (first || mover.prone) && self.stage.is_acting(who) && mover.can_act() {
                self.stand_up(who);
                self.close_in(who, target, range, self.stage.movement_of(who));
            }
        }
        self.stage.reaches(who, range, target)
    }

    pub(super) fn close_in(&mut self, who: Who, target: Who, range: Feet, movement: Feet) {
        if movement < Feet::SQUARE || !self.stage[who].is_present() {
            return;
        }
        let climb = self.stage.climb_to(who, target, range).unwrap_or(Feet::NONE);
        let path = self.stage.way_to_reach(who, target, range, movement - climb);
        let arrives = length(&path) + climb <= movement;
        self.follow(who, &path, movement);
        if climb.is_some() && arrives {
            self.fly(who, self.stage[target].aloft);
        }
    }

    pub(super) fn retreat(&mut self, who: Who, movement: Feet) {
        let steps_from_foes = self.stage.steps_from_foes(who);
        let goal = steps_from_foes(self.stage[who].space()) + movement.squares();
        let path = self.stage.route(who, movement, true, |space| goal - steps_from_foes(space));
        self.follow(who, &path, movement);
    }

    /// Gets a wall between it and every foe, if its movement allows.
    pub(super) fn take_cover(&mut self, who: Who) {
        let (stage, movement) = (&*self.stage, self.stage.movement_of(who));
        let exposed = |space| stage.foes_of(who).any(|foe| !stage.is_walled_off(stage[foe].space(), space));
        let path = stage.route(who, movement, true, |space| exposed(space).into());
        self.follow(who, &path, movement);
    }

    pub(super) fn fly(&mut self, who: Who, aloft: bool) {
        self.provoke_all(who);
        if self.stage[who].can_act()
            && self.stage.movement_of(who) >= ALTITUDE
            && self.stage[who].aloft != aloft
        {
            self.relocate(who, self.stage[who].at, aloft, ALTITUDE, Gait::Flew);
        }
    }

    /// Walks a path as far as `movement` goes, and stops on a free square.
    pub(super) fn follow(&mut self, who: Who, path: &Path, movement: Feet) {
        let mut total = Feet::NONE;
        let affordable = path.iter().take_while(|&&(_, feet)| {
            total = total + feet;
            total <= movement
        });
        let (count, body) = (affordable.count(), self.stage[who].space());
        let free =
            |&(square, _): &(Square, Feet)| self.stage.is_free(body.moved_to(square), |other| other != who);
        let Some(last) = path[..count].iter().rposition(free) else { return };

        let (mut threats, mut here, mut walked) = (self.stage.threats_to(who), body, Feet::NONE);
        let crawling = self.stage[who].prone;
        for &(square, feet) in &path[..=last] {
            let next = body.moved_to(square);
            let leaves = |&(foe, reach): &(Who, i32), stage: &Stage| {
                here.steps_to(stage[foe].space()) <= reach && next.steps_to(stage[foe].space()) > reach
            };
            let in_a_zone = self
                .stage
                .zones
                .iter()
                .any(|patch| !patch.zone.powers.is_empty() && self.stage.spread_of(patch).touches(here));
            if in_a_zone || threats.iter().any(|threat| leaves(threat, self.stage)) {
                self.stride(who, here.at, std::mem::take(&mut walked));
                while let Some(place) = threats.iter().position(|threat| leaves(threat, self.stage)) {
                    self.opportunity_attack(threats.remove(place).0, who);
                }
                let mover = &self.stage[who];
                if !mover.is_standing()
                    || mover.at != here.at
                    || mover.prone != crawling
                    || self.stage.movement_of(who) < feet
                {
                    return self.make_room(who);
                }
            }
            (here, walked) = (next, walked + feet);
        }
        self.stride(who, here.at, walked);
        self.make_room(who);
    }

    fn stride(&mut self, who: Who, to: Square, feet: Feet) {
        if feet.is_some() {
            let aloft = self.stage[who].aloft;
            self.relocate(who, to, aloft, feet, if aloft { Gait::Flew } else { Gait::Walked });
            self.zones_act(Moment::Steps, who);
            self.fire(Moment::Moves, who, None, &Occasion::NONE);
        }
    }

    /// Every change of place goes through here, so that zones, grapples and watchers notice it.
    pub(super) fn relocate(&mut self, who: Who, to: Square, aloft: bool, feet: Feet, gait: Gait) {
        let before = (!self.stage.zones.is_empty()).then(|| self.stage.touching());
        self.emit(Event::Moved { who: self.id(who), to, aloft, feet, gait });
        self.snap_grapples();
        if let Some(before) = before {
            self.enter_zones(&before);
        }
        self.fire_around(Moment::FoeNears, who, who, &Occasion::NONE);
    }

    /// One who has come back, grown or been stopped in another's space steps aside.
    pub(super) fn make_room(&mut self, who: Who) {
        let (stage, others) = (&*self.stage, |other: Who| other != who);
        let (space, aloft) = (stage[who].space(), stage[who].aloft);
        let crowded = stage
            .everyone()
            .any(|it| others(it) && stage[it].space().steps_to(space) == 0 && stage[it].is_present());
        if stage.fight.is_some()
            && stage[who].is_present()
            && crowded
            && let Some(to) = stage.room_near(space, others)
        {
            self.emit(Event::Moved { who: self.id(who), to, aloft, feet: Feet::NONE, gait: Gait::Placed });
        }
    }
}
