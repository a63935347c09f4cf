//! `dungeon simulate` and the `forecast` tool.

use serde_json::{Value, json};

use crate::support::Folder;

fn simulate(options: &str) -> Value {
    let arguments: Vec<&str> = ["simulate", "--json"].into_iter().chain(options.split(' ')).collect();
    Folder::empty().run(&arguments).json()
}

#[test]
fn the_seed_changes_the_result_and_the_thread_count_does_not() {
    let fight = "--hero fighter --hero wizard --monster goblin-warrior:3 --fights 300";
    let alone = simulate(&format!("{fight} --seed a --threads 1"));
    assert_eq!(alone["fights"], 300);
    assert_eq!(alone, simulate(&format!("{fight} --seed a --threads 3")));
    assert_ne!(alone, simulate(&format!("{fight} --seed b --threads 1")));
}

#[test]
fn a_veteran_beats_a_rat_and_a_novice_loses_to_a_dragon() {
    let easy = simulate("--hero fighter:5 --monster rat --fights 100");
    assert_eq!((&easy["win_rate"], &easy["death_rate"]), (&json!(1.0), &json!(0.0)));
    let hopeless = simulate("--hero wizard --monster adult-red-dragon --fights 100");
    assert_eq!(hopeless["win_rate"], 0.0);
    // Wilson's upper bound for none in a hundred.
    assert_eq!(hopeless["win_interval"][1], 0.037);
}

#[test]
fn too_much_work_too_many_creatures_and_unknown_names_are_refused() {
    let refusal = |options: &[&str]| Folder::empty().run(&[&["simulate"], options].concat()).refused();
    assert!(refusal(&["--monster", "wolf:90", "--fights", "99999999999"]).contains("at most"));
    assert!(refusal(&["--monster", "wolf:4000000000"]).contains("100"));
    assert!(refusal(&["--monster", "wolff"]).contains("wolf"));
    assert!(refusal(&["--monster", "wolf", "--hero", "wizard:9"]).contains("level 9"));
}

#[test]
fn a_forecast_changes_nothing_and_reckons_with_the_foes_already_there() {
    let folder = Folder::arena();
    let ledger = folder.ledger();
    let against_a_rat = folder.call("forecast", json!({"monsters": ["rat"]}));
    assert!(against_a_rat["win_rate"].as_f64().unwrap() > 0.99);
    assert_eq!(folder.ledger(), ledger);

    folder.call("start_combat", json!({"monsters": ["shrieker-fungus"]}));
    assert_eq!(folder.call("forecast", json!({}))["win_rate"], 1.0);
    assert_eq!(folder.call("forecast", json!({"monsters": ["tarrasque"]}))["win_rate"], 0.0);
}
