//! Turns the TOML under `data/` into a sorted table of JSON entries, each of which is decoded when first wanted.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::Path;
use std::{env, fs};

use toml::{Table, Value};
use walkdir::WalkDir;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=data");
    let mut entries = BTreeMap::new();
    for file in WalkDir::new("data") {
        let path = file?.into_path();
        if path.extension().is_none_or(|extension| extension != "toml") {
            continue;
        }
        let book: BTreeMap<String, Table> = toml::from_str(&fs::read_to_string(&path)?)
            .map_err(|fault| format!("{}: {fault}", path.display()))?;
        for (kind, shelf) in book {
            for (id, entry) in shelf {
                if entries.insert((kind.clone(), id.clone()), entry).is_some() {
                    return Err(format!("{kind}.{id} is defined twice").into());
                }
            }
        }
    }
    let rows = entries.iter().map(|((kind, id), entry)| printed(kind, id, &with_shared(entry, &entries)?));
    let table = format!("[{}]", rows.collect::<Result<String, _>>()?);
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("printed.rs"), table)?)
}

/// The entry, with the shared traits and powers that it names under `has` written out in it.
fn with_shared(entry: &Value, entries: &BTreeMap<(String, String), Value>) -> Result<Value, Box<dyn Error>> {
    let mut fields: Table = entry.clone().try_into()?;
    for id in fields.remove("has").map_or(Ok(Vec::<String>::new()), Value::try_into)? {
        let find = |kind: &str| Some((format!("{kind}s"), entries.get(&(kind.into(), id.clone()))?));
        let (list, shared) = find("trait").or(find("power")).ok_or(format!("no trait or power is `{id}`"))?;
        let list = fields.entry(list).or_insert(Value::Array(Vec::new()));
        list.as_array_mut().ok_or("`traits` and `powers` are lists")?.push(shared.clone());
    }
    Ok(fields.into())
}

fn printed(kind: &str, id: &str, entry: &Value) -> Result<String, Box<dyn Error>> {
    let name = entry.get("name");
    let spelling = |language: &str| name?.get(language)?.as_str();
    let en = spelling("en").or(name.and_then(Value::as_str)).ok_or(format!("{kind}.{id} has no name"))?;
    let (zh, json) = (spelling("zh"), serde_json::to_string(entry)?);
    Ok(format!("Printed {{ kind: {kind:?}, id: {id:?}, en: {en:?}, zh: {zh:?}, json: {json:?} }},\n"))
}
