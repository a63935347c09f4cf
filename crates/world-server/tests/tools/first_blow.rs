//! An attack or a spell that starts the fight with foes whom the party faces.

use campaign::{HeroChoice, Start};
use serde_json::json;

use crate::foes::facing_the_rats;
use crate::game::{Game, mill, says};

fn wizard_facing_the_rats() -> Game {
    let heroes = vec![HeroChoice { class: "wizard".into(), level: 3 }];
    let game = Game::new(mill(), "test", Start { heroes, ..Start::default() });
    game.take_the_quest();
    game.go("loft");
    game
}

#[test]
fn an_attack_rolls_initiative_and_takes_the_first_turn_in_one_entry_that_replays() {
    let game = facing_the_rats();
    game.set_hit_points(100, 100);
    let before = game.campaign().read().unwrap().seq();
    let result = game.structured("attack", json!({ "target": "rat" }));
    assert_eq!(result["seq"], json!(before.next()));
    let lines = result["lines"].to_string();
    assert!(lines.contains("Initiative:") && lines.contains("with Greatsword"), "{lines}");
    assert!(!lines.contains("The dice decide"), "{lines}");
    assert!(game.campaign().replay(None, &|_, _| ()).unwrap().passed());
}

#[test]
fn a_spell_that_names_a_kind_twice_is_aimed_at_two_of_it_and_its_victory_is_paid_once() {
    let game = wizard_facing_the_rats();
    let cast = json!({ "spell": "magic missile", "slot": 2, "targets": ["rat", "rat"] });
    says(game.dice(&[20, 1, 1, 4, 4, 4, 4]).call("cast", cast), "Quest finished");
    assert_eq!((game.in_fight(), game.hero().xp), (false, 950));
}

#[test]
fn what_the_hero_could_never_do_is_refused_before_the_fight_begins() {
    let game = wizard_facing_the_rats();
    says(game.refusal("attack", json!({ "target": "rat", "weapon": "halberd" })), "halberd");
    says(game.refusal("cast", json!({ "spell": "fireball", "targets": ["rat"] })), "has not learnt Fireball");
    game.refusal("cast", json!({ "spell": "magic missile", "slot": 9, "targets": ["rat"] }));
    assert!(!game.in_fight());
}

#[test]
fn a_mistake_in_a_target_or_a_later_step_is_refused_as_it_would_be_in_the_fight() {
    let game = wizard_facing_the_rats();
    says(game.refusal("attack", json!({ "target": "rat", "then": ["juggle"] })), "juggle");
    says(game.refusal("attack", json!({ "target": "rat", "with": ["divine-smite"] })), "divine-smite");
    says(game.refusal("attack", json!({ "target": "wolf" })), "giant-rat-1");
    says(game.refusal("cast", json!({ "spell": "magic missile", "targets": ["the beast"] })), "giant-rat-1");
    assert_eq!((game.in_fight(), game.hero().slots_left(1)), (false, 4));
}

#[test]
fn a_harmful_spell_at_nobody_at_the_nearest_or_at_a_number_begins_the_fight() {
    for (targets, victim) in
        [(json!([]), "Giant Rat"), (json!(["nearest"]), "Giant Rat"), (json!(["rat 2"]), "Giant Rat 2")]
    {
        let game = wizard_facing_the_rats();
        let lines =
            game.dice(&[20, 1, 1]).call("cast", json!({ "spell": "magic missile", "targets": targets }));
        says(&lines, "A fight begins.");
        says(&lines, &format!("on {victim}"));
    }
}

#[test]
fn a_blow_waits_if_another_players_hero_wins_the_initiative() {
    let heroes = ["fighter", "wizard"].map(|class| HeroChoice { class: class.into(), level: 1 }).into();
    let game = Game::new(mill(), "test", Start { heroes, ..Start::default() });
    game.take_the_quest();
    game.go("loft");
    let cast = json!({ "spell": "magic missile", "targets": ["rat"] });
    says(game.dice(&[20, 10, 1, 1]).call("cast", cast), "Magic Missile has to wait");
    assert!(game.in_fight() && game.hero().has_action());
}

#[test]
fn a_hero_who_falls_before_the_first_turn_is_defeated_once() {
    let game = facing_the_rats();
    game.set_hit_points(1, 12);
    let lines = game.dice(&[1, 20, 20, 19, 19, 4]).call("attack", json!({ "target": "rat" }));
    assert_eq!((lines.matches("The miller drags you").count(), game.copper()), (1, 400), "{lines}");
}

#[test]
fn a_peaceful_person_is_attacked_only_after_start_combat() {
    says(Game::mill().refusal("attack", json!({ "target": "Oda" })), "`start_combat`");
}

#[test]
fn undoing_the_first_blow_and_striking_it_after_start_combat_is_no_reroll() {
    let game = facing_the_rats();
    game.set_hit_points(100, 100);
    let attack = || game.call("attack", json!({ "target": "nearest", "weapon": "shortbow" }));
    let next_turn = || drop(game.call("end_turn", json!({})));
    attack();
    next_turn();
    let in_one_call = game.state();
    game.undo();
    game.undo();
    game.call("start_combat", json!({ "monsters": ["rat"] }));
    attack();
    next_turn();
    assert_eq!(game.state(), in_one_call);
}

#[test]
fn a_forecast_is_of_all_the_foes_that_the_party_faces_whichever_is_named() {
    let game = facing_the_rats();
    let forecast = |monsters: &[&str]| game.structured("forecast", json!({ "monsters": monsters }));
    assert_eq!(forecast(&["rat"]), forecast(&[]));
    assert!(forecast(&["ogre"])["win_rate"].as_f64() < forecast(&[])["win_rate"].as_f64());
}

#[test]
fn a_spell_at_a_foe_who_is_gone_is_refused_and_keeps_its_slot() {
    let game = wizard_facing_the_rats();
    game.dice(&[20, 1, 1, 4, 4, 4, 4])
        .call("cast", json!({ "spell": "magic missile", "slot": 2, "targets": ["rat", "rat"] }));
    for gone in ["Giant Rat 2", "巨鼠"] {
        says(game.refusal("cast", json!({ "spell": "magic missile", "targets": [gone] })), "Nobody here");
    }
    assert_eq!(game.hero().slots_left(1), 4);
}

#[test]
fn foes_who_have_been_put_to_sleep_cannot_be_talked_round() {
    let game = wizard_facing_the_rats();
    game.dice(&[20, 1, 1, 1, 1, 1, 1]).call("cast", json!({ "spell": "sleep", "targets": ["rat", "rat"] }));
    says(game.refusal("check", json!({ "skill": "animal-handling" })), "hear nothing");
}
