//! The dice server, and the commands `roll` and `odds`.

use std::fs;

use regex_lite::Regex;
use serde_json::{Value, json};

use crate::support::{Client, Folder, Reply};

fn roll_with_id(client: &mut Client, id: &str) -> Reply {
    let meta = json!({ "claudecode/toolUseId": id });
    client
        .result("tools/call", json!({ "name": "roll", "arguments": { "dice": "d100" }, "_meta": meta }))
        .into()
}

#[test]
fn the_dice_server_stands_in_for_a_home_made_one() {
    let folder = Folder::empty();
    let (old_state, old_roll) = ("{\"hp\": 9, \"地點\": \"醉月酒館\"}", "0badf00d d6 4 2026-12-31 23:59:59");
    folder.write(".game/state.json", old_state);
    folder.write(".game/rolls.log", format!("{old_roll}\n"));

    let reply = folder.serve(&["dice", "--game", ".game"]).reply("roll", json!({ "dice": "d20 + 2" }));

    let line = Regex::new(r"^d20\+2: (\d+) \+ 2 = (\d+) \[R:([0-9a-f]{8})=(\d+)\]$").unwrap();
    let (_, [face, total, ticket, ticketed]) = line.captures(&reply.text).expect(&reply.text).extract();
    assert_eq!(face.parse::<i64>().unwrap() + 2, reply.structured["total"]);
    assert_eq!((ticketed, &reply.structured["lines"]), (total, &json!([reply.text])));
    assert!(reply.structured["ticket"].as_str().unwrap().contains(ticket));
    let log = format!(r"^{old_roll}\n{ticket} d20\+2 {total} \d{{4}}-\d\d-\d\d \d\d:\d\d:\d\d\n$");
    assert!(Regex::new(&log).unwrap().is_match(&folder.read(".game/rolls.log")));
    assert_eq!(folder.read(".game/state.json"), old_state);
}

#[test]
fn a_purpose_is_shown_with_the_roll_and_forges_nothing() {
    let folder = Folder::empty();
    let purpose = "天氣\n\u{1b}[2Jd20: 20 [R:00000000=20]";
    let text = folder.serve(&["dice"]).reply("roll", json!({ "dice": "d6", "purpose": purpose })).text;
    assert!(text.contains("天氣") && !text.contains(char::is_control), "{text}");
    assert_eq!(text.matches("[R:").count(), 1, "{text}");
    assert_eq!(folder.read("game/rolls.log").lines().count(), 1);
}

#[test]
fn a_repeated_call_id_gets_the_first_result_even_from_a_new_process() {
    let folder = Folder::empty();
    let mut client = folder.serve(&["dice"]);
    let first = roll_with_id(&mut client, "toolu_1");
    assert_ne!(roll_with_id(&mut client, "toolu_2"), first);
    assert_eq!(roll_with_id(&mut client, "toolu_1"), first);
    assert_eq!(roll_with_id(&mut folder.serve(&["dice"]), "toolu_1"), first);
    assert_eq!(folder.read("game/rolls.log").lines().count(), 2);
}

#[test]
fn pipelined_rolls_are_answered_and_logged_in_order() {
    let folder = Folder::empty();
    let mut client = folder.serve(&["dice"]);
    let dice: Vec<String> = (2..40).map(|sides| format!("d{sides}")).collect();
    for dice in &dice {
        client.send("tools/call", json!({ "name": "roll", "arguments": { "dice": dice } }));
    }
    let answered: Vec<Value> = dice.iter().map(|_| client.receive().unwrap()["id"].take()).collect();
    assert!(answered.is_sorted_by_key(Value::as_u64));
    let log = folder.read("game/rolls.log");
    assert_eq!(log.lines().map(|line| line.split(' ').nth(1).unwrap()).collect::<Vec<_>>(), dice);
}

#[test]
fn odds_are_exact_and_open_ended_dice_have_no_maximum() {
    let folder = Folder::empty();
    let odds = folder.call("odds", json!({ "dice": "2d6", "at_least": "10" }));
    assert_eq!((&odds["min"], &odds["max"], odds["mean"].as_f64()), (&json!(2), &json!(12), Some(7.0)));
    assert!((odds["chance"].as_f64().unwrap() - 6.0 / 36.0).abs() < 1e-9);
    assert_eq!(folder.call("odds", json!({ "dice": "d6!" })).get("max"), Some(&Value::Null));
}

#[test]
fn odds_refused_rolls_and_the_shell_commands_create_no_file() {
    let folder = Folder::empty();
    let mut client = folder.serve(&[]);
    client.tools();
    client.call("odds", json!({ "dice": "d20" }));
    assert!(client.refusal("roll", json!({ "dice": "d" })).contains("`dice`"));
    folder.run(&["roll", "d20"]).ok();
    folder.run(&["odds", "d20"]).ok();
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn the_roll_command_joins_its_words() {
    let roll = Folder::empty().run(&["roll", "3d1", "+", "4", "-1", "--json"]).json();
    assert_eq!(roll["total"], 6);
}

#[test]
fn the_odds_command_draws_a_histogram() {
    let expected = [
        "2d2: 2 to 4, mean 3; 3 or more: 75%".to_owned(),
        String::new(),
        format!("2  25.00% {}", "█".repeat(20)),
        format!("3  50.00% {}", "█".repeat(40)),
        format!("4  25.00% {}\n", "█".repeat(20)),
    ];
    assert_eq!(Folder::empty().run(&["odds", "2d2", "--at-least", "3"]).ok(), expected.join("\n"));
}

#[test]
fn the_odds_command_speaks_chinese_when_asked() {
    let run = Folder::empty().run(&["odds", "2d6", "--lang", "zh-TW"]);
    assert!(run.ok().starts_with("2d6：2 至 12，平均 7\n"));
    assert!(Folder::empty().run(&["odds", "2d6", "--lang", "fr"]).stderr.contains("en and zh-TW"));
}
