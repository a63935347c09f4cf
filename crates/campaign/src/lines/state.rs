//! The words for the state that a creature is in.

use rules::{Creature, Life};

use super::Voice;

impl Voice {
    /// Whatever ails or aids a creature.
    pub fn state_of(self, creature: &Creature) -> Vec<String> {
        let life = match (creature.life, creature.out) {
            (Life::Dead { .. }, _) => return vec![self.say("view.dead")],
            (_, Some(how)) => return vec![self.word("out", how)],
            (Life::Dying { successes, failures }, _) => {
                let tally = say!(self, "fight.tally", successes = successes, failures = failures);
                Some(self.aside(&self.say("view.dying"), &tally))
            }
            (Life::Stable, _) => Some(self.say("view.stable")),
            (Life::Up, _) => None,
        };
        let condition = |condition| match condition {
            rules::Condition::Exhaustion => {
                format!("{} {}", self.word("condition", condition), creature.exhaustion)
            }
            _ => self.word("condition", condition),
        };
        let conditions = creature.conditions().iter().filter(|_| creature.life == Life::Up).map(condition);
        let statuses = creature.in_force().filter(|it| !it.status.quiet && it.status.conditions.is_empty());
        let rest = [
            (creature.temp_hp > 0).then(|| say!(self, "view.temp_hp", temp_hp = creature.temp_hp)),
            creature.concentration.map(|on| say!(self, "view.concentrating", spell = self.name(on.spell))),
            creature.aloft.then(|| self.say("view.aloft")),
        ];
        let statuses = statuses.map(|lasting| self.name(lasting.name));
        life.into_iter().chain(conditions).chain(statuses).chain(rest.into_iter().flatten()).collect()
    }
}
