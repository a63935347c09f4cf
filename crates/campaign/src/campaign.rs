//! The way of a call: lock, catch up, decide, commit, answer.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
};

use dice::Scripted;
use ledger::{Digest, Disk, Folder, Founding, Header, Ledger, Opened, Seed, Writer};
use parking_lot::Mutex;
use rules::Lang;
use rust_i18n::t;

use crate::{
    Command, Content, Entry, Error, Outcome, Reading, Result, Setup, Sources, State,
    books::{Books, call_hash},
    error::Worded,
    notice,
    play::Table,
    rewind::Past,
    rolls_log, system_lang,
};

/// What others keep beside the ledger, and which follows a campaign into `old/`.
const COMPANIONS: &[&str] = &[crate::talk::FILE, crate::talk::TURN_FILE];

/// A folder of campaign files, which other processes may be using too.
pub struct Campaign {
    dir: PathBuf,
    pub(crate) ledger: Ledger<Books>,
    content: Mutex<Option<(Digest, Arc<Content>)>>,
    pub(crate) script: Mutex<Option<Scripted>>,
}

impl Campaign {
    /// Touches no file.
    pub fn at(dir: impl Into<PathBuf>) -> Self {
        let dir = dir.into();
        Self { dir: dir.clone(), ..Self::on(Arc::new(Folder(dir))) }
    }

    /// A campaign on any disk, such as one that fails on purpose.
    pub fn on(disk: Arc<dyn Disk>) -> Self {
        Self {
            dir: PathBuf::new(),
            ledger: Ledger::new(disk),
            content: Mutex::default(),
            script: Mutex::default(),
        }
    }

    pub fn dir(&self) -> &Path {
        &self.dir
    }

    /// The campaign's language, or the system's where there is none.
    pub fn lang(&self) -> Lang {
        self.ledger.open().map_or_else(|_| system_lang(), |opened| lang_of(&opened))
    }

