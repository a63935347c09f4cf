//! Standard output and the exit status.

use std::{
    fmt::Display,
    io::{self, Write},
    process::ExitCode,
};

use anstyle::{AnsiColor, Style};
use anyhow::Result;
use serde_json::json;
use unicode_width::UnicodeWidthStr;

use crate::Options;

pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();

/// A check that failed and has already printed its report: exit status 1, and no further words.
#[derive(Debug, thiserror::Error)]
#[error("the check failed")]
pub struct Failed;

/// Prints text and a line end. Styles are dropped off a terminal and under `NO_COLOR`.
pub fn print(text: impl Display) -> Result<()> {
    Ok(writeln!(anstream::stdout().lock(), "{text}")?)
}

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// Fills `text` to `columns` of a terminal, where a Chinese character takes two.
pub fn pad(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(text.width())))
}

/// Reports a command's error, if any. Wrong usage never gets here: clap exits with status 2.
pub fn exit_status(result: Result<()>, options: &Options) -> ExitCode {
    let Err(error) = result else { return ExitCode::SUCCESS };
    let reader_left = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    if error.downcast_ref().is_some_and(reader_left) {
        return ExitCode::SUCCESS;
    }
    if !error.is::<Failed>() {
        let message = format!("{error:#}");
        anstream::eprintln!("{message}");
        if options.json {
            anstream::println!("{}", json!({ "error": message }));
        }
    }
    ExitCode::FAILURE
}
