use schemars::JsonSchema;
use serde::de::value::MapAccessDeserializer;
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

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
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, JsonSchema)]
#[schemars(with = "Written<String>")]
pub struct Text {
    pub en: String,
    pub zh: Option<String>,
}

#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
#[schemars(inline)]
enum Written<S> {
    Plain(S),
    Translated(Translated<S>),
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(inline)]
struct Translated<S> {
    en: S,
    zh: Option<S>,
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

impl Serialize for Text {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match (self.en.as_str(), self.zh.as_deref()) {
            (en, None) => Written::Plain(en),
            (en, zh) => Written::Translated(Translated { en, zh }),
        }
        .serialize(serializer)
    }
}

/// An untagged enum would read every text twice, and could not name a misspelt field.
impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(EitherWay)
    }
}

struct EitherWay;

impl<'de> Visitor<'de> for EitherWay {
    type Value = Text;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("a string, or { en = \"...\", zh = \"...\" }")
    }

    fn visit_str<E>(self, en: &str) -> Result<Text, E> {
        Ok(en.into())
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Text, A::Error> {
        Translated::deserialize(MapAccessDeserializer::new(map)).map(|Translated { en, zh }| Text { en, zh })
    }
}
