//! `dungeon load`

use anyhow::Result;
use campaign::{Campaign, Command};
use serde_json::json;

use crate::{Options, log};

#[derive(clap::Args)]
pub struct Args {
    /// The save to go back to [default: list the saves]
    name: Option<String>,
}

pub fn run(Args { name }: Args, options: &Options) -> Result<()> {
    let Some(name) = name else { return list(options) };
    options.act(Command::Load { name })
}

fn list(options: &Options) -> Result<()> {
    let campaign = Campaign::at(options.game());
    let reading = campaign.read()?;
    let saves = reading.saves()?;
    options.report(&json!({ "saves": saves }), || {
        let key = if saves.is_empty() { "load.none" } else { "load.list" };
        let heading = rust_i18n::t!(key, locale = reading.lang().code()).into_owned();
        let rows = saves.iter().map(|save| format!("{}  {}", log::heading(save.seq, save.time), save.name));
        [heading].into_iter().chain(rows).collect::<Vec<_>>().join("\n")
    })
}
