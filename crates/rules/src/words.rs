use std::str::FromStr;

use enumset::{EnumSet, EnumSetType};
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use serde_with::{As, OneOrMany, Same};
use strum::VariantNames;

/// Declares a closed list of words: an enum that is written in kebab case and fits in an `EnumSet`.
macro_rules! words {
    ($(#[$doc:meta])* pub enum $name:ident { $($(#[$meaning:meta])* $word:ident),* $(,)? }) => {
        $(#[$doc])*
        #[derive(
            Debug, Hash, PartialOrd, Ord, enumset::EnumSetType, serde::Serialize, schemars::JsonSchema,
            strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantNames,
        )]
        #[serde(rename_all = "kebab-case")]
        #[strum(serialize_all = "kebab-case")]
        #[strum(ascii_case_insensitive)]
        #[enumset(serialize_repr = "list")]
        pub enum $name { $($(#[$meaning])* $word),* }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::words::word(deserializer)
            }
        }
    };
}

/// A string that is copied only if it has to be.
#[derive(Deserialize)]
#[serde(transparent)]
pub(crate) struct Borrowed<'a>(#[serde(borrow)] pub std::borrow::Cow<'a, str>);

/// A word of a closed list, however it is spaced or capitalised.
pub(crate) fn word<'de, D: Deserializer<'de>, T: FromStr + VariantNames>(from: D) -> Result<T, D::Error> {
    let Borrowed(written) = Deserialize::deserialize(from)?;
    crate::names::fold(&written).parse().map_err(|_| D::Error::unknown_variant(&written, T::VARIANTS))
}

/// One word, or a list of them.
pub(crate) fn one_or_many<'de, D, T>(from: D) -> Result<EnumSet<T>, D::Error>
where
    D: Deserializer<'de>,
    T: EnumSetType + Deserialize<'de>,
{
    As::<OneOrMany<Same>>::deserialize(from).map(|words: Vec<T>| words.into_iter().collect())
}

/// Fields that say nothing are left out of the ledger and of `state.json`.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
