//! `dungeon play --console`

use serde_json::{Value, json};

use crate::support::Folder;

fn play(folder: &Folder, lines: &str) -> String {
    folder.run_with_input(&["play", "--console"], lines).ok()
}

fn last_command(folder: &Folder) -> Value {
    folder.entries().pop().unwrap()["command"].take()
}

fn in_a_fight(hero: &str, lang: &str) -> Folder {
    let folder = Folder::campaign(&["--adventure", "arena", "--seed", "1", "--hero", hero, "--lang", lang]);
    folder.call("start_combat", json!({ "monsters": ["2 zombie"] }));
    folder
}

#[test]
fn the_first_choice_again_and_again_plays_a_fight_to_its_end() {
    let folder = Folder::arena();
    let transcript = play(&folder, &"1\n".repeat(12));
    assert!(transcript.contains("A fight begins.") && transcript.contains("Victory."), "{transcript}");
    assert!(!transcript.contains('\u{1b}'), "colour off a terminal");
    folder.run(&["replay"]).ok();
}

#[test]
fn a_typed_attack_takes_a_number_a_weapon_and_further_steps() {
    let folder = in_a_fight("fighter:5", "en");
    play(&folder, "\u{feff}ATTACK ２ with flail then second wind hold\r\n");
    let expected = json!({ "target": "zombie-2", "weapon": "flail", "then": ["second wind"], "hold": true });
    assert_eq!(last_command(&folder)["fight"]["attack"], expected);
}

#[test]
fn a_bare_attack_begins_the_fight_that_the_party_faces() {
    let folder = Folder::campaign(&["--seed", "1", "--lang", "en"]);
    let transcript = play(&folder, "ask gui about work\ngo cellar\nattack\n");
    assert!(transcript.contains("A fight begins.") && transcript.contains("with Shortsword"), "{transcript}");
    let transcript = play(&folder, "undo\nattack rat with dagger\n");
    assert!(transcript.contains("with Dagger"), "{transcript}");
}

#[test]
fn a_spell_is_cast_in_chinese() {
    let folder = in_a_fight("wizard:5", "zh-TW");
    let transcript = play(&folder, "施展魔法飛彈 對 殭屍2 環階 2\n");
    assert_eq!(
        last_command(&folder)["fight"]["cast"],
        json!({ "spell": "魔法飛彈", "targets": ["zombie-2"], "slot": 2 })
    );
    assert!(transcript.contains("2 環法術位"), "{transcript}");
}

#[test]
fn nonsense_and_refusals_change_nothing_and_play_goes_on() {
    let folder = in_a_fight("fighter:5", "en");
    let before = folder.ledger();
    let transcript = play(&folder, "99\nxyzzy\nattack dragon\ncast\nundo x\n\nhelp\n");
    assert_eq!(folder.ledger(), before);
    assert!(transcript.contains("Choose from:") && transcript.contains("In a fight"), "{transcript}");
}

#[test]
fn the_players_own_commands_work_in_the_console() {
    let folder = Folder::arena();
    play(&folder, "adjust hp -5\nsave hurt\n/adjust hp 1\nload hurt\nadjust hp +1\nundo\n");
    assert_eq!(folder.call("get_state", json!({}))["party"][0]["hp"], 13 - 5);
}

#[test]
fn the_name_of_a_save_may_hold_spaces() {
    let folder = Folder::arena();
    play(&folder, "save before the rat\nadjust hp 1\nload before the rat\n");
    assert_eq!(folder.call("get_state", json!({}))["party"][0]["hp"], 13);
}

#[test]
fn a_rest_is_long_only_for_that_word_in_any_case_or_width() {
    for (line, kind) in
        [("REST LONG", "long"), ("rest ｌｏｎｇ", "long"), ("長休", "long"), ("rest no longer", "short")]
    {
        let folder = Folder::arena();
        play(&folder, &format!("adjust hp 1\n{line}\n"));
        assert_eq!(last_command(&folder)["world"]["rest"]["kind"], kind, "{line}");
    }
}

#[test]
fn status_draws_each_creature_where_it_stands() {
    let folder = in_a_fight("fighter:5", "en");
    let (status, state) = (folder.run(&["status"]).ok(), folder.run(&["status", "--json"]).json());
    let heading = status.lines().find(|line| line.starts_with("   ") && line.contains(" i j k ")).unwrap();
    for (creature, sign) in [(&state["party"][0], "@"), (&state["combat"]["foes"][1], "2")] {
        let (column, row) = creature["at"].as_str().unwrap().split_at(1);
        let row = status.lines().find(|line| line.starts_with(&format!("{row:>2} ."))).unwrap();
        assert_eq!(&row[heading.find(column).unwrap()..][..1], sign, "{status}");
    }
}

#[test]
fn a_refusal_names_what_to_type_and_no_tool() {
    let transcript = play(&Folder::arena(), "flee\n");
    assert!(transcript.contains("`fight NAME` begins one"), "{transcript}");
}
