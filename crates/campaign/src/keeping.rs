//! Hands the world's part of a command to its keeper.

use dice::Faces;
use jiff::{Timestamp, tz::TimeZone};
use rules::{Id, Lang};
use serde::{Serialize, de::DeserializeOwned};
use world::{Happening, Keeper, Refusal};

use crate::decide::{Decision, Dice};
use crate::lines::world::{Words, refuse};
use crate::{Command, Content, Error, Event, Result, Start, State, text};

impl world::Dice for Dice<'_> {
    fn faces(&mut self, place: Id, deed: &str, rolls: usize) -> &mut dyn Faces {
        self.keyed(&(place, deed, rolls))
    }
}

pub(crate) fn begin(
    state: &mut State,
    content: &Content,
    start: &Start,
    dice: &mut Dice,
) -> Result<Decision> {
    let language = Event::Language(start.lang);
    state.apply(&language);
    let heroes: Vec<_> = start.heroes.iter().map(|hero| (hero.class, hero.level)).collect();
    let old = cleaned(&start.from, start.lang)?;
    let so_far = Decision { events: vec![language], rolls: Vec::new() };
    keep(state, content, dice, so_far, |keeper, _| keeper.begin(&heroes, old.as_ref(), start.real_minute))
}

pub(crate) fn run(
    state: &mut State,
    content: &Content,
    command: &world::Command,
    dice: &mut Dice,
) -> Result<Decision> {
    let command = cleaned(command, state.settings.lang)?;
    keep(state, content, dice, Decision::default(), |keeper, _| keeper.run(&command))
}

/// Adds what the world makes of a decision that the referee took without it.
pub(crate) fn answer(
    state: &mut State,
    content: &Content,
    dice: &mut Dice,
    so_far: Decision,
) -> Result<Decision> {
    keep(state, content, dice, so_far, |keeper, events| {
        // Where the call began a fight, the keeper has answered all up to its own last event.
        let unanswered = events.rsplit(|event| matches!(event, Event::World(_))).take(1).flatten();
        keeper
            .answer(unanswered.filter_map(|event| if let Event::Rules(it) = event { Some(it) } else { None }))
    })
}

fn keep(
    state: &mut State,
    content: &Content,
    dice: &mut Dice,
    Decision { mut events, rolls }: Decision,
    ask: impl FnOnce(&mut Keeper, &[Event]) -> Result<(), Refusal>,
) -> Result<Decision> {
    state.stage.ready(&content.compendium);
    let mut keeper =
        Keeper::new((&content.adventure, &content.compendium), (&mut state.world, &mut state.stage), dice);
    keeper.rolls = rolls;
    let answer = ask(&mut keeper, &events);
    let Keeper { happenings, rolls, .. } = keeper;
    answer.map_err(|refusal| refuse(Words::new(state, content), &refusal))?;
    events.extend(happenings.into_iter().map(|happening| match happening {
        Happening::Rules(event) => Event::Rules(event),
        Happening::World(event) => Event::World(event),
    }));
    Ok(Decision { events, rolls })
}

/// Text is cleaned on its way in, so that the state holds none that a view would have to fear.
fn cleaned<T: Serialize + DeserializeOwned>(given: &T, lang: Lang) -> Result<T> {
    let mut value = serde_json::to_value(given).expect("a command is plain data");
    text::clean_all(&mut value, "", lang)?;
    serde_json::from_str(&value.to_string()).map_err(Error::refused)
}

/// In a campaign that follows the real clock, a command records the time of day, and so replays.
pub(crate) fn stamped(command: &Command, state: &State) -> Option<Command> {
    let Command::World(command) = command else { return None };
    state.world.real_minute?;
    Some(Command::World(world::Command::At { minute: real_minute(), command: Box::new(command.clone()) }))
}

/// The minute of the day on the player's own clock.
pub fn real_minute() -> u16 {
    let now = TimeZone::system().to_datetime(Timestamp::now());
    u16::from(now.hour().unsigned_abs()) * 60 + u16::from(now.minute().unsigned_abs())
}
