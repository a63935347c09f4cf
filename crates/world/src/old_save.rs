//! A save that was kept by hand, and so may hold anything.

use rules::names::fold;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use unicode_normalization::UnicodeNormalization;

const LONGEST_NAME: usize = 40;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct OldSave(pub Map<String, Value>);

impl OldSave {
    pub(crate) fn name(&self) -> Option<String> {
        let name = self.get("name")?.as_str().filter(|name| !fold(name).is_empty())?;
        Some(crate::clip(name.trim(), LONGEST_NAME))
    }

    /// The value of a key in kebab case, however the save spells it.
    pub(crate) fn get(&self, key: &str) -> Option<&Value> {
        self.0.iter().find(|(written, _)| fold(written) == key).map(|(_, value)| value)
    }
}

/// `9`, `9.0`, `"9"` and `"９"` are all nine.
pub(crate) fn number(value: &Value) -> Option<u32> {
    let number = value.as_f64().or_else(|| value.as_str()?.trim().nfkc().collect::<String>().parse().ok())?;
    (number.fract() == 0.0 && (0.0..=f64::from(u32::MAX)).contains(&number)).then_some(number as u32)
}

pub(crate) fn is_set(value: &Value) -> Option<bool> {
    let word = || fold(value.as_str()?).parse().ok();
    value.as_bool().or_else(word).or_else(|| number(value).map(|number| number > 0))
}
