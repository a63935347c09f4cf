//! From a command to events. Replay runs this again, so it reads no file and no clock.

use dice::{Faces, Rolled, Scripted, Seeded};
use ledger::Seed;
use serde::Serialize;

use crate::{Command, Content, Event, Result, State, adjust, fight, keeping};

/// What a command comes to. Events point at rolls by their place in `rolls`.
#[derive(Default)]
pub(crate) struct Decision {
    pub events: Vec<Event>,
    pub rolls: Vec<Rolled>,
}

/// Decides on a copy of the state, which it moves along with each event.
pub(crate) fn decide(
    state: &mut State,
    content: &Content,
    command: &Command,
    dice: &mut Dice,
) -> Result<Decision> {
    let decision = dispatch(state, content, command, dice)?;
    let is_settled = matches!(command, Command::Begin(_) | Command::World(_));
    if is_settled { Ok(decision) } else { keeping::answer(state, content, dice, decision) }
}

fn dispatch(state: &mut State, content: &Content, command: &Command, dice: &mut Dice) -> Result<Decision> {
    match command {
        Command::Begin(start) => keeping::begin(state, content, start, dice),
        Command::World(command) => keeping::run(state, content, command, dice),
        Command::Fight(command) => fight::decide(state, content, command, dice),
        Command::Adjust(change) => adjust::decide(state, content, change, dice),
        Command::Hero(command) => crate::hero::decide(state, content, command, dice),
        Command::Roll { .. }
        | Command::Consult(_)
        | Command::Undo { .. }
        | Command::Save { .. }
        | Command::Load { .. }
        | Command::SetLanguage { .. }
        | Command::Recover { .. }
        | Command::Arrange => unreachable!("`play` keeps the books itself"),
    }
}

/// The dice of one call. They have no faces until the deed is known.
pub(crate) struct Dice<'a> {
    seed: &'a Seed,
    stream: &'static str,
    /// How many calls have drawn on this stream and still stand.
    count: u64,
    script: Option<&'a mut Scripted>,
    seeded: Option<Seeded>,
}

impl<'a> Dice<'a> {
    pub fn new(seed: &'a Seed, stream: &'static str, count: u64, script: Option<&'a mut Scripted>) -> Self {
        Self { seed, stream, count, script, seeded: None }
    }

    /// From here on, the dice of the action after this one.
    pub fn move_on(&mut self) {
        self.count += 1;
    }

    /// The faces for a deed whose names are resolved, so that undoing and respelling it is no reroll.
    pub fn keyed(&mut self, deed: &impl Serialize) -> &mut dyn Faces {
        if let Some(script) = &mut self.script {
            return *script;
        }
        let detail = serde_json::to_vec(&(self.count, deed)).expect("a deed is plain data");
        self.seeded.insert(Seeded::new(self.seed.key(self.stream, &detail)))
    }
}
