//! A player's turn: its first step, the steps of `then`, and all that follows until the next decision.

mod command;
mod offstage;
mod squares;
mod step;

use dice::Faces;
use rules::{Budget, Compendium, Deed, Effect, Feet, Heading, Id, Referee, Refusal, Stage};

use crate::decide::{Decision, Dice};
use crate::lines::refuse;
use crate::{Content, Event, Result, State, Voice};
pub use command::{Attack, Cast, Command, Manner, Move, TakeAction, Use};
pub use squares::{column_name, square_called, square_name};
pub(crate) use step::heading_in_chinese;
use step::{Reader, Step};

/// No turn has a use for more.
const MOST_STEPS: usize = 8;

pub(crate) fn decide(
    state: &mut State,
    content: &Content,
    command: &Command,
    dice: &mut Dice,
) -> Result<Decision> {
    let (before, voice) = (&state.stage, Voice { lang: state.settings.lang });
    let reader = Reader { stage: before, compendium: &content.compendium };
    let refused = |refusal| refuse(&refusal, before, voice.lang);
    let (then, mut hold) = command.sequel();
    if then.len() > MOST_STEPS {
        return Err(voice.refuse(say!(voice, "refusal.long_then", most = MOST_STEPS)));
    }
    let now = state.situation(content);
    let (command, marks) = offstage::part(command, now);
    let first = reader.first(&command).map_err(|refusal| {
        let is_unknown = matches!(refusal, Refusal::NoSuchPower { .. }) && !reader.knows(&command);
        offstage::plain_item(&command, now, voice).filter(|_| is_unknown).unwrap_or_else(|| refused(refusal))
    })?;
    let aimed = first.deed().zip(first.power(before)).filter(|_| !marks.is_empty());
    if let Some(objection) = aimed.and_then(|(_, power)| offstage::objection(&marks, power, now, voice)) {
        return Err(objection);
    }
    if !then.is_empty() {
        rehearse(reader, &first, then).map_err(|(refusal, stage)| refuse(&refusal, &stage, voice.lang))?;
    }

    let mut turn = Turn::new(reader, dice.keyed(&first.key(before)));
    match aimed {
        Some((deed, power)) => turn.take_at(deed, power, marks),
        None => turn.take(&first, then.is_empty().then_some(hold)),
    }
    .map_err(refused)?;
    for (place, words) in then.iter().enumerate() {
        let step = turn.read(&first, words).ok();
        // With its target gone, the player has a choice to make again.
        hold |= step.as_ref().is_some_and(|step| turn.has_lost_its_target(step));
        turn.take_or_pass_over(step, words, (place + 1 == then.len()).then_some(hold));
    }
    let Turn { stage, decision, .. } = turn;
    state.stage = stage;
    Ok(decision)
}

/// Whether the rules would let a command begin. No campaign die is touched.
pub(crate) fn is_allowed(stage: &Stage, compendium: &Compendium, command: &Command) -> bool {
    let reader = Reader { stage, compendium };
    reader.first(command).is_ok_and(|first| rehearse(reader, &first, &[]).is_ok())
}

/// Plays the steps with dice that all show 1, to find what is wrong whatever the real dice show. A refusal that
/// came after those had fallen would tell of them, and the caller could choose again.
fn rehearse(reader: Reader, first: &Step, then: &[String]) -> Result<(), (Refusal, Box<Stage>)> {
    let mut ones = Ones;
    let mut turn = Turn::new(reader, &mut ones);
    turn.take(first, None).map_err(|refusal| (refusal, Box::new(reader.stage.clone())))?;
    for words in then {
        let stage = Box::new(turn.stage.clone());
        match turn.read(first, words) {
            Ok(step) if turn.has_lost_its_point(&step) => Ok(()),
            step => step.and_then(|step| turn.take(&step, None)),
        }
        .map_err(|refusal| (refusal, stage))?;
    }
    Ok(())
}

struct Ones;

impl Faces for Ones {
    fn roll(&mut self, _sides: u32) -> u32 {
        1
    }
}

struct Turn<'a> {
    reader: Reader<'a>,
    faces: &'a mut dyn Faces,
    stage: Stage,
    decision: Decision,
}

impl<'a> Turn<'a> {
    fn new(reader: Reader<'a>, faces: &'a mut dyn Faces) -> Self {
        Self { reader, faces, stage: reader.stage.clone(), decision: Decision::default() }
    }

    /// The `last` step of a turn also concludes it, and says whether to hold it open.
    fn take(&mut self, step: &Step, last: Option<bool>) -> Result<(), Refusal> {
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

    fn record(&mut self, event: rules::Event) {
        self.stage.apply(&event);
        self.decision.events.push(Event::Rules(event));
    }

    /// After a refusal the decision is as it was, but the stage may not be.
    fn referee(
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

    fn read(&self, first: &Step, words: &str) -> Result<Step, Refusal> {
        let hero = self.stage.creature(first.who()).ok_or(Refusal::Dead(first.who()))?;
        self.reader.next(hero, words, first.target())
    }

    fn take_or_pass_over(&mut self, step: Option<Step>, words: &str, last: Option<bool>) {
        let before = self.stage.clone();
        let possible = step.as_ref().filter(|step| !self.has_lost_its_point(step));
        if possible.is_none_or(|step| self.take(step, last).is_err()) {
            self.stage = before;
            let step = step.map_or_else(|| Id::new(words).as_str().into(), |step| step.name(&self.stage));
            self.decision.events.push(Event::PassedOver { step });
            self.referee(last, |_| Ok(())).expect("doing nothing is never refused");
        }
    }

    fn has_lost_its_target(&self, step: &Step) -> bool {
        let fights_on = |stage: &Stage, id| stage.foes().any(|foe| foe.id == id && foe.is_standing());
        step.target().is_some_and(|id| fights_on(self.reader.stage, id) && !fights_on(&self.stage, id))
    }

    fn has_lost_its_point(&self, step: &Step) -> bool {
        let fight_is_over = self.stage.fight.is_some() && !self.stage.foes().any(|foe| foe.is_standing());
        let hero_is_down = !self.stage.creature(step.who()).is_some_and(|hero| hero.can_act());
        self.has_lost_its_target(step) || hero_is_down || fight_is_over && !self.is_of_use_after(step)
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
