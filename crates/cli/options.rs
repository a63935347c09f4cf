//! The options that every command takes.

use std::{
    env,
    path::{Path, PathBuf},
};

use anyhow::Result;
use campaign::{Campaign, Command};
use serde::Serialize;

use crate::output;

#[derive(clap::Args)]
#[command(next_help_heading = "Options of every command")]
pub struct Options {
    /// The folder of campaign files [default: `game` under CLAUDE_PROJECT_DIR, else under the working directory]
    #[arg(long, global = true, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    pub game: Option<PathBuf>,
    /// Report as JSON
    #[arg(long, global = true)]
    pub json: bool,
}

impl Options {
    /// The folder that Claude Code was opened in, else the working directory, as an empty path.
    fn project() -> PathBuf {
        env::var_os("CLAUDE_PROJECT_DIR").unwrap_or_default().into()
    }

    /// The campaign folder that was named, else the project's, as an absolute path.
    pub fn folder(named: Option<PathBuf>) -> Result<PathBuf> {
        Ok(std::path::absolute(named.unwrap_or_else(Self::project).join("."))?)
    }

    /// The folder of campaign files: `--game`, else `game` in this campaign folder.
    pub fn game_in(&self, folder: &Path) -> PathBuf {
        self.game.clone().unwrap_or_else(|| folder.join("game"))
    }

    pub fn campaign(&self) -> Campaign {
        Campaign::at(self.game_in(&Self::project()))
    }

    /// Commits a command and reports its outcome.
    pub fn act(&self, command: Command) -> Result<()> {
        let outcome = self.campaign().act(command, None)?;
        self.report(&outcome, || outcome.text())
    }

    /// Prints `value` under `--json`, and otherwise the text for people.
    pub fn report(&self, value: &impl Serialize, text: impl FnOnce() -> String) -> Result<()> {
        output::print(if self.json { serde_json::to_string(value)? } else { text() })
    }
}
