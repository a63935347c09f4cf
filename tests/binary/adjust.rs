//! `dungeon adjust`

use serde_json::json;

use crate::support::Folder;

#[test]
fn a_count_of_items_may_stand_before_or_after_the_name() {
    let folder = Folder::arena();
    for item in [&["2", "torch"][..], &["２ torch"], &["torch", "x2"]] {
        assert!(folder.run(&[&["adjust", "give"], item].concat()).ok().contains("Torch ×2"), "{item:?}");
    }
}

#[test]
fn the_bonus_of_a_magic_weapon_is_no_count() {
    let said = Folder::arena().run(&["adjust", "give", "+1", "longsword"]).ok();
    assert!(said.contains("Longsword") && said.contains("+1"), "{said}");
}

#[test]
fn curing_what_the_hero_does_not_have_says_so_and_offers_what_they_have() {
    let folder = Folder::arena();
    let refusal = || folder.run(&["adjust", "cure", "poisoned"]).refused();
    assert_eq!(refusal(), "Brann has no condition or spell called \"poisoned\".\n");
    folder.run(&["adjust", "hp", "0"]).ok();
    assert!(refusal().contains("Choose from: ") && refusal().contains("prone"), "{}", refusal());
    folder.run(&["lang", "zh-TW"]).ok();
    assert!(refusal().contains("身上沒有「poisoned」") && refusal().contains("倒地"), "{}", refusal());
}

#[test]
fn figures_may_be_typed_in_full_width() {
    let folder = Folder::arena();
    for command in [&["adjust", "xp", "５０"][..], &["adjust", "hp", "３"], &["log", "２"], &["undo", "２"]]
    {
        folder.run(command).ok();
    }
    assert_eq!(folder.entries()[1]["command"]["adjust"]["change"], json!({ "xp": 50 }));
    assert_eq!(folder.call("get_state", json!({}))["party"][0]["hp"], 13);
}
