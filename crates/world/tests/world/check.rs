use world::check::{Sources, check};

const OPENING: &str = r#"[adventure]
name = "The Mill"
intro = "It stands still."
start = "yard"
[place.yard]
name = "Yard"
text = "Wet sacks."
"#;

const OGRE: &str = r#"[monster.mill-ogre]
name = "Mill Ogre"
ac = 11
hp = 60
xp = 450
scores = [19, 8, 16, 5, 7, 7]
"#;

fn findings_in(files: &[(&str, &str)]) -> Vec<String> {
    let sources: Sources = files.iter().map(|&(path, text)| (path.into(), text.into())).collect();
    check(&sources, srd::compendium()).findings.iter().map(ToString::to_string).collect()
}

/// What is found when a second file joins a sound opening.
fn findings(more: &str) -> Vec<String> {
    findings_in(&[("adventure.toml", OPENING), ("homebrew/ogre.toml", OGRE), ("more.toml", more)])
}

#[test]
fn a_sound_adventure_has_no_findings() {
    assert_eq!(findings(""), [""; 0]);
}

#[test]
fn an_unknown_field_is_named_with_its_file_and_line() {
    let found = findings("[clue.boots]\ntext = \"Wet.\"\ntxet = \"Wet.\"");
    assert!(found[0].starts_with("more.toml:3: error: ") && found[0].contains("`txet`"), "{found:?}");
}

#[test]
fn a_mistake_in_homebrew_is_found_too() {
    let found = findings_in(&[("adventure.toml", OPENING), ("homebrew/a.toml", "\n[monster.blob]\nac = 1")]);
    assert!(found[0].starts_with("homebrew/a.toml:2: error: "), "{found:?}");
}

#[test]
fn a_broken_reference_is_offered_its_likely_meaning() {
    assert_eq!(
        findings("[thing.hoist]\nname = \"Hoist\"\nplace = \"yarrd\""),
        ["more.toml:3: error: thing.hoist.place: there is no place `yarrd`; did you mean `yard`?"]
    );
}

#[test]
fn an_id_is_defined_once_however_it_is_spelt() {
    let found = findings("[place.YARD]\nname = \"Yard\"\ntext = \"Again.\"");
    assert_eq!(found, ["more.toml:1: error: place.YARD: this id is defined twice"]);
}

#[test]
fn a_flag_that_is_tested_must_be_set_somewhere() {
    let found = findings("[trigger.bell]\nwhen.flag = \"rung\"\nthen.text = \"Dong.\"");
    assert_eq!(
        found,
        ["more.toml:2: error: trigger.bell.when.flag: there is no outcome that sets the flag `rung`"]
    );
}

#[test]
fn a_key_behind_its_own_door_leaves_the_place_and_its_ending_out_of_reach() {
    let loft = r#"exit.loft = { key = "brass-key" }
[place.loft]
name = "Loft"
text = "Flour."
action.win = { name = "Win", then.ending = "flour" }
[thing.brass-key]
name = "Brass Key"
portable = true
place = "loft"
[ending.flour]
name = "Flour"
text = "The wheel turns."
"#;
    assert_eq!(
        findings_in(&[("mill.toml", &format!("{OPENING}{loft}"))]),
        [
            "mill.toml:9: error: place.loft: no play can reach this place",
            "mill.toml:17: error: ending.flour: no play can reach this ending",
        ]
    );
    let key_outside = format!("{OPENING}{}", loft.replace("place = \"loft\"", "place = \"yard\""));
    assert_eq!(findings_in(&[("mill.toml", &key_outside)]), [""; 0]);
}

#[test]
fn a_translated_adventure_is_warned_of_each_text_without_chinese() {
    let partly = OPENING.replace("\"The Mill\"", "{ en = \"The Mill\", zh = \"磨坊\" }");
    let found = findings_in(&[("mill.toml", &partly)]);
    assert_eq!(found.len(), 3);
    assert_eq!(found[0], "mill.toml:3: warning: adventure.intro: the Chinese translation (zh) is missing");
}

#[test]
fn a_fight_is_weighed_against_the_party_that_the_author_expects() {
    let ogre =
        "[encounter.ogre]\nname = \"Ogre\"\ntext = \"Big.\"\nplace = \"yard\"\nmonsters.mill-ogre = 1\n";
    assert_eq!(
        findings(ogre),
        [
            "more.toml:1: warning: encounter.ogre: 450 XP of foes is over the high budget of 100 for levels [1]"
        ]
    );
    assert_eq!(findings(&format!("{ogre}party = [3, 3]")), [""; 0]);
}

#[test]
fn files_without_an_opening_are_no_adventure() {
    assert!(findings_in(&[("a.toml", "")])[0].contains("no file has an [adventure] table"));
}
