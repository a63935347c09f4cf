//! What a player can ask for on a turn. These are the tools' arguments too, so a comment costs the model bytes.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Command {
    Attack(Attack),
    Cast(Cast),
    Move(Move),
    Use(Use),
    TakeAction(TakeAction),
    EndTurn,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Attack {
    /// Or nearest
    pub target: String,
    /// Default: the best that reaches
    #[serde(skip_serializing_if = "Option::is_none")]
    pub weapon: Option<String>,
    #[serde(flatten)]
    pub manner: Manner,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Cast {
    pub spell: String,
    /// An area is aimed to catch them
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub targets: Vec<String>,
    /// Default: the lowest
    #[schemars(range(min = 1, max = 9))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub slot: Option<u8>,
    #[serde(flatten)]
    pub manner: Manner,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Move {
    /// A creature, a square (c4), or away, cover, flee, stand, up, down
    pub to: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub then: Vec<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hold: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Use {
    /// potion-of-healing, second-wind
    pub name: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub targets: Vec<String>,
    #[serde(flatten)]
    pub manner: Manner,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct TakeAction {
    /// dash, disengage, dodge, escape, first-aid, grapple, help, hide, ready, search, shove
    pub action: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<String>,
    #[serde(flatten)]
    pub manner: Manner,
}

// What goes with any deed. The description of the `attack` tool explains these once for all the tools.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Manner {
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub with: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub then: Vec<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hold: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub who: Option<String>,
}

impl Command {
    /// The call of a tool that asks for this.
    pub fn as_call(&self) -> (&'static str, Value) {
        match self {
            Self::Attack(it) => ("attack", json!(it)),
            Self::Cast(it) => ("cast", json!(it)),
            Self::Move(it) => ("move", json!(it)),
            Self::Use(it) => ("use", json!(it)),
            Self::TakeAction(it) => ("take_action", json!(it)),
            Self::EndTurn => ("end_turn", json!({})),
        }
    }

    /// The steps that follow the first, and whether the turn stays open after them.
    pub(super) fn sequel(&self) -> (&[String], bool) {
        match self {
            Self::Attack(Attack { manner, .. })
            | Self::Cast(Cast { manner, .. })
            | Self::Use(Use { manner, .. })
            | Self::TakeAction(TakeAction { manner, .. }) => (&manner.then, manner.hold),
            Self::Move(Move { then, hold, .. }) => (then, *hold),
            // The turn that is then in hand is the next player's.
            Self::EndTurn => (&[], true),
        }
    }
}
