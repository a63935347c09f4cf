//! The seed and the calls decide everything, however the calls are spread over processes.

use serde_json::{Value, json};

use crate::support::Folder;

fn campaign(seed: &str) -> Folder {
    Folder::campaign(&["--adventure", "arena", "--seed", seed, "--lang", "en", "--hero", "paladin:5"])
}

/// Every result of a fight with a bare roll in each round, and then the state.
fn play(mut call: impl FnMut(&str, Value) -> Value) -> Vec<Value> {
    let mut results = vec![call("start_combat", json!({ "monsters": ["2 zombie", "ghoul"] }))];
    loop {
        let state = call("get_state", json!({}));
        let standing = state["combat"]["foes"].as_array().into_iter().flatten().filter(|foe| foe["hp"] != 0);
        let Some(foe) = standing.min_by_key(|foe| foe["feet"].as_u64()) else {
            results.push(state);
            return results;
        };
        results.push(call("attack", json!({ "target": foe["id"] })));
        results.push(call("roll", json!({ "dice": "4d6kh3" })));
    }
}

#[test]
fn one_process_and_a_restart_after_every_call_give_the_same_lines_and_state() {
    let (steady, restarted, other) = (campaign("same"), campaign("same"), campaign("other"));
    let mut client = steady.serve(&[]);
    let results = play(|tool, arguments| client.call(tool, arguments));
    assert_eq!(results, play(|tool, arguments| restarted.call(tool, arguments)));
    assert_ne!(results, play(|tool, arguments| other.call(tool, arguments)));
}

#[test]
fn the_tickets_that_are_shown_are_those_of_the_ledger_and_the_log() {
    let folder = campaign("tickets");
    let mut results = play(|tool, arguments| folder.call(tool, arguments));
    results.pop();
    let lines: String = results.iter().map(|result| result["lines"].to_string()).collect();
    let mut shown: Vec<&str> = lines.split("[R:").skip(1).map(|tag| &tag[..8]).collect();
    let (log, ledger) = (folder.read("game/rolls.log"), folder.ledger());
    let mut logged: Vec<&str> = log.lines().map(|line| &line[..8]).collect();
    shown.sort_unstable();
    logged.sort_unstable();
    assert_eq!(shown, logged);
    assert!(shown.len() > 10 && shown.iter().all(|ticket| ledger.contains(&format!("[\"{ticket}\","))));
}
