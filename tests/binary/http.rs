//! `dungeon serve --http`

use serde_json::json;

use crate::support::{Folder, Listening, whole};

fn serve(folder: &Folder) -> Listening {
    Listening::start(&mut folder.command(&["serve"]))
}

fn roll_seven(folder: &Folder, headers: &[&str]) -> String {
    let server = serve(folder);
    whole(server.call(headers, "roll", json!({ "dice": "7d1" })))
}

#[test]
fn a_client_of_2026_rolls_in_one_request() {
    let response = roll_seven(&Folder::empty(), &["Host: localhost", "Origin: http://localhost:6274"]);
    assert!(response.contains(r#""total":7"#), "{response}");
}

#[test]
fn an_older_client_rolls_in_a_session() {
    let folder = Folder::empty();
    let server = serve(&folder);
    let response = whole(server.call_in(&server.session(), 1, "roll", json!({ "dice": "7d1" })));
    assert!(response.contains(r#""total":7"#), "{response}");
}

#[test]
fn a_foreign_host_or_origin_is_refused_and_rolls_nothing() {
    let folder = Folder::empty();
    for headers in [&["Host: evil.example"][..], &["Host: localhost", "Origin: https://evil.example"]] {
        assert!(roll_seven(&folder, headers).starts_with("HTTP/1.0 403"), "{headers:?}");
    }
    assert!(!folder.game().exists());
}

#[test]
fn an_address_that_others_could_reach_is_refused_with_the_reason() {
    let run = Folder::empty().run(&["serve", "--http", "0.0.0.0:0"]);
    assert!(run.refused().contains("not a loopback address"));
}

#[test]
fn a_port_in_use_is_named() {
    let folder = Folder::empty();
    let first = serve(&folder);
    assert!(folder.run(&["serve", "--http", &first.address]).refused().contains(&first.address));
}
