use campaign::{HeroChoice, Sources, Start};
use rules::Lang;
use serde_json::json;

use crate::game::{Game, mill, says};

#[test]
fn look_shows_the_place_its_people_and_what_they_offer() {
    let look = Game::mill().structured("look", json!({}));
    assert_eq!((&look["place"]["id"], &look["time"]), (&json!("yard"), &json!("day 1, 08:00")));
    assert_eq!(look["people"][0]["actions"][0], json!({ "id": "noises", "name": "Ask about the noises" }));
    assert_eq!(look["purse"], "5 gp");
}

#[test]
fn look_at_one_person_leaves_out_the_rest() {
    let text = Game::mill().call("look", json!({ "target": "oda" }));
    assert!(text.contains("Talks fast") && !text.contains("Pell"), "{text}");
}

#[test]
fn travel_takes_its_time_and_answers_with_the_new_scene() {
    let arrived = Game::mill().structured("travel", json!({ "to": "ＲＯＡＤ" }));
    assert_eq!(arrived["lines"], json!(["You reach Lane.", "Ruts full of rain run between the hedges."]));
    assert_eq!(arrived["scene"]["time"], "day 1, 08:30");
    assert_eq!(arrived["scene"]["people"][0]["id"], "tam");
}

#[test]
fn travel_crosses_known_places_in_one_call_and_stops_at_a_barrier() {
    let game = Game::mill();
    game.go("lane");
    says(game.go("office"), "Watchman Pell guards it");
    assert_eq!(game.place(), "yard");
}

#[test]
fn each_kind_of_shut_exit_says_what_would_open_it() {
    let game = Game::mill();
    says(game.refusal("travel", json!({ "to": "loft" })), "picked (Sleight of Hand)");
    says(game.refusal("travel", json!({ "to": "office" })), "slip past (Stealth)");
    game.go("lane");
    says(game.refusal("travel", json!({ "to": "marsh" })), "no reason to wade");
}

#[test]
fn a_topic_gives_its_key_once_and_the_key_opens_the_lock() {
    let game = Game::mill();
    says(game.take_the_quest(), "New quest: Rats in the Loft.");
    assert!(!game.take_the_quest().contains("Brass Key"));
    let arrived = game.go("loft");
    says(&arrived, "Brass Key opens the way to Loft.");
    says(arrived, "Deal with the two rats.");
}

#[test]
fn night_falls_at_six_and_changes_the_place() {
    let game = Game::mill();
    game.call("rest", json!({ "kind": "wait", "hours": 9 }));
    assert!(!game.call("look", json!({})).contains("owl"));
    says(game.call("rest", json!({ "kind": "wait" })), "day 1, 18:00, night");
    says(game.call("look", json!({})), "An owl");
}

#[test]
fn a_long_rest_heals_and_cannot_follow_another_but_a_paid_bed_waits_for_it() {
    let game = Game::mill();
    game.set_hit_points(1, 12);
    says(game.call("rest", json!({ "kind": "long" })), "day 1, 16:00");
    assert_eq!(game.hero().hp, 12);
    game.refusal("rest", json!({ "kind": "long" }));
    says(game.call("interact", json!({ "action": "bed" })), "day 2, 16:00");
}

#[test]
fn a_companion_joins_follows_and_leaves_with_what_they_were_given() {
    let game = Game::mill();
    game.call("trade", json!({ "action": "buy", "item": "dagger" }));
    game.go("lane");
    says(game.refusal("interact", json!({ "target": "tam" })), "Choose from: join");
    game.call("interact", json!({ "target": "tam", "action": "join" }));
    game.call("trade", json!({ "action": "give", "item": "dagger", "with": "Tam" }));
    game.go("yard");
    says(game.call("interact", json!({ "target": "tam", "action": "part" })), "Tam is no longer here.");
    assert_eq!(game.state().stage.party().count(), 1);
    game.go("lane");
    game.call("interact", json!({ "action": "join" }));
    assert_eq!(game.state().stage.creature("tam".into()).unwrap().carries("dagger".into()), 1);
}

#[test]
fn a_table_that_names_itself_comes_to_an_end() {
    let game = Game::mill();
    game.call("interact", json!({ "action": "ring the bell" }));
    assert_eq!(game.copper(), 499);
}

#[test]
fn the_opening_changes_the_gear_of_the_adventures_own_hero_only() {
    let arming = "then = { give = \"greatsword\", equip = \"greatsword\" }\ncoins =";
    let adventure: Sources =
        mill().into_iter().map(|(file, text)| (file, text.replacen("coins =", arming, 1))).collect();
    let in_hand = |heroes| {
        let gear = Game::new(adventure.clone(), "test", Start { heroes, ..Start::default() }).hero().gear;
        ["greatsword", "shield"].map(|item| gear.iter().any(|it| it.equipped && it.item.as_str() == item))
    };
    assert_eq!(in_hand(Vec::new()), [true, false]);
    assert_eq!(in_hand(vec![HeroChoice { class: "cleric".into(), level: 1 }]), [false, true]);
}

#[test]
fn two_heroes_of_one_class_get_names_of_their_own() {
    let heroes = vec![HeroChoice { class: "法師".into(), level: 3 }; 2];
    let state = Game::new(mill(), "test", Start { heroes, ..Start::default() }).state();
    let party: Vec<_> = state.stage.party().collect();
    assert_eq!(party[1].id.as_str(), format!("{}-2", party[0].id));
    assert_eq!(party[1].xp, 900);
}

#[test]
fn a_campaign_on_the_real_clock_records_the_time_and_replays() {
    let game = Game::new(mill(), "test", Start { real_minute: Some(23 * 60), ..Start::default() });
    says(game.call("look", json!({})), "23:00, night");
    game.go("lane");
    let command = game.campaign().read().unwrap().last_action().unwrap().unwrap().command;
    assert!(matches!(command, campaign::Command::World(world::Command::At { .. })));
    assert!(game.campaign().replay(None, &|_, _| ()).unwrap().passed());
}

#[test]
fn the_world_speaks_and_understands_chinese() {
    let game = Game::new(mill(), "test", Start { lang: Lang::ZhTw, ..Start::default() });
    says(game.call("look", json!({})), "錢袋：5 金幣");
    says(game.refusal("travel", json!({ "to": "閣樓" })), "通往閣樓的路不通：上了鎖");
    says(game.go("小巷"), "你來到小巷。");
}

#[test]
fn an_action_that_is_done_says_so_and_is_no_longer_suggested() {
    let game = Game::mill();
    game.take_the_quest();
    says(game.take_the_quest(), "was done earlier");
    says(game.refusal("interact", json!({ "target": "Oda" })), "Choose from: bed.");
}

#[test]
fn the_exits_from_here_lead_the_choices_for_an_unknown_place() {
    let game = Game::mill();
    game.go("lane");
    says(game.refusal("travel", json!({ "to": "offside" })), "Choose from: yard, marsh, office");
}
