//! `dungeon lang`

use anyhow::Result;
use campaign::Command;
use rules::Lang;

use crate::{Options, value};

#[derive(clap::Args)]
pub struct Args {
    /// en or zh-TW
    #[arg(value_name = "L", value_parser = value::language)]
    lang: Lang,
}

pub fn run(Args { lang }: Args, options: &Options) -> Result<()> {
    options.act(Command::SetLanguage { lang })
}
