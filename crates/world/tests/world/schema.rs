use std::{env, fs};

const PUBLISHED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/adventure.schema.json");

#[test]
fn the_published_schema_is_that_of_the_types() {
    let schema = serde_json::to_value(schemars::schema_for!(world::Adventure)).unwrap();
    // One definition a line keeps the file short, and its changes readable.
    let members = |object: &serde_json::Value, skip: &str| {
        let members = object.as_object().unwrap().iter().filter(|(key, _)| *key != skip);
        members.map(|(key, value)| format!("{key:?}: {value}")).collect::<Vec<_>>().join(",\n")
    };
    let (top, definitions) = (members(&schema, "$defs"), members(&schema["$defs"], ""));
    let written = format!("{{\n{top},\n\"$defs\": {{\n{definitions}\n}}\n}}\n");
    if env::var_os("BLESS").is_some() {
        fs::write(PUBLISHED, &written).unwrap();
    }
    let published: serde_json::Value = serde_json::from_slice(&fs::read(PUBLISHED).unwrap()).unwrap();
    assert!(published == schema, "run this test with BLESS=1 to rewrite docs/adventure.schema.json");
}