    /// Takes no lock and writes nothing.
    pub fn read(&self) -> Result<Reading<'_>> {
        let reading = self.history()?;
        reading.opened.header().adventure.ok_or(ledger::Error::NoLedger).worded(reading.lang())?;
        Ok(reading)
    }

    /// Like [`Self::read`], but a folder of bare rolls will do.
    pub fn history(&self) -> Result<Reading<'_>> {
        let opened = self.ledger.open().map_err(|error| self.word(error))?;
        Ok(Reading { campaign: self, past: past(&opened), opened, ready: OnceLock::new() })
    }

    /// Begins a campaign. It never overwrites one.
    pub fn create(&self, setup: Setup) -> Result<Outcome> {
        self.begin(setup, None)
    }

    /// Moves the campaign to `old/` and begins another. The outcome's notices say where it went.
    pub fn newgame(&self, setup: Setup) -> Result<Outcome> {
        self.begin(setup, Some(COMPANIONS))
    }

    /// Commits a command, or refuses it and changes nothing. A repeated `call_id` gets its first answer.
    pub fn act(&self, command: Command, call_id: Option<&str>) -> Result<Outcome> {
        let call = call_id.map(call_hash);
        let mut writer = match self.ledger.write() {
            Err(ledger::Error::NoLedger) if command.is_bare_roll() => {
                match self.first_roll(&command, &call)? {
                    Some(outcome) => return Ok(outcome),
                    None => self.ledger.write(),
                }
            }
            writer => writer,
        }
        .map_err(|error| self.word(error))?;
        let notices = notices(&writer);
        match self.answer(&mut writer, &command, call) {
            Ok((entry, state)) => Ok(Outcome::new(entry, state, notices)),
            Err(error) => Err(error.after(&notices)),
        }
    }

    /// Repairs what a crash or an editor left, as every action does, and returns the notices to show.
    pub fn mend(&self) -> Result<Vec<String>> {
        let opened = match self.ledger.open() {
            Err(ledger::Error::NoLedger) => return Ok(Vec::new()),
            opened => opened.map_err(|error| self.word(error))?,
        };
        if opened.fault().is_none() && !opened.is_torn() {
            return Ok(Vec::new());
        }
        // Reading needs no repair, so a folder that cannot be repaired must stay readable.
        Ok(match self.ledger.write() {
            Ok(writer) => {
                rolls_log::fill(self.ledger.disk(), &past(&writer));
                notices(&writer)
            }
            Err(error) => vec![self.word(error).to_string()],
        })
    }

    pub(crate) fn content(&self, header: &Header, lang: Lang) -> Result<Arc<Content>> {
        let hash = header.adventure.ok_or(ledger::Error::NoLedger).worded(lang)?;
        let mut cached = self.content.lock();
        if let Some((_, content)) = cached.as_ref().filter(|(known, _)| *known == hash) {
            return Ok(content.clone());
        }
        let content = Arc::new(Content::load(&self.sources(header, lang)?)?);
        Ok(cached.insert((hash, content)).1.clone())
    }

    pub(crate) fn sources(&self, header: &Header, lang: Lang) -> Result<Sources> {
        let text = self.ledger.adventure(header).worded(lang)?;
        serde_json::from_str(&text).or(Err(ledger::Error::WrongAdventure)).worded(lang)
    }

    pub(crate) fn word(&self, error: ledger::Error) -> Error {
        Error::of_ledger(error, self.lang())
    }

    fn answer(
        &self,
        writer: &mut Writer<Books>,
        command: &Command,
        call: Option<String>,
    ) -> Result<(Entry, Arc<State>)> {
        let past = past(writer);
        let (books, lang) = (writer.projection(), past.lang);
        // A bare roll needs no adventure, and there may be none.
        let content = (!command.is_bare_roll()).then(|| self.content(writer.header(), lang)).transpose()?;
        let ready = |books: &mut Books| content.iter().for_each(|content| books.present.state.ready(content));
        if let Some(seq) = call.as_deref().and_then(|call| books.answered(call)) {
            writer.sync().worded(lang)?;
            let mut then = past.pages.project(seq).worded(lang)?;
            ready(&mut then);
            return Ok((past.entry_at(seq)?, then.present.state));
        }

        let mut script = self.script.lock().clone();
        let (past, seed, content) = (Some(&past), &writer.seed, content.as_deref());
        let mut table = Table { books, past, seed, content, script: script.as_mut(), lang, narrate: true };
        let stamped = crate::keeping::stamped(command, &books.present.state);
        let entry = Entry { call, ..table.play(stamped.as_ref().unwrap_or(command))? };

        let previous = books.last_ticket;
        writer.commit(&entry, ready).worded(lang)?;
        *self.script.lock() = script;
        rolls_log::extend(self.ledger.disk(), &self::past(writer), previous, &entry);
        Ok((entry, writer.projection().present.state.clone()))
    }

    fn begin(&self, Setup { adventure, seed, start }: Setup, replace: Option<&[&str]>) -> Result<Outcome> {
        let lang = start.lang;
        if seed.as_ref().is_some_and(|seed| seed.trim().is_empty()) {
            return Err(Error::refused(t!("core.empty_seed", locale = lang.code())));
        }
        let seed = seed.as_deref().map_or_else(Seed::random, Seed::new);
        let adventure = Content::compile(adventure, lang)?;
        let content = Content::load(&adventure)?;
        let entry = first_entry(&Command::Begin(start), &seed, Some(&content), lang)?;
        let copy = serde_json::to_string_pretty(&adventure).expect("sources are plain text") + "\n";
        let founding = Founding { seed: &seed, adventure: Some(&copy), entry: &entry, replace };
        let writer = self.ledger.create(&founding).worded(lang)?;
        let mut outcome = self.founded(&writer, entry);
        outcome.state.ready(&content);
        Ok(outcome)
    }

    /// Starts a ledger of bare rolls. `None` if another process has just started one.
    fn first_roll(&self, command: &Command, call: &Option<String>) -> Result<Option<Outcome>> {
        let (seed, lang) = (Seed::random(), system_lang());
        let entry = Entry { call: call.clone(), ..first_entry(command, &seed, None, lang)? };
        match self.ledger.create(&Founding { seed: &seed, adventure: None, entry: &entry, replace: None }) {
            Err(ledger::Error::InTheWay(_)) => Ok(None),
            writer => Ok(Some(self.founded(&writer.worded(lang)?, entry))),
        }
    }

    fn founded(&self, writer: &Writer<Books>, entry: Entry) -> Outcome {
        rolls_log::extend(self.ledger.disk(), &past(writer), None, &entry);
        Outcome::new(entry, writer.projection().present.state.clone(), notices(writer))
    }
}

fn first_entry(command: &Command, seed: &Seed, content: Option<&Content>, lang: Lang) -> Result<Entry> {
    Table { books: &Books::default(), past: None, seed, content, script: None, lang, narrate: true }
        .play(command)
}

pub(crate) fn lang_of(opened: &Opened<Books>) -> Lang {
    opened.projection().lang(opened.header())
}

fn past(opened: &Opened<Books>) -> Past {
    Past { pages: opened.pages(), lang: lang_of(opened) }
}

pub(crate) fn notices(writer: &Writer<Books>) -> Vec<String> {
    writer.notices.iter().map(|notice| notice::word(notice, lang_of(writer))).collect()
}
