//! The catalogue, as a template asks for it.

use std::fmt::Display;

use jiff::{Timestamp, tz::TimeZone};
use rules::Lang;
use rust_i18n::t;

pub struct Words {
    pub lang: Lang,
    zone: TimeZone,
}

impl Words {
    pub fn new(lang: Lang) -> Self {
        Self { lang, zone: TimeZone::system() }
    }

    pub fn say(&self, key: &str) -> String {
        t!(key, locale = self.lang.code()).into_owned()
    }

    /// A message with one figure in it.
    pub fn with(&self, key: &str, figure: impl Display) -> String {
        t!(key, locale = self.lang.code(), n = figure).into_owned()
    }

    /// A word of a closed list.
    pub fn word(&self, list: &str, word: impl Display) -> String {
        self.say(&format!("{list}.{word}"))
    }

    pub fn clock(&self, time: &Timestamp) -> impl Display {
        self.zone.to_datetime(*time).strftime("%Y-%m-%d %H:%M")
    }
}
