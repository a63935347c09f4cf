//! Resources and prompts, for hosts that have none of our skills.

use serde_json::{Value, json};

use crate::support::{Client, Folder};

fn read(client: &mut Client, page: &str) -> String {
    let result = client.result("resources/read", json!({ "uri": format!("dungeon://{page}") }));
    result["contents"][0]["text"].as_str().unwrap().to_owned()
}

fn complete(client: &mut Client, name: &str, value: &str) -> Value {
    let prompt = json!({ "type": "ref/prompt", "name": "make_hero" });
    let params = json!({ "ref": prompt, "argument": { "name": name, "value": value } });
    client.result("completion/complete", params)["completion"]["values"].take()
}

#[test]
fn the_resources_show_the_campaign_as_it_now_stands() {
    let folder = Folder::arena();
    let mut client = folder.serve(&[]);
    assert_eq!(client.result("resources/list", json!({}))["resources"].as_array().unwrap().len(), 4);
    folder.call("add_npc", json!({ "name": "Odo" }));
    folder.call("remember", json!({ "fact": "The east gate is rusted shut." }));
    for (page, words) in [("sheet", "Brann"), ("scene", "Odo"), ("journal", "rusted"), ("rules", "Dying")] {
        assert!(read(&mut client, page).contains(words), "{page}");
    }
    folder.run(&["lang", "zh-TW"]).ok();
    assert!(read(&mut client, "rules").contains("死亡豁免"));
}

#[test]
fn a_recap_brings_the_journal_with_it() {
    let folder = Folder::arena();
    folder.call("remember", json!({ "fact": "The east gate is rusted shut." }));
    let recap = folder.serve(&[]).result("prompts/get", json!({ "name": "recap" }));
    assert!(recap["messages"][1]["content"]["resource"]["text"].as_str().unwrap().contains("rusted"));
}

#[test]
fn a_wish_for_a_hero_stays_on_its_own_line() {
    let folder = Folder::arena();
    let wish = json!({ "name": "make_hero", "arguments": { "class": "rogue\nand rich", "species": "" } });
    let prompt = folder.serve(&[]).result("prompts/get", wish);
    assert!(
        prompt["messages"][0]["content"]["text"].as_str().unwrap().ends_with("\nMy class: rogue and rich")
    );
}

#[test]
fn choices_complete_from_either_language() {
    let folder = Folder::arena();
    let mut client = folder.serve(&[]);
    assert_eq!(complete(&mut client, "class", " ＷＩＺ"), json!(["wizard"]));
    assert_eq!(complete(&mut client, "species", "矮人"), json!(["dwarf"]));
    assert_eq!(complete(&mut client, "class", "").as_array().unwrap().len(), 12);
}

#[test]
fn what_is_not_there_is_refused_with_what_is() {
    let folder = Folder::empty();
    let mut client = folder.serve(&[]);
    for (method, params, words) in [
        ("resources/read", json!({ "uri": "dungeon://seed" }), "dungeon://sheet"),
        ("resources/read", json!({ "uri": "dungeon://sheet" }), "dungeon new"),
        ("prompts/get", json!({ "name": "cheat" }), "play, recap, make_hero"),
        ("prompts/get", json!({ "name": "make_hero", "arguments": { "hp": "99" } }), "`class`"),
    ] {
        let error = client.request(method, params)["error"].take();
        assert!(error["message"].as_str().unwrap().contains(words), "{error}");
    }
}

#[test]
fn a_server_of_part_of_the_game_offers_only_tools() {
    assert_eq!(Folder::empty().serve(&["world"]).greeting["capabilities"], json!({ "tools": {} }));
}
