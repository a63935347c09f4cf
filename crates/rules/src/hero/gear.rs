use serde::{Deserialize, Serialize};

use crate::Id;

/// So many of one item, in a hero's keeping.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gear {
    pub item: Id,
    pub count: u32,
    /// Worn, wielded or attuned.
    pub equipped: bool,
}
