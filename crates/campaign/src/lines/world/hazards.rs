//! Reads a hazard's damage and condition in any language in which the engine prints them.

use enumset::{EnumSet, EnumSetType};
use world::command::Hazard;

use crate::{Campaign, Result, Voice};

impl Campaign {
    pub fn hazard_meant(&self, written: Hazard<String, String>) -> Result<Hazard> {
        let Hazard { what, severity, save, damage, condition, everyone, who } = written;
        let damage = damage.map(|word| self.word_meant("damage", &word)).transpose()?;
        let condition = condition.map(|word| self.word_meant("condition", &word)).transpose()?;
        Ok(Hazard { what, severity, save, damage, condition, everyone, who })
    }

    fn word_meant<T: EnumSetType + std::fmt::Display>(&self, list: &str, written: &str) -> Result<T> {
        if let Some(word) = Voice::meaning(list, written) {
            return Ok(word);
        }
        let voice = Voice { lang: self.read()?.lang() };
        let (name, names) = (world::clip(written, 80), voice.list(voice.words(list, EnumSet::<T>::all())));
        let unknown = say!(voice, format!("refused.unknown.{list}"), name = name);
        Err(voice.refuse(unknown + &say!(voice, "refused.choose", names = names)))
    }
}
