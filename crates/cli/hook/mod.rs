//! `dungeon hook`: every hook of Claude Code, told apart by the event on standard input.

mod briefing;
mod commands;
mod reply;
mod sound;
mod stop;
mod turn;

use anyhow::{Context, Result};
use campaign::{Campaign, Entry, ErrorKind, text};
use rust_i18n::t;
use serde::Deserialize;

use crate::{Options, output, text_file};
use reply::Reply;
use turn::{Mark, Piece, Turn};

const OUR_SERVERS: [&str; 4] = ["mcp__dice__", "mcp__combat__", "mcp__world__", "mcp__table__"];

#[derive(Deserialize)]
#[serde(tag = "hook_event_name")]
enum Event {
    SessionStart {
        #[serde(default)]
        source: String,
    },
    UserPromptSubmit {
        prompt: String,
    },
    UserPromptExpansion {
        prompt_id: Option<String>,
        command_name: String,
        #[serde(default)]
        command_args: String,
    },
    PreToolUse {
        tool_name: String,
    },
    #[serde(alias = "PostToolUseFailure")]
    PostToolUse,
    MessageDisplay(Piece),
    Stop(stop::Stop),
    #[serde(other)]
    Other,
}

pub fn run(options: &Options) -> Result<()> {
    let event: Event = serde_json::from_str(&text_file::standard_input()?)
        .context("`dungeon hook` reads an event of Claude Code from standard input")?;
    let campaign = options.campaign();
    // The host hides a failing hook's words, and a player must know when the audit is not running.
    let reply = answer(event, &campaign).unwrap_or_else(|error| match error.downcast_ref() {
        Some(campaign::Error { kind: ErrorKind::NoCampaign, .. }) => Reply::default(),
        _ => Reply::show(format!("{error:#}")),
    });
    reply.json().map_or(Ok(()), output::print)
}

fn answer(event: Event, campaign: &Campaign) -> Result<Reply> {
    match event {
        Event::SessionStart { source } => briefing::open_session(campaign, &source),
        // The host runs both hooks at once for a command, so only the second may act on one.
        Event::UserPromptSubmit { prompt } if prompt.starts_with('/') => Ok(Reply::default()),
        Event::UserPromptSubmit { prompt } => briefing::hear_player(campaign, prompt),
        Event::UserPromptExpansion { command_name, prompt_id, .. } if command_name == "judge" => {
            // Where there is no campaign, no file is written.
            campaign.history()?;
            Turn::mark(campaign, &Mark::Judged(prompt_id)).map(|()| Reply::default())
        }
        Event::UserPromptExpansion { command_name, command_args, .. } => {
            commands::run(&command_name, command_args.trim(), campaign)
        }
        Event::PreToolUse { tool_name } => Ok(guard(campaign, &tool_name)),
        Event::PostToolUse => show_new_entries(campaign),
        Event::MessageDisplay(piece) => {
            Turn::mark(campaign, &Mark::Said(campaign.history()?.seq(), piece)).map(|()| Reply::default())
        }
        Event::Stop(stop) => stop::review(campaign, stop),
        Event::Other => Ok(Reply::default()),
    }
}

/// The last line of defence: it holds even if the agent's list of tools does not.
fn guard(campaign: &Campaign, tool: &str) -> Reply {
    if OUR_SERVERS.iter().any(|server| tool.starts_with(server)) {
        return Reply::default();
    }
    Reply::deny(t!("hook.denied", locale = campaign.lang().code(), tool = text::clean(tool)))
}

/// Goes by the ledger and not by the tool's result, so a call whose reply was lost is shown too.
fn show_new_entries(campaign: &Campaign) -> Result<Reply> {
    let reading = campaign.history()?;
    let entries = turn::entries_after(&reading, Turn::read(campaign)?.shown)?;
    let Some(last) = entries.last() else { return Ok(Reply::default()) };
    Turn::mark(campaign, &Mark::Shown(last.seq))?;
    sound::rattle(campaign.dir(), &entries);
    Ok(Reply::show_lines(entries.iter().flat_map(lines_of)))
}

/// An entry's lines, and any roll that they leave out.
fn lines_of(entry: &Entry) -> impl Iterator<Item = String> {
    let left_out =
        entry.rolls.iter().filter(|roll| !entry.lines.iter().any(|line| line.contains(&roll.tag())));
    entry.lines.iter().cloned().chain(left_out.map(ToString::to_string))
}
