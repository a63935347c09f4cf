use std::borrow::Cow;
use std::fmt;
use std::sync::LazyLock;

use internment::Intern;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::names;
use crate::words::Borrowed;

/// A name in kebab case, such as `goblin-warrior`. Interned, so it is as cheap as a number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(Intern<String>);

impl Id {
    /// The id of a name, however it is spaced or capitalised.
    pub fn new(name: &str) -> Self {
        Self(Intern::from_ref(names::fold(name).as_ref()))
    }

    pub fn as_str(self) -> &'static str {
        self.0.as_ref()
    }
}

impl Default for Id {
    fn default() -> Self {
        static NONE: LazyLock<Id> = LazyLock::new(|| Id::new(""));
        *NONE
    }
}

impl From<&str> for Id {
    fn from(name: &str) -> Self {
        Self::new(name)
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl<'de> Deserialize<'de> for Id {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Borrowed::deserialize(deserializer).map(|name| Self::new(&name.0))
    }
}

impl JsonSchema for Id {
    fn schema_name() -> Cow<'static, str> {
        "Id".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        String::json_schema(generator)
    }
}
