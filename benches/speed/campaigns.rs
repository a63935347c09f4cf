//! The campaigns that everything is timed on.

use std::time::Duration;

use campaign::{Campaign, Command};
use indicatif::ProgressBar;
use serde_json::json;

use crate::{
    report::timed,
    support::{Client, Folder},
};

pub const START: &str = "start";

/// Two arenas, each with a fighter who has earned level 5, and a save named [`START`].
pub struct Campaigns {
    pub new: Folder,
    pub long: Folder,
    pub long_label: String,
}

/// One call, in which the hero attacked and three monsters answered.
pub struct Round {
    pub time: Duration,
    pub bytes: usize,
}

impl Campaigns {
    pub fn play(entries: u64) -> Self {
        let (new, long) = (arena(), arena());
        let (mut client, progress) = (long.serve(&[]), ProgressBar::new(entries));
        while progress.position() < entries {
            fight(&mut client, "badger");
            client.call(
                "remember",
                json!({ "fact": format!("The crowd cheered bout {}.", progress.position()) }),
            );
            client.call("rest", json!({ "kind": "wait", "hours": 16 }));
            client.call("rest", json!({ "kind": "long" }));
            progress.set_position(client.call("roll", json!({ "dice": "d20" }))["seq"].as_u64().unwrap());
        }
        progress.finish_and_clear();
        let campaigns = Self { new, long, long_label: format!("{entries} entries") };
        campaigns.both().into_iter().for_each(|folder| save(folder, START));
        campaigns
    }

    pub fn both(&self) -> [&Folder; 2] {
        [&self.new, &self.long]
    }
}

fn arena() -> Folder {
    let folder =
        Folder::campaign(&["--adventure", "arena", "--seed", "speed", "--lang", "en", "--hero", "fighter:4"]);
    folder.run(&["adjust", "xp", "4000"]).ok();
    folder
}

pub fn save(folder: &Folder, name: &str) {
    Campaign::at(folder.game()).act(Command::Save { name: name.to_owned() }, None).unwrap();
}

pub fn load(folder: &Folder, name: &str) {
    Campaign::at(folder.game()).act(Command::Load { name: name.to_owned() }, None).unwrap();
}

/// Fights three of a monster to the end. Returns the rounds that all three lived through.
pub fn fight(client: &mut Client, monster: &str) -> Vec<Round> {
    client.call("start_combat", json!({ "monsters": [monster, monster, monster] }));
    let (mut rounds, mut foes) = (Vec::new(), standing_foes(client));
    while let Some(target) = foes.first() {
        let (result, time) = timed(|| client.call("attack", json!({ "target": target })));
        foes = standing_foes(client);
        if foes.len() == 3 {
            rounds.push(Round { time, bytes: result.to_string().len() });
        }
    }
    rounds
}

/// Their ids, the nearest first.
pub fn standing_foes(client: &mut Client) -> Vec<String> {
    let state = client.call("get_state", json!({}));
    let foes = state["combat"]["foes"].as_array().into_iter().flatten();
    let mut foes: Vec<_> = foes.filter(|foe| foe["hp"] != 0).collect();
    foes.sort_by_key(|foe| foe["feet"].as_u64());
    foes.iter().map(|foe| foe["id"].as_str().unwrap().to_owned()).collect()
}
