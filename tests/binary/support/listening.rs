use std::{
    io::{self, BufRead, BufReader, Lines, Write},
    net::TcpStream,
    process::{Child, ChildStdout, Command, Stdio},
};

use serde_json::{Value, json};

use super::rpc;

/// A command that serves HTTP, on a free port of loopback. Dropping it kills the server.
pub struct Listening {
    pub server: Child,
    /// What it prints after its address.
    pub terminal: Lines<BufReader<ChildStdout>>,
    pub address: String,
}

impl Listening {
    pub fn start(command: &mut Command) -> Self {
        command.args(["--json", "--http", "127.0.0.1:0"]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut server = command.spawn().unwrap();
        let mut terminal = BufReader::new(server.stdout.take().unwrap()).lines();
        let greeting: Value = serde_json::from_str(&terminal.next().unwrap().unwrap()).unwrap();
        let address = greeting["url"].as_str().unwrap().split('/').nth(2).unwrap().to_owned();
        Self { server, terminal, address }
    }

    /// HTTP/1.0, so that the response comes in one piece.
    pub fn send(&self, request: &str, headers: &[&str], body: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        let (headers, length) = (headers.join("\r\n"), body.len());
        let request = format!("{request} HTTP/1.0\r\n{headers}\r\nContent-Length: {length}\r\n\r\n{body}");
        stream.write_all(request.as_bytes()).unwrap();
        stream
    }

    pub fn get(&self, path: &str) -> String {
        whole(self.send(&format!("GET {path}"), &["Host: localhost"], ""))
    }

    pub fn post(&self, path: &str, headers: &[&str], body: Value) -> TcpStream {
        let kinds = ["Content-Type: application/json", "Accept: application/json, text/event-stream"];
        self.send(&format!("POST {path}"), &[headers, &kinds].concat(), &body.to_string())
    }

    /// Calls a tool as a client of 2026, which has no session.
    pub fn call(&self, headers: &[&str], tool: &str, arguments: Value) -> TcpStream {
        self.call_with_id(None, headers, tool, arguments)
    }

    /// The same, under the id that Claude Code gives a call.
    pub fn call_with_id(
        &self,
        id: Option<&str>,
        headers: &[&str],
        tool: &str,
        arguments: Value,
    ) -> TcpStream {
        let (protocol, name) =
            (format!("MCP-Protocol-Version: {}", rpc::SESSIONLESS), format!("Mcp-Name: {tool}"));
        let routing = [&protocol, "Mcp-Method: tools/call", &name];
        let mut meta = rpc::sessionless_meta();
        if let Some(id) = id {
            meta["claudecode/toolUseId"] = id.into();
        }
        let params = json!({ "name": tool, "arguments": arguments, "_meta": meta });
        self.post("/mcp", &[headers, &routing].concat(), rpc::request(1, "tools/call", params))
    }

    /// Calls a tool as an older client, in a [`Self::session`].
    pub fn call_in(&self, session: &str, request: usize, tool: &str, arguments: Value) -> TcpStream {
        let params = json!({ "name": tool, "arguments": arguments });
        self.post("/mcp", &["Host: localhost", session], rpc::request(request, "tools/call", params))
    }

    /// The header that names a new session of an older client.
    pub fn session(&self) -> String {
        let hello = rpc::request(0, "initialize", rpc::hello("2025-06-18"));
        let greeting = whole(self.post("/mcp", &["Host: localhost"], hello));
        let session = greeting.lines().find(|line| line.starts_with("mcp-session-id:")).expect(&greeting);
        whole(self.post("/mcp", &["Host: localhost", session], rpc::initialized()));
        session.to_owned()
    }
}

impl Drop for Listening {
    fn drop(&mut self) {
        self.server.kill().unwrap();
        self.server.wait().unwrap();
    }
}

/// A response, with its status line and headers.
pub fn whole(response: TcpStream) -> String {
    io::read_to_string(response).unwrap()
}
