//! Holding, and getting free.

use smallvec::SmallVec;

use super::Referee;
use crate::stage::{Occasion, Who};
use crate::{Condition, Hindrance, Knack, Lasting, Mark, Skill};

impl Referee<'_> {
    /// Those whom it grapples or has swallowed.
    pub(super) fn held_by(&self, holder: Who) -> SmallVec<[Who; 2]> {
        let swallowed = |who: Who| self.stage[who].source_of(Knack::Swallowed) == Some(self.id(holder));
        self.stage.everyone().filter(|&who| self.stage.is_held_by(who, holder) || swallowed(who)).collect()
    }

    /// A grapple ends when the two are farther apart than it reaches.
    pub(super) fn snap_grapples(&mut self) {
        self.end_statuses_of_all(|stage, bearer, lasting| {
            let too_far = |holder: Who| stage.gap(holder, bearer) > lasting.tether;
            lasting.tether.is_some()
                && lasting.zone.is_none()
                && stage.who(lasting.source).is_some_and(too_far)
        });
    }

    /// The status that an action could end, the one that binds most tightly first.
    pub(super) fn bond(&self, who: Who) -> Option<&Lasting> {
        let escapable = self.stage[who].lastings.iter().filter(|lasting| lasting.status.escape.is_some());
        escapable.max_by_key(|lasting| lasting.status.conditions.contains(Condition::Restrained))
    }

    pub(super) fn escape(&mut self, user: Who, target: Who) {
        let Some(lasting) = self.bond(target).cloned() else {
            self.wish.balked = Some(Hindrance::NotHeld);
            return;
        };
        let Some(escape) = &lasting.status.escape else { return };
        let skill = escape
            .skills()
            .iter()
            .max_by_key(|&skill| self.stage[user].skill_bonus(skill))
            .unwrap_or(Skill::Athletics);
        let holder = self.stage.who(lasting.source).unwrap_or(target);
        let given = |dc| self.stage.handful(dc, &lasting.potency, holder, target).average();
        let dc = escape.dc.as_ref().map_or(lasting.potency.dc, given);
        let occasion =
            Occasion { marks: Mark::Escape.into(), against: lasting.status.conditions, ..Occasion::NONE };
        if escape.no_check || self.skill_check(user, skill, dc, &occasion).success {
            self.end_status(target, lasting.number);
        }
    }
}
