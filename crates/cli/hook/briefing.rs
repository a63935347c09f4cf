//! What the DM is told of the campaign: as a session opens, and after play that it did not see.

use anyhow::Result;
use campaign::{
    Campaign, ErrorKind, Reading, Seq,
    talk::{self, Remark, Speaker},
};
use rust_i18n::t;

use super::{
    reply::{Reply, host_shows_messages},
    turn::{self, Mark, Turn},
};
use crate::{
    Options,
    kit::{Kit, Standing},
};

pub fn open_session(campaign: &Campaign, source: &str) -> Result<Reply> {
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
pub fn briefing(campaign: &Campaign) -> Result<String> {
    let reading = campaign.read()?;
    let quoting = if host_shows_messages() {
        ""
    } else {
        "\nThis host hides the engine's lines. Open each reply by quoting every line that has a ticket, exactly."
    };
    Ok(format!("The engine's note. Language: {}.{quoting}\n{}", reading.lang().code(), reading.recap()?))
}

pub fn hear_player(campaign: &Campaign, text: String) -> Result<Reply> {
    let reading = campaign.history()?;
    let news = catch_up(campaign, &reading, reading.seq())?;
    talk::append(campaign.dir(), &Remark { seq: reading.seq(), speaker: Speaker::Player, text })?;
    let Some(news) = news else { return Ok(Reply::default()) };
    Ok(Reply::default().tell_dm("UserPromptSubmit", news + &briefing(campaign)?))
}

/// Opens a turn after entry `last`. Returns word of any play without the DM, in a shell or the console.
pub fn catch_up(campaign: &Campaign, reading: &Reading, last: Seq) -> Result<Option<String>> {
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
