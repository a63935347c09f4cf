//! The files that make a folder a table for Claude Code, embedded from this repository's own.

mod merge;

use std::{
    collections::BTreeMap,
    env, fs, io,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};
use rules::Lang;
use rust_i18n::t;
use serde_json::Value;

use crate::text_file;

macro_rules! embed {
    ($($path:literal),* $(,)?) => { [$(($path, include_str!(concat!("../../../", $path)))),*] };
}

const FILES: [(&str, &str); 14] = embed![
    ".mcp.json",
    ".claude/dm.json",
    ".claude/agents/dm.md",
    ".claude/agents/judge.md",
    ".claude/skills/adjust/SKILL.md",
    ".claude/skills/judge/SKILL.md",
    ".claude/skills/load/SKILL.md",
    ".claude/skills/log/SKILL.md",
    ".claude/skills/newgame/SKILL.md",
    ".claude/skills/rest/SKILL.md",
    ".claude/skills/roll/SKILL.md",
    ".claude/skills/save/SKILL.md",
    ".claude/skills/sheet/SKILL.md",
    ".claude/skills/undo/SKILL.md",
];

pub const SERVERS: &str = ".mcp.json";
/// Settings that apply only when `dungeon play` passes them.
const ON_REQUEST: &str = ".claude/dm.json";
/// Settings that apply whenever Claude Code opens the folder.
const ALWAYS: &str = ".claude/settings.json";
/// Each file as it was shipped, which tells the player's edits from an upgrade's.
const RECORD: &str = ".claude/kit.json";

pub struct Kit {
    dir: PathBuf,
    /// Where this folder keeps the DM's settings.
    pub settings: &'static str,
    record: BTreeMap<String, String>,
}

pub struct File {
    pub path: &'static str,
    pub standing: Standing,
    shipped: &'static str,
}

#[derive(Debug, PartialEq)]
pub enum Standing {
    /// It holds all that this version ships, and perhaps the player's edits.
    Current,
    Missing,
    /// It should read like this, which keeps the player's edits.
    Behind(String),
    /// The player and an upgrade changed the same lines.
    Clashing,
    Unreadable(String),
}

impl Kit {
    pub fn at(dir: &Path) -> Self {
        let record = read(&dir.join(RECORD)).ok().and_then(|text| serde_json::from_str(&text).ok());
        let record: BTreeMap<_, _> = record.unwrap_or_default();
        let settings = if record.contains_key(ALWAYS) { ALWAYS } else { ON_REQUEST };
        Self { dir: dir.to_owned(), settings, record }
    }

    /// The kit of a folder made for play, where a bare `claude` is the DM too, unless it has settings already.
    pub fn dedicated(dir: &Path) -> Self {
        let kit = Self::at(dir);
        let taken = [ON_REQUEST, ALWAYS].iter().any(|path| dir.join(path).exists());
        if taken { kit } else { Self { settings: ALWAYS, ..kit } }
    }

    /// In the home folder, `.claude` configures every project.
    pub fn refuse_home(dir: &Path, lang: Lang) -> Result<()> {
        let home = env::home_dir().and_then(|home| home.canonicalize().ok());
        if home.is_some() && home == dir.canonicalize().ok() {
            bail!(t!("kit.home", locale = lang.code()));
        }
        Ok(())
    }

    pub fn inspect(&self) -> Vec<File> {
        let file = |(path, shipped)| {
            let path = if path == ON_REQUEST { self.settings } else { path };
            File { path, shipped, standing: self.standing(path, shipped) }
        };
        FILES.map(file).into()
    }

    /// Writes the missing files, and returns those that are there but not current.
    pub fn install(&mut self) -> Result<Vec<&'static str>> {
        let files = self.inspect().into_iter().filter(|file| file.standing != Standing::Current);
        let (missing, others): (Vec<_>, _) = files.partition(|file| file.standing == Standing::Missing);
        missing.iter().try_for_each(|file| self.refresh(file))?;
        Ok(others.iter().map(|file| file.path).collect())
    }

    /// Brings a file up to date. One that clashes stays, and the new text goes beside it.
    pub fn refresh(&mut self, file: &File) -> Result<()> {
        match &file.standing {
            Standing::Current | Standing::Unreadable(_) => return Ok(()),
            Standing::Missing => self.write(file.path, file.shipped)?,
            Standing::Behind(text) => self.write(file.path, text)?,
            Standing::Clashing => self.write(&format!("{}.new", file.path), file.shipped)?,
        }
        self.record.insert(file.path.to_owned(), file.shipped.to_owned());
        self.write(RECORD, &serde_json::to_string_pretty(&self.record)?)
    }

    /// The settings file, if any, that turns every hook off.
    pub fn silencing_hooks(&self) -> Option<&'static str> {
        let settings = |path: &str| serde_json::from_str::<Value>(&read(&self.dir.join(path)).ok()?).ok();
        let silences = |path: &&str| settings(path).is_some_and(|it| it["disableAllHooks"] == true);
        [self.settings, ".claude/settings.local.json"].into_iter().find(silences)
    }

    fn standing(&self, path: &str, shipped: &str) -> Standing {
        let before = self.record.get(path).map(String::as_str);
        match read(&self.dir.join(path)) {
            Ok(mine) if path.ends_with(".json") => merge::settings(before, &mine, shipped),
            Ok(mine) => merge::prose(before, &mine, shipped),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Standing::Missing,
            Err(error) => Standing::Unreadable(error.to_string()),
        }
    }

    fn write(&self, path: &str, text: &str) -> Result<()> {
        let path = self.dir.join(path);
        let draft = path.with_extension("tmp");
        fs::create_dir_all(path.parent().unwrap_or(&self.dir))
            .and_then(|()| fs::write(&draft, text))
            .and_then(|()| fs::rename(&draft, &path))
            .with_context(|| path.display().to_string())
    }
}

fn read(path: &Path) -> io::Result<String> {
    fs::read_to_string(path).map(|text| text_file::plain(&text))
}
