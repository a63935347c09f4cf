//! `dungeon call`

use anyhow::{Result, anyhow};
use serde_json::Value;

use crate::{Options, output, serve, text_file};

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
        "-" => text_file::standard_input()?,
        _ => text_file::plain(written),
    };
    serde_json::from_str(&json).map_err(|error| {
        anyhow!(
            "{error}. Write JSON, as in '{{\"dice\": \"d20\"}}'. If your shell drops the quotes, pipe it in \
             and give `-`."
        )
    })
}
