//! `dungeon save`

use anyhow::Result;
use campaign::Command;

use crate::Options;

#[derive(clap::Args)]
pub struct Args {
    /// What to call this moment; a name that is used again means the newer save
    #[arg(default_value = "quick")]
    name: Vec<String>,
}

pub fn run(Args { name }: Args, options: &Options) -> Result<()> {
    options.act(Command::Save { name: name.join(" ") })
}
