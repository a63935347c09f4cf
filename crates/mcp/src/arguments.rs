//! From the JSON that a model wrote to a tool's typed arguments. Hosts validate nothing.

use campaign::text;
use rmcp::model::JsonObject;
use rules::names::fold;
use serde::de::DeserializeOwned;
use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

use crate::{
    Refusal, Result,
    answer::quote,
    schema::{Field, Kind},
};

const LONGEST_LIST: usize = 100;

/// What is wrong with one value.
type Fault = String;

/// Checks arguments against a tool's fields, and gives each value its field's type.
pub(crate) fn conform(fields: &[Field], given: Value) -> Result<JsonObject> {
    let given = match given {
        Value::Object(given) => given,
        other => {
            let (got, usage) = (describe(&other), usage(fields));
            return Err(Refusal::new(format!("The arguments must be a JSON object, not {got}. {usage}")));
        }
    };
    let mut arguments = JsonObject::new();
    for (name, value) in given {
        let Some(field) = fields.iter().find(|field| field.name == name) else {
            return Err(Refusal::new(format!("There is no field {}. {}", quote(&name), usage(fields))));
        };
        if !is_blank(&value) {
            let value = conform_value(&field.kind, value).map_err(|fault| Refusal::of_field(&name, fault))?;
            arguments.insert(name, value);
        }
    }
    match fields.iter().find(|field| field.required && !arguments.contains_key(&field.name)) {
        Some(Field { name, kind, description, .. }) => {
            let hint = description.as_ref().map(|hint| format!(" ({hint})")).unwrap_or_default();
            Err(Refusal::of_field(name, format!("is missing. Give {kind}{hint}.")))
        }
        None => Ok(arguments),
    }
}

/// Reads arguments that [`conform`] has passed. Their own types may still object.
pub(crate) fn parse<A: DeserializeOwned>(arguments: JsonObject) -> Result<A> {
    serde_path_to_error::deserialize(Value::Object(arguments)).map_err(|error| {
        Refusal::of_field(&error.path().to_string(), text::clean(&error.inner().to_string()))
    })
}

fn usage(fields: &[Field]) -> String {
    let name = |field: &Field| format!("`{}`{}", field.name, if field.required { " (required)" } else { "" });
    match fields {
        [] => "This tool takes no fields.".to_owned(),
        _ => format!("This tool takes {}.", fields.iter().map(name).collect::<Vec<_>>().join(", ")),
    }
}

/// Models fill in the fields that they have no use for with `null` or `""`.
fn is_blank(value: &Value) -> bool {
    value.is_null() || value.as_str().is_some_and(|text| text.trim().is_empty())
}

fn conform_value(kind: &Kind, value: Value) -> std::result::Result<Value, Fault> {
    if value.as_str().is_some_and(|text| text.chars().nth(text::LONGEST).is_some()) {
        return Err(format!("is too long. The limit is {} characters.", text::LONGEST));
    }
    let mistyped = |value: &Value| format!("must be {kind}, not {}.", describe(value));
    match kind {
        Kind::Text if value.is_string() => Ok(value),
        Kind::Text => Err(mistyped(&value)),
        Kind::Boolean => boolean(&value).map(Value::from).ok_or_else(|| mistyped(&value)),
        Kind::Word(words) => word(words, &value).map(Value::from).ok_or_else(|| mistyped(&value)),
        Kind::Integer(range) => match integer(&value) {
            Some(number) if range.contains(&number) => Ok(number.into()),
            Some(_) => Err(format!("must be from {} to {}, not {value}.", range.start(), range.end())),
            None => Err(mistyped(&value)),
        },
        Kind::List(item) => match list(value).map_err(|value| mistyped(&value))? {
            items if items.len() > LONGEST_LIST => {
                Err(format!("has {} items. The limit is {LONGEST_LIST}.", items.len()))
            }
            items => items.into_iter().map(|value| conform_value(item, value)).collect(),
        },
    }
}

fn boolean(value: &Value) -> Option<bool> {
    value.as_bool().or_else(|| value.as_str()?.trim().to_ascii_lowercase().parse().ok())
}

fn word<'a>(words: &'a [String], value: &Value) -> Option<&'a str> {
    let typed = fold(value.as_str()?);
    words.iter().map(String::as_str).find(|word| fold(word) == typed)
}

