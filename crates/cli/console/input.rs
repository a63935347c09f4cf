//! The player's lines: from a line editor on a terminal, or else as they come.

use std::io::{self, BufRead, IsTerminal};

use anyhow::Result;
use campaign::text::clean;
use rustyline::{DefaultEditor, error::ReadlineError};

use crate::output;

const PROMPT: &str = "> ";

pub enum Input {
    Typed(Box<DefaultEditor>),
    Piped,
}

impl Input {
    pub fn open() -> Result<Self> {
        if !(io::stdin().is_terminal() && io::stdout().is_terminal()) {
            return Ok(Self::Piped);
        }
        let config = rustyline::Config::builder().auto_add_history(true).build();
        Ok(Self::Typed(Box::new(DefaultEditor::with_config(config)?)))
    }

    /// None once the player has left.
    pub fn next(&mut self) -> Result<Option<String>> {
        let Self::Typed(editor) = self else { return piped() };
        match editor.readline(PROMPT) {
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
            line => Ok(Some(clean(&line?))),
        }
    }
}

/// The line is echoed, so that the output reads as a transcript.
fn piped() -> Result<Option<String>> {
    let mut bytes = Vec::new();
    if io::stdin().lock().read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    let line = clean(&String::from_utf8_lossy(&bytes));
    output::print(format!("{PROMPT}{line}"))?;
    Ok(Some(line))
}
