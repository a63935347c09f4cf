//! The default adventure, played through MCP from the scripts in `tests/walkthroughs`.

use serde_json::{Value, json};

use crate::support::{Client, Folder, repository_file};

/// A lost fight spoils a walkthrough, so it is tried again with the next seed.
const SEEDS: u32 = 10;
const MOST_TURNS: usize = 200;

/// Follows a script of one step a line. An `Err` says where the story went another way.
struct Player {
    client: Client,
    /// The text of every result so far.
    story: String,
    fights: usize,
}

impl Player {
    fn follow(&mut self, script: &str) -> Result<(), String> {
        let mut steps = script.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        steps.try_for_each(|step| self.take(step).map_err(|why| format!("{step}: {why}")))
    }

    fn take(&mut self, step: &str) -> Result<(), String> {
        match step.split(' ').collect::<Vec<_>>()[..] {
            ["go", place] => self.call("travel", json!({ "to": place })),
            ["do", target, action] => self.call("interact", json!({ "target": target, "action": action })),
            ["buy", item] => self.call("trade", json!({ "action": "buy", "item": item })),
            ["level"] => self.call("level_up", json!({})),
            ["wait"] => self.call("rest", json!({ "kind": "wait", "hours": 16 })),
            ["rest"] => self.call("rest", json!({ "kind": "long" })),
            ["fight", encounter] => self.fight(encounter),
            _ => panic!("no such step: {step}"),
        }
    }

    /// Hits the weakest foe until the fight is over.
    fn fight(&mut self, encounter: &str) -> Result<(), String> {
        self.fights += 1;
        self.call("start_combat", json!({ "monsters": [encounter] }))?;
        for _ in 0..MOST_TURNS {
            let state = self.state();
            let Some(foes) = state["combat"]["foes"].as_array() else { return Ok(()) };
            let standing = foes.iter().filter(|foe| foe["hp"] != 0);
            let mut targets: Vec<&Value> = standing.collect();
            targets.sort_by_key(|foe| foe["hp"].as_u64());
            if !targets.iter().any(|foe| self.call("attack", json!({ "target": foe["id"] })).is_ok()) {
                self.call("end_turn", json!({}))?;
            }
        }
        Err("the fight never ended".into())
    }

    fn call(&mut self, tool: &str, arguments: Value) -> Result<(), String> {
        let reply = self.client.reply(tool, arguments);
        if reply.is_error {
            return Err(reply.text);
        }
        self.story += &format!("{}\n", reply.text);
        Ok(())
    }

    fn state(&mut self) -> Value {
        self.client.call("get_state", json!({}))
    }
}

/// Plays a walkthrough to its last step, which must find the hero at level 4 and the ledger sound.
#[track_caller]
fn play(walkthrough: &str, lang: &str) -> Player {
    let script = repository_file(&format!("tests/walkthroughs/{walkthrough}.txt"));
    let mut setbacks = Vec::new();
    for seed in 0..SEEDS {
        let folder = Folder::campaign(&["--seed", &seed.to_string(), "--lang", lang]);
        let mut player = Player { client: folder.serve(&[]), story: String::new(), fights: 0 };
        if let Err(setback) = player.follow(&script) {
            setbacks.push(setback);
            continue;
        }
        assert_eq!(player.state()["party"][0]["level"], 4);
        folder.run(&["verify"]).ok();
        folder.run(&["replay"]).ok();
        return player;
    }
    panic!("no seed got through: {setbacks:#?}");
}

#[test]
fn a_party_that_fights_everything_lays_the_moon_back_in_the_lake() {
    let player = play("one-more-cup", "en");
    assert!(player.story.contains("One More Cup"), "{}", player.story);
    assert_eq!(player.fights, 11);
}

#[test]
fn a_lone_hero_frees_the_drowned_without_one_fight() {
    let player = play("last-ferry", "en");
    assert!(player.story.contains("The Last Ferry"), "{}", player.story);
    assert!(player.story.contains("he lays the table for one"), "{}", player.story);
    assert!(!player.story.to_lowercase().contains("initiative"), "{}", player.story);
}

#[test]
fn a_player_who_writes_only_chinese_blunders_on_to_grannys_bargain() {
    let player = play("homecoming", "zh-TW");
    assert!(player.story.contains("大團圓"), "{}", player.story);
    assert!(!player.story.contains(" the "), "{}", player.story);
}

#[test]
fn a_hand_kept_save_resumes_in_the_cellar_before_the_wounded_rat() {
    let folder = Folder::empty();
    let flags = json!({ "cellar_quest_accepted": true, "cellar_loot_searched": true, "giant_rat_hp": 3 });
    let old =
        json!({ "name": "艾玲", "location": "舊地窖", "inventory": ["短劍", "生鏽的鑰匙"], "flags": flags });
    folder.write("old.json", old.to_string());
    folder.run(&["new", ".", "--from", "old.json", "--lang", "en", "--seed", "test"]).ok();
    let scene = folder.call("look", json!({}));
    assert_eq!(scene["encounter"]["id"], "cellar-rat");
    assert!(scene["quests"].to_string().contains("A Light in the Cellar"), "{scene}");
    assert!(scene["carried"].to_string().contains("rusty-key"), "{scene}");
    folder.call("start_combat", json!({ "monsters": ["giant-rat"], "surprise": "foes" }));
    assert_eq!(folder.call("get_state", json!({}))["combat"]["foes"][0]["hp"], 3);
}

#[test]
fn ailin_alone_beats_the_rat_nineteen_times_in_twenty() {
    let fight = "simulate --json --adventure drunken-moon --hero ailin --monster giant-rat --fights 300";
    let odds = Folder::empty().run(&fight.split(' ').collect::<Vec<_>>()).json();
    assert!(odds["win_rate"].as_f64().unwrap() > 0.95, "{odds}");
}
