//! `dungeon verify`

use anyhow::{Result, ensure};
use campaign::Verification;
use rust_i18n::t;
use serde::Serialize;

use crate::{
    Options,
    output::{BAD, Failed, GOOD, paint},
    progress,
};

#[derive(Serialize)]
struct Report<'a> {
    ok: bool,
    #[serde(flatten)]
    report: &'a Verification,
}

pub fn run(options: &Options) -> Result<()> {
    let campaign = options.campaign();
    let report = progress::show(|progress| campaign.verify(progress))?;
    options.report(&Report { ok: report.passed(), report: &report }, || {
        let Verification { entries, hash, problems, notes, .. } = &report;
        let mut lines: Vec<_> = problems.iter().map(|problem| paint(BAD, problem)).collect();
        if report.passed() {
            let locale = campaign.lang().code();
            lines.push(paint(GOOD, t!("verify.sound", locale = locale, entries = entries, hash = hash)));
        }
        [&lines[..], notes].concat().join("\n")
    })?;
    ensure!(report.passed(), Failed);
    Ok(())
}
