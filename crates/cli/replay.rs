//! `dungeon replay`

use anyhow::{Result, ensure};
use campaign::{Difference, Replay, Seq, State};
use rules::Lang;
use rust_i18n::t;
use serde::Serialize;

use crate::{
    Options, log,
    output::{BAD, Failed, GOOD, paint},
    progress,
};

#[derive(clap::Args)]
pub struct Args {
    /// Stop after this entry, and show the state there
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    to: Option<u64>,
    /// Leave out the story
    #[arg(long, short)]
    quiet: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    ok: bool,
    #[serde(flatten)]
    replay: &'a Replay,
    #[serde(skip_serializing_if = "Option::is_none")]
    state: Option<&'a State>,
}

pub fn run(Args { to, quiet }: Args, options: &Options) -> Result<()> {
    let campaign = options.campaign();
    let replay = progress::show(|progress| campaign.replay(to.map(Seq), progress))?;
    let (reading, reached) = (campaign.history()?, Seq(replay.replayed + replay.applied));
    let state = to.filter(|_| replay.passed()).map(|_| reading.state_at(reached)).transpose()?;

    let mut parts = Vec::new();
    if !quiet && !options.json {
        parts.push(log::text(&reading.told(reached, usize::MAX)?, reading.lang()));
    }
    parts.extend(state.as_ref().map(serde_json::to_string_pretty).transpose()?);
    parts.push(verdict(&replay, reading.lang()));
    options.report(&Report { ok: replay.passed(), replay: &replay, state: state.as_deref() }, || {
        parts.join("\n\n")
    })?;
    ensure!(replay.passed(), Failed);
    Ok(())
}

fn verdict(Replay { replayed, applied, difference }: &Replay, lang: Lang) -> String {
    let locale = lang.code();
    let mut lines = vec![match difference {
        None => paint(GOOD, t!("replay.same", locale = locale, count = replayed)),
        Some(Difference { seq, what, .. }) => {
            paint(BAD, t!("replay.differs", locale = locale, seq = seq, what = what))
        }
    }];
    if let Some(Difference { recorded, replayed, .. }) = difference {
        for (key, side) in [("replay.recorded", recorded), ("replay.replayed", replayed)] {
            if !side.is_empty() {
                lines.push(format!("{}\n  {}", t!(key, locale = locale), side.join("\n  ")));
            }
        }
    }
    if *applied > 0 {
        lines.push(t!("replay.applied", locale = locale, count = applied).into_owned());
    }
    lines.join("\n")
}
