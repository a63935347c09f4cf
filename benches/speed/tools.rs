//! Every tool, called over standard input and output.

use std::time::Duration;

use serde_json::{Value, json};

use crate::{
    campaigns::{Campaigns, START, load, save, standing_foes},
    report::{heading, name_the_untimed, row, sample, show, timed},
    support::{Client, Folder},
};

/// A tool, and its arguments as JSON. `FOE` stands for the nearest foe.
type Call = (&'static str, &'static str);

/// Each of the timed calls is made in the state that the setting leaves.
struct Scene {
    name: &'static str,
    setting: &'static [Call],
    timed: &'static [Call],
}

const SMALL_FIGHT: Call = ("start_combat", r#"{"monsters": ["3 zombie"]}"#);
const LARGE_FIGHT: Call = ("start_combat", r#"{"monsters": ["90 zombie"]}"#);
const WIZARD: Call = ("create_hero", r#"{"class": "wizard", "name": "Ysolde"}"#);
const FIGHTER_STANDS_BY: Call = ("prepare", r#"{"who": "Brann", "played_by": "engine"}"#);
const CAST: Call = ("cast", r#"{"spell": "fire-bolt", "targets": ["FOE"]}"#);

const TURNS: &[Call] = &[
    ("get_state", "{}"),
    ("attack", r#"{"target": "FOE"}"#),
    ("use", r#"{"name": "second-wind"}"#),
    ("take_action", r#"{"action": "dodge"}"#),
    ("end_turn", "{}"),
    ("forecast", "{}"),
];

const SCENES: &[Scene] = &[
    Scene {
        name: "at peace",
        setting: &[
            ("add_place", r#"{"name": "Market"}"#),
            ("add_npc", r#"{"name": "Odo", "sells": ["torch"]}"#),
            ("remember", r#"{"fact": "Odo fears the dark."}"#),
            ("rest", r#"{"kind": "wait", "hours": 24}"#),
        ],
        timed: &[
            ("roll", r#"{"dice": "d20+2"}"#),
            ("odds", r#"{"dice": "4d6kh3", "at_least": 15}"#),
            ("lookup", r#"{"name": "ogre"}"#),
            ("get_state", "{}"),
            ("look", "{}"),
            ("travel", r#"{"to": "Market"}"#),
            ("interact", r#"{"target": "Odo"}"#),
            ("check", r#"{"skill": "athletics", "difficulty": "medium"}"#),
            ("trade", r#"{"action": "buy", "item": "torch", "with": "Odo"}"#),
            ("equip", r#"{"item": "chain-mail", "off": true}"#),
            ("rest", r#"{"kind": "long"}"#),
            ("remember", r#"{"fact": "The gate creaks."}"#),
            ("recall", r#"{"query": "Odo"}"#),
            ("add_place", r#"{"name": "Well"}"#),
            ("add_npc", r#"{"name": "Ida"}"#),
            ("hazard", r#"{"what": "A pit", "severity": "minor", "save": "dex"}"#),
            ("reward", r#"{"kind": "coins", "size": "minor", "reason": "A wager"}"#),
            ("level_up", "{}"),
            ("prepare", r#"{"withhold": ["opportunity-attack"]}"#),
            WIZARD,
        ],
    },
    Scene { name: "3 foes", setting: &[], timed: &[SMALL_FIGHT] },
    Scene { name: "3 foes", setting: &[SMALL_FIGHT], timed: TURNS },
    Scene { name: "3 foes", setting: &[SMALL_FIGHT], timed: &[("move", r#"{"to": "away"}"#)] },
    Scene { name: "3 foes", setting: &[WIZARD, FIGHTER_STANDS_BY, SMALL_FIGHT], timed: &[CAST] },
    Scene { name: "90 foes", setting: &[], timed: &[LARGE_FIGHT] },
    Scene { name: "90 foes", setting: &[LARGE_FIGHT], timed: TURNS },
];

const SET: &str = "scene";

pub fn report(campaigns: &Campaigns) {
    heading("Tools (medians)", &["", "new", &campaigns.long_label, "result"]);
    let mut tables = campaigns.both().map(|folder| (folder, folder.serve(&[])));
    for scene in SCENES {
        for (folder, client) in &mut tables {
            load(folder, START);
            for (tool, arguments) in scene.setting {
                client.call(tool, parse(arguments));
            }
            save(folder, SET);
        }
        for call in scene.timed {
            let [(new, bytes), (long, _)] =
                tables.each_mut().map(|(folder, client)| time(folder, client, call));
            row(&format!("`{}`, {}", call.0, scene.name), [show(new), show(long), format!("{bytes} bytes")]);
        }
    }
    let timed: Vec<_> = SCENES.iter().flat_map(|scene| scene.timed).map(|(tool, _)| *tool).collect();
    name_the_untimed(tables[0].1.tools().iter().filter_map(|tool| tool["name"].as_str()), &timed);
}

/// Also returns the size of the result.
fn time(folder: &Folder, client: &mut Client, (tool, arguments): &Call) -> (Duration, usize) {
    let mut bytes = 0;
    let time = sample(|| {
        load(folder, SET);
        // The server catches up with the load here, and not in the timed call.
        client.call("roll", json!({ "dice": "d20" }));
        let foes = standing_foes(client);
        let arguments = parse(&arguments.replace("FOE", foes.first().map_or("", String::as_str)));
        let (result, time) = timed(|| client.call(tool, arguments));
        bytes = result.to_string().len();
        time
    });
    (time, bytes)
}

fn parse(arguments: &str) -> Value {
    serde_json::from_str(arguments).unwrap()
}
