//! Campaigns that were recorded once, and that later code must agree with.

use std::{env, fs, path::PathBuf};

use campaign::{Campaign, Command, HeroChoice, Setup};
use ledger::{Digest, files};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Luck, act, player, transcript};

const FIXTURE_FILES: [&str; 5] = [files::LEDGER, files::STATE, files::SEED, files::ADVENTURE, files::ROLLS];

fn recorded(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests", name].iter().collect()
}

fn party(classes: &[&str], level: u8) -> Setup {
    let mut setup = Setup::arena();
    setup.start.heroes = classes.iter().map(|&class| HeroChoice { class: class.into(), level }).collect();
    setup
}

/// For each entry, a hash of its dice and events, then its command.
fn results(campaign: &Campaign) -> Vec<String> {
    let line = |entry: &Value| {
        let results = json!([entry["rolls"], entry["events"]]).to_string();
        format!("{:.8} {}", Digest::of([results.as_bytes()]), entry["command"])
    };
    transcript(campaign).iter().map(line).collect()
}

fn bless() {
    let parties = [
        party(&["fighter", "rogue", "cleric", "wizard"], 1),
        party(&["barbarian", "bard", "druid", "monk"], 2),
        party(&["paladin", "ranger", "sorcerer", "warlock"], 3),
    ];
    let mut lines = vec![format!("rules {}", rules::VERSION)];
    for (seed, setup) in (0..).zip(parties) {
        let campaign = Campaign::in_memory(setup).unwrap();
        player::play(&campaign, 80, &mut Luck::new(seed));
        lines.extend(results(&campaign));
    }
    fs::write(recorded("golden.txt"), lines.join("\n") + "\n").unwrap();
}

#[test]
fn golden_commands_give_the_same_results_while_the_rules_version_is_the_same() {
    const ADVICE: &str = "If that is meant, raise `rules::VERSION` (unless it is unreleased) and run \
                          `BLESS=1 cargo test -p dungeon-campaign golden`";
    if env::var_os("BLESS").is_some() {
        bless();
    }
    let golden = fs::read_to_string(recorded("golden.txt")).unwrap();
    let lines: Vec<_> = golden.lines().collect();
    assert_eq!(lines[0], format!("rules {}", rules::VERSION), "The version has changed. {ADVICE}");
    for expected in lines[1..].chunk_by(|_, next| !next.contains(" {\"begin\":")) {
        let mut commands = expected.iter().map(|line| serde_json::from_str(&line[9..]).unwrap());
        let Some(Command::Begin(start)) = commands.next() else { panic!("a campaign starts with `begin`") };
        let campaign = Campaign::in_memory(Setup { start, ..Setup::arena() }).unwrap();
        let refusal = commands.find_map(|command| campaign.act(command, None).err());
        for (line, expected) in results(&campaign).iter().zip(expected) {
            assert_eq!(line, expected, "Results have changed. {ADVICE}");
        }
        assert_eq!(refusal, None, "Results have changed. {ADVICE}");
    }
}

/// Whether `new` says all that `old` does. A later release may add fields.
fn keeps(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(_), Value::Object(old)) => old.iter().all(|(key, old)| keeps(&new[key], old)),
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| keeps(new, old))
        }
        _ => new == old,
    }
}

#[test]
fn a_finished_campaign_of_format_1_opens_whole_and_plays_on() {
    let folder = TempDir::new().unwrap();
    for file in FIXTURE_FILES {
        fs::copy(recorded("format-1").join(file), folder.path().join(file)).unwrap();
    }
    let (campaign, read) = (Campaign::at(folder.path()), |file| fs::read_to_string(folder.path().join(file)));
    assert!(campaign.verify(&|_, _| ()).unwrap().passed());

    let (entries, ledger) = (transcript(&campaign), read(files::LEDGER).unwrap());
    assert_eq!(entries.len(), ledger.lines().count());
    for (entry, line) in entries.iter().zip(ledger.lines()) {
        let written: Value = serde_json::from_str(line).unwrap();
        for field in ["command", "rolls", "events", "lines", "restored"] {
            assert!(keeps(&entry[field], &written[field]), "`{field}` of entry {}", written["seq"]);
        }
    }

    let snapshot: Value = serde_json::from_str(&read(files::STATE).unwrap()).unwrap();
    fs::remove_file(folder.path().join(files::STATE)).unwrap();
    let reading = campaign.read().unwrap();
    assert!(keeps(&json!(reading.state()), &snapshot["campaign"]["now"]["state"]));
    assert!(reading.content().unwrap().compendium.monsters.get("straw-man".into()).is_some());
    assert!(reading.last_action().unwrap().unwrap().lines.concat().contains("Nobody calls you back."));

    act(&campaign, Command::Undo { count: 5 });
    player::play(&campaign, entries.len() as u64 + 10, &mut Luck::new(2));
    let replay = campaign.replay(None, &|_, _| ()).unwrap();
    assert!(replay.passed() && replay.replayed >= 10, "{replay:?}");
    assert_eq!(replay.applied, entries.len() as u64);
    assert!(campaign.verify(&|_, _| ()).unwrap().passed());
}
