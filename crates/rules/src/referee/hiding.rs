//! The Hide and Search actions.

use super::Referee;
use super::own::OWN;
use crate::stage::{Occasion, Who};
use crate::{Cover, Ends, Hindrance, Knack, Lasting, Potency, Skill};

const HIDE_DC: i32 = 15;

impl Referee<'_> {
    fn is_concealed(&self, who: Who) -> bool {
        let stage = &*self.stage;
        let enough =
            if stage[who].has(Knack::HidesBehindOthers) { Cover::Half } else { Cover::ThreeQuarters };
        stage.foes_of(who).all(|foe| !stage.sees(foe, who) || stage.cover(foe, who) >= Some(enough))
    }

    /// Its check is the DC to find it.
    pub(super) fn hide(&mut self, who: Who) {
        if !self.is_concealed(who) && self.stage.is_acting(who) {
            self.take_cover(who);
        }
        if !self.is_concealed(who) {
            self.wish.balked = Some(Hindrance::InPlainSight);
            return;
        }
        let trial = self.skill_check(who, Skill::Stealth, HIDE_DC, &Occasion::NONE);
        if trial.success {
            self.take_on(who, &OWN.hidden, Potency { dc: trial.total, ..Potency::default() }, Ends::Never);
        }
    }

    pub(super) fn hiding(&self, who: Who) -> Option<&Lasting> {
        self.stage[who].lastings.iter().find(|lasting| Some(lasting.name) == OWN.hidden.name)
    }

    /// One check, against each hidden foe's own.
    pub(super) fn search(&mut self, who: Who) {
        let hidden = self
            .stage
            .foes_of(who)
            .filter_map(|foe| self.hiding(foe).map(|it| (foe, it.number, it.potency.dc)));
        let hidden: Vec<(Who, u32, i32)> = hidden.collect();
        let easiest = hidden.iter().map(|&(.., dc)| dc).min().unwrap_or(HIDE_DC);
        let total = self.skill_check(who, Skill::Perception, easiest, &Occasion::NONE).total;
        for (foe, number, _) in hidden.into_iter().filter(|&(.., dc)| total >= dc) {
            self.end_status(foe, number);
        }
    }
}
