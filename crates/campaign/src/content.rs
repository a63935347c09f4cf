use std::collections::BTreeMap;

use rules::Compendium;
use world::Adventure;

use crate::{Error, Result};

/// The files of an adventure and its homebrew, by name.
pub type Sources = BTreeMap<String, String>;

/// What a campaign is played from. It never changes during play.
pub struct Content {
    pub adventure: Adventure,
    pub compendium: Compendium,
}

impl Content {
    pub fn load(sources: &Sources) -> Result<Self> {
        let text: String = sources.values().map(String::as_str).collect();
        Ok(Self { adventure: toml::from_str(&text).map_err(Error::refused)?, compendium: srd::compendium() })
    }
}
