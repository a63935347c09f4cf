//! `dungeon serve`

use anyhow::Result;
use clap::ValueEnum;
use mcp::{Server, Tool};
use serde_json::json;

use crate::Options;

#[derive(clap::Args)]
pub struct Args {
    /// The servers to offer as one [default: all three]
    #[arg(value_name = "NAME", ignore_case = true)]
    names: Vec<Name>,
    /// Serve Streamable HTTP at /mcp on this loopback address, such as 127.0.0.1:8765
    #[arg(long, value_name = "ADDR")]
    http: Option<String>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Name {
    Dice,
    Combat,
    World,
}

impl Name {
    fn tools(self) -> Vec<Tool> {
        match self {
            Self::Dice => dice_server::tools(),
            Self::Combat => combat_server::tools(),
            Self::World => world_server::tools(),
        }
    }
}

pub fn run(Args { names, http }: Args, options: &Options) -> Result<()> {
    let server = if names.is_empty() { server(options) } else { server_of(&names, options) };
    mcp::block_on(async {
        let Some(address) = http else { return mcp::stdio::serve(server).await };
        let listener = mcp::http::listen(&address).await?;
        let url = format!("http://{}/mcp", listener.local_addr()?);
        options.report(&json!({ "url": url }), || format!("Serving MCP at {url}"))?;
        Ok(mcp::http::serve(listener, mcp::http::router(server)).await?)
    })
}

/// Dice, combat and world as one.
pub fn server(options: &Options) -> Server {
    server_of(Name::value_variants(), options)
}

pub fn tools() -> Vec<Tool> {
    tools_of(Name::value_variants())
}

/// Each tool once and in one order, however the names were given.
fn tools_of(names: &[Name]) -> Vec<Tool> {
    Name::value_variants().iter().filter(|name| names.contains(name)).flat_map(|name| name.tools()).collect()
}

fn server_of(names: &[Name], options: &Options) -> Server {
    let server = Server::new(options.campaign(), tools_of(names));
    // A campaign folder starts the servers apart, under a DM agent that has all this in its own prompt.
    match (names.contains(&Name::Combat), names.contains(&Name::World)) {
        (true, true) => server.with_whole_game(),
        (false, false) => server.with_instructions(dice_server::INSTRUCTIONS),
        _ => server,
    }
}
