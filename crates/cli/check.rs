//! `dungeon check`

use anyhow::{Result, ensure};
use campaign::text::clean;
use serde_json::json;
use world::check::{Gravity, check};

use crate::output::{BAD, Failed, GOOD, paint};
use crate::{Options, adventures};

#[derive(clap::Args)]
pub struct Args {
    /// The folder of an adventure, or the name of one that is built in
    #[arg(value_hint = clap::ValueHint::DirPath)]
    adventure: String,
}

pub fn run(Args { adventure }: Args, options: &Options) -> Result<()> {
    let findings = check(&adventures::sources(&adventure)?, srd::compendium()).findings;
    let errors = findings.iter().filter(|finding| finding.kind == Gravity::Error).count();
    let warnings = findings.len() - errors;
    options.report(&json!({ "errors": errors, "warnings": warnings, "findings": findings }), || {
        let lines: String = findings.iter().map(|finding| clean(&finding.to_string()) + "\n").collect();
        lines
            + &paint(if errors == 0 { GOOD } else { BAD }, format!("errors: {errors}, warnings: {warnings}"))
    })?;
    ensure!(errors == 0, Failed);
    Ok(())
}
