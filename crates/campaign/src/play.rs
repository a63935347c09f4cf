//! From a command to the entry that would record it. Acting and replaying share this one path.

use dice::{Expression, Rolled, Scripted};
use ledger::Seed;
use rules::Lang;
use rust_i18n::t;

use crate::{
    Command, Content, Entry, Error, Event, Result, Roll, Seq, State,
    books::Books,
    decide::{Decision, Dice, decide},
    error::Worded,
    lines::{self, Scene},
    recover,
    rewind::{self, Past},
    text,
};

/// All that the next entry depends on.
pub(crate) struct Table<'a> {
    pub books: &'a Books,
    /// `None` before the first entry.
    pub past: Option<&'a Past>,
    pub seed: &'a Seed,
    /// A bare roll needs none.
    pub content: Option<&'a Content>,
    pub script: Option<&'a mut Scripted>,
    pub lang: Lang,
    /// Replay compares no wording, and is quicker without it.
    pub narrate: bool,
}

impl Table<'_> {
    pub fn play(&mut self, command: &Command) -> Result<Entry> {
        let seq = self.past.map_or(Seq::FIRST, |past| past.pages.head().seq.next());
        let (entry, locale) = (Entry::new(seq, command.clone()), self.lang.code());
        match (command, self.past) {
            (Command::Roll { dice, purpose }, _) => self.roll(entry, dice, purpose.as_deref()),
            _ if *command == Command::Arrange
                || matches!(command, Command::Begin(_)) != self.past.is_none() =>
            {
                Err(Error::refused(t!("core.out_of_place", locale = locale)))
            }
            (Command::Undo { count }, Some(past)) => past.undo(entry, *count, self.books),
            (Command::Load { name }, Some(past)) => past.load(entry, name, self.books),
            (Command::Consult(consultation), _) => consultation.record(entry, self.lang),
            (Command::Save { name }, _) => rewind::save(entry, name, self.lang),
            (&Command::SetLanguage { lang }, _) => {
                let lines = vec![t!("core.language", locale = lang.code()).into_owned()];
                Ok(Entry { events: vec![Event::Language(lang)], lines, ..entry })
            }
            (&Command::Recover { tickets }, _) => Ok(recover::mark(seq, tickets, self.lang)),
            _ => self.act(entry),
        }
    }

    fn roll(&mut self, mut entry: Entry, dice: &str, purpose: Option<&str>) -> Result<Entry> {
        let expression =
            Expression::parse(dice).map_err(|error| Error::refused(error.explain(self.lang.code())))?;
        let purpose = purpose.map(|purpose| text::argument("purpose", purpose, self.lang)).transpose()?;
        let purpose = purpose.filter(|purpose| !purpose.is_empty());
        let mut faces = Dice::new(self.seed, "roll", self.books.bare_rolls, self.script.as_deref_mut());
        let rolled = expression.roll(faces.keyed(&()));
        entry.rolls = self.ticket(vec![rolled]);
        entry.lines = vec![match &purpose {
            Some(purpose) => format!("{} ({purpose})", entry.rolls[0]),
            None => entry.rolls[0].to_string(),
        }];
        entry.command = Command::Roll { dice: dice.to_owned(), purpose };
        Ok(entry)
    }

    fn act(&mut self, mut entry: Entry) -> Result<Entry> {
        let present = &self.books.present;
        let content = self.content.ok_or(ledger::Error::NoLedger).worded(self.lang)?;
        let mut after = State::clone(&present.state);
        after.stage.ready(&content.compendium);
        let before = self.narrate.then(|| after.clone());
        let mut dice = Dice::new(self.seed, "action", present.rolled_actions, self.script.as_deref_mut());
        let Decision { events, rolls } = decide(&mut after, content, &entry.command, &mut dice)?;
        debug_assert_eq!(
            after,
            applied(&present.state, &events),
            "a state must change through its events alone"
        );
        entry.rolls = self.ticket(rolls);
        if let Some(before) = &before {
            after.stage.ready(&content.compendium);
            let lang = after.settings.lang;
            let scene = Scene { before, after: &after, content, rolls: &entry.rolls, lang };
            entry.lines = lines::render(&scene, &events);
        }
        Ok(Entry { events, ..entry })
    }

    fn ticket(&self, rolls: Vec<Rolled>) -> Vec<Roll> {
        let ticket = |index| self.seed.ticket(self.books.tickets.wrapping_add(index));
        (0..).zip(rolls).map(|(index, rolled)| Roll { ticket: ticket(index), rolled }).collect()
    }
}

fn applied(state: &State, events: &[Event]) -> State {
    let mut state = state.clone();
    events.iter().for_each(|event| state.apply(event));
    state
}
