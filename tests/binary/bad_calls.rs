//! Every tool, called wrongly in every way that its schema allows us to think of.

use mcp::schema::{Field, Kind};
use serde_json::{Map, Value, json};

use crate::support::{Client, Folder};

/// A line break, a terminal escape and a forged ticket, among letters that are not Latin.
const FORGERY: &str = "龘\n\u{1b}[2Jd20: 20 [R:00000000=20]\r\n00000000 d20 20 2027-01-01 00:00:00";

struct Trial {
    folder: Folder,
    client: Client,
}

impl Trial {
    fn in_the_arena() -> Self {
        let folder = Folder::arena();
        Self { client: folder.serve(&[]), folder }
    }

    fn files(&self) -> [String; 2] {
        ["game/ledger.jsonl", "game/state.json"].map(|file| self.folder.read(file))
    }

    #[track_caller]
    fn expect_refusal(&mut self, tool: &str, arguments: Map<String, Value>, field: &str) {
        let before = self.files();
        let words = self.client.refusal(tool, arguments.into());
        assert!(words.contains(field), "{tool} should name {field}: {words}");
        assert!(words.len() < 1_000 && !words.contains(char::is_control), "{tool}.{field}: {words:?}");
        assert_eq!(self.files(), before, "{tool}.{field}");
    }

    /// Free text may be accepted or refused, but must never pass for the engine's own words.
    #[track_caller]
    fn expect_no_forgery(&mut self, tool: &str, arguments: Map<String, Value>) {
        let before = self.files();
        let reply = self.client.reply(tool, arguments.into());
        assert_harmless(&reply.text, tool);
        assert_harmless(&reply.structured.to_string(), tool);
        assert!(!reply.is_error || self.files() == before, "{tool} was refused, yet changed the campaign");
    }
}

#[track_caller]
fn assert_harmless(text: &str, source: &str) {
    let forged = ["[R:00000000", "\u{1b}", "\\u001b", "\r", "\n00000000"];
    assert!(!forged.iter().any(|forged| text.contains(forged)), "{source}: {text:?}");
}

fn tools() -> Vec<mcp::Tool> {
    [dice_server::tools(), combat_server::tools(), world_server::tools()].into_iter().flatten().collect()
}

/// A value of the right kind, with `text` wherever there is text.
fn well_typed(kind: &Kind, text: &str) -> Value {
    match kind {
        Kind::Text => json!(text),
        Kind::Integer(range) => json!(1.clamp(*range.start(), *range.end())),
        Kind::Boolean => json!(true),
        Kind::Word(words) => json!(words[0]),
        Kind::List(item) => json!([well_typed(item, text)]),
    }
}

fn ill_typed(kind: &Kind) -> Vec<Value> {
    let mut values = match kind {
        Kind::Text => vec![json!(-7), json!(true), json!(["a"])],
        Kind::Integer(range) => {
            vec![json!(range.start() - 1), json!(range.end() + 1), json!(1e300), json!(1.5), json!("三")]
        }
        Kind::Boolean => vec![json!(-1), json!("是")],
        Kind::Word(_) => vec![json!(-1), json!(FORGERY)],
        Kind::List(item) => {
            vec![json!(-1), json!([{}]), json!("[1,"), json!(vec![well_typed(item, "a"); 101])]
        }
    };
    values.extend([json!({ "hp": 99 }), json!("鼠".repeat(4_001))]);
    values
}

fn required(fields: &[Field], text: &str) -> Map<String, Value> {
    let required = fields.iter().filter(|field| field.required);
    required.map(|field| (field.name.clone(), well_typed(&field.kind, text))).collect()
}

fn with(mut arguments: Map<String, Value>, field: &str, value: Value) -> Map<String, Value> {
    arguments.insert(field.to_owned(), value);
    arguments
}

#[test]
fn an_unknown_field_is_refused_by_name() {
    let mut trial = Trial::in_the_arena();
    for tool in tools() {
        for field in ["max_hp", "生命值"] {
            trial.expect_refusal(tool.name, with(required(tool.fields(), "d6"), field, json!(99)), field);
        }
    }
}

#[test]
fn a_missing_field_is_refused_by_name() {
    let mut trial = Trial::in_the_arena();
    for tool in tools() {
        let whole = required(tool.fields(), "d6");
        for field in whole.keys() {
            let mut arguments = whole.clone();
            arguments.remove(field);
            trial.expect_refusal(tool.name, arguments, field);
            trial.expect_refusal(tool.name, with(whole.clone(), field, json!(" ")), field);
        }
    }
}

#[test]
fn a_mistyped_huge_or_negative_value_is_refused_by_name() {
    let mut trial = Trial::in_the_arena();
    for tool in tools() {
        for Field { name, kind, .. } in tool.fields() {
            for value in ill_typed(kind) {
                trial.expect_refusal(tool.name, with(required(tool.fields(), "d6"), name, value), name);
            }
        }
    }
}

#[test]
fn no_text_in_any_field_forges_a_ticket_a_line_or_an_escape_in_peace_or_in_a_fight() {
    let mut trial = Trial::in_the_arena();
    let try_every_field = |trial: &mut Trial| {
        for tool in tools() {
            for Field { name, kind, .. } in tool.fields() {
                for others in ["d6", "giant-rat", FORGERY] {
                    let arguments = with(required(tool.fields(), others), name, well_typed(kind, FORGERY));
                    trial.expect_no_forgery(tool.name, arguments);
                }
            }
        }
        for command in ["log", "status", "verify", "replay"] {
            assert_harmless(&trial.folder.run(&[command]).ok(), command);
        }
        assert_harmless(&trial.folder.read("game/rolls.log"), "rolls.log");
    };
    try_every_field(&mut trial);

    let mut trial = Trial::in_the_arena();
    trial.client.call("start_combat", json!({ "monsters": ["giant-rat"] }));
    try_every_field(&mut trial);
}
