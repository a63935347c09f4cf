//! Every command, as a whole process.

use std::{fs, path::Path, time::Duration};

use serde_json::json;

use crate::{
    campaigns::{Campaigns, START, load, save},
    page,
    report::{heading, name_the_untimed, row, sample, show, timed},
    support::{BINARY, Folder, REPOSITORY, Run, beyond_the_limits},
};

pub const FIGHTS: u32 = 20_000;

/// The words of a command line, and its standard input.
const IN_A_CAMPAIGN: &[(&str, &str)] = &[
    (r#"call roll {"dice":"d20"}"#, ""),
    (r#"call attack {"target":"zombie-1"}"#, ""),
    ("call get_state", ""),
    ("hook", r#"{"hook_event_name": "SessionStart"}"#),
    ("hook", r#"{"hook_event_name": "UserPromptSubmit", "prompt": "I attack"}"#),
    ("hook", r#"{"hook_event_name": "PostToolUse"}"#),
    ("hook", r#"{"hook_event_name": "Stop", "last_assistant_message": "They shamble closer."}"#),
    ("statusline", ""),
    ("status", ""),
    ("log", ""),
    ("undo", ""),
    ("save other", ""),
    ("load start", ""),
    ("adjust hp 7", ""),
    ("lang zh-TW", ""),
    ("play --console", ""),
    ("serve", ""),
];

/// These read every entry.
const OVER_A_CAMPAIGN: &[&str] = &["verify", "replay --quiet", "recover", "chronicle"];

/// Twice the turns of [`four_against_four`], with more powers to weigh in each.
const LONGER_FIGHT: &str = "simulate --hero fighter:3 --hero rogue:3 --hero cleric:3 --hero wizard:3 \
    --monster bugbear-warrior --monster hobgoblin-warrior --monster ghoul --monster ogre --fights 5000 --threads 1";

const SET: &str = "fight";

pub fn report(campaigns: &Campaigns) {
    heading("Commands over a whole campaign (medians)", &["", "new", &campaigns.long_label]);
    for line in OVER_A_CAMPAIGN {
        row(
            &format!("`{line}`"),
            campaigns.both().map(|folder| show(sample(|| time_command(folder, line, "")))),
        );
    }

    heading("Commands in a fight (medians)", &["", "new", &campaigns.long_label]);
    for folder in campaigns.both() {
        load(folder, START);
        folder.call("start_combat", json!({ "monsters": ["3 zombie"] }));
        save(folder, SET);
    }
    for (line, input) in IN_A_CAMPAIGN {
        let time = |folder| {
            show(sample(|| {
                load(folder, SET);
                time_command(folder, line, input)
            }))
        };
        let event = input.split('"').nth(3).unwrap_or_default();
        row(format!("`{line}` {event}").trim_end(), campaigns.both().map(time));
    }

    heading("Other commands (medians)", &["", "time"]);
    let folder = Folder::campaign(&[]);
    fs::copy(format!("{REPOSITORY}/benches/speed/case.toml"), folder.path().join("case.toml")).unwrap();
    let (on_one_core, on_every_core) = (four_against_four() + " --threads 1", four_against_four());
    let others = [
        "--version",
        "roll d20",
        "odds 100d6",
        "completions bash",
        "new other",
        "call look",
        "newgame",
        "doctor",
        "check drunken-moon",
        "test case.toml",
        &on_one_core,
        &on_every_core,
        LONGER_FIGHT,
    ];
    for line in others {
        let time = sample(|| {
            fs::remove_dir_all(folder.path().join("other")).ok();
            time_command(&folder, line, "")
        });
        row(&format!("`{line}`"), [show(time)]);
    }
    let lines = IN_A_CAMPAIGN
        .iter()
        .map(|(line, _)| *line)
        .chain(OVER_A_CAMPAIGN.iter().copied())
        .chain(others)
        .chain([page::COMMAND]);
    let timed: Vec<_> = lines.filter_map(|line| line.split(' ').next()).collect();
    name_the_untimed(folder.commands().iter().map(String::as_str), &timed);
}

pub fn report_limits() {
    heading("Refusals at the limits (medians)", &["", "time"]);
    let folder = Folder::arena();
    for excess in beyond_the_limits(&folder) {
        row(excess.what, [show(sample(|| timed(|| folder.run(&excess.arguments()).refused()).1))]);
    }
}

pub fn four_against_four() -> String {
    let party = "--hero fighter --hero rogue --hero cleric --hero wizard";
    format!("simulate {party} --monster goblin-warrior:4 --fights {FIGHTS}")
}

pub fn time_command(folder: &Folder, line: &str, input: &str) -> Duration {
    let words: Vec<_> = line.split(' ').collect();
    let mut command = folder.command(&words);
    // `doctor` looks for the binary there.
    command.env("PATH", Path::new(BINARY).parent().unwrap());
    timed(|| Run::of(&mut command, input).ok()).1
}
