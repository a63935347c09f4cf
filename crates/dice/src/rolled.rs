use serde::{Deserialize, Serialize};

/// A rolled total, as the ledger keeps it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rolled {
    /// The notation, without spaces: `d20+2`.
    pub dice: String,
    /// How the total came about, dropped dice too: `14 + 2`. Empty when one die says it all.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub working: String,
    pub total: i64,
    /// Every die that fell, in order, as its sides and its face.
    pub faces: Vec<(u32, u32)>,
}
