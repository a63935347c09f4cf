//! `dungeon completions`

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

use crate::{Arguments, output};

#[derive(clap::Args)]
pub struct Args {
    /// The shell that will load the script
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub fn run(args: Args) -> Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Arguments::command(), "dungeon", &mut script);
    output::print(String::from_utf8(script)?.trim_end())
}
