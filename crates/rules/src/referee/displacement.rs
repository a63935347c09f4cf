//! Movement that a power causes: pushes, pulls, teleports and free moves.

use super::Referee;
use super::doing::Doing;
use crate::stage::Who;
use crate::{Feet, Gait, Knack, Move};

impl Referee<'_> {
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
