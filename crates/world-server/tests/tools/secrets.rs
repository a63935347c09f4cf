use serde_json::{Value, json};

use crate::game::{Game, says};

type Arguments = fn(&str) -> Value;

#[test]
fn a_right_guess_at_a_secret_is_answered_like_a_wrong_one() {
    let calls: [(&str, Arguments); 6] = [
        ("travel", |name| json!({ "to": name })),
        ("look", |name| json!({ "target": name })),
        ("interact", |name| json!({ "target": name })),
        ("interact", |name| json!({ "target": "oda", "action": name })),
        ("trade", |name| json!({ "action": "take", "item": name })),
        ("check", |name| json!({ "skill": "insight", "target": name })),
    ];
    let game = Game::mill();
    for (tool, arguments) in calls {
        // The candidates are ranked by likeness to what was typed, so only their order may differ.
        let answer = |name: &str| {
            let refusal = game.refusal(tool, arguments(name)).replace(name, "");
            let mut words: Vec<String> = refusal.split([' ', ',', '.']).map(str::to_owned).collect();
            words.sort();
            words
        };
        for secret in ["smugglers-den", "signet-ring", "captain-vey", "tracks", "books"] {
            assert_eq!(answer(secret), answer("zzz"), "{tool} {secret}");
        }
    }
}

#[test]
fn no_view_of_a_new_campaign_holds_a_secret() {
    let game = Game::mill();
    let reading = game.campaign().read().unwrap();
    let views = json!([
        game.structured("look", json!({})),
        game.structured("recall", json!({ "query": "smugglers ring captain mud casks confront" })),
        reading.recap().unwrap(),
        reading.map().unwrap(),
        reading.journal().unwrap(),
        reading.choices().unwrap(),
    ]);
    let shown = views.to_string().to_lowercase();
    for secret in ["smuggl", "signet", "vey", "read the mud", "casks", "confront", "17", "rats"] {
        assert!(!shown.contains(secret), "{secret} is in {shown}");
    }
}

#[test]
fn a_place_or_a_person_that_a_clue_has_named_cannot_be_made_up() {
    let game = Game::mill_with("Someone walks here", "Vey walks to his den");
    let unheard = game.refusal("travel", json!({ "to": "den" }));
    game.dice(&[20]).call("check", json!({ "skill": "survival", "target": "wheel" }));
    assert!(unheard.contains("add_place"), "{unheard}");
    says(game.refusal("travel", json!({ "to": "den" })), "has yet to find the way");
    says(game.refusal("add_place", json!({ "name": "Den" })), "has yet to find the way");
    says(game.refusal("add_npc", json!({ "name": "Vey" })), "has yet to be met");
    says(game.refusal("travel", json!({ "to": "smugglers" })), "add_place");
}

#[test]
fn a_place_that_is_heard_of_cannot_be_made_up_under_a_longer_name() {
    let game = Game::mill_with("Someone walks here", "Someone walks to the marsh");
    game.dice(&[20]).call("check", json!({ "skill": "survival", "target": "wheel" }));
    says(game.refusal("add_place", json!({ "name": "Misty Marsh" })), "heard of “Marsh”");
    game.call("add_place", json!({ "name": "Marsh Inn" }));
}
