//! Starts a server as a host would, and asks for its tools.

use std::{
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Command, Stdio},
    sync::mpsc,
    thread,
    time::Duration,
};

use anyhow::{Context, Result};
use serde_json::{Value, json};

pub const NAMES: [&str; 3] = ["dice", "combat", "world"];
const PATIENCE: Duration = Duration::from_secs(10);

pub fn count_tools(program: &Path, name: &str, game: &Path) -> Result<usize> {
    let mut command = Command::new(program);
    command.args(["serve", name, "--game"]).arg(game);
    let mut server = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let replies = BufReader::new(server.stdout.take().expect("it is piped"));
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut replies = replies.lines().map_while(|line| serde_json::from_str::<Value>(&line.ok()?).ok());
        sender.send(replies.find_map(|reply| reply["result"]["tools"].as_array().map(Vec::len)))
    });

    let client = json!({ "name": "dungeon doctor", "version": env!("CARGO_PKG_VERSION") });
    let hello = json!({ "protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": client });
    let sent = writeln!(
        server.stdin.as_mut().expect("it is piped"),
        "{}\n{}\n{}",
        json!({ "jsonrpc": "2.0", "id": 1, "method": "initialize", "params": hello }),
        json!({ "jsonrpc": "2.0", "method": "notifications/initialized" }),
        json!({ "jsonrpc": "2.0", "id": 2, "method": "tools/list" }),
    );
    let count = receiver.recv_timeout(PATIENCE);
    server.kill()?;
    let status = server.wait()?;
    sent?;
    count?.with_context(|| status.to_string())
}
