//! `dungeon hook`, given the events that Claude Code sends.

use serde_json::{Value, json};

use crate::support::{Folder, Run};

fn hook_in(host: &str, folder: &Folder, event: &str, mut fields: Value) -> Value {
    fields["hook_event_name"] = event.into();
    let mut command = folder.command(&["hook"]);
    let reply = Run::of(command.env("CLAUDE_CODE_ENTRYPOINT", host), &fields.to_string()).ok();
    if reply.is_empty() { Value::Null } else { serde_json::from_str(&reply).unwrap() }
}

fn hook(folder: &Folder, event: &str, fields: Value) -> Value {
    hook_in("cli", folder, event, fields)
}

/// A session in which the player has just spoken.
fn seated(folder: Folder) -> Folder {
    hook(&folder, "SessionStart", json!({ "source": "startup" }));
    hook(&folder, "UserPromptSubmit", json!({ "prompt": "Onward." }));
    folder
}

/// Calls a tool as the DM, and returns its lines.
fn act(folder: &Folder, tool: &str, arguments: Value) -> String {
    let lines: Vec<String> = serde_json::from_value(folder.call(tool, arguments)["lines"].take()).unwrap();
    let shown = hook(folder, "PostToolUse", json!({}))["systemMessage"].take();
    for part in lines.iter().flat_map(|line| line.split(['|', ';'])) {
        assert!(shown.as_str().unwrap().contains(part.trim()), "{part} in {shown}");
    }
    lines.join("\n")
}

fn roll(folder: &Folder) -> String {
    act(folder, "roll", json!({ "dice": "d20", "purpose": "luck" }))
}

/// What the player is told when the DM stops on `reply`.
fn alarm(folder: &Folder, reply: &str) -> Option<String> {
    let answer = hook(folder, "Stop", json!({ "last_assistant_message": reply }));
    answer["systemMessage"].as_str().map(str::to_owned)
}

fn note(reply: &Value) -> &str {
    reply["hookSpecificOutput"]["additionalContext"].as_str().unwrap_or_default()
}

#[test]
fn a_roll_is_shown_once_and_may_be_quoted() {
    let folder = seated(Folder::arena());
    let line = roll(&folder);
    assert_eq!(hook(&folder, "PostToolUse", json!({})), Value::Null);
    assert_eq!(alarm(&folder, &line), None);
}

#[test]
fn a_roll_whose_hook_never_ran_is_shown_when_the_dm_stops() {
    let folder = seated(Folder::arena());
    let ticket = folder.call("roll", json!({ "dice": "d20" }))["ticket"].take();
    assert!(alarm(&folder, "All is well.").unwrap().contains(ticket.as_str().unwrap()));
}

#[test]
fn where_the_host_hides_messages_the_dm_must_quote_each_roll() {
    let folder = Folder::arena();
    let hook = |event, fields| hook_in("claude-vscode", &folder, event, fields);
    assert!(note(&hook("SessionStart", json!({}))).contains("quoting"));
    let line = roll(&folder);
    assert!(note(&hook("Stop", json!({ "last_assistant_message": "All is well." }))).contains(&line));
    assert_eq!(
        hook("Stop", json!({ "last_assistant_message": line, "stop_hook_active": true })),
        Value::Null
    );
}

#[test]
fn an_old_ticket_passes_only_as_a_recap() {
    let folder = seated(Folder::arena());
    let line = roll(&folder);
    assert_eq!(alarm(&folder, "So be it."), None);
    assert_eq!(alarm(&folder, &format!("Earlier, {line}")), None);
    assert!(alarm(&folder, &line).unwrap().contains("earlier turn"));
}

#[test]
fn rolls_still_count_after_compaction_and_after_the_player_cuts_in() {
    let folder = seated(Folder::arena());
    let line = roll(&folder);
    hook(&folder, "SessionStart", json!({ "source": "compact" }));
    hook(&folder, "UserPromptSubmit", json!({ "prompt": "Hurry up." }));
    assert_eq!(alarm(&folder, &line), None);
}

#[test]
fn the_engines_own_lines_raise_no_alarm_in_either_language() {
    for (lang, hero) in [("en", "fighter:3"), ("zh-TW", "fighter:3"), ("en", "rogue:3"), ("zh-TW", "rogue:3")]
    {
        let options = ["--adventure", "arena", "--seed", "lines", "--lang", lang, "--hero", hero];
        let folder = seated(Folder::campaign(&options));
        let mut lines = act(&folder, "start_combat", json!({ "monsters": ["wolf", "ghoul", "skeleton"] }));
        loop {
            assert_eq!(alarm(&folder, &lines), None, "{lines}");
            let state = folder.call("get_state", json!({}));
            let Some(foes) = state["combat"]["foes"].as_array() else { break };
            let target = &foes.iter().find(|foe| foe["hp"] != 0).unwrap()["id"];
            lines = act(&folder, "attack", json!({ "target": target }));
        }
    }
}

