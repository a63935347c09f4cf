//! `dungeon undo`

use anyhow::Result;
use campaign::Command;

use crate::{Options, value};

#[derive(clap::Args)]
pub struct Args {
    /// How many actions to take back
    #[arg(value_name = "N", default_value_t = 1, value_parser = value::count)]
    count: u32,
}

pub fn run(Args { count }: Args, options: &Options) -> Result<()> {
    options.act(Command::Undo { count })
}
