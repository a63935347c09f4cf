//! `dungeon new` and `dungeon newgame`

use serde_json::Value;

use crate::support::{Folder, REPOSITORY, Run, repository_file};

fn first_entry(folder: &Folder) -> String {
    folder.ledger().lines().next().unwrap().to_owned()
}

#[test]
fn a_new_folder_gets_the_repositorys_kit_with_the_dms_settings_always_on() {
    let folder = Folder::arena();
    assert_eq!(folder.read(".claude/settings.json"), repository_file(".claude/dm.json"));
    assert_eq!(folder.read(".mcp.json"), repository_file(".mcp.json"));
    for skill in std::fs::read_dir(format!("{REPOSITORY}/.claude/skills")).unwrap() {
        let path = format!(".claude/skills/{}/SKILL.md", skill.unwrap().file_name().display());
        assert_eq!(folder.read(&path), repository_file(&path));
        assert!(repository_file(&path).contains("disable-model-invocation: true"), "{path}");
    }
}

#[test]
fn a_campaign_is_never_overwritten() {
    let folder = Folder::arena();
    let before = folder.ledger();
    folder.run(&["new", ".", "--adventure", "arena"]).refused();
    assert_eq!(folder.ledger(), before);
}

#[test]
fn a_projects_own_settings_and_servers_are_left_alone() {
    let folder = Folder::empty();
    folder.write(".claude/settings.json", "{}");
    folder.write(".mcp.json", r#"{ "mcpServers": {} }"#);
    let said = folder.run(&["new", ".", "--adventure", "arena"]).ok();
    assert_eq!(folder.read(".claude/settings.json"), "{}");
    assert_eq!(folder.read(".mcp.json"), r#"{ "mcpServers": {} }"#);
    assert_eq!(serde_json::from_str::<Value>(&folder.read(".claude/dm.json")).unwrap()["agent"], "dm");
    assert!(said.contains(".mcp.json") && said.contains("doctor --fix"), "{said}");
}

#[test]
fn the_home_folder_is_refused_since_its_settings_reach_every_project() {
    let folder = Folder::empty();
    let mut command = folder.command(&["new", "."]);
    command.env("HOME", folder.path()).env("USERPROFILE", folder.path());
    assert!(Run::of(&mut command, "").refused().contains("home folder"));
    assert!(!folder.game().exists());
}

#[test]
fn an_unknown_adventure_leaves_no_folder_behind() {
    let folder = Folder::empty();
    assert!(folder.run(&["new", "here", "--adventure", "atlantis"]).refused().contains("atlantis"));
    assert!(!folder.path().join("here").exists());
}

#[test]
fn a_hero_and_a_language_may_be_typed_in_any_case_and_width() {
    let folder = Folder::campaign(&["--adventure", "arena", "--hero", "Ｆighter：１", "--lang", "ZH-tw"]);
    let entry = first_entry(&folder);
    assert!(entry.contains(r#"{"class":"fighter","level":1}"#) && entry.contains("zh-TW"), "{entry}");
}

#[test]
fn newgame_keeps_the_adventure_and_the_language_but_not_the_seed() {
    let folder = Folder::campaign(&["--adventure", "blank", "--lang", "zh-TW", "--seed", "first"]);
    let seed = folder.read("game/seed");
    folder.run(&["newgame"]).ok();
    assert!(first_entry(&folder).contains(r#""adventure":"blank","lang":"zh-TW""#));
    assert_ne!(folder.read("game/seed"), seed);
    assert_eq!(std::fs::read_dir(folder.game().join("old")).unwrap().count(), 1);
}
