use serde_json::json;

use crate::game::{Game, says};

#[test]
fn a_bribe_gives_advantage_on_the_next_check_only() {
    let game = Game::mill();
    says(game.call("trade", json!({ "action": "give", "item": "2 sp", "with": "Pell" })), "is pleased");
    says(
        game.dice(&[1, 20]).call("check", json!({ "skill": "persuasion", "target": "Pell" })),
        "now friendly",
    );
    assert!(!game.state().world.standing("watchman".into()).obliged);
}

#[test]
fn a_copper_obliges_nobody() {
    let lines = Game::mill().call("trade", json!({ "action": "give", "item": "1 cp", "with": "Pell" }));
    assert_eq!(lines, "You give 1 cp to Watchman Pell (purse: 4 gp 9 sp 9 cp).");
}

#[test]
fn nothing_is_rolled_to_sway_the_steadfast() {
    let game = Game::mill_with("dc = 14\n", "steadfast = true\n");
    assert_eq!(
        game.call("check", json!({ "skill": "intimidation", "target": "Pell" })),
        "There is nothing to roll: the DM narrates how Watchman Pell answers."
    );
}

#[test]
fn taking_a_gift_back_undoes_the_favour_and_the_friendship() {
    let game = Game::mill();
    let give = json!({ "action": "give", "item": "brass key", "with": "Pell" });
    let take = json!({ "action": "take", "item": "brass key" });
    game.take_the_quest();
    game.call("trade", give.clone());
    says(game.call("trade", take.clone()), "owes you nothing");
    assert!(!game.state().world.standing("watchman".into()).obliged);
    game.call("trade", give);
    game.dice(&[20, 20]).call("check", json!({ "skill": "persuasion", "target": "Pell" }));
    says(game.call("trade", take), "Watchman Pell is now indifferent.");
}
