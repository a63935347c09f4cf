//! The player's slash commands. Only the player's typing raises the event that leads here.
//!
//! Each runs this program again, so it does and says exactly what it does in a shell.

use std::{env, process::Command};

use anyhow::Result;
use campaign::Campaign;
use serde_json::json;

use super::{
    briefing::{briefing, catch_up},
    reply::Reply,
    sound,
    turn::{Mark, Turn},
};

/// What becomes of a command that succeeded.
#[derive(PartialEq)]
enum Sequel {
    /// The story has not moved, so the model is not asked.
    None,
    /// The DM narrates its lines.
    Narration,
    /// What the DM remembers is no longer so, and it gets the recap too.
    Briefing,
}

pub fn run(name: &str, typed: &str, campaign: &Campaign) -> Result<Reply> {
    let words = |command| [command].into_iter().chain(typed.split_whitespace()).collect();
    let (dice, rest) =
        (json!({ "dice": typed }).to_string(), json!({ "kind": kind_of_rest(typed) }).to_string());
    let (arguments, sequel): (Vec<&str>, _) = match name {
        "sheet" => (words("status"), Sequel::None),
        "log" => (words("log"), Sequel::None),
        "save" => (named("save", typed), Sequel::None),
        "roll" => (vec!["call", "roll", &dice, "--text"], Sequel::Narration),
        "rest" => (vec!["call", "rest", &rest, "--text"], Sequel::Narration),
        "load" => (named("load", typed), Sequel::Briefing),
        "undo" | "adjust" | "newgame" => (words(name), Sequel::Briefing),
        _ => return Ok(Reply::default()),
    };

    let last_line = || Some(campaign.history().ok()?.standing_lines().next()?.ok()?.text().to_owned());
    let before = last_line();
    let mut dungeon = Command::new(env::current_exe()?);
    let output = dungeon.arg("--game").arg(campaign.dir()).args(arguments).env("NO_COLOR", "1").output()?;
    let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).trim_end().to_owned();
    // A refusal, a list of saves and a page of help all leave the ledger as it was.
    if sequel == Sequel::None || !output.status.success() || last_line() == before {
        return Ok(Reply::answer(said));
    }

    let reading = campaign.history()?;
    let news = catch_up(campaign, &reading, reading.seq().previous())?;
    Turn::mark(campaign, &Mark::Shown(reading.seq()))?;
    sound::rattle(campaign.dir(), &[reading.entry(reading.seq())?]);
    let recap =
        if sequel == Sequel::Briefing || news.is_some() { briefing(campaign)? } else { String::new() };
    let note = format!("{}The engine's note on /{name}:\n{said}\n\n{recap}", news.unwrap_or_default());
    Ok(Reply::show_lines(said.lines()).tell_dm("UserPromptExpansion", note))
}

/// A name may begin with a dash.
fn named<'a>(command: &'a str, name: &'a str) -> Vec<&'a str> {
    if name.is_empty() { vec![command] } else { vec![command, "--", name] }
}

fn kind_of_rest(typed: &str) -> &str {
    match typed {
        "" | "短" | "短休" => "short",
        "長" | "長休" => "long",
        other => other,
    }
}
