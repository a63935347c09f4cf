use std::ops::Range;

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// A mistake in a file that a person wrote.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}:{line}: {message}")]
pub struct Mistake {
    pub file: String,
    pub line: usize,
    pub message: String,
}

impl Mistake {
    /// A mistake at this byte of the file's text.
    pub fn at(file: &str, text: &str, offset: usize, message: String) -> Self {
        let line = 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        Self { file: file.to_owned(), line, message }
    }

    fn of_toml(file: &str, text: &str, fault: &toml::de::Error) -> Self {
        let (span, mut field) = (fault.span().unwrap_or_default(), None);
        if let Ok(document) = DeTable::parse(text) {
            // Of a list and its first table, which share a span, the inner comes last.
            each_field(document.get_ref(), &mut |it| {
                if it.value.span() == span || it.key == span {
                    field = Some(it.path.clone());
                }
            });
        }
        let message = field.map_or(fault.message().into(), |field| format!("{field}: {}", fault.message()));
        Self::at(file, text, span.start, message)
    }
}

/// Reads TOML. A mistake is named by file, line and field.
pub fn parse_toml<T: DeserializeOwned>(file: &str, text: &str) -> Result<T, Mistake> {
    toml::from_str(text).map_err(|fault| Mistake::of_toml(file, text, &fault))
}

/// A value somewhere in a file.
pub(crate) struct Field<'t> {
    /// `spell.zap.effects[0].damage`
    pub path: String,
    /// The same without the places in lists.
    pub keys: Vec<&'t str>,
    /// Where the last of those is written.
    key: Range<usize>,
    pub value: &'t Spanned<DeValue<'t>>,
}

/// Visits every value of a document, each before those inside it.
pub(crate) fn each_field<'t>(document: &'t DeTable<'t>, visit: &mut dyn FnMut(&Field<'t>)) {
    each_of_table(document, None, visit);
}

fn each_of_table<'t>(table: &'t DeTable<'t>, outer: Option<&Field<'t>>, visit: &mut dyn FnMut(&Field<'t>)) {
    for (key, value) in table {
        let name: &str = key.get_ref();
        let path = outer.map_or(name.into(), |outer| format!("{}.{name}", outer.path));
        let keys = outer.iter().flat_map(|outer| &outer.keys).copied().chain([name]).collect();
        descend(Field { path, keys, key: key.span(), value }, visit);
    }
}

fn descend<'t>(field: Field<'t>, visit: &mut dyn FnMut(&Field<'t>)) {
    visit(&field);
    match field.value.get_ref() {
        DeValue::Table(table) => each_of_table(table, Some(&field), visit),
        DeValue::Array(items) => {
            for (place, value) in items.iter().enumerate() {
                let (path, keys) = (format!("{}[{place}]", field.path), field.keys.clone());
                descend(Field { path, keys, key: value.span(), value }, visit);
            }
        }
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Book;

    #[test]
    fn a_mistake_deep_in_lists_is_named_by_its_whole_path() {
        let mistake = |fail: &str| {
            let text = format!(
                "[spell.zap]\nname = 'Zap'\n[[spell.zap.effects]]\nsave.ability = 'dex'\nsave.fail = [{fail}]"
            );
            parse_toml::<Book>("zap.toml", &text).unwrap_err().to_string()
        };
        for (fail, start) in [
            (
                "{ push = 5 }, { damage = '3x6 cold' }",
                "zap.toml:5: spell.zap.effects[0].save.fail[1].damage: ",
            ),
            (
                "{ apply.untill = '1 hour' }",
                "zap.toml:5: spell.zap.effects[0].save.fail[0].apply.untill: unknown",
            ),
        ] {
            assert!(mistake(fail).starts_with(start), "{}", mistake(fail));
        }
    }
}
