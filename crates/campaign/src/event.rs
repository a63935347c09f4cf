use rules::Lang;
use serde::{Deserialize, Serialize};

/// Something that happened. The ledger keeps these for good, so a variant's spelling never changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    Language(Lang),
    Rules(rules::Event),
    World(world::Event),
}