#[test]
fn the_player_is_warned_in_the_campaigns_language() {
    let folder = seated(Folder::campaign(&["--adventure", "arena", "--lang", "zh-TW"]));
    assert!(alarm(&folder, "你擲出 19。").unwrap().contains("「擲出 19」：引擎沒有擲出這個數字"));
}

#[test]
fn the_dm_is_told_once_of_play_in_a_shell() {
    let folder = seated(Folder::arena());
    folder.call("start_combat", json!({ "monsters": ["giant-rat"] }));
    let prompt = || hook(&folder, "UserPromptSubmit", json!({ "prompt": "Where was I?" }));
    assert!(note(&prompt()).contains("Giant Rat"));
    assert_eq!(prompt(), Value::Null);
}

#[test]
fn a_typed_undo_does_nothing_unless_the_host_expands_it() {
    let folder = seated(Folder::arena());
    folder.call("start_combat", json!({ "monsters": ["giant-rat"] }));
    let ledger = folder.ledger();
    hook(&folder, "UserPromptSubmit", json!({ "prompt": "/undo" }));
    assert_eq!(folder.ledger(), ledger);
    hook(&folder, "UserPromptExpansion", json!({ "command_name": "undo" }));
    assert_eq!(folder.call("get_state", json!({}))["combat"], Value::Null);
}

#[test]
fn without_a_campaign_the_hooks_write_nothing_and_newgame_begins_one() {
    let folder = Folder::empty();
    assert!(note(&hook(&folder, "SessionStart", json!({}))).contains("/newgame"));
    hook(&folder, "UserPromptSubmit", json!({ "prompt": "Hello?" }));
    assert_eq!(alarm(&folder, "Hello."), None);
    assert!(!folder.game().exists());
    let command = json!({ "command_name": "newgame", "command_args": "--adventure arena" });
    assert!(note(&hook(&folder, "UserPromptExpansion", command)).contains("Arena"));
}

#[test]
fn input_that_is_no_event_is_refused_with_the_reason() {
    assert!(Folder::empty().run_with_input(&["hook"], "hello").refused().contains("standard input"));
}

#[cfg(target_os = "linux")]
#[test]
fn the_dice_sound_is_made_only_when_asked_for_and_only_for_a_roll() {
    let folder = seated(Folder::arena());
    let heard = |switch| {
        let mut command = folder.command(&["hook"]);
        // With no player to be found, the test is silent.
        Run::of(command.env("DUNGEON_SOUND", switch).env("PATH", ""), r#"{"hook_event_name":"PostToolUse"}"#)
            .ok();
        std::fs::read(folder.game().join("dice.wav")).ok()
    };
    folder.call("roll", json!({ "dice": "d20" }));
    assert_eq!(heard("0"), None);
    folder.run(&["save", "quiet"]).ok();
    assert_eq!(heard("1"), None);
    folder.call("roll", json!({ "dice": "d20" }));
    let wav = heard("1").unwrap();
    assert_eq!((&wav[..4], &wav[4..8]), (&b"RIFF"[..], &(wav.len() as u32 - 8).to_le_bytes()[..]));
}

#[test]
fn a_message_is_pieced_together_in_order_and_a_straggler_from_the_last_turn_is_ignored() {
    let folder = seated(Folder::arena());
    let pieces = [
        ("old", "a", 0, "You roll a 19."),
        ("now", "b", 1, "falls."),
        ("now", "b", 0, "Rain "),
        ("now", "c", 0, "What"),
    ];
    for (prompt, message, index, delta) in pieces {
        let piece = json!({ "prompt_id": prompt, "message_id": message, "index": index, "delta": delta });
        hook(&folder, "MessageDisplay", piece);
    }
    assert_eq!(
        hook(&folder, "Stop", json!({ "prompt_id": "now", "last_assistant_message": "What now?" })),
        Value::Null
    );
    let talk = campaign::talk::read(&folder.game()).unwrap();
    assert!(talk.iter().map(|remark| &remark.text).eq(["Onward.", "Rain falls.", "What now?"]), "{talk:?}");
}

#[test]
fn the_greeting_sets_the_scene_and_tells_of_a_kit_that_is_not_current() {
    let folder = Folder::arena();
    let greeting =
        || hook(&folder, "SessionStart", json!({ "source": "startup" }))["systemMessage"].to_string();
    assert!(greeting().contains("Arena") && !greeting().contains("doctor"));
    std::fs::remove_file(folder.path().join(".claude/agents/judge.md")).unwrap();
    assert!(greeting().contains("doctor --fix"));
}
