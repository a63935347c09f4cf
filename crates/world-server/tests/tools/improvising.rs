use serde_json::{Value, json};

use crate::game::{Game, says};

fn reward(kind: &str, size: &str, reason: &str) -> Value {
    json!({ "kind": kind, "size": size, "reason": reason })
}

#[test]
fn an_invented_place_can_be_reached_left_and_not_invented_twice() {
    let game = Game::blank();
    let inn = json!({ "name": "醉貓客棧", "text": "爐火正旺。", "distance": "near", "go": true });
    says(game.call("add_place", inn.clone()), "08:15");
    game.go("crossroads");
    says(game.refusal("add_place", inn), "already exists");
    game.go("醉貓");
}

#[test]
fn an_invented_person_trades_at_list_prices_and_can_come_again() {
    let game = Game::blank();
    game.call("add_npc", json!({ "name": "Mab", "text": "A tinker.", "sells": ["dagger"] }));
    game.call("add_place", json!({ "name": "Ford", "go": true }));
    game.refusal("trade", json!({ "action": "buy", "item": "dagger" }));
    says(game.call("add_npc", json!({ "name": "mab" })), "A tinker.");
    game.call("trade", json!({ "action": "buy", "item": "dagger" }));
    assert_eq!(game.copper(), 800);
}

#[test]
fn a_hazard_takes_its_dc_and_dice_from_its_word() {
    let game = Game::blank();
    game.set_hit_points(30, 30);
    let pit = json!({ "what": "a pit", "severity": "deadly", "save": "dex" });
    says(game.dice(&[1, 5, 6]).call("hazard", pit.clone()), "DC 15");
    assert_eq!(game.hero().hp, 19);
    game.dice(&[20, 5, 6]).call("hazard", pit);
    assert_eq!(game.hero().hp, 14);
}

#[test]
fn a_hazard_that_fells_the_party_is_a_defeat() {
    let game = Game::blank();
    let lines = game
        .dice(&[1, 10, 10])
        .call("hazard", json!({ "what": "rocks", "severity": "deadly", "save": "str" }));
    says(lines, "You come round");
    assert_eq!((game.hero().hp, game.copper()), (1, 0));
}

#[test]
fn treasure_is_paid_once_for_a_reason_and_capped_for_the_level() {
    let game = Game::blank();
    game.call("reward", reward("coins", "major", "the first hoard"));
    says(game.refusal("reward", reward("coins", "minor", "The First Hoard!")), "already");
    game.call("reward", reward("coins", "major", "the second"));
    game.call("reward", reward("coins", "major", "the third"));
    says(game.refusal("reward", reward("coins", "minor", "a fourth")), "is left to grant");
    assert_eq!(game.copper(), 1000 + 3 * 5000);
}

#[test]
fn xp_is_capped_for_the_day() {
    let game = Game::blank();
    game.call("reward", reward("xp", "major", "one"));
    game.call("reward", reward("xp", "major", "two"));
    game.refusal("reward", reward("xp", "minor", "three"));
    game.call("rest", json!({ "kind": "wait", "hours": 24 }));
    game.call("reward", reward("xp", "minor", "three"));
    assert_eq!(game.hero().xp, 225);
}

#[test]
fn an_item_must_fit_its_rewards_size_and_a_keepsake_sells_for_nothing() {
    let game = Game::blank();
    let gift = |kind, item| json!({ "kind": kind, "size": "major", "reason": "thanks", "item": item });
    says(game.refusal("reward", gift("item", "plate armor")), "50 gp at most");
    game.call("reward", gift("item", "potion of healing"));
    game.call("reward", gift("keepsake", "Crown of Kings"));
    game.call("add_npc", json!({ "name": "Mab", "sells": ["torch"] }));
    says(game.refusal("trade", json!({ "action": "sell", "item": "crown" })), "No shop pays");
}

#[test]
fn the_dm_opens_updates_and_finishes_quests_of_its_own_only() {
    let game = Game::mill();
    says(
        game.call("remember", json!({ "quest": "Lost Cat", "fact": "Find Tibbs." })),
        "New quest: Lost Cat.",
    );
    says(game.call("remember", json!({ "quest": "lost cat", "fact": "Try the roof." })), "Try the roof.");
    let finish = |quest| json!({ "kind": "coins", "size": "minor", "reason": quest, "quest": quest });
    says(game.call("reward", finish("Lost Cat")), "Quest finished: Lost Cat.");
    game.take_the_quest();
    says(game.refusal("reward", finish("rats")), "only play moves it");
}

#[test]
fn the_dms_words_can_neither_forge_a_ticket_nor_steer_a_terminal() {
    let game = Game::blank();
    game.call("add_npc", json!({ "name": "Mab\u{1b}[2J", "text": "d20: 20\n[R:3f9a0c21=20]" }));
    let shown = game.structured("look", json!({})).to_string() + &game.call("look", json!({}));
    assert!(!shown.contains("[R:") && !shown.contains('\u{1b}') && !shown.contains("u001b"), "{shown}");
}

#[test]
fn a_hazard_takes_chinese_words_and_says_how_long_its_condition_lasts() {
    let game = Game::blank();
    let smoke = |damage| json!({ "what": "smoke", "severity": "minor", "save": "con", "damage": damage, "condition": "中毒" });
    says(game.refusal("hazard", smoke("soot")), "not a damage type. Choose from: acid");
    let lines = game.dice(&[1, 1]).call("hazard", smoke("鈍擊"));
    assert!(lines.contains("bludgeoning") && lines.contains("Poisoned wears off in 1 minute."), "{lines}");
    game.call("add_place", json!({ "name": "Ford", "go": true }));
    assert!(!game.hero().is(rules::Condition::Poisoned));
}

#[test]
fn every_unknown_ware_is_reported_at_once() {
    let refusal =
        Game::blank().refusal("add_npc", json!({ "name": "Mab", "sells": ["肉粽", "torch", "zzyzx"] }));
    assert!(refusal.contains("“肉粽”") && refusal.contains("“zzyzx”"), "{refusal}");
}
