//! Losing heart, and getting away.

use super::Referee;
use super::own::OWN;
use crate::stage::{Occasion, POOLS, Tally, Who};
use crate::{Condition, Ends, Feet, Knack, Nerve, Out, Per, Potency, Side, Test};

const MORALE_DC: i32 = 10;

impl Referee<'_> {
    /// Once a fight, a foe for whom it goes badly makes a Wisdom save. If it fails, it yields or runs.
    pub(super) fn test_morale(&mut self, who: Who) {
        let creature = &self.stage[who];
        if creature.side == Side::Party || !creature.is_bloodied() || creature.used(POOLS.morale) > 0 {
            return;
        }
        let nerve = creature.block().nerve();
        let fallen = self.stage.foes().filter(|foe| !foe.is_standing()).count();
        let shaken = match nerve {
            Nerve::Fearless => false,
            Nerve::Skittish => creature.hp * 3 <= creature.max_hp,
            Nerve::Wary => fallen * 2 >= self.stage.foes().count() || creature.hp * 4 <= creature.max_hp,
        };
        if !shaken || creature.is_summoned() || creature.summary().immune_to.contains(Condition::Frightened) {
            return;
        }
        self.spend(who, POOLS.morale, 1, Per::Fight);
        if self.make_save(who, Test::Morale, MORALE_DC, Tally::default(), None, &Occasion::NONE).success {
            return;
        }
        if nerve == Nerve::Wary && self.stage.is_crowded(who) {
            self.withdraw(who, Out::Surrendered);
        } else {
            self.take_on(who, &OWN.routed, Potency::default(), Ends::Never);
        }
    }

    pub(super) fn is_routed(&self, who: Who) -> bool {
        self.stage[who].source_of(Knack::Flees) == Some(self.id(who))
    }

    /// It runs, with a Dash if it has its action, and is away once no foe could catch it with one move.
    pub(super) fn flee(&mut self, who: Who) {
        self.stand_up(who);
        self.disengage(who);
        let stride = self.stage.movement_of(who);
        self.take_common_action(who, if self.would_get_away(who, stride) { "disengage" } else { "dash" });
        if !self.would_get_away(who, self.stage.movement_of(who)) {
            return self.retreat(who, self.stage.movement_of(who));
        }
        self.provoke_all(who);
        if self.stage[who].is_standing() && self.stage.movement_of(who).is_some() {
            self.withdraw(who, Out::Fled);
        }
    }

    fn would_get_away(&self, who: Who, run: Feet) -> bool {
        let stage = &*self.stage;
        let catches = |foe: Who| {
            stage[foe].can_act() && stage.gap(who, foe) + run <= stage.speed_of(foe) + Feet::SQUARE
        };
        run.is_some() && !stage.foes_of(who).any(catches)
    }
}
