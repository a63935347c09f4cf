//! Sets text for reading: wrapped to the terminal, with the dice faint beneath the story.

use anstyle::Style;
use anyhow::Result;
use campaign::text::workings;
use textwrap::Options;
use unicode_width::UnicodeWidthStr;

use crate::output::{self, FAINT, paint};

/// Longer lines are tiring, however wide the window.
const WIDEST: usize = 100;

pub fn tell(text: &str) -> Result<()> {
    text.lines().try_for_each(|line| {
        let (story, dice) = workings(line);
        // A scene indents its lesser details furthest.
        set(story, if story.starts_with("    ") { FAINT } else { Style::new() })?;
        let Some(dice) = dice else { return Ok(()) };
        // A roll is easier to read whole, on a row of its own, than broken in two.
        let rows = if dice.width() + 4 < width().unwrap_or(usize::MAX) {
            vec![dice]
        } else {
            dice.split("; ").collect()
        };
        rows.iter().try_for_each(|row| set(&format!("    {row}"), FAINT))
    })
}

/// A line that wraps keeps its indent, and an indented one hangs. Off a terminal nothing is wrapped.
pub fn set(line: &str, style: Style) -> Result<()> {
    let Some(width) = width() else {
        return output::print(paint(style, line));
    };
    let margin = line.len() - line.trim_start_matches(' ').len();
    let indent = " ".repeat(if margin == 0 { 0 } else { margin + 2 });
    let options = Options::new(width).subsequent_indent(&indent);
    textwrap::wrap(line, options).iter().try_for_each(|row| output::print(paint(style, row)))
}

fn width() -> Option<usize> {
    terminal::Term::stdout()
        .size_checked()
        .map(|(_, columns)| usize::from(columns).min(WIDEST).saturating_sub(1))
}

pub fn gap() -> Result<()> {
    output::print("")
}
