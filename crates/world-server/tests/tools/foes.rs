use serde_json::json;

use crate::game::{Game, says};

pub fn facing_the_rats() -> Game {
    let game = Game::mill();
    game.take_the_quest();
    says(game.go("loft"), "Giant Rat ×2");
    game
}

fn fighting_the_rats() -> Game {
    let game = facing_the_rats();
    game.set_hit_points(100, 100);
    game.call("start_combat", json!({ "monsters": ["giant rats"] }));
    game
}

#[test]
fn foes_leave_no_time_for_anything_but_the_way_back() {
    let game = facing_the_rats();
    says(game.refusal("rest", json!({ "kind": "short" })), "facing Rats in the flour");
    says(game.refusal("add_place", json!({ "name": "Roof" })), "facing");
    says(game.refusal("start_combat", json!({ "monsters": ["wolf"] })), "not among the foes");
    game.go("yard");
    says(game.go("loft"), "Two rats");
}

#[test]
fn a_won_fight_pays_its_loot_and_its_quest_once() {
    let game = fighting_the_rats();
    assert_eq!(game.state().stage.foes().count(), 2);
    says(game.win(), "Quest finished: Rats in the Loft.");
    game.go("yard");
    game.go("loft");
    assert_eq!((game.copper(), game.hero().xp), (730, 50));
}

#[test]
fn talking_or_sneaking_earns_the_same_xp_but_not_the_loot() {
    for skill in ["animal-handling", "stealth"] {
        let game = facing_the_rats();
        game.dice(&[20, 20]).call("check", json!({ "skill": skill }));
        assert_eq!((game.copper(), game.hero().xp), (700, 50), "{skill}");
    }
}

#[test]
fn a_skill_that_the_adventure_did_not_list_talks_at_five_more() {
    says(facing_the_rats().dice(&[20]).call("check", json!({ "skill": "intimidation" })), "DC 17");
}

#[test]
fn a_check_talks_a_fight_to_its_end() {
    let game = fighting_the_rats();
    says(game.refusal("travel", json!({ "to": "yard" })), "Not during a fight");
    says(game.dice(&[20]).call("check", json!({ "skill": "animal-handling" })), "They stand down.");
    assert!(!game.in_fight());
    assert_eq!((game.copper(), game.hero().xp), (700, 50));
}

#[test]
fn defeat_does_what_the_adventure_says_and_the_foes_wait() {
    let game = fighting_the_rats();
    says(game.lose(), "The miller drags you to the lane.");
    assert_eq!((game.place(), game.hero().hp, game.copper()), ("lane", 1, 400));
    says(game.go("loft"), "Two rats");
}

#[test]
fn someone_who_is_killed_stays_dead_and_guards_nothing() {
    let game = Game::mill();
    game.set_hit_points(100, 100);
    game.call("start_combat", json!({ "monsters": ["Pell"] }));
    says(game.win(), "Pell");
    game.go("office");
    says(game.recap(), "The dead: Watchman Pell");
}

#[test]
fn the_dms_foes_are_held_to_the_high_budget_reinforcements_and_inventions_too() {
    let game = Game::blank();
    game.set_hit_points(100, 100);
    says(
        game.refusal("start_combat", json!({ "monsters": ["3 wolves"] })),
        "150 XP, and the party's budget is 100",
    );
    game.call("add_npc", json!({ "name": "Grum", "monster": "ogre" }));
    says(game.refusal("start_combat", json!({ "monsters": ["Grum"] })), "450 XP");
    says(game.call("start_combat", json!({ "monsters": ["wolf x2"] })), "100 XP, of the 100 allowed");
    says(game.refusal("start_combat", json!({ "monsters": ["giant rat"] })), "125 XP");
}

#[test]
fn a_count_of_foes_has_bounds() {
    for monsters in ["0 wolf", "91 rat", "99999999999 rat"] {
        says(Game::blank().refusal("start_combat", json!({ "monsters": [monsters] })), "from 1 to 90 foes");
    }
}

#[test]
fn a_wandering_foe_cuts_a_rest_short() {
    let game = Game::mill();
    game.dice(&[20]).call("check", json!({ "skill": "survival", "target": "wheel" }));
    game.go("lane");
    game.go("marsh");
    says(game.dice(&[3]).call("rest", json!({ "kind": "short" })), "All is quiet. | d4 [R:");
    game.set_hit_points(1, 12);
    says(game.dice(&[4]).call("rest", json!({ "kind": "long" })), "The rest is cut short.");
    assert_eq!(game.hero().hp, 1);
    says(game.call("interact", json!({ "action": "feed" })), "Overcome: A hungry wolf.");
}

#[test]
fn the_slain_are_not_there_when_a_party_that_fled_comes_back() {
    let game = fighting_the_rats();
    let kill_one = |state: &mut campaign::State| {
        let rat = state.stage.creatures.last_mut().unwrap();
        (rat.hp, rat.life) = (0, rules::Life::Dead { at: rules::Seconds(0) });
    };
    game.campaign().arrange(kill_one).unwrap();
    says(game.until_the_fight_ends("move", || json!({ "to": "flee" })), "You fall back");
    assert_eq!(game.place(), "yard");
    let back = game.structured("travel", json!({ "to": "loft" }));
    assert_eq!(back["scene"]["encounter"]["foes"], json!([["giant-rat", "Giant Rat", 1]]));
}

#[test]
fn an_ambush_starts_its_fight_on_the_ground_that_was_drawn() {
    let game = Game::mill();
    game.set_hit_points(100, 100);
    game.dice(&[20]).call("check", json!({ "skill": "perception" }));
    says(game.go("den"), "Captain Vey");
    let field = game.state().stage.fight.unwrap().field;
    assert_eq!((field.width, field.height), (5, 3));
    says(game.refusal("check", json!({ "skill": "persuasion" })), "cannot be talked round");
}

#[test]
fn a_companion_is_no_news_once_the_foes_are_gone() {
    let game = Game::mill();
    game.take_the_quest();
    game.go("lane");
    game.call("interact", json!({ "action": "join" }));
    game.go("loft");
    let lines =
        game.dice(&[20]).structured("check", json!({ "skill": "animal-handling" }))["lines"].to_string();
    assert!(lines.contains("Overcome") && !lines.contains("Now "), "{lines}");
}

#[test]
fn a_listed_way_past_foes_still_works_in_their_fight_and_pays_once() {
    let cheese = "sneak = 14\naction.cheese = { name = 'Throw cheese', then.clear = 'loft-rats' }\n\
                  action.stare = { name = 'Stare', then.text = 'They stare back.' }";
    let game = Game::mill_with("sneak = 14", cheese);
    game.take_the_quest();
    game.go("loft");
    game.set_hit_points(100, 100);
    game.call("start_combat", json!({ "monsters": ["giant rats"] }));
    says(game.refusal("interact", json!({ "action": "stare" })), "not on offer");
    says(game.call("interact", json!({ "action": "cheese" })), "Quest finished");
    assert_eq!((game.in_fight(), game.copper(), game.hero().xp), (false, 700, 50));
}

#[test]
fn a_companion_is_not_described_again_in_each_new_scene() {
    let game = Game::mill().with_tam();
    let arrival = game.dice(&[20; 4]).call("check", json!({ "skill": "stealth" }));
    assert!(arrival.contains("old ink") && !arrival.contains("young priest"), "{arrival}");
    says(game.call("look", json!({})), "young priest");
}
