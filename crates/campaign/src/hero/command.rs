use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Command {
    Create(Create),
    LevelUp(LevelUp),
    Prepare(Prepare),
    Equip(Equip),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Create {
    pub name: Option<String>,
    pub class: Option<String>,
    pub species: Option<String>,
    pub background: Option<String>,
    /// Str to Cha, 8-15, 27 points
    pub scores: Vec<u8>,
    /// Skills, feats, spells...; or "choice: pick"
    pub picks: Vec<String>,
    /// A hero who is dead, or has earned no XP
    pub replaces: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct LevelUp {
    pub who: Option<String>,
    pub picks: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Prepare {
    pub who: Option<String>,
    /// Or masteries, forms. After a long rest
    pub spells: Vec<String>,
    /// Reactions never to use unasked
    pub withhold: Vec<String>,
    /// Undoes withhold
    pub allow: Vec<String>,
    pub played_by: Option<Player>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Player {
    Person,
    Engine,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Equip {
    pub item: String,
    pub who: Option<String>,
    /// Put it away
    #[serde(default)]
    pub off: bool,
}

impl Prepare {
    pub fn changes_orders(&self) -> bool {
        !self.withhold.is_empty() || !self.allow.is_empty() || self.played_by.is_some()
    }
}
