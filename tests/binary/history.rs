//! `log`, `undo`, `save`, `load`, `verify`, `replay` and `recover`.

use ledger::Digest;
use serde_json::{Value, json};

use crate::support::Folder;

/// Entries 2 to 5: a save, a fight, an attack and a bare roll.
fn played() -> Folder {
    let folder =
        Folder::campaign(&["--adventure", "arena", "--seed", "test", "--lang", "en", "--hero", "fighter:3"]);
    folder.run(&["save", "camp"]).ok();
    folder.call("start_combat", json!({ "monsters": ["zombie"] }));
    folder.call("attack", json!({ "target": "zombie" }));
    folder.call("roll", json!({ "dice": "d20" }));
    folder
}

/// Changes an entry and mends the chain, by the recipe in `docs/durability.md`.
fn forge(folder: &Folder, seq: usize, change: impl FnOnce(&mut Value)) {
    let mut entries = folder.entries();
    change(&mut entries[seq - 1]);
    let (mut previous, mut forged) = (vec![0; 16], String::new());
    for line in entries.iter().map(Value::to_string) {
        let body = line.rsplit_once(",\"hash\"").unwrap().0;
        let hash = Digest::of([&previous, body.as_bytes()]).to_string();
        forged += &format!("{body},\"hash\":\"{hash}\"}}\n");
        previous = u128::from_str_radix(&hash, 16).unwrap().to_be_bytes().to_vec();
    }
    folder.write("game/ledger.jsonl", forged);
    std::fs::remove_file(folder.game().join("state.json")).unwrap();
}

#[test]
fn undo_and_load_only_add_to_the_ledger_and_the_log_marks_what_they_took_back() {
    let folder = played();
    let ledger = folder.ledger();
    assert!(folder.run(&["undo"]).ok().contains("entry 4"));
    let log = folder.run(&["log", "4", "--json"]).json();
    let stands: Vec<_> = log["entries"].as_array().unwrap().iter().map(|entry| &entry["stands"]).collect();
    assert_eq!(stands, [true, false, false, true]);
    assert!(folder.run(&["log"]).ok().contains("(taken back)"));

    assert!(folder.run(&["load"]).ok().contains("camp"));
    folder.run(&["load", "CAMP"]).ok();
    assert_eq!(folder.call("get_state", json!({}))["combat"], Value::Null);
    assert!(folder.ledger().starts_with(&ledger));
    assert_eq!(folder.run(&["replay", "--json"]).json()["replayed"], 7);
}

#[test]
fn replay_tells_the_story_and_shows_the_state_at_an_entry() {
    let folder = played();
    assert!(folder.run(&["replay"]).ok().starts_with(folder.run(&["log", "--all"]).ok().trim_end()));
    let fight = |to| folder.run(&["replay", "--to", to, "--json"]).json()["state"]["stage"]["fight"].take();
    assert!(fight("2").is_null() && fight("3").is_object());
    assert!(folder.run(&["replay", "--to", "6"]).refused().contains("no entry 6"));
}

#[test]
fn a_forgery_with_a_mended_chain_passes_verify_and_is_named_by_replay() {
    type Change = fn(&mut Value);
    let forgeries: [(usize, Change); 4] = [
        (5, |entry| entry["rolls"][0][3] = json!(99)),
        (4, |entry| drop(entry["events"].as_array_mut().unwrap().pop())),
        (4, |entry| entry["command"]["fight"]["attack"]["target"] = json!("dragon")),
        (1, |entry| entry["checkpoint"]["now"]["state"]["stage"]["creatures"][0]["hp"] = json!(99)),
    ];
    for (seq, change) in forgeries {
        let folder = played();
        forge(&folder, seq, change);
        folder.run(&["verify"]).ok();
        let run = folder.run(&["replay", "--quiet"]);
        assert!(
            run.status == Some(1) && run.stdout.starts_with(&format!("Entry {seq} does not")),
            "{run:#?}"
        );
    }
}

#[test]
fn an_entry_of_another_rules_version_is_applied_and_counted_apart() {
    let folder = played();
    forge(&folder, 4, |entry| {
        entry["rules"] = json!(0);
        entry["rolls"][0][3] = json!(99);
    });
    let report = folder.run(&["replay", "--json"]).json();
    assert_eq!((&report["replayed"], &report["applied"]), (&json!(4), &json!(1)));
    assert!(folder.run(&["replay"]).ok().contains("another rules version"));
}

#[test]
fn a_ledger_from_someone_else_cannot_steer_the_terminal() {
    let folder = played();
    forge(&folder, 5, |entry| entry["lines"] = json!(["\u{1b}]0;title\u{7}\r#9"]));
    assert_eq!(folder.run(&["log", "1", "--json"]).json()["entries"][0]["lines"], json!(["]0;title#9"]));
}

#[test]
fn verify_names_a_damaged_line_and_recover_goes_on_from_before_it() {
    let folder = played();
    folder.write("game/ledger.jsonl", folder.ledger().replace("\"attack\":", "\"attach\":"));
    let run = folder.run(&["verify"]);
    assert!(run.status == Some(1) && run.stdout.contains("Line 4"), "{run:#?}");
    assert!(folder.run(&["recover"]).ok().contains("aside/"));
    assert_eq!(folder.run(&["verify", "--json"]).json()["entries"], 4);
    assert!(folder.run(&["recover"]).ok().contains("nothing was cut"));
    folder.call("attack", json!({ "target": "zombie" }));
}

#[test]
fn where_there_is_no_campaign_each_says_so_and_makes_no_file() {
    let folder = Folder::empty();
    for command in ["log", "undo", "save", "load", "verify", "replay", "recover"] {
        assert!(folder.run(&[command]).refused().contains("no campaign"), "{command}");
    }
    assert!(!folder.game().exists());
}
