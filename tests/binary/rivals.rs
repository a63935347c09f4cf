//! Real processes that share one campaign, and are killed at any moment.

use std::{
    collections::{BTreeMap, HashSet},
    fs,
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::Duration,
};

use dice::{Faces, Seeded};
use serde_json::{Value, json};

use crate::support::{Client, Folder, Reply};

/// The lines that each acknowledged call was told, by the number of its entry.
#[derive(Default)]
struct Receipts(BTreeMap<u64, Value>);

impl Receipts {
    fn add(&mut self, result: &Value) {
        let seq = result["seq"].as_u64().unwrap();
        assert_eq!(self.0.insert(seq, result["lines"].clone()), None, "two calls got entry {seq}");
    }

    /// The ledger holds the three entries of [`arena`], one for each receipt, and nothing else.
    fn match_the_ledger(&self, folder: &Folder) {
        let (ledger, entries) = (folder.ledger(), folder.entries());
        assert_eq!(entries.len() - 3, self.0.len());
        for (entry, (seq, lines)) in entries[3..].iter().zip(&self.0) {
            assert_eq!((&entry["seq"], &entry["lines"]), (&json!(seq), lines));
        }

        let rolls = entries.iter().filter_map(|entry| entry["rolls"].as_array()).flatten();
        let tickets: Vec<_> = rolls.map(|roll| roll[0].as_str().unwrap()).collect();
        let log = folder.read("game/rolls.log");
        assert!(
            log.lines().map(|line| &line[..8]).eq(tickets.iter().copied()),
            "rolls.log is not the ledger's"
        );
        assert_eq!(tickets.iter().collect::<HashSet<_>>().len(), tickets.len());

        assert!(
            ledger.contains("\"attacked\"") && ledger.contains("\"remember\""),
            "the rules refused too much"
        );
        folder.run(&["verify"]).ok();
        assert_eq!(folder.run(&["replay", "--json"]).json()["replayed"], entries.len());
    }
}

/// A fighter who outlasts any trial, after three entries.
fn arena() -> Folder {
    let folder = Folder::arena();
    folder.run(&["adjust", "max-hp", "60000"]).ok();
    folder.run(&["adjust", "hp", "60000"]).ok();
    folder
}

/// The `n`th call of a client of `server`, who has seen `state`. The rules refuse it if a rival has come first.
fn errand(server: &str, n: usize, state: &Value) -> (&'static str, Value) {
    let foes = state["combat"]["foes"].as_array().into_iter().flatten();
    let foe = foes.filter(|foe| foe["hp"] != 0).map(|foe| &foe["id"]).next_back();
    match (server, n % 4) {
        ("combat", _) if state["combat"].is_null() => {
            ("start_combat", json!({ "monsters": ["2 giant-rat"] }))
        }
        ("combat", 0) => ("end_turn", json!({})),
        ("combat", _) => ("attack", json!({ "target": foe })),
        ("world", 0) => ("rest", json!({ "kind": "long" })),
        ("world", 1) => {
            ("check", json!({ "skill": "history", "difficulty": "easy", "target": format!("rune {n}") }))
        }
        ("world", _) => {
            ("remember", json!({ "fact": format!("Errand {n} was run on {:?}.", thread::current().id()) }))
        }
        _ => ("roll", json!({ "dice": "d20+2", "purpose": format!("errand {n}") })),
    }
}

fn send(client: &mut Client, n: usize, state: &Value) {
    let (name, arguments) = errand(["combat", "dice", "world"][n % 3], n / 3, state);
    let meta = json!({ "claudecode/toolUseId": format!("call {n}") });
    client.send("tools/call", json!({ "name": name, "arguments": arguments, "_meta": meta }));
}

/// Kills a busy server again and again. Its successor gets the unanswered calls, with their ids.
fn survives_kills(kills: usize) {
    const IN_FLIGHT: usize = 6;
    let (folder, mut receipts, mut answered) = (arena(), Receipts::default(), 0);
    let mut moments = Seeded::new([7; 32]);
    for round in 0..=kills {
        let mut client = folder.serve(&[]);
        let state = client.call("get_state", json!({}));
        (answered..answered + IN_FLIGHT).for_each(|n| send(&mut client, n, &state));
        // Every other server is killed as it starts and repairs, the rest once they are at work.
        let mut replies: Vec<_> = (0..round % 2).filter_map(|_| client.receive()).collect();
        if round == kills {
            replies.extend((replies.len()..IN_FLIGHT).filter_map(|_| client.receive()));
        }
        thread::sleep(Duration::from_micros(moments.roll(20_000).into()));
        client.server.kill().unwrap();
        replies.extend(std::iter::from_fn(|| client.receive()));
        answered += replies.len();
        for reply in replies.into_iter().map(|mut reply| Reply::from(reply["result"].take())) {
            if !reply.is_error {
                receipts.add(&reply.structured);
            }
        }
    }
    receipts.add(&folder.call("roll", json!({ "dice": "d20" })));
    receipts.match_the_ledger(&folder);
}

