//! What a tool call comes to.

use std::fmt::{self, Display};

use serde::Serialize;
use serde_json::Value;

pub type Result<T = Answer> = std::result::Result<T, Refusal>;

/// A result in both its forms. Each is complete, for a host gives its model only one of them.
#[derive(Debug)]
pub struct Answer {
    pub text: String,
    pub structured: Value,
}

impl Answer {
    pub fn new(text: impl Into<String>, structured: &impl Serialize) -> Self {
        let structured = serde_json::to_value(structured).expect("a result is plain data");
        Self { text: text.into(), structured }
    }
}

/// Why a call did nothing, and what would work.
#[derive(Debug, PartialEq, Eq)]
pub struct Refusal(String);

impl Refusal {
    pub fn new(words: impl Into<String>) -> Self {
        Self(words.into())
    }

    /// A refusal that is the fault of one argument.
    pub fn of_field(field: &str, fault: impl Display) -> Self {
        Self(format!("`{field}`: {fault}"))
    }
}

impl Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl<E: std::error::Error> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self(error.to_string())
    }
}

impl From<Refusal> for anyhow::Error {
    fn from(refusal: Refusal) -> Self {
        Self::msg(refusal)
    }
}

/// A caller's own words, fit to be repeated in a refusal: short, clean and in quotes.
pub(crate) fn quote(text: &str) -> String {
    const SHOWN: usize = 40;
    let text = campaign::text::clean(text);
    match text.char_indices().nth(SHOWN) {
        Some((end, _)) => format!("{:?}…", &text[..end]),
        None => format!("{text:?}"),
    }
}
