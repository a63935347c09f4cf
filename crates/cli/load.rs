//! `dungeon load`

use anyhow::Result;
use campaign::Command;
use serde_json::json;

use crate::{Options, log};

#[derive(clap::Args)]
pub struct Args {
    /// The save to go back to [default: list the saves]
    name: Vec<String>,
}

pub fn run(Args { name }: Args, options: &Options) -> Result<()> {
    if name.is_empty() { list(options) } else { options.act(Command::Load { name: name.join(" ") }) }
}

fn list(options: &Options) -> Result<()> {
    let campaign = options.campaign();
    let reading = campaign.read()?;
    let saves = reading.saves()?;
    options.report(&json!({ "saves": saves }), || {
        let key = if saves.is_empty() { "load.none" } else { "load.list" };
        let heading = rust_i18n::t!(key, locale = reading.lang().code()).into_owned();
        let rows = saves.iter().map(|save| format!("{}  {}", log::heading(save.seq, save.time), save.name));
        [heading].into_iter().chain(rows).collect::<Vec<_>>().join("\n")
    })
}