#[test]
fn a_server_that_is_killed_loses_and_doubles_nothing() {
    survives_kills(20);
}

#[test]
#[ignore = "the full trial"]
fn five_hundred_kills_lose_and_double_nothing() {
    survives_kills(500);
}

/// The results of `actions` calls that succeeded.
fn write_as(writer: &str, folder: &Folder, actions: usize) -> Vec<Value> {
    let mut client = matches!(writer, "dice" | "combat" | "world").then(|| folder.serve(&[writer]));
    let attempt = |n| match &mut client {
        Some(client) => {
            let state = if writer == "combat" { client.call("get_state", json!({})) } else { Value::Null };
            let (tool, arguments) = errand(writer, n, &state);
            Some(client.reply(tool, arguments)).filter(|reply| !reply.is_error).map(|reply| reply.structured)
        }
        None if writer == "hook" => Some(save_by_hook(folder, n)),
        None => run_in_shell(folder, n),
    };
    let results: Vec<_> = (0..actions * 20).filter_map(attempt).take(actions).collect();
    assert_eq!(results.len(), actions, "{writer} was shut out");
    results
}

fn run_in_shell(folder: &Folder, n: usize) -> Option<Value> {
    let commands: [&[_]; 4] =
        [&["save"], &["call", "roll", r#"{"dice":"d6"}"#], &["load", "quick"], &["undo"]];
    let run = folder.run(&[commands[n % 4], &["--json"]].concat());
    (run.status == Some(0)).then(|| run.json())
}

/// A hook names no entry, so the receipt is the entry that its words are found in.
fn save_by_hook(folder: &Folder, n: usize) -> Value {
    let name = format!("hook {n}");
    let event =
        json!({ "hook_event_name": "UserPromptExpansion", "command_name": "save", "command_args": name });
    let words = format!("Saved as “{name}”.");
    assert!(folder.run_with_input(&["hook"], &event.to_string()).ok().contains(&words));
    let campaign = campaign::Campaign::at(folder.game());
    let entry = campaign.read().unwrap().entries().flatten().find(|entry| entry.lines == [&*words]).unwrap();
    json!({ "seq": entry.seq, "lines": entry.lines })
}

fn eight_writers_share_a_campaign(actions_each: usize) {
    let (folder, mut receipts, done) = (&arena(), Receipts::default(), AtomicBool::new(false));
    thread::scope(|scope| {
        let reader = scope.spawn(|| {
            let mut seen = 0;
            while !done.load(Ordering::Relaxed) {
                let state: Value =
                    serde_json::from_slice(&fs::read(folder.game().join("state.json")).unwrap()).unwrap();
                let seq = state["seq"].as_u64().unwrap();
                assert!(seq >= seen, "state.json went back from {seen} to {seq}");
                seen = seq;
                thread::sleep(Duration::from_micros(200));
            }
        });
        let writers = ["dice", "dice", "combat", "combat", "world", "world", "shell", "hook"];
        let writers = writers.map(|writer| scope.spawn(move || write_as(writer, folder, actions_each)));
        let results = writers.map(|writer| writer.join());
        done.store(true, Ordering::Relaxed);
        reader.join().unwrap();
        results.iter().flat_map(|results| results.as_ref().unwrap()).for_each(|result| receipts.add(result));
    });
    receipts.match_the_ledger(folder);
}

#[test]
fn eight_writers_lose_nothing_and_a_reader_never_sees_half_a_state() {
    eight_writers_share_a_campaign(20);
}

#[test]
#[ignore = "the full trial"]
fn ten_thousand_actions_from_eight_processes_lose_and_double_nothing() {
    eight_writers_share_a_campaign(1_250);
}

#[test]
fn first_rolls_that_race_in_an_empty_folder_share_one_ledger() {
    let folder = Folder::empty();
    let roll = || folder.call("roll", json!({ "dice": "d20" }))["seq"].as_u64().unwrap();
    let mut numbers = thread::scope(|scope| [(); 6].map(|()| scope.spawn(roll)).map(|it| it.join().unwrap()));
    numbers.sort();
    assert_eq!(numbers, [1, 2, 3, 4, 5, 6]);
    folder.run(&["verify"]).ok();
}

#[test]
fn a_holder_of_the_lock_that_hangs_stops_writers_for_a_while_and_readers_not_at_all() {
    let folder = Folder::arena();
    let mut client = folder.serve(&["dice"]);
    let lock = fs::File::open(folder.game().join("lock")).unwrap();
    lock.lock().unwrap();
    folder.run(&["verify"]).ok();
    let words = client.refusal("roll", json!({ "dice": "d20" }));
    assert!(words.contains("lock") && words.contains("Nothing was done"), "{words}");
    lock.unlock().unwrap();
    assert_eq!(client.call("roll", json!({ "dice": "d20" }))["seq"], 2);
}
