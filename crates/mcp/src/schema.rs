//! The shape of a tool's arguments. The published schema, the checks and the manual all come from it.

use std::{
    fmt::{self, Display},
    ops::RangeInclusive,
};

use rmcp::model::JsonObject;
use schemars::{JsonSchema, SchemaGenerator, generate::SchemaSettings};
use serde_json::{Value, json};

/// A higher bound says only what fits in a Rust integer, and is not worth the model's reading.
const TELLING_BOUND: i64 = 100;

#[derive(Debug, PartialEq)]
pub struct Field {
    pub name: String,
    pub kind: Kind,
    pub required: bool,
    pub description: Option<String>,
}

/// These few kinds are understood by every host; `$ref`, formats and unions are not.
#[derive(Debug, PartialEq)]
pub enum Kind {
    Text,
    Integer(RangeInclusive<i64>),
    Boolean,
    Word(Vec<String>),
    List(Box<Kind>),
}

/// The fields of a struct of arguments.
///
/// # Panics
/// If a field is of no [`Kind`].
pub(crate) fn fields_of<A: JsonSchema>() -> Vec<Field> {
    fields_in(generator().into_root_schema_for::<A>().as_value())
}

fn generator() -> SchemaGenerator {
    SchemaSettings::draft2020_12().with(|settings| settings.inline_subschemas = true).into_generator()
}

fn fields_in(schema: &Value) -> Vec<Field> {
    let field = |(name, property): (&String, &Value)| Field {
        name: name.clone(),
        kind: Kind::of(property).unwrap_or_else(|| panic!("`{name}` is not a flat argument: {property}")),
        required: items(&schema["required"]).any(|required| required == name),
        description: field_description(property),
    };
    schema["properties"].as_object().into_iter().flatten().map(field).collect()
}

/// The JSON Schema that clients are sent.
pub(crate) fn publish(fields: &[Field]) -> JsonObject {
    let property = |field: &Field| {
        let mut property = field.kind.publish();
        if let Some(description) = &field.description {
            property["description"] = description.as_str().into();
        }
        (field.name.clone(), property)
    };
    let required: Vec<&str> = fields.iter().filter(|f| f.required).map(|f| f.name.as_str()).collect();
    let mut schema = JsonObject::new();
    schema.insert("type".into(), "object".into());
    schema.insert("properties".into(), fields.iter().map(property).collect());
    if !required.is_empty() {
        schema.insert("required".into(), required.into());
    }
    schema.insert("additionalProperties".into(), false.into());
    schema
}

fn field_description(property: &Value) -> Option<String> {
    property["description"].as_str().map(|description| description.replace('\n', " "))
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

impl Kind {
    fn of(schema: &Value) -> Option<Self> {
        let is = |name: &str| schema["type"] == name || items(&schema["type"]).any(|listed| listed == name);
        let choices: Vec<&Value> =
            items(&schema["anyOf"]).chain(items(&schema["oneOf"])).filter(|c| c["type"] != "null").collect();
        let words: Vec<String> = (choices.iter().copied().chain([schema]))
            .flat_map(|choice| items(&choice["enum"]).chain([&choice["const"]]))
            .filter_map(|word| word.as_str().map(str::to_owned))
            .collect();
        if let [only] = choices[..] {
            Self::of(only)
        } else if !words.is_empty() {
            Some(Self::Word(words))
        } else if is("string") {
            Some(Self::Text)
        } else if is("integer") {
            let bound = |name: &str, unstated: i32| schema[name].as_i64().unwrap_or(unstated.into());
            Some(Self::Integer(bound("minimum", i32::MIN)..=bound("maximum", i32::MAX)))
        } else if is("boolean") {
            Some(Self::Boolean)
        } else if is("array") {
            Some(Self::List(Box::new(Self::of(&schema["items"])?)))
        } else {
            None
        }
    }

    fn publish(&self) -> Value {
        match self {
            Self::Text => json!({ "type": "string" }),
            Self::Integer(range) if *range.end() <= TELLING_BOUND => {
                json!({ "type": "integer", "minimum": range.start(), "maximum": range.end() })
            }
            Self::Integer(_) => json!({ "type": "integer" }),
            Self::Boolean => json!({ "type": "boolean" }),
            Self::Word(words) => json!({ "type": "string", "enum": words }),
            Self::List(item) => json!({ "type": "array", "items": item.publish() }),
        }
    }
}

impl Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Text => f.write_str("text"),
            Self::Integer(range) if *range.end() <= TELLING_BOUND => {
                write!(f, "a whole number from {} to {}", range.start(), range.end())
            }
            Self::Integer(_) => f.write_str("a whole number"),
            Self::Boolean => f.write_str("true or false"),
            Self::Word(words) => write!(f, "one of {}", words.join(", ")),
            Self::List(item) => write!(f, "a list, each {item}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(JsonSchema)]
    #[serde(rename_all = "kebab-case")]
    #[expect(dead_code, reason = "only its schema is wanted")]
    enum Pace {
        /// Documented variants make schemars write a union.
        VerySlow,
        Fast,
    }

    /// Not for the model.
    #[derive(JsonSchema)]
    #[expect(dead_code, reason = "only its schema is wanted")]
    struct March {
        /// A place
        /// that is known
        to: String,
        pace: Option<Pace>,
        #[schemars(range(min = 1, max = 8))]
        hours: Option<u8>,
        torches: Option<u32>,
        #[serde(default)]
        with: Vec<String>,
    }

    #[test]
    fn a_published_schema_has_no_references_formats_unions_or_defaults() {
        let expected = json!({
            "type": "object",
            "properties": {
                "to": { "type": "string", "description": "A place that is known" },
                "pace": { "type": "string", "enum": ["fast", "very-slow"] },
                "hours": { "type": "integer", "minimum": 1, "maximum": 8 },
                "torches": { "type": "integer" },
                "with": { "type": "array", "items": { "type": "string" } },
            },
            "required": ["to"],
            "additionalProperties": false,
        });
        assert_eq!(Value::Object(publish(&fields_of::<March>())), expected);
    }
}
