//! `dungeon test`

use crate::support::{Folder, REPOSITORY, example_in};

fn manuals_example() -> String {
    example_in("docs/testing.md")
}

fn report_of(case: &str) -> String {
    let folder = Folder::empty();
    folder.write("bones.toml", case);
    let run = folder.run(&["test", "bones.toml"]);
    let report = run.stdout.clone();
    report + &run.refused()
}

#[test]
fn the_projects_own_cases_pass() {
    let run = Folder::empty().run(&["test", &format!("{REPOSITORY}/tests/cases")]);
    assert!(run.stdout.ends_with(" passed, 0 failed\n"), "{}", run.stdout);
    run.ok();
}

#[test]
fn the_manuals_example_passes_with_a_bom_and_crlf_and_leaves_no_campaign() {
    let folder = Folder::empty();
    folder.write("bones.toml", format!("\u{feff}{}", manuals_example().replace('\n', "\r\n")));
    assert_eq!(folder.run(&["test", "bones.toml", "--json"]).json()["passed"], 1);
    assert!(!folder.game().exists());
}

#[test]
fn a_failure_shows_expected_against_actual() {
    let report = report_of(&manuals_example().replace("hp = 3", "hp = 8"));
    assert!(report.contains("call 1 (attack): bones.hp: expected 8, got 3"), "{report}");
}

#[test]
fn a_case_cannot_pass_by_a_slip() {
    for (sound, slip, fault) in [
        ("[15, 2]", "[15, 2, 6]", "expected 3 dice to fall, got 2"),
        ("[15, 2]", "[15, 7]", "a d6, which has no 7"),
        ("bones.hp", "bones.health", "bones.health: expected 3, but there is only hp"),
        ("expect.bones", "expects.bones", "unknown field `expects`"),
        ("\"skeleton\"", "\"skelton\"", "no monster has the id `skelton`"),
    ] {
        let report = report_of(&manuals_example().replace(sound, slip));
        assert!(report.contains(fault), "{report}");
    }
}
