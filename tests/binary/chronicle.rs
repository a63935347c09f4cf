//! `dungeon chronicle`

use serde_json::json;

use crate::support::Folder;

/// The part of a fresh chronicle that has this id.
fn section(folder: &Folder, id: &str) -> String {
    folder.run(&["chronicle"]).ok();
    let html = folder.read("chronicle.html");
    html.split(&format!("<section id=\"{id}\">"))
        .nth(1)
        .unwrap()
        .split("</section>")
        .next()
        .unwrap()
        .to_owned()
}

#[test]
fn every_roll_of_a_fight_is_in_the_story_once() {
    let folder = Folder::arena();
    folder.call("start_combat", json!({ "monsters": ["2 giant-rat"] }));
    folder.call("attack", json!({ "target": "giant-rat-1" }));
    folder.call("roll", json!({ "dice": "4d6kh3", "purpose": "luck | fate" }));
    let (story, rolls) = (section(&folder, "story"), folder.read("game/rolls.log"));
    assert!(rolls.lines().count() >= 5 && story.contains("<p>luck | fate</p>"));
    for line in rolls.lines() {
        assert_eq!(story.matches(&format!("<code>{}</code>", &line[..8])).count(), 1, "{line}");
    }
}

#[test]
fn rulings_adjustments_and_undos_are_listed() {
    let folder = Folder::arena();
    folder.call("check", json!({ "skill": "athletics", "difficulty": "hard" }));
    folder.run(&["adjust", "hp", "3"]).ok();
    folder.run(&["undo"]).ok();
    let choices = section(&folder, "choices");
    for (seq, hand) in [(2, "ruling"), (3, "adjustment"), (4, "undo")] {
        assert!(choices.contains(&format!("#{seq}</a> <mark>{hand}</mark>")), "{choices}");
    }
    assert!(choices.contains("(DC 20)"), "{choices}");
}

#[test]
fn what_was_taken_back_counts_for_nothing_and_its_narration_goes_with_it() {
    let folder = Folder::arena();
    folder.call("check", json!({ "skill": "athletics", "difficulty": "hard" }));
    folder.run(&["adjust", "hp", "3"]).ok();
    let remark = |seq, text| json!({ "seq": seq, "speaker": "dm", "text": text });
    folder.write("game/talk.jsonl", format!("{}\n{}", remark(1, "Dust."), remark(3, "Blood.")));
    let traces = || {
        [("story", "Dust."), ("story", "Blood."), ("health", "lowest 3 "), ("dice", "d20 × 1")]
            .map(|(id, trace)| section(&folder, id).contains(trace))
    };
    assert_eq!(traces(), [true; 4]);
    folder.run(&["undo", "2"]).ok();
    assert_eq!(traces(), [true, false, false, false]);
}

#[test]
fn a_chronicle_says_when_the_ledger_does_not_verify() {
    let folder = Folder::arena();
    assert_eq!(folder.run(&["chronicle", "--json"]).json()["verified"], true);
    folder.write("game/seed", "another");
    assert_eq!(folder.run(&["chronicle", "--json"]).json()["verified"], false);
    assert!(folder.read("chronicle.html").contains("The ledger does not verify"));
}

#[test]
fn a_file_that_is_no_chronicle_is_never_overwritten() {
    let folder = Folder::arena();
    assert!(folder.run(&["chronicle", "-o", "game/ledger.jsonl"]).refused().contains("is not a chronicle"));
    folder.run(&["verify"]).ok();
}
