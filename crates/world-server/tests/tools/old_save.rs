use campaign::{Seq, Start};
use serde_json::{Value, json};

use crate::game::{Game, mill, says};

fn from(save: Value) -> (Game, String) {
    let game =
        Game::new(mill(), "test", Start { from: serde_json::from_value(save).unwrap(), ..Start::default() });
    let lines = game.campaign().read().unwrap().entry(Seq::FIRST).unwrap().lines.join("\n");
    (game, lines)
}

#[test]
fn a_save_brings_its_hero_coins_place_goods_and_flags() {
    let (game, lines) = from(json!({
        "name": "小鷦", "hp": 9, "max_hp": 15, "copper": 43, "location": "閣樓",
        "inventory": ["匕首 x2", "黃銅鑰匙"],
        "flags": { "rats_accepted": true, "rat_hp": 2 },
    }));
    let hero = game.hero();
    assert_eq!((hero.id.as_str(), hero.hp, hero.max_hp, hero.carries("dagger".into())), ("wren", 9, 15, 2));
    assert_eq!((game.copper(), game.place()), (43, "loft"));
    assert!(!lines.contains("no place"), "{lines}");
    says(game.call("look", json!({})), "Brass Key");
    assert!(game.campaign().replay(None, &|_, _| ()).unwrap().passed());
    game.go("yard");
    game.go("loft");
    game.set_hit_points(100, 100);
    game.call("start_combat", json!({ "monsters": ["rats"] }));
    assert_eq!(game.state().stage.foes().map(|rat| rat.hp).collect::<Vec<_>>(), [2, 7]);
}

#[test]
fn what_has_no_place_is_reported_and_kept_as_a_note() {
    let (game, lines) = from(json!({
        "Name": "Ash", "hp": -3, "gold": "２", "location": "Atlantis", "mana": 4,
        "inventory": ["moon cheese", "ring"], "flags": { "met_the_king": true },
    }));
    assert_eq!((game.hero().id.as_str(), game.copper(), game.place()), ("ash", 200, "yard"));
    assert_eq!(lines.matches("has no place").count(), 6, "{lines}");
    let recap = game.recap();
    for kept in ["hp = -3", "Atlantis", "mana = 4", "moon cheese", "met_the_king"] {
        says(&recap, kept);
    }
}
