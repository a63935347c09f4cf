//! The DM has finished speaking: audit the reply, then keep it or send it back.

use anyhow::Result;
use campaign::{
    Campaign, Entry,
    talk::{self, Remark, Speaker},
    text,
};
use rust_i18n::t;
use serde::Deserialize;

use super::{
    lines_of,
    reply::{Reply, host_shows_messages},
    turn::{self, Mark, Turn},
};
use crate::audit::{self, Fault, Finding};

/// More would bury the point, and each ticket costs a search.
const MOST_FINDINGS: usize = 6;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Stop {
    prompt_id: Option<String>,
    last_assistant_message: String,
    #[serde(rename = "stop_hook_active")]
    was_sent_back: bool,
}

pub fn review(
    campaign: &Campaign,
    Stop { prompt_id, last_assistant_message, was_sent_back }: Stop,
) -> Result<Reply> {
    let reading = campaign.history()?;
    let (seq, locale) = (reading.seq(), reading.lang().code());
    let turn @ Turn { begun, shown, .. } = Turn::read(campaign)?;
    let said =
        turn.said(prompt_id.as_deref(), Remark { seq, speaker: Speaker::Dm, text: last_assistant_message });
    if turn.judged.is_some() && turn.judged == prompt_id {
        return Ok(Reply::default());
    }

    let entries = turn::entries_after(&reading, begun)?;
    let hidden = entries.iter().filter(|entry| entry.seq > shown || !host_shows_messages());
    let unseen: Vec<_> = hidden.flat_map(|entry| unquoted_rolls(entry, &said)).collect();
    let reply = if was_sent_back { &said[said.len() - 1..] } else { &said[..] };
    let words: Vec<_> = reply.iter().map(|message| message.text.as_str()).collect();
    let findings = audit::against_ledger(&words.join("\n\n"), &reading, &entries, MOST_FINDINGS);

    let not_shown = unseen.iter().map(|line| t!("audit.unseen", locale = locale, line = line).into_owned());
    let report: Vec<_> = findings.iter().map(|finding| describe(finding, locale)).chain(not_shown).collect();
    if findings.is_empty() {
        let mut spoken = reply.iter().filter(|message| !message.text.trim().is_empty());
        spoken.try_for_each(|message| talk::append(campaign.dir(), message))?;
    }
    if report.is_empty() || was_sent_back {
        Turn::begin(campaign, seq)?;
    } else {
        Turn::mark(campaign, &Mark::Shown(seq))?;
    }
    let alarm = |heading| Reply::show(format!("{}\n- {}", t!(heading, locale = locale), report.join("\n- ")));
    Ok(match (report.is_empty(), was_sent_back) {
        (true, _) => Reply::default(),
        (false, true) => alarm("audit.still_wrong"),
        (false, false) => alarm("audit.found").tell_dm("Stop", orders(&findings, &unseen, locale)),
    })
}

/// What the DM is sent back to do. The player reads this too.
fn orders(findings: &[Finding], unseen: &[String], locale: &str) -> String {
    let mut orders = Vec::new();
    if !findings.is_empty() {
        let words: Vec<_> = findings.iter().map(|finding| quoted(finding, locale)).collect();
        orders.push(t!("audit.retell", locale = locale, words = words.join(" ")).into_owned());
    }
    if !unseen.is_empty() {
        orders.push(format!("{}\n{}", t!("audit.quote", locale = locale), unseen.join("\n")));
    }
    orders.join("\n")
}

/// The lines of an entry that hold a roll whose ticket the DM did not quote.
fn unquoted_rolls(entry: &Entry, said: &[Remark]) -> impl Iterator<Item = String> {
    let tickets = entry.rolls.iter().map(|roll| roll.ticket.to_string());
    let unquoted: Vec<_> = tickets.filter(|ticket| !said.iter().any(|it| it.text.contains(ticket))).collect();
    lines_of(entry).filter(move |line| unquoted.iter().any(|ticket| line.contains(ticket)))
}

fn describe(finding: &Finding, locale: &str) -> String {
    let (key, total) = match finding.fault {
        Fault::UnknownTicket => ("audit.unknown_ticket", 0),
        Fault::AlteredTicket { real_total } => ("audit.altered_ticket", real_total),
        Fault::OldTicket => ("audit.old_ticket", 0),
        Fault::Roll => ("audit.roll", 0),
        Fault::Damage => ("audit.damage", 0),
        Fault::Healing => ("audit.healing", 0),
        Fault::Hit => ("audit.hit", 0),
        Fault::Critical => ("audit.critical", 0),
    };
    t!(key, locale = locale, words = quoted(finding, locale), total = total).into_owned()
}

/// Cleaning also takes the colon from a ticket, so a false one is never shown as if it were real.
fn quoted(finding: &Finding, locale: &str) -> String {
    let words: String = text::clean(&finding.words).chars().take(60).collect();
    t!("audit.words", locale = locale, words = words).into_owned()
}
