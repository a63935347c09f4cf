use serde_json::json;

use crate::game::{Game, says};

fn kill(game: &Game, who: &str) -> String {
    game.set_hit_points(100, 100);
    game.call("start_combat", json!({ "monsters": [who] }));
    game.win()
}

#[test]
fn the_witness_of_a_murder_shuns_the_party_until_won_round_and_the_recap_remembers() {
    let game = Game::mill();
    says(kill(&game, "Pell"), "was murder, and it will be remembered.\nOda is now hostile.");
    says(game.refusal("interact", json!({ "target": "Oda", "action": "noises" })), "saw the murder");
    says(game.recap(), "Watchman Pell (murdered by the party)");
    game.dice(&[20, 20])
        .call("check", json!({ "skill": "persuasion", "target": "Oda", "difficulty": "easy" }));
    game.take_the_quest();
}

#[test]
fn a_murder_earns_no_xp() {
    let lines = kill(&Game::mill(), "Pell");
    assert!(lines.contains("murder") && !lines.contains("XP"), "{lines}");
}

#[test]
fn killing_an_enemy_is_no_murder_and_the_death_is_said_once() {
    let game = Game::mill();
    game.call("add_npc", json!({ "name": "Grum", "attitude": "hostile" }));
    let lines = kill(&game, "Grum");
    assert!(lines.contains("dies") && !lines.contains("is dead") && !lines.contains("murder"), "{lines}");
    game.take_the_quest();
}

#[test]
fn a_companion_knocks_a_person_out() {
    let game = Game::mill().with_tam();
    game.set_hit_points(100, 100);
    game.call("start_combat", json!({ "monsters": ["Pell"] }));
    if game.in_fight() {
        game.until_the_fight_ends("end_turn", || json!({}));
    }
    let pell = game.state().world.standing("watchman".into());
    assert!(pell.beaten && !pell.dead);
}

#[test]
fn onlookers_turn_on_a_party_that_kills_townsfolk() {
    let mob = "[encounter.mob]\nname = 'Mob'\ntext = 'Pitchforks.'\nplace = 'lane'\nmonsters.commoner = 2\n\
               townsfolk = true\n[clue.wet-boots]";
    let game = Game::mill_with("[clue.wet-boots]", mob);
    game.go("lane");
    says(kill(&game, "mob"), "it will be remembered.\nTam is now hostile.");
}
