use serde::Deserialize;

use crate::Name;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Class {
    pub name: Name,
    pub hit_die: u8,
}
