//! The hero tools, through `dungeon call`.

use serde_json::json;

use crate::support::Folder;

#[test]
fn asking_for_the_choices_changes_nothing() {
    let folder = Folder::arena();
    let ledger = folder.ledger();
    for (tool, arguments, offered) in [
        ("create_hero", json!({}), "Barbarian, Bard"),
        ("create_hero", json!({ "class": "warlock", "preview": "true" }), "Pact of the Tome"),
        ("level_up", json!({ "preview": true }), "Action Surge"),
        ("prepare", json!({}), "Opportunity Attack"),
    ] {
        let lines = folder.call(tool, arguments)["lines"].to_string();
        assert!(lines.contains(offered), "{lines}");
    }
    assert_eq!(folder.ledger(), ledger);
}

#[test]
fn a_new_hero_comes_with_a_sheet_and_can_be_equipped() {
    let folder = Folder::arena();
    let wren = json!({ "name": "Wren", "class": "ｗｉｚａｒｄ", "scores": "8, 15, 15, 15, 8, 8", "picks": "grease" });
    let sheet = folder.call("create_hero", wren)["sheet"].to_string();
    assert!(sheet.contains("Wren: level 1 Gnome Wizard") && sheet.contains("Dex 15 (+2)"), "{sheet}");
    assert!(folder.refusal("equip", json!({ "who": "wren", "item": "greatsword" })).contains("carries no"));
    let lines = folder.call("equip", json!({ "who": "wren", "item": "長棍" }))["lines"].to_string();
    assert!(lines.contains("Quarterstaff"), "{lines}");
}
