//! `dungeon doctor`

use std::{fs, path::Path};

use serde_json::{Value, json};

use crate::support::{BINARY, Folder, Run};

fn doctor(folder: &Folder, options: &[&str]) -> Run {
    let mut command = folder.command(&[&["doctor"], options].concat());
    Run::of(command.env("PATH", Path::new(BINARY).with_file_name("")), "")
}

#[track_caller]
fn problems(folder: &Folder) -> String {
    let run = doctor(folder, &[]);
    assert_eq!(run.status, Some(1), "{run:#?}");
    run.stdout.lines().filter(|line| line.starts_with('✗')).collect()
}

fn json_of(folder: &Folder, path: &str) -> Value {
    serde_json::from_str(&folder.read(path)).unwrap()
}

/// Makes the folder look as if an older version had shipped `old`, and the player had made it `edited`.
fn age(folder: &Folder, path: &str, old: &str, edited: &str) {
    let mut record = json_of(folder, ".claude/kit.json");
    record[path] = old.into();
    folder.write(".claude/kit.json", record.to_string());
    folder.write(path, edited);
}

#[test]
fn a_new_folder_is_sound_and_each_server_answers() {
    let report = doctor(&Folder::arena(), &[]).ok();
    for name in ["dice", "combat", "world"] {
        assert!(report.contains(&format!("✓ The {name} server answers")), "{report}");
    }
}

#[test]
fn a_binary_off_the_path_is_a_problem_with_its_mend() {
    let run = Run::of(Folder::arena().command(&["doctor"]).env("PATH", ""), "");
    assert_eq!(run.status, Some(1));
    assert!(run.stdout.contains("not on PATH") && run.stdout.contains("dungeon play"), "{}", run.stdout);
}

#[test]
fn lost_guards_come_back_and_the_players_settings_stay() {
    let folder = Folder::arena();
    let shipped = json_of(&folder, ".claude/settings.json");
    folder.write(".claude/settings.json", json!({ "agent": "dn", "model": "opus" }).to_string());
    fs::remove_file(folder.path().join(".claude/agents/dm.md")).unwrap();
    let found = problems(&folder);
    assert!(found.contains("settings.json") && found.contains("dm.md is missing"), "{found}");

    doctor(&folder, &["--fix"]).ok();
    let mended = json_of(&folder, ".claude/settings.json");
    for key in ["agent", "permissions", "hooks"] {
        assert_eq!(mended[key], shipped[key]);
    }
    assert_eq!(mended["model"], "opus");
    doctor(&folder, &[]).ok();
}

#[test]
fn an_upgrade_of_the_prompt_keeps_a_house_rule_saved_on_windows() {
    let (folder, path, rule) = (Folder::arena(), ".claude/agents/dm.md", "\nSpeak like a pirate.\n");
    let shipped = folder.read(path);
    let old = shipped.replace("# A turn", "# Each turn");
    age(&folder, path, &old, &format!("\u{feff}{old}{rule}").replace('\n', "\r\n"));
    assert!(problems(&folder).contains("dm.md is out of date"));
    doctor(&folder, &["--fix"]).ok();
    assert_eq!(folder.read(path), shipped + rule);
}

#[test]
fn an_edit_that_clashes_with_an_upgrade_stays_with_the_new_text_beside_it() {
    let (folder, path) = (Folder::arena(), ".claude/agents/dm.md");
    let shipped = folder.read(path);
    let mine = shipped.replace("# A turn", "# My turn");
    age(&folder, path, &shipped.replace("# A turn", "# Each turn"), &mine);
    doctor(&folder, &["--fix"]).ok();
    assert_eq!((folder.read(path), folder.read(".claude/agents/dm.md.new")), (mine, shipped));
}

#[test]
fn broken_settings_are_named_and_never_overwritten() {
    let folder = Folder::arena();
    folder.write(".claude/settings.json", "{ oops");
    assert_eq!(doctor(&folder, &["--fix"]).status, Some(1));
    assert!(problems(&folder).contains("line 1"));
    assert_eq!(folder.read(".claude/settings.json"), "{ oops");
}

#[test]
fn hooks_turned_off_and_an_edited_ledger_are_problems() {
    let folder = Folder::arena();
    folder.write(".claude/settings.local.json", r#"{ "disableAllHooks": true }"#);
    folder.call("roll", json!({ "dice": "d20" }));
    folder.write("game/ledger.jsonl", folder.ledger().replace("d20", "d30"));
    let found = problems(&folder);
    assert!(found.contains("disableAllHooks") && found.contains("ledger"), "{found}");
}

#[test]
fn another_hosts_configuration_has_absolute_paths() {
    let folder = Folder::arena();
    let configuration = doctor(&folder, &["--config", "cursor"]).json();
    let server = &configuration["mcpServers"]["dungeon"];
    for path in [&server["command"], &server["args"][2]] {
        let path = Path::new(path.as_str().unwrap());
        assert!(path.is_absolute() && path.exists(), "{server}");
    }
}
