//! `dungeon statusline`

use serde_json::json;
use unicode_width::UnicodeWidthStr;

use crate::support::{Folder, Run};

fn statusline(folder: &Folder, columns: usize) -> String {
    let mut command = folder.command(&["statusline"]);
    Run::of(command.env("NO_COLOR", "1").env("COLUMNS", columns.to_string()), "{}").ok()
}

#[test]
fn a_fight_shows_both_sides_the_turn_the_place_and_the_last_roll() {
    let folder = Folder::arena();
    folder.call("start_combat", json!({ "monsters": ["giant-rat"] }));
    folder.call("roll", json!({ "dice": "3d1" }));
    let hero = folder.call("get_state", json!({}))["party"][0].take();
    let (name, shown) = (hero["name"].as_str().unwrap(), statusline(&folder, 120));
    let hit_points = format!("{}/{}", hero["hp"], hero["max_hp"]);
    for part in [&hit_points, "Giant Rat █████ 7/7", "Round 1", &format!("{name}'s turn"), "Arena", "3d1"]
    {
        assert!(shown.contains(part), "{part} in\n{shown}");
    }
}

#[test]
fn a_condition_is_shown_beside_its_bearer() {
    let folder = Folder::arena();
    let poisoned = (0..20).any(|_| {
        let gas = json!({ "what": "gas", "severity": "minor", "save": "int", "condition": "poisoned" });
        folder.call("hazard", gas);
        folder.call("get_state", json!({}))["party"].to_string().to_lowercase().contains("poisoned")
    });
    assert!(poisoned && statusline(&folder, 80).lines().next().unwrap().to_lowercase().contains("poisoned"));
}

#[test]
fn it_fits_any_width_in_chinese() {
    let folder = Folder::campaign(&[
        "--adventure",
        "arena",
        "--seed",
        "test",
        "--lang",
        "zh-TW",
        "--hero",
        "fighter:5",
    ]);
    folder.call("start_combat", json!({ "monsters": vec!["giant-rat"; 6] }));
    for columns in [5, 20, 21, 41, 80, 200] {
        let shown = statusline(&folder, columns);
        assert!(shown.lines().all(|line| line.width() <= columns), "{columns}:\n{shown}");
    }
    assert!(statusline(&folder, 80).contains("巨鼠"));
}

#[test]
fn without_a_campaign_it_says_so_and_writes_nothing() {
    let folder = Folder::empty();
    assert!(statusline(&folder, 200).contains("campaign"));
    assert!(!folder.game().exists());
}
