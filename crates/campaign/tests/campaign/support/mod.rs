mod disk;
mod luck;
pub mod player;

use campaign::{Campaign, Command, Outcome};
pub use disk::{FakeDisk, MISHAPS, Mishap};
pub use luck::Luck;
use serde_json::{Value, json};

/// A command as the ledger spells it.
#[track_caller]
pub fn command(written: Value) -> Command {
    serde_json::from_value(written).unwrap()
}

pub fn start_combat(monsters: &[&str]) -> Command {
    command(json!({ "world": { "start-combat": { "monsters": monsters } } }))
}

pub fn attack(target: &str) -> Command {
    command(json!({ "fight": { "attack": { "target": target } } }))
}

pub fn roll(dice: &str) -> Command {
    Command::Roll { dice: dice.to_owned(), purpose: None }
}

pub fn save(name: &str) -> Command {
    Command::Save { name: name.to_owned() }
}

pub fn load(name: &str) -> Command {
    Command::Load { name: name.to_owned() }
}

#[track_caller]
pub fn act(campaign: &Campaign, command: Command) -> Outcome {
    campaign.act(command, None).unwrap()
}

#[track_caller]
pub fn refusal(campaign: &Campaign, command: Command) -> String {
    campaign.act(command, None).unwrap_err().to_string()
}

/// Every entry without its time, oldest first.
#[track_caller]
pub fn transcript(campaign: &Campaign) -> Vec<Value> {
    let timeless = |entry: campaign::Result<_>| {
        let mut entry = serde_json::to_value(entry.unwrap()).unwrap();
        entry["time"].take();
        entry
    };
    let mut entries: Vec<_> = campaign.history().unwrap().entries().map(timeless).collect();
    entries.reverse();
    entries
}

#[track_caller]
pub fn assert_verifies_and_replays(campaign: &Campaign) {
    let verification = campaign.verify(&|_, _| ()).unwrap();
    assert!(verification.passed(), "{verification:#?}");
    let replay = campaign.replay(None, &|_, _| ()).unwrap();
    assert!(replay.passed() && replay.replayed == verification.entries, "{replay:#?}");
}
