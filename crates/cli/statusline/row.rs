//! One line of styled text that must fit a terminal.

use anstyle::Style;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::output::{self, FAINT};

#[derive(Default)]
pub struct Row(Vec<(Style, String)>);

impl Row {
    pub fn of(style: Style, text: impl Into<String>) -> Self {
        Self(vec![(style, text.into())])
    }

    /// Adds a word, after a space.
    pub fn and(mut self, style: Style, text: impl AsRef<str>) -> Self {
        self.0.push((style, format!(" {}", text.as_ref())));
        self
    }

    pub fn joined(rows: impl IntoIterator<Item = Self>) -> Self {
        let rows: Vec<_> = rows.into_iter().map(|row| row.0).collect();
        Self(rows.join(&(FAINT, " · ".to_owned())))
    }

    pub fn width(&self) -> usize {
        self.0.iter().map(|(_, text)| text.width()).sum()
    }

    /// Ends in an ellipsis if it is wider than `columns`.
    pub fn fitted(self, columns: usize) -> String {
        let too_wide = self.width() > columns;
        let mut left = columns.saturating_sub(too_wide.into()) as isize;
        let mut line = String::new();
        for (style, text) in self.0 {
            let fits = |c: &char| {
                left -= c.width().unwrap_or(0) as isize;
                left >= 0
            };
            line += &output::paint(style, text.chars().take_while(fits).collect::<String>());
        }
        if too_wide { line + "…" } else { line }
    }
}
