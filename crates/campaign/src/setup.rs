use rules::{Id, Lang};
use serde::{Deserialize, Serialize};

use crate::Sources;

/// What a new campaign is made from.
#[derive(Clone, Default)]
pub struct Setup {
    pub adventure: Sources,
    /// Random unless the player chose one.
    pub seed: Option<String>,
    pub start: Start,
}

/// The choices that the first entry records.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Start {
    /// The adventure's id.
    pub adventure: String,
    pub lang: Lang,
    /// With none, the adventure's own hero plays.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub heroes: Vec<HeroChoice>,
    /// A hand-kept save to carry over.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<world::OldSave>,
    /// The real minute of the day, in a campaign that follows the real clock.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub real_minute: Option<u16>,
}

/// The ready hero of a class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeroChoice {
    pub class: Id,
    pub level: u8,
}

const EMPTY_ROOM: &str = r#"
[adventure]
name = "The Arena"
intro = "The gates are shut."
start = "arena"
hero = { class = "fighter" }
budget = false

[place.arena]
name = "Arena"
text = "A ring of sand."
"#;

impl Setup {
    /// A fighter in an empty room, in English and always with the same dice: the ground for tests.
    pub fn arena() -> Self {
        Self {
            adventure: [("adventure.toml".to_owned(), EMPTY_ROOM.to_owned())].into(),
            seed: Some("test".to_owned()),
            start: Start { adventure: "arena".to_owned(), ..Start::default() },
        }
    }
}

/// The language of the player's system, as far as the game speaks it.
pub fn system_lang() -> Lang {
    let chinese = sys_locale::get_locale().is_some_and(|locale| locale.starts_with("zh"));
    if chinese { Lang::ZhTw } else { Lang::En }
}
