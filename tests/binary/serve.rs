//! What every server does alike, through `serve` and `call`.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::support::{Client, Folder, rpc};

fn names(tools: &[Value]) -> Vec<&str> {
    tools.iter().map(|tool| tool["name"].as_str().unwrap()).collect()
}

#[test]
fn the_definitions_of_the_tools_stay_within_their_budget() {
    let folder = Folder::empty();
    let fighting = folder.serve(&["dice", "combat"]).weight_of_tools();
    assert!(fighting <= 5_700, "dice and combat take {fighting} bytes");
    // The rest of 14,000 is for `ask_human`.
    let all = folder.serve(&[]).weight_of_tools();
    assert!(all <= 13_500, "dice, combat and world take {all} bytes");
}

#[test]
fn servers_named_together_are_served_as_one_with_no_tool_twice() {
    let folder = Folder::empty();
    assert_eq!(names(&folder.serve(&["Dice", "dice"]).tools()), ["roll", "odds"]);
    let all = folder.serve(&[]).tools();
    assert_eq!(folder.serve(&["world", "dice", "combat"]).tools(), all);
    assert_eq!(HashSet::<&str>::from_iter(names(&all)).len(), all.len());
}

#[test]
fn no_tool_takes_a_figure_that_the_engine_should_decide() {
    let figures = ["hp", "max_hp", "damage", "bonus", "modifier", "ac", "dc", "price", "xp", "seed"];
    for tool in Folder::empty().serve(&[]).tools() {
        for (field, schema) in tool["inputSchema"]["properties"].as_object().unwrap() {
            let is_figure = figures.contains(&field.as_str()) && schema["type"] == "integer";
            assert!(!is_figure, "{} takes {field}", tool["name"]);
        }
    }
}

#[test]
fn a_client_of_2026_is_served_without_a_handshake() {
    let folder = Folder::empty();
    let mut client = Client::start(&mut folder.command(&["serve"]));
    let params = json!({ "_meta": rpc::sessionless_meta() });
    let discovery = client.result("server/discover", params.clone());
    assert!(discovery["instructions"].as_str().unwrap().contains("Dungeon Master"));
    assert_eq!(discovery["capabilities"]["tools"], json!({}), "a changing list would need subscriptions");
    let list = client.result("tools/list", params);
    assert!(list["ttlMs"].is_u64() && list["cacheScope"].is_string(), "some hosts drop a list without them");
}

#[test]
fn a_server_outlives_an_unknown_tool_and_a_line_that_is_not_json() {
    let folder = Folder::empty();
    let mut client = folder.serve(&["dice"]);
    let error = client.request("tools/call", json!({ "name": "set_hp" }))["error"].take();
    assert_eq!(error["message"], r#"There is no tool "set_hp". The tools are roll, odds."#);
    client.send_line("{\"jsonrpc\": ");
    client.send("ping", json!({}));
    assert!(std::iter::from_fn(|| client.receive()).any(|response| response["result"] == json!({})));
}

#[test]
fn a_server_ends_quietly_when_its_input_closes() {
    let run = Folder::empty().run(&["serve"]);
    assert_eq!((run.status, run.stdout.as_str(), run.stderr.as_str()), (Some(0), "", ""));
}

#[test]
fn call_takes_its_arguments_from_standard_input_with_a_byte_order_mark() {
    let run = Folder::empty().run_with_input(&["call", "odds", "-"], "\u{feff}{\"dice\": \"d4\"}\r\n");
    assert_eq!(run.json()["max"], 4);
}

#[test]
fn call_tells_wrong_usage_from_a_refusal() {
    let folder = Folder::empty();
    assert_eq!(folder.run(&["call", "roll", "{dice: d20}"]).status, Some(2));
    assert!(folder.run(&["call", "roll"]).refused().contains("`dice`"));
    assert!(folder.run(&["call", "roll", "[]"]).refused().contains("JSON object"));
}
