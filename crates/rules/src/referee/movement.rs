//! Moving on the grid, by one's own will or another's, and Opportunity Attacks.

use smallvec::SmallVec;

use super::Referee;
use super::doing::Doing;
use super::paths::Path;
use super::statuses::OWN;
use crate::stage::{ALTITUDE, Occasion, Price, Who};
use crate::{
    Condition, Cost, DamageType, Event, Feet, Gait, Handful, Knack, Mark, Moment, Move, Potency, Space,
    Square, Stage,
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
    fn steps_from_foes(&self, who: Who) -> impl Fn(Space) -> i32 + use<> {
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
            let (doing, mut blow) =
                (Doing::new(who, OWN.falling, Potency::default()), super::damage::Blow::default());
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

    fn close_in(&mut self, who: Who, target: Who, range: Feet, movement: Feet) {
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

    /// It leaves the reach of all who are beside it.
    pub(super) fn provoke_all(&mut self, who: Who) {
        for (foe, reach) in self.stage.threats_to(who) {
            if self.stage.gap(who, foe).squares() <= reach {
                self.opportunity_attack(foe, who);
            }
        }
    }

    fn opportunity_attack(&mut self, foe: Who, mover: Who) {
        let Some(known) = self.stage[foe].sheet().melee.clone() else { return };
        let ready = self.unprovoking != Some(mover)
            && self.stage[foe].has_reaction()
            && self.stage[mover].is_standing()
            && self.has_depth();
        if ready
            && self.stage.fitness(foe, &known, mover).is_ok()
            && self.stage.price_of_part(foe, &known, None).is_ok()
        {
            let price = Price { cost: Some(Cost::Reaction), ..Price::default() };
            if let Some(mut doing) = self.begin(foe, &known, price, &[mover]) {
                doing.occasion.marks |= Mark::Opportunity;
                self.deliver(&known, doing, &self.stage.aim(foe, &known, &doing.potency, &[mover]));
            }
        }
    }

    /// Pushes or pulls in a straight line, until something is in the way.
    pub(super) fn shove(&mut self, who: Who, by: Who, feet: Feet, gait: Gait) {
        let (stage, body) = (&*self.stage, self.stage[who].space());
        let from = stage[by].space().nearest(body.at);
        let (near, sign) = (body.nearest(from), if gait == Gait::Pushed { 1 } else { -1 });
        let (x, y) = (near.0 - from.0, near.1 - from.1);
        let lean = |own: i16, other: i16| if 2 * own.abs() >= other.abs() { sign * own.signum() } else { 0 };
        let squares =
            (1..=feet.squares() as i16).map(|step| body.at.plus((lean(x, y) * step, lean(y, x) * step)));
        let end = squares.take_while(|&it| stage.is_free(body.moved_to(it), |other| other != who)).last();
        if let Some(to) = end.filter(|&to| to != body.at && !stage[who].has(Knack::Immovable)) {
            self.relocate(who, to, stage[who].aloft, body.at.space().gap(to.space()), gait);
        }
    }

    pub(super) fn teleport(&mut self, who: Who, feet: Feet) {
        let (stage, body) = (&*self.stage, self.stage[who].space());
        let Some(fight) = &stage.fight else { return };
        let steps_from_foes = stage.steps_from_foes(who);
        let sign = if steps_from_foes(body) <= 1 { -1 } else { 1 };
        let spaces = fight.field.squares().map(|square| body.moved_to(square));
        let open = spaces.filter(|&it| body.gap(it) <= feet && stage.is_free(it, |other| other != who));
        if let Some(to) = open.min_by_key(|&it| (sign * steps_from_foes(it), body.gap(it))) {
            self.relocate(who, to.at, stage[who].aloft, body.at.space().gap(to.at.space()), Gait::Teleported);
        }
    }

    /// Movement that a power gives, which takes none of the mover's own.
    pub(super) fn move_at_once(&mut self, movement: &Move, doing: &Doing, who: Who) {
        let feet = Feet::clamped(self.count(&movement.feet, doing, who));
        let Some(foe) = self.stage.nearest_foe(who).filter(|_| self.stage.speed_of(who).is_some()) else {
            return;
        };
        let before = self.stage[who].budget;
        self.rebudget(who, |budget| budget.extra_movement = budget.moved + feet);
        let outer = std::mem::replace(&mut self.unprovoking, movement.safely.then_some(who));
        if movement.away {
            self.retreat(who, feet)
        } else {
            self.close_in(who, foe, Feet::SQUARE, feet)
        }
        self.unprovoking = outer;
        self.rebudget(who, |budget| {
            budget.extra_movement = before.extra_movement + (budget.moved - before.moved)
        });
    }
}
