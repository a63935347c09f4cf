use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A language that the game is played in.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, strum::EnumString,
)]
#[strum(ascii_case_insensitive)]
pub enum Lang {
    #[default]
    #[serde(rename = "en")]
    #[strum(serialize = "en")]
    En,
    #[serde(rename = "zh-TW")]
    #[strum(serialize = "zh-TW", serialize = "zh_TW", serialize = "zh")]
    ZhTw,
}

impl Lang {
    pub fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::ZhTw => "zh-TW",
        }
    }
}

/// Words in English and, where there is a translation, Traditional Chinese.
///
/// Written as a plain string, or as `{ en = "Wolf", zh = "狼" }`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(from = "Written", into = "Written")]
pub struct Text {
    pub en: String,
    pub zh: Option<String>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(untagged, deny_unknown_fields, expecting = "a string, or { en = \"...\", zh = \"...\" }")]
enum Written {
    Plain(String),
    Translated { en: String, zh: Option<String> },
}

impl Text {
    pub fn get(&self, lang: Lang) -> &str {
        match (lang, &self.zh) {
            (Lang::ZhTw, Some(zh)) => zh,
            _ => &self.en,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.en.is_empty()
    }

    /// The words in every language that has them.
    pub fn spellings(&self) -> impl Iterator<Item = &str> {
        std::iter::once(self.en.as_str()).chain(self.zh.as_deref())
    }
}

impl From<&str> for Text {
    fn from(en: &str) -> Self {
        Self { en: en.to_owned(), zh: None }
    }
}

impl From<Written> for Text {
    fn from(written: Written) -> Self {
        match written {
            Written::Plain(en) => Self { en, zh: None },
            Written::Translated { en, zh } => Self { en, zh },
        }
    }
}

impl From<Text> for Written {
    fn from(Text { en, zh }: Text) -> Self {
        if zh.is_some() { Self::Translated { en, zh } } else { Self::Plain(en) }
    }
}
