//! The DM has finished speaking: audit the reply, then keep it or send it back.

use anyhow::Result;
use campaign::{
    Campaign, Entry,
    talk::{self, Remark, Speaker},
    text,
};
use rust_i18n::t;

use super::{
    host_shows_messages, lines_of,
    reply::Reply,
    turn::{self, Mark, Turn},
};
use crate::audit::{self, Fault, Finding};

/// More would bury the point, and each ticket costs a search.
const MOST_FINDINGS: usize = 6;

pub fn review(campaign: &Campaign, last_message: String, was_sent_back: bool) -> Result<Reply> {
    let reading = campaign.history()?;
    let (seq, locale) = (reading.seq(), reading.lang().code());
    let Turn { begun, shown, mut said, judging } = Turn::read(campaign)?;
    if judging {
        Turn::begin(campaign, seq)?;
        return Ok(Reply::default());
    }
    // The host may stop before it has displayed all of the last message.
    said.pop_if(|message| last_message.trim().starts_with(message.text.trim()));
    said.push(Remark { seq, speaker: Speaker::Dm, text: last_message });

    let entries = turn::entries_after(&reading, begun)?;
    let hidden = entries.iter().filter(|entry| entry.seq > shown || !host_shows_messages());
    let unseen: Vec<_> = hidden.flat_map(|entry| unquoted_rolls(entry, &said)).collect();
    let reply = if was_sent_back { &said[said.len() - 1..] } else { &said[..] };
    let words: Vec<_> = reply.iter().map(|message| message.text.as_str()).collect();
    let findings = audit::against_ledger(&words.join("\n\n"), &reading, &entries, MOST_FINDINGS);

    let mut report: Vec<_> = findings.iter().map(|finding| describe(finding, locale)).collect();
    report.extend(unseen.iter().map(|line| t!("audit.unseen", locale = locale, line = line).into_owned()));
    if findings.is_empty() {
        let mut spoken = reply.iter().filter(|message| !message.text.trim().is_empty());
        spoken.try_for_each(|message| talk::append(campaign.dir(), message))?;
    }
    if report.is_empty() || was_sent_back {
        Turn::begin(campaign, seq)?;
    } else {
        Turn::mark(campaign, &Mark::Shown(seq))?;
    }
    let report = report.iter().map(|line| format!("\n- {line}")).collect::<String>();
    Ok(match (report.is_empty(), was_sent_back) {
        (true, _) => Reply::default(),
        (false, true) => Reply::show(format!("{}{report}", t!("audit.still_wrong", locale = locale))),
        (false, false) => {
            let order = t!(if findings.is_empty() { "audit.quote" } else { "audit.retell" }, locale = locale);
            Reply::show(format!("{}{report}", t!("audit.found", locale = locale)))
                .send_back(format!("{order}{report}"))
        }
    })
}

/// The lines of an entry that hold a roll whose ticket the DM did not quote.
fn unquoted_rolls(entry: &Entry, said: &[Remark]) -> impl Iterator<Item = String> {
    let tickets = entry.rolls.iter().map(|roll| roll.ticket.to_string());
    let unquoted: Vec<_> = tickets.filter(|ticket| !said.iter().any(|it| it.text.contains(ticket))).collect();
    lines_of(entry).filter(move |line| unquoted.iter().any(|ticket| line.contains(ticket)))
}

fn describe(Finding { fault, words }: &Finding, locale: &str) -> String {
    let quoted: String = text::clean(words).chars().take(60).collect();
    match fault {
        Fault::UnknownTicket => t!("audit.unknown_ticket", locale = locale, words = words),
        Fault::AlteredTicket { real_total } => {
            t!("audit.altered_ticket", locale = locale, words = words, total = real_total)
        }
        Fault::OldTicket => t!("audit.old_ticket", locale = locale, words = words),
        Fault::Roll => t!("audit.roll", locale = locale, words = quoted),
        Fault::Damage => t!("audit.damage", locale = locale, words = quoted),
        Fault::Healing => t!("audit.healing", locale = locale, words = quoted),
        Fault::Hit => t!("audit.hit", locale = locale, words = quoted),
        Fault::Critical => t!("audit.critical", locale = locale, words = quoted),
    }
    .into_owned()
}
