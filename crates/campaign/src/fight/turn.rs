use dice::Faces;
use rules::{Budget, Deed, Effect, Feet, Heading, Id, Referee, Refusal, Stage};

use super::reader::Reader;
use super::step::Step;
use crate::Event;
use crate::decide::Decision;

/// The steps of one call, taken on a copy of the stage.
pub(super) struct Turn<'a> {
    pub reader: Reader<'a>,
    faces: &'a mut dyn Faces,
    pub stage: Stage,
    pub decision: Decision,
}

impl<'a> Turn<'a> {
    pub(super) fn new(reader: Reader<'a>, faces: &'a mut dyn Faces) -> Self {
        Self { reader, faces, stage: reader.stage.clone(), decision: Decision::default() }
    }

    /// The `last` step of a turn also concludes it, and says whether to hold it open.
    pub(super) fn take(&mut self, step: &Step, last: Option<bool>) -> Result<(), Refusal> {
        match *step {
            Step::Throw(ref deed) => {
                let held_back = self.movement_to_spare(deed);
                self.remeasure(deed.who, |moved| moved + held_back);
                self.referee(None, |referee| step.take(referee))?;
                self.remeasure(deed.who, |moved| moved - held_back);
            }
            Step::Walk(who, Heading::Flee) => {
                self.referee(None, |referee| step.take(referee))?;
                let stays =
                    self.stage.creature(who).is_some_and(|hero| hero.out.is_none() && hero.is_standing());
                self.decision.events.extend(stays.then_some(Event::Cornered(who)));
            }
            _ => return self.referee(last, |referee| step.take(referee)),
        }
        self.referee(last, |_| Ok(()))
    }

    /// The referee walks into melee if it can, so a thrower is left only what brings the target into range.
    fn movement_to_spare(&self, deed: &Deed) -> Feet {
        let spare = || {
            let hero = self.stage.creature(deed.who).filter(|hero| !hero.prone)?;
            let range = hero.powers().find(|known| known.id() == deed.power)?.power.range;
            let gap = self.stage.distance(hero, self.stage.creature(*deed.targets.first()?)?);
            Some(self.stage.movement_left(hero) - (gap - range))
        };
        spare().unwrap_or(Feet::NONE)
    }

    fn remeasure(&mut self, who: Id, moved: impl Fn(Feet) -> Feet) {
        if let Some(&rules::Creature { budget, .. }) = self.stage.creature(who) {
            self.record(rules::Event::Budget {
                who,
                budget: Budget { moved: moved(budget.moved), ..budget },
            });
        }
    }

    pub(super) fn record(&mut self, event: rules::Event) {
        self.stage.apply(&event);
        self.decision.events.push(Event::Rules(event));
    }

    /// After a refusal the decision is as it was, but the stage may not be.
    pub(super) fn referee(
        &mut self,
        last: Option<bool>,
        play: impl FnOnce(&mut Referee) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let rolled = self.decision.rolls.len();
        let mut referee = Referee::new(&mut self.stage, self.reader.compendium, self.faces);
        referee.rolls = std::mem::take(&mut self.decision.rolls);
        let played = play(&mut referee).map(|()| last.into_iter().for_each(|hold| referee.conclude(hold)));
        self.decision.rolls = std::mem::take(&mut referee.rolls);
        match played {
            Ok(()) => self.decision.events.extend(referee.events.drain(..).map(Event::Rules)),
            Err(_) => self.decision.rolls.truncate(rolled),
        }
        played
    }

    pub(super) fn read(&self, first: &Step, words: &str) -> Result<Step, Refusal> {
        let hero = self.stage.creature(first.who()).ok_or(Refusal::Dead(first.who()))?;
        self.reader.next(hero, words, first.target())
    }

    pub(super) fn take_or_pass_over(&mut self, step: Option<Step>, words: &str, last: Option<bool>) {
        let before = self.stage.clone();
        let possible =
            step.as_ref().filter(|step| !self.has_lost_its_point(step) && !self.heals_the_unhurt(step));
        if possible.is_none_or(|step| self.take(step, last).is_err()) {
            self.stage = before;
            let step = step.map_or_else(|| Id::new(words).as_str().into(), |step| step.name(&self.stage));
            self.decision.events.push(Event::PassedOver { step });
            self.referee(last, |_| Ok(())).expect("doing nothing is never refused");
        }
    }

    pub(super) fn has_lost_its_target(&self, step: &Step) -> bool {
        let fights_on = |stage: &Stage, id| stage.foes().any(|foe| foe.id == id && foe.is_standing());
        step.target().is_some_and(|id| fights_on(self.reader.stage, id) && !fights_on(&self.stage, id))
    }

    pub(super) fn has_lost_its_point(&self, step: &Step) -> bool {
        let fight_is_over = self.stage.fight.is_some() && !self.stage.foes().any(|foe| foe.is_standing());
        let hero_is_down = !self.stage.creature(step.who()).is_some_and(|hero| hero.can_act());
        self.has_lost_its_target(step) || hero_is_down || fight_is_over && !self.is_of_use_after(step)
    }

    fn heals_the_unhurt(&self, step: &Step) -> bool {
        let only_heals = step.power(&self.stage).is_some_and(|power| {
            matches!(power.effects[..], [Effect::Heal(_)]) && power.area.is_none() && power.targets.is_none()
        });
        only_heals
            && self.stage.creature(step.target().unwrap_or(step.who())).is_some_and(|it| it.hp == it.max_hp)
    }

    /// Whether a step does some good that outlasts the fight.
    fn is_of_use_after(&self, step: &Step) -> bool {
        use Effect::{End, EndOne, Give, Heal, Restore, Revive, ShareHealing, Stabilize, TempHp};
        let Some(power) = step.power(&self.stage) else { return false };
        let mut mends = false;
        Effect::walk(&power.effects, &mut |effect| {
            mends |= matches!(effect, Heal(_) | ShareHealing(_) | TempHp(_) | Stabilize | Revive(_));
            mends |= matches!(effect, End(_) | EndOne(_) | Restore { .. } | Give { .. });
        });
        mends && (power.aim != rules::Aim::Foe || power.is_personal())
    }
}
