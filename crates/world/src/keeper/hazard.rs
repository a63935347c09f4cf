//! Traps, falls and poisons, scaled to the party's level.

use rules::{Condition, Damage, DamageType, Effect, Id, Power, Save, Seconds, Span, Text};

use super::{Keeper, Result};
use crate::adventure::{Hazard, Severity};
use crate::{Refusal, Remark, clip, command};

const LONGEST_WHAT: usize = 120;
const LASTS: Seconds = Seconds::MINUTE;

impl Keeper<'_> {
    pub(super) fn spring_hazard(&mut self, it: &command::Hazard) -> Result {
        let &command::Hazard { ref what, severity, save, damage, condition, everyone, .. } = it;
        if self.now().living().next().is_none() {
            return Err(Refusal::NobodyStands);
        }
        let hero = self.actor()?;
        if !everyone && self.now().living().all(|living| living.id != hero) {
            return Err(Refusal::HeroDown { hero });
        }
        self.remark(Remark::RuledHazard { severity, what: clip(what, LONGEST_WHAT) });
        self.strike(Hazard { severity, save, damage, condition, everyone })?;
        self.play_on(true)
    }

    pub(super) fn strike(&mut self, hazard: Hazard) -> Result {
        let actor = self.actor()?;
        let living = self.now().living().map(|hero| hero.id);
        let targets: Vec<Id> = living.filter(|&hero| hazard.everyone || hero == actor).collect();
        if targets.is_empty() {
            return Ok(());
        }
        let power = hazard.power(self.now().level());
        self.referee("hazard", |referee| referee.afflict(&power, &targets))?;
        let has_caught = |&condition: &Condition| {
            !matches!(condition, Condition::Prone | Condition::Exhaustion)
                && self.stage.party().any(|it| targets.contains(&it.id) && it.hp > 0 && it.is(condition))
        };
        if let Some(condition) = hazard.condition.filter(has_caught) {
            self.remark(Remark::WearsOff { condition, after: LASTS });
        }
        Ok(())
    }
}

impl Hazard {
    fn power(self, level: u8) -> Power {
        let (dc, count, sides) = match self.severity {
            Severity::Minor => (10, 1, 4),
            Severity::Dangerous => (13, 1, 10),
            Severity::Deadly => (15, 2, 10),
        };
        let tier = match level {
            ..=4 => 1,
            5..=10 => 2,
            11..=16 => 4,
            17.. => 6,
        };
        let amount = format!("{}d{sides}", count * tier).parse().expect("these are plain dice");
        let kind = self.damage.or(self.condition.is_none().then_some(DamageType::Bludgeoning));
        let damage = kind.map(|_| Effect::Damage(Damage { amount, kind }));
        let condition = self.condition.map(|condition| match condition {
            Condition::Exhaustion => Effect::Exhaust(1),
            condition => Effect::Inflict(condition),
        });
        let save = Save {
            ability: self.save,
            or: None,
            dc: Some(dc.into()),
            half: damage.is_some(),
            advantage_if: None,
            disadvantage_if: None,
            fail: damage.into_iter().chain(condition).collect(),
            success: Vec::new(),
        };
        Power {
            name: Text { en: "Hazard".into(), zh: Some("險境".into()) }.into(),
            duration: Some(Span::Time(LASTS)),
            effects: vec![Effect::Save(Box::new(save))],
            ..Power::default()
        }
    }
}
