//! `dungeon check`, and `dungeon new` from an author's folder or an old save.

use serde_json::json;

use crate::support::{Folder, REPOSITORY, example_in};

/// The whole adventure that the manual begins with.
fn the_manuals_example() -> String {
    example_in("docs/adventures.md")
}

fn with_the_mill() -> Folder {
    let folder = Folder::empty();
    folder.write("mill/story.toml", the_manuals_example());
    folder
}

#[test]
fn every_shipped_adventure_passes_its_check_without_a_warning() {
    for adventure in std::fs::read_dir(format!("{REPOSITORY}/game/adventures")).unwrap() {
        let name = adventure.unwrap().file_name().into_string().unwrap();
        assert_eq!(Folder::empty().run(&["check", &name]).ok(), "errors: 0, warnings: 0\n", "{name}");
    }
}

#[test]
fn the_manuals_example_plays_as_notepad_saves_it_and_outlives_its_folder() {
    let folder = Folder::empty();
    folder.write("mill/Story.TOML", format!("\u{feff}{}", the_manuals_example().replace('\n', "\r\n")));
    folder.run(&["new", ".", "--adventure", "mill", "--lang", "en"]).ok();
    std::fs::remove_dir_all(folder.path().join("mill")).unwrap();
    folder.call("interact", json!({ "action": "noises" }));
    assert_eq!(folder.call("travel", json!({ "to": "loft" }))["scene"]["encounter"]["id"], "loft-rats");
    folder.run(&["replay"]).ok();
}

#[test]
fn a_mistake_fails_the_check_and_makes_no_campaign() {
    let folder = with_the_mill();
    folder.write("mill/more/cat.toml", "[person.cat]\nname = \"Cat\"\ntext = \"Grey.\"\nplace = \"lofts\"\n");
    let mistake = "more/cat.toml:4: error: person.cat.place: there is no place `lofts`; did you mean `loft`?";
    let run = folder.run(&["check", "mill"]);
    assert_eq!((run.status, run.stdout.lines().next()), (Some(1), Some(mistake)));
    assert!(folder.run(&["new", ".", "--adventure", "mill"]).refused().contains(mistake));
    assert!(!folder.game().exists());
}

#[test]
fn an_adventure_shapes_its_own_hero_within_the_rules() {
    let folder = Folder::empty();
    let write = |more: &str| {
        let hero = format!(r#"class = "rogue", wields = "rapier", carries = {{ torch = 2 }}, {more}"#);
        folder.write("mill/story.toml", the_manuals_example().replace(r#"class = "rogue""#, &hero));
    };
    for (field, wrong) in [("scores", "[15, 15, 15, 15, 15, 15]"), ("species", "'cat'"), ("picks", "'jig'")] {
        write(&format!("{field} = {wrong}"));
        let report = folder.run(&["check", "mill"]).stdout;
        assert!(report.contains(&format!("error: adventure.hero.{field}")), "{report}");
    }
    write("species = 'dwarf', background = 'sage', scores = [8, 15, 8, 15, 15, 8]");
    folder.run(&["new", ".", "--adventure", "mill", "--lang", "en"]).ok();
    assert_eq!(folder.call("get_state", json!({}))["party"][0]["gear"], json!(["Rapier", "Torch ×2"]));
}

#[test]
fn an_adventure_that_is_too_large_or_not_utf_8_is_refused() {
    let folder = with_the_mill();
    folder.write("mill/big5.toml", [0xbe, 0x4b, 0xa4, 0xeb]);
    assert!(folder.run(&["check", "mill"]).refused().contains("not UTF-8"));
    folder.write("mill/big5.toml", vec![b'\n'; 16 << 20]);
    assert!(folder.run(&["check", "mill"]).refused().contains("16 MiB"));
}

#[cfg(unix)]
#[test]
fn an_adventure_reads_nothing_outside_its_folder() {
    let folder = with_the_mill();
    folder.write("private.toml", "password = 1");
    std::os::unix::fs::symlink("../private.toml", folder.path().join("mill/link.toml")).unwrap();
    let refusal = folder.run(&["check", "mill"]).refused();
    assert!(refusal.contains("is a link") && !refusal.contains("password"), "{refusal}");
}

#[test]
fn an_old_save_is_carried_over_and_left_alone() {
    let (folder, save) =
        (with_the_mill(), "\u{feff}{\"name\": \"Ash\", \"copper\": 43,\r\n\"mood\": \"sunny\"}");
    folder.write("old.json", save);
    let lines = folder.run(&["new", ".", "--adventure", "mill", "--from", "old.json", "--lang", "en"]).ok();
    assert!(lines.contains("Ash joins") && lines.contains("mood = \"sunny\", which has no place"), "{lines}");
    assert_eq!(folder.call("look", json!({}))["purse"], "4 sp 3 cp");
    assert_eq!(folder.read("old.json"), save);
}

#[test]
fn an_old_save_that_is_not_json_makes_no_campaign() {
    let folder = Folder::empty();
    folder.write("old.json", "{\"name\": ");
    assert!(folder.run(&["new", ".", "--from", "old.json"]).refused().contains("line 1"));
    assert!(!folder.game().exists());
}
