use std::{
    io::{self, BufRead, BufReader, Lines, Write},
    net::TcpStream,
    process::{Child, ChildStdout, Command, Stdio},
};

use serde_json::{Value, json};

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
        let name = format!("Mcp-Name: {tool}");
        let routing = ["MCP-Protocol-Version: 2026-07-28", "Mcp-Method: tools/call", &name];
        let meta = json!({
            "io.modelcontextprotocol/protocolVersion": "2026-07-28",
            "io.modelcontextprotocol/clientCapabilities": {},
        });
        let params = json!({ "name": tool, "arguments": arguments, "_meta": meta });
        let call = json!({ "jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params });
        self.post("/mcp", &[headers, &routing].concat(), call)
    }

    /// The header that names a new session of an older client.
    pub fn session(&self) -> String {
        let client = json!({ "name": "test", "version": "0" });
        let hello = json!({ "protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": client });
        let hello = json!({ "jsonrpc": "2.0", "id": 0, "method": "initialize", "params": hello });
        let greeting = whole(self.post("/mcp", &["Host: localhost"], hello));
        let session = greeting.lines().find(|line| line.starts_with("mcp-session-id:")).expect(&greeting);
        let ready = json!({ "jsonrpc": "2.0", "method": "notifications/initialized" });
        whole(self.post("/mcp", &["Host: localhost", session], ready));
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
