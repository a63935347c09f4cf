//! A player's turn: its first step, the steps of `then`, and all that follows until the next decision.

mod command;
mod first_blow;
mod offstage;
mod reader;
mod squares;
mod step;
mod turn;

use dice::Faces;
use rules::{Compendium, Refusal, Stage};
use world::Situation;

use crate::decide::{Decision, Dice};
use crate::lines::{refuse, unprepared};
use crate::{Content, Error, Result, State, Voice};
pub use command::{Attack, Cast, Command, Manner, Move, TakeAction, Use};
use first_blow::FirstBlow;
use reader::Reader;
pub(crate) use reader::heading_in_chinese;
pub use squares::{column_name, square_called, square_name};
use step::Step;
use turn::Turn;

/// No turn has a use for more.
const MOST_STEPS: usize = 8;

pub(crate) fn decide(
    state: &mut State,
    content: &Content,
    command: &Command,
    dice: &mut Dice,
) -> Result<Decision> {
    let voice = Voice { lang: state.settings.lang };
    if command.sequel().0.len() > MOST_STEPS {
        return Err(voice.refuse(say!(voice, "refusal.long_then", most = MOST_STEPS)));
    }
    match FirstBlow::meant(command, state.situation(content), voice)? {
        Some(blow) => blow.strike(state, content, dice),
        None => take_turn(state, content, command, dice, Decision::default()),
    }
}

/// After a refusal the state is as it was.
fn take_turn(
    state: &mut State,
    content: &Content,
    command: &Command,
    dice: &mut Dice,
    so_far: Decision,
) -> Result<Decision> {
    let (before, voice) = (&state.stage, Voice { lang: state.settings.lang });
    let reader = Reader { stage: before, compendium: &content.compendium };
    let refused = |refusal| refuse(&refusal, before, voice.lang);
    let (then, mut hold) = command.sequel();
    let now = state.situation(content);
    let (command, marks) = offstage::part(command, now);
    let first = reader.first(&command).map_err(|refusal| explain(refusal, &command, now, voice))?;
    let aimed = first.deed().zip(first.power(before)).filter(|_| !marks.is_empty());
    if let Some(objection) = aimed.and_then(|(_, power)| offstage::objection(&marks, power, now, voice)) {
        return Err(objection);
    }
    if !then.is_empty() {
        rehearse(reader, &first, then).map_err(|(refusal, stage)| refuse(&refusal, &stage, voice.lang))?;
    }

    let mut turn = Turn::new(reader, dice.keyed(&first.key(before)));
    turn.decision = so_far;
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

/// A name that is no power of the hero's may be a spell all the same, or an item without a rule.
fn explain(refusal: Refusal, command: &Command, now: Situation, voice: Voice) -> Error {
    let reader = Reader { stage: now.stage, compendium: now.compendium };
    let better = match (&refusal, command) {
        (Refusal::NoSuchPower { who, unmatched }, Command::Cast(Cast { spell, .. })) => now
            .stage
            .creature(*who)
            .and_then(|hero| unprepared(hero, spell, unmatched, now.compendium, voice)),
        (Refusal::NoSuchPower { .. }, _) if !reader.knows(command) => {
            offstage::plain_item(command, now, voice)
        }
        _ => None,
    };
    better.unwrap_or_else(|| refuse(&refusal, now.stage, voice.lang))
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
