use serde_json::json;

use crate::game::{Game, says};

fn remember(game: &Game, fact: &str) {
    game.call("remember", json!({ "fact": fact }));
}

fn recall(game: &Game, query: &str) -> String {
    game.call("recall", json!({ "query": query }))
}

#[test]
fn recall_finds_an_old_fact_by_its_rare_words_before_newer_ones_with_common_words() {
    let game = Game::mill();
    remember(&game, "Wren promised the ferryman a silver spoon.");
    (0..40).for_each(|n| remember(&game, &format!("Wren counted {n} sacks.")));
    let found = recall(&game, "What did Wren promise?");
    assert!(found.starts_with("#2 Noted: Wren promised the ferryman"), "{found}");
}

#[test]
fn recall_reads_chinese_without_spaces() {
    let game = Game::mill();
    remember(&game, "艾玲欠老闆娘三枚金幣");
    remember(&game, "守衛喜歡吃蘋果");
    assert_eq!(recall(&game, "我欠老闆娘多少錢？"), "#2 Noted: 艾玲欠老闆娘三枚金幣");
}

#[test]
fn recall_finds_people_and_what_happened() {
    let game = Game::mill();
    game.take_the_quest();
    says(recall(&game, "elbows"), "Oda (indifferent): The miller");
    says(recall(&game, "brass key"), "#2 You now carry: Brass Key.");
}

#[test]
fn undo_takes_a_memory_back() {
    let game = Game::mill();
    game.call("remember", json!({ "fact": "The password is heron.", "pin": true }));
    game.undo();
    says(recall(&game, "heron"), "Nothing comes to mind");
    assert!(!game.recap().contains("heron"));
}

#[test]
fn a_query_without_a_word_is_refused() {
    says(Game::mill().refusal("recall", json!({ "query": "?!" })), "needs a word");
}

#[test]
fn the_recap_stays_short_however_much_has_happened_and_keeps_some_of_each_kind() {
    let (game, long) = (Game::mill(), "很長的話 ".repeat(700));
    game.take_the_quest();
    for n in 0..60 {
        game.call("add_npc", json!({ "name": format!("Villager {n} {}", "x".repeat(60)), "text": long }));
        game.call("remember", json!({ "fact": format!("Pin {n} {long}"), "pin": true }));
        game.call("remember", json!({ "fact": long, "quest": format!("Errand {n}") }));
        remember(&game, &format!("Note {n} {long}"));
    }
    let recap = game.recap();
    assert!(recap.chars().count() < 4000, "{}", recap.chars().count());
    for newest in ["Wren", "Mill Yard", "Villager 59", "Pin 59", "Errand 59", "Note 59", "more: use recall"] {
        says(&recap, newest);
    }
}

#[test]
fn a_word_that_is_found_whole_is_not_also_matched_loosely() {
    let game = Game::mill();
    remember(&game, "Pell owns a club.");
    says(recall(&game, "clu"), "club");
    remember(&game, "The first clue is a feather.");
    assert_eq!(recall(&game, "clues"), "#3 Noted: The first clue is a feather.");
}

#[test]
fn recall_says_when_it_has_left_finds_out() {
    let game = Game::mill();
    (0..8).for_each(|n| remember(&game, &format!("Heron {n} flew by.")));
    assert!(!recall(&game, "heron").contains("There is more"));
    remember(&game, "A last heron.");
    says(recall(&game, "heron"), "There is more");
}

#[test]
fn the_word_clues_gives_the_clues_and_nothing_else() {
    let game = Game::mill();
    game.dice(&[20]).call("check", json!({ "skill": "survival", "target": "wheel" }));
    (0..9).for_each(|n| remember(&game, &format!("False clue {n}.")));
    let found = recall(&game, "Clues");
    assert!(found.starts_with("Clue: Someone walks here") && found.lines().count() == 1, "{found}");
}
