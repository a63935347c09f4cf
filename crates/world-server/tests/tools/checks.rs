use serde_json::json;

use crate::game::{Game, says};

#[test]
fn the_dms_difficulty_is_shown_before_the_roll() {
    let game = Game::mill();
    let climb = json!({ "skill": "athletics", "target": "climb the roof", "difficulty": "hard" });
    let lines = game.dice(&[1]).call("check", climb);
    assert!(lines.starts_with("DM's ruling on climb the roof: hard (DC 20).\n"), "{lines}");
    says(lines, "It fails");
}

#[test]
fn a_check_that_the_adventure_did_not_write_needs_a_difficulty() {
    says(Game::mill().refusal("check", json!({ "skill": "arcana" })), "`difficulty`");
}

#[test]
fn an_authored_dc_wins_over_the_dms() {
    let game = Game::mill();
    let pick = json!({ "skill": "sleight of hand", "target": "loft", "difficulty": "very-easy" });
    let lines = game.dice(&[8]).call("check", pick);
    assert!(
        lines.contains("DC 17") && lines.contains("The lock holds.") && !lines.contains("ruling"),
        "{lines}"
    );
}

#[test]
fn a_failed_try_stands_until_a_rest() {
    let (game, force) = (Game::mill(), json!({ "skill": "athletics", "target": "loft" }));
    game.dice(&[1]).call("check", force.clone());
    says(game.refusal("check", force.clone()), "has been tried");
    game.call("rest", json!({ "kind": "short" }));
    says(game.dice(&[20]).call("check", force), "The way to Loft is open.");
}

#[test]
fn a_search_finds_what_is_hidden_at_or_under_its_total() {
    let game = Game::mill();
    let bonus = game.hero().skill_bonus(rules::Skill::Perception);
    let lines = game.dice(&[(12 - bonus) as u32]).call("check", json!({ "skill": "perception" }));
    assert!(
        lines.contains("Found: Signet Ring.") && !lines.contains("Den") && !lines.contains("DC"),
        "{lines}"
    );
    says(game.dice(&[20]).call("check", json!({ "skill": "investigation" })), "Smugglers' Den");
}

#[test]
fn a_guard_who_is_won_over_stands_aside() {
    let game = Game::mill();
    says(
        game.dice(&[20]).call("check", json!({ "skill": "persuasion", "target": "pell" })),
        "now friendly.\nYou can now go to Office.",
    );
    game.go("office");
}

#[test]
fn slipping_past_a_guard_is_one_call() {
    let game = Game::mill();
    game.dice(&[20, 20]).call("check", json!({ "skill": "stealth" }));
    assert_eq!(game.place(), "office");
}

#[test]
fn a_pocket_is_picked_once() {
    let (game, steal) = (Game::mill(), json!({ "skill": "sleight-of-hand", "target": "watchman" }));
    game.dice(&[20, 3, 4]).call("check", steal.clone());
    assert_eq!(game.copper(), 570);
    says(game.refusal("check", steal), "nothing left");
}

#[test]
fn a_thief_who_is_caught_makes_an_enemy_and_cannot_rest_beside_them() {
    let game = Game::mill();
    says(
        game.dice(&[1]).call("check", json!({ "skill": "sleight-of-hand", "target": "pell" })),
        "now hostile",
    );
    says(game.refusal("rest", json!({ "kind": "short" })), "Watchman Pell is hostile, and nobody can rest");
    says(game.dice(&[20, 1]).call("check", json!({ "skill": "persuasion", "target": "pell" })), "not swayed");
}

#[test]
fn an_unlisted_action_runs_when_the_player_thinks_of_it() {
    let lines = Game::mill().dice(&[20]).call("check", json!({ "skill": "survival", "target": "wheel" }));
    says(lines, "Clue: Someone walks here");
}

#[test]
fn two_clues_set_off_their_trigger_and_open_a_topic() {
    let game = Game::mill();
    game.dice(&[20]).call("check", json!({ "skill": "survival", "target": "wheel" }));
    game.dice(&[20, 20]).call("check", json!({ "skill": "stealth" }));
    let lines = game.dice(&[20]).call("interact", json!({ "target": "account book" }));
    assert!(lines.contains("It all points behind the wheel.") && !lines.contains("Vey"), "{lines}");
    assert_eq!(game.hero().xp, 50);
    game.go("yard");
    says(game.call("interact", json!({ "action": "confront" })), "THE END: The Confession.");
}

#[test]
fn undoing_a_check_and_rewording_it_is_no_reroll() {
    let game = Game::mill();
    let faces = |target: &str, difficulty: &str| {
        game.call("check", json!({ "skill": "acrobatics", "target": target, "difficulty": difficulty }));
        let entry = game.campaign().read().unwrap().last_action().unwrap().unwrap();
        game.undo();
        entry.rolls[0].rolled.faces.clone()
    };
    let first = faces("leap the race", "hard");
    for target in ["jump over the water", "vault", "wheel"] {
        assert_eq!(faces(target, "easy"), first);
    }
}

#[test]
fn a_failed_look_at_something_is_not_tried_again_as_an_improvised_check() {
    let game = Game::mill();
    let peer = json!({ "skill": "perception", "target": "the far bank", "difficulty": "hard" });
    game.dice(&[1]).call("check", peer.clone());
    says(game.refusal("check", peer), "has been tried");
}

#[test]
fn a_check_goes_to_the_players_hero_though_a_companion_is_better() {
    let game = Game::mill().with_tam();
    says(game.call("check", json!({ "skill": "medicine", "difficulty": "easy" })), "\nWren ");
    says(game.call("check", json!({ "skill": "religion", "difficulty": "easy", "who": "Tam" })), "\nTam ");
}

#[test]
fn sneaking_is_a_group_check_that_half_must_pass() {
    for (faces, count, place) in [([1, 1, 20, 20], "1 of 2", "office"), ([1; 4], "0 of 2", "yard")] {
        let game = Game::mill().with_tam();
        let faces = faces.into_iter().chain([faces[3]; 2]).collect::<Vec<_>>();
        says(game.dice(&faces).call("check", json!({ "skill": "stealth" })), count);
        assert_eq!(game.place(), place);
    }
}

#[test]
fn a_won_theft_gives_the_ware_that_it_names_once() {
    let game = Game::mill();
    let steal = json!({ "skill": "sleight-of-hand", "item": "dagger", "difficulty": "easy" });
    game.dice(&[20]).call("check", steal.clone());
    assert_eq!((game.hero().carries("dagger".into()), game.copper()), (1, 500));
    says(game.refusal("check", steal), "nothing left");
}

#[test]
fn a_theft_of_anything_else_is_held_to_the_reward_cap() {
    let game = Game::mill();
    let steal = |item| json!({ "skill": "sleight-of-hand", "target": "Pell", "item": item });
    says(game.refusal("check", steal("plate armor")), "50 gp at most");
    game.dice(&[20]).call("check", steal("rapier"));
    assert_eq!((game.hero().carries("rapier".into()), game.state().world.granted.treasure.0), (1, 2500));
}
