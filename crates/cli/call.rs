//! `dungeon call`

use std::io;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::{Options, output, serve};

#[derive(clap::Args)]
pub struct Args {
    /// A tool of the dice, combat or world server
    tool: String,
    /// Its arguments as a JSON object, or `-` to read them from standard input
    #[arg(id = "arguments", value_name = "JSON", default_value = "{}", value_parser = read_arguments)]
    arguments: Value,
    /// Print the result's text in place of its JSON
    #[arg(long, conflicts_with = "json")]
    text: bool,
}

pub fn run(Args { tool, arguments, text }: Args, options: &Options) -> Result<()> {
    let answer = serve::server(options).call_blocking(&tool, arguments)?;
    output::print(if text { answer.text } else { answer.structured.to_string() })
}

fn read_arguments(written: &str) -> Result<Value> {
    let json = match written {
        "-" => io::read_to_string(io::stdin()).context("standard input is not UTF-8 text")?,
        _ => written.to_owned(),
    };
    serde_json::from_str(json.trim_start_matches('\u{feff}')).map_err(|error| {
        anyhow::anyhow!(
            "{error}. Write JSON, as in '{{\"dice\": \"d20\"}}'. If your shell drops the quotes, pipe it in \
             and give `-`."
        )
    })
}