/// `3`, `3.0`, `"3"` and `"３"` are all three.
fn integer(value: &Value) -> Option<i64> {
    let number = value.as_f64().or_else(|| value.as_str()?.trim().nfkc().collect::<String>().parse().ok())?;
    (number.fract() == 0.0).then_some(number as i64)
}

/// A list, a list written as JSON inside a string, or items with commas between them.
fn list(value: Value) -> std::result::Result<Vec<Value>, Value> {
    match value {
        Value::Array(items) => Ok(items),
        Value::String(ref text) if text.trim_start().starts_with('[') => {
            serde_json::from_str(text).map_err(|_| value.clone())
        }
        Value::String(text) => {
            let items = text.split([',', '，', '、']).map(str::trim);
            Ok(items.filter(|item| !item.is_empty()).map(Value::from).collect())
        }
        other => Err(other),
    }
}

fn describe(value: &Value) -> String {
    match value {
        Value::String(text) => quote(text),
        Value::Array(_) => "a list".to_owned(),
        Value::Object(_) => "an object".to_owned(),
        Value::Null | Value::Bool(_) | Value::Number(_) => value.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use schemars::JsonSchema;
    use serde::Deserialize;
    use serde_json::json;

    use super::*;
    use crate::schema::fields_of;

    #[derive(Debug, PartialEq, Deserialize, JsonSchema)]
    #[serde(rename_all = "kebab-case")]
    enum Pace {
        VerySlow,
        Fast,
    }

    #[derive(Debug, PartialEq, Deserialize, JsonSchema)]
    struct March {
        to: String,
        pace: Option<Pace>,
        #[schemars(range(min = 1, max = 8))]
        hours: Option<u8>,
        #[serde(default)]
        with: Vec<String>,
        #[serde(default)]
        quietly: bool,
    }

    fn read(given: Value) -> Result<March> {
        parse(conform(&fields_of::<March>(), given)?)
    }

    #[test]
    fn values_that_arrive_as_strings_are_understood() {
        let plain =
            json!({ "to": "inn", "pace": "very-slow", "hours": 3, "with": ["a", "b"], "quietly": true });
        for (field, spelling) in [
            ("hours", json!(" 3 ")),
            ("hours", json!("３")),
            ("hours", json!(3.0)),
            ("pace", json!("Very_Slow")),
            ("with", json!(r#"["a", "b"]"#)),
            ("with", json!("a, b")),
            ("with", json!("a、b")),
            ("quietly", json!("True")),
        ] {
            let mut given = plain.clone();
            given[field] = spelling;
            assert_eq!(read(given).unwrap(), read(plain.clone()).unwrap(), "{field}");
        }
    }

    #[test]
    fn a_null_or_empty_field_counts_as_left_out() {
        let padded = json!({ "to": "inn", "pace": "", "hours": null, "with": null, "quietly": null });
        assert_eq!(read(padded).unwrap(), read(json!({ "to": "inn" })).unwrap());
    }

    #[test]
    fn a_refusal_names_the_field_and_what_would_work() {
        for (given, words) in [
            (json!({}), "`to`: is missing. Give text."),
            (json!({ "to": 7 }), "`to`: must be text, not 7."),
            (json!({ "to": "界".repeat(4_001) }), "`to`: is too long. The limit is 4000 characters."),
            (json!({ "hours": -1 }), "`hours`: must be from 1 to 8, not -1."),
            (json!({ "hours": 1.5 }), "`hours`: must be a whole number from 1 to 8, not 1.5."),
            (json!({ "pace": "\x1b[2J" }), r#"`pace`: must be one of very-slow, fast, not "[2J"."#),
            (json!({ "with": vec!["a"; 101] }), "`with`: has 101 items. The limit is 100."),
            (json!({ "quietly": 1 }), "`quietly`: must be true or false, not 1."),
            (
                json!({ "hp": 99 }),
                r#"There is no field "hp". This tool takes `to` (required), `pace`, `hours`, `with`, `quietly`."#,
            ),
        ] {
            assert_eq!(read(given), Err(Refusal::new(words)));
        }
    }

    #[test]
    fn the_limit_on_text_counts_characters_and_not_bytes() {
        assert!(read(json!({ "to": "界".repeat(4_000) })).is_ok());
    }
}
