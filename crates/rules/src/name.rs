use std::fmt;

use internment::Intern;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Id, Lang, Text};

/// What something is called, in each language, with the id that follows from its English name.
///
/// Interned, so an event can carry it at the cost of a number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Name {
    id: Id,
    text: Intern<Text>,
}

impl Name {
    pub fn id(self) -> Id {
        self.id
    }

    pub fn text(self) -> &'static Text {
        self.text.as_ref()
    }

    pub fn get(self, lang: Lang) -> &'static str {
        self.text().get(lang)
    }
}

impl From<Text> for Name {
    fn from(text: Text) -> Self {
        Self { id: Id::new(&text.en), text: Intern::new(text) }
    }
}

impl From<&str> for Name {
    fn from(english: &str) -> Self {
        Text::from(english).into()
    }
}

impl Default for Name {
    fn default() -> Self {
        Text::default().into()
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text.en)
    }
}

impl Serialize for Name {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.text().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Text::deserialize(deserializer).map(Self::from)
    }
}
