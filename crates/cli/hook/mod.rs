//! `dungeon hook`: every hook of Claude Code, told apart by the event on standard input.

mod commands;
mod reply;
mod sound;
mod stop;
mod turn;

use std::{env, io};

use anyhow::{Context, Result};
use campaign::{
    Campaign, Entry, ErrorKind, Reading, Seq,
    talk::{self, Remark, Speaker},
    text,
};
use rust_i18n::t;
use serde::Deserialize;

use crate::{
    Options,
    kit::{Kit, Standing},
    output,
};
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
    let input = io::read_to_string(io::stdin())?;
    let event: Event = serde_json::from_str(input.trim_start_matches('\u{feff}'))
        .context("`dungeon hook` reads an event of Claude Code from standard input")?;
    let campaign = Campaign::at(options.game());
    // The host hides a failing hook's words, and a player must know when the audit is not running.
    let reply = answer(event, &campaign).unwrap_or_else(|error| match error.downcast_ref() {
        Some(campaign::Error { kind: ErrorKind::NoCampaign, .. }) => Reply::default(),
        _ => Reply::show(format!("{error:#}")),
    });
    reply.json().map_or(Ok(()), output::print)
}

fn answer(event: Event, campaign: &Campaign) -> Result<Reply> {
    match event {
        Event::SessionStart { source } => open_session(campaign, &source),
        // The host runs both hooks at once for a command, so only the second may act on one.
        Event::UserPromptSubmit { prompt } if prompt.starts_with('/') => Ok(Reply::default()),
        Event::UserPromptSubmit { prompt } => hear_player(campaign, prompt),
        Event::UserPromptExpansion { command_name, prompt_id, .. } if command_name == "judge" => {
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

/// The terminal shows a hook's messages. Editors and the desktop app drop some.
fn host_shows_messages() -> bool {
    env::var("CLAUDE_CODE_ENTRYPOINT").ok().is_none_or(|host| host.ends_with("cli"))
}

fn open_session(campaign: &Campaign, source: &str) -> Result<Reply> {
    const EVENT: &str = "SessionStart";
    let mut shown = campaign.mend()?;
    if campaign.read().is_err_and(|error| error.kind == ErrorKind::NoCampaign) {
        let advice = t!("hook.no_campaign", locale = campaign.lang().code());
        return Ok(Reply::show(&advice).tell_dm(EVENT, &advice));
    }
    // Compaction comes in the middle of a turn, whose rolls still count.
    if source != "compact" {
        Turn::begin(campaign, campaign.history()?.seq())?;
    }
    if matches!(source, "startup" | "clear") {
        shown.extend(campaign.read()?.last_action()?.into_iter().flat_map(|entry| entry.lines));
        let locale = campaign.lang().code();
        shown.push(format!("\n{}", t!("hook.welcome", locale = locale)));
        let kit = Kit::at(&Options::folder(None)?).inspect();
        let stale = kit.iter().find(|file| file.standing != Standing::Current);
        shown.extend(stale.map(|file| t!("doctor.behind", locale = locale, path = file.path).into_owned()));
    }
    Ok(Reply::show_lines(shown).tell_dm(EVENT, briefing(campaign)?))
}

/// All that a DM with no memory needs.
fn briefing(campaign: &Campaign) -> Result<String> {
    let reading = campaign.read()?;
    let quoting = if host_shows_messages() {
        ""
    } else {
        "\nThis host hides the engine's lines. Open each reply by quoting every line that has a ticket, exactly."
    };
    Ok(format!("The engine's note. Language: {}.{quoting}\n{}", reading.lang().code(), reading.recap()?))
}

fn hear_player(campaign: &Campaign, text: String) -> Result<Reply> {
    let reading = campaign.history()?;
    let news = catch_up(campaign, &reading, reading.seq())?;
    talk::append(campaign.dir(), &Remark { seq: reading.seq(), speaker: Speaker::Player, text })?;
    let Some(news) = news else { return Ok(Reply::default()) };
    Ok(Reply::default().tell_dm("UserPromptSubmit", news + &briefing(campaign)?))
}

/// Opens a turn after entry `last`. Returns word of any play without the DM, in a shell or the console.
fn catch_up(campaign: &Campaign, reading: &Reading, last: Seq) -> Result<Option<String>> {
    const MOST_LINES: usize = 20;
    let Turn { begun, shown, .. } = Turn::read(campaign)?;
    // A player may cut in while the DM has yet to tell what was rolled, and those rolls still count.
    if begun == shown { Turn::begin(campaign, last) } else { Turn::mark(campaign, &Mark::Shown(last)) }?;
    let missed = turn::entries_after(reading, shown)?.into_iter();
    let missed = missed.filter(|entry| entry.seq <= last && entry.command.is_action());
    let lines: Vec<_> = missed.flat_map(|entry| entry.lines).collect();
    let latest = lines[lines.len().saturating_sub(MOST_LINES)..].join("\n");
    Ok((!lines.is_empty()).then(|| format!("Earlier, outside this conversation:\n{latest}\n\n")))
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
