/// Declares a closed list of words: an enum that is written in kebab case and fits in an `EnumSet`.
macro_rules! words {
    ($(#[$doc:meta])* pub enum $name:ident { $($(#[$meaning:meta])* $word:ident),* $(,)? }) => {
        $(#[$doc])*
        #[derive(
            Debug, Hash, PartialOrd, Ord, enumset::EnumSetType, serde::Serialize, serde::Deserialize,
            schemars::JsonSchema, strum::Display, strum::EnumString, strum::IntoStaticStr,
        )]
        #[serde(rename_all = "kebab-case")]
        #[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
        #[enumset(serialize_repr = "list")]
        pub enum $name { $($(#[$meaning])* $word),* }
    };
}
