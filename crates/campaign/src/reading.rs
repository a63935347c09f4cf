use std::sync::{Arc, OnceLock};

use ledger::{CHECKPOINT_EVERY, Line, Opened, Seq, Ticket};
use rules::{Lang, names};
use serde::de::DeserializeOwned;

use crate::{
    Campaign, Command, Content, Entry, Error, Result, Roll, Save, Setup, Start, State, books::Books,
    error::Worded, rewind::Past,
};

/// A campaign as it stood at one moment. Others may play on meanwhile.
pub struct Reading<'a> {
    pub(crate) campaign: &'a Campaign,
    pub(crate) opened: Opened<Books>,
    pub(crate) past: Past,
    pub(crate) ready: OnceLock<Arc<State>>,
}

impl Reading<'_> {
    /// The present, ready for any question.
    pub fn state(&self) -> &State {
        self.ready.get_or_init(|| self.readied(self.opened.projection().present.state.clone()))
    }

    /// The present as it is stored, which spares reading the adventure. Its creatures have no sheets.
    pub fn stored_state(&self) -> &State {
        &self.opened.projection().present.state
    }

    /// The number of the last entry.
    pub fn seq(&self) -> Seq {
        self.past.pages.head().seq
    }

    pub fn lang(&self) -> Lang {
        self.past.lang
    }

    /// The adventure and the compendium, which are parsed on first use.
    pub fn content(&self) -> Result<Arc<Content>> {
        self.campaign.content(self.opened.header(), self.lang())
    }

    /// Every entry, newest first.
    pub fn entries(&self) -> impl Iterator<Item = Result<Entry>> {
        self.past.lines().map(|line| self.past.entry(line))
    }

    /// The entries that no undo or load has taken back, newest first. The undos and loads are among them.
    pub fn standing(&self) -> impl Iterator<Item = Result<Entry>> {
        self.standing_lines().map(|line| self.past.entry(line))
    }

    /// The same, for a search that parses only what it wants.
    pub fn standing_lines(&self) -> impl Iterator<Item = Result<Line>> {
        self.past.standing()
    }

    /// Reads a line as an [`Entry`], or as a type with only some of its fields.
    pub(crate) fn parse<T: DeserializeOwned>(&self, line: &Line) -> Result<T> {
        self.past.parse(line)
    }

    pub fn entry(&self, seq: Seq) -> Result<Entry> {
        self.past.entry_at(seq)
    }

    /// The state after an entry.
    pub fn state_at(&self, seq: Seq) -> Result<Arc<State>> {
        Ok(self.readied(self.books_at(seq)?.present.state))
    }

    /// The newest entry that is neither a bare roll nor housekeeping.
    pub fn last_action(&self) -> Result<Option<Entry>> {
        self.opened.projection().last_action.map(|seq| self.entry(seq)).transpose()
    }

    /// The roll that a ticket of any age names, and its entry.
    pub fn find_roll(&self, ticket: Ticket) -> Result<Option<(Seq, Roll)>> {
        let number = self.campaign.ledger.seed(self.opened.header()).worded(self.lang())?.number_of(ticket);
        if number >= self.opened.projection().tickets {
            return Ok(None);
        }
        let checkpoints: Vec<_> = (1..=self.seq().0).step_by(CHECKPOINT_EVERY as usize).map(Seq).collect();
        let later =
            checkpoints.partition_point(|&seq| self.books_at(seq).is_ok_and(|books| books.tickets <= number));
        let last = self
            .past
            .pages
            .find(checkpoints.get(later).copied().unwrap_or(self.seq()))
            .worded(self.lang())?;
        let lines = self.past.back_from(last).take(CHECKPOINT_EVERY as usize);
        for entry in self.past.holding(lines, &format!("[\"{ticket}\",")) {
            let Entry { seq, rolls, .. } = entry?;
            if let Some(roll) = rolls.into_iter().find(|roll| roll.ticket == ticket) {
                return Ok(Some((seq, roll)));
            }
        }
        Ok(None)
    }

    /// The saves that can be loaded, newest first.
    pub fn saves(&self) -> Result<Vec<Save>> {
        let mut saves = indexmap::IndexMap::new();
        for save in self.past.saves() {
            let save = save?;
            saves.entry(names::fold(&save.name).into_owned()).or_insert(save);
        }
        Ok(saves.into_values().collect())
    }

    /// The same adventure and heroes again, in today's language and with a fresh seed.
    pub fn setup(&self) -> Result<Setup> {
        let lang = self.lang();
        let Command::Begin(start) = self.entry(Seq::FIRST)?.command else {
            return Err(Error::of_ledger(ledger::Error::NoLedger, lang));
        };
        let adventure = self.campaign.sources(self.opened.header(), lang)?;
        Ok(Setup { adventure, seed: None, start: Start { lang, from: None, ..start } })
    }

    /// A campaign that has lost its copy of the adventure cannot be played, but it can still be looked at.
    fn readied(&self, mut state: Arc<State>) -> Arc<State> {
        match self.content() {
            Ok(content) => state.ready(&content),
            Err(_) => Arc::make_mut(&mut state).stage.ready(&srd::compendium()),
        }
        state
    }

    fn books_at(&self, seq: Seq) -> Result<Books> {
        self.past.pages.project(seq).worded(self.lang())
    }
}
