//! Whose turn it is, and what is left of it.

use rules::{Creature, Stage};

use super::Voice;

impl Voice {
    pub(crate) fn whose_turn(self, stage: &Stage, just_began: bool) -> Option<String> {
        let hero = stage.creature(stage.turn()?)?;
        // The first blow of a fight is struck in the call that begins the turn.
        let just_began = just_began && (hero.has_action() || hero.budget.attacks_left == 0);
        let left = if just_began { Vec::new() } else { self.left_of_turn(stage, hero) };
        let key = match (just_began, left.is_empty()) {
            (true, _) => "fight.turn",
            (false, true) => "fight.spent_turn",
            (false, false) => "fight.open_turn",
        };
        Some(self.spaced(say!(self, key, name = self.name(hero.name), left = self.all(left))))
    }

    pub(crate) fn left_of_turn(self, stage: &Stage, hero: &Creature) -> Vec<String> {
        let (attacks, movement) = (hero.budget.attacks_left, stage.movement_left(hero));
        let left = [
            (attacks > 0).then(|| self.count(attacks.into(), "attack")),
            hero.has_action().then(|| self.say("cost.action")),
            hero.has_bonus_action().then(|| self.say("cost.bonus")),
            movement.is_some().then(|| self.feet(movement)),
        ];
        left.into_iter().flatten().collect()
    }
}
