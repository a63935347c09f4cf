//! `dungeon serve --http`

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    process::{Child, Stdio},
};

use serde_json::{Value, json};

use crate::support::Folder;

struct Listening {
    server: Child,
    address: String,
    folder: Folder,
}

impl Listening {
    fn start() -> Self {
        let folder = Folder::empty();
        let mut command = folder.command(&["serve", "--http", "127.0.0.1:0"]);
        let mut server = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut greeting = String::new();
        BufReader::new(server.stdout.take().unwrap()).read_line(&mut greeting).unwrap();
        Self { server, address: greeting.split('/').nth(2).unwrap().to_owned(), folder }
    }

    /// The whole response, with its status line and headers.
    fn post(&self, headers: &[&str], message: Value) -> String {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        let (headers, body) = (headers.join("\r\n"), message.to_string());
        let request = format!(
            "POST /mcp HTTP/1.1\r\n{headers}\r\nAccept: application/json, text/event-stream\r\n\
             Content-Type: application/json\r\nContent-Length: {}\r\nConnection: close\r\n\r\n{body}",
            body.len()
        );
        stream.write_all(request.as_bytes()).unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        response
    }

    fn roll_without_a_session(&self, headers: &[&str]) -> String {
        let routing = ["MCP-Protocol-Version: 2026-07-28", "Mcp-Method: tools/call", "Mcp-Name: roll"];
        let mut call = roll();
        call["params"]["_meta"] = json!({
            "io.modelcontextprotocol/protocolVersion": "2026-07-28",
            "io.modelcontextprotocol/clientCapabilities": {},
        });
        self.post(&[headers, &routing].concat(), call)
    }
}

impl Drop for Listening {
    fn drop(&mut self) {
        self.server.kill().unwrap();
        self.server.wait().unwrap();
    }
}

fn roll() -> Value {
    let params = json!({ "name": "roll", "arguments": { "dice": "7d1" } });
    json!({ "jsonrpc": "2.0", "id": 2, "method": "tools/call", "params": params })
}

#[test]
fn a_client_of_2026_rolls_in_one_request() {
    let response =
        Listening::start().roll_without_a_session(&["Host: localhost", "Origin: http://localhost:6274"]);
    assert!(response.contains(r#""total":7"#), "{response}");
}

#[test]
fn an_older_client_rolls_in_a_session() {
    let server = Listening::start();
    let client = json!({ "name": "test", "version": "0" });
    let hello = json!({ "protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": client });
    let greeting = server.post(
        &["Host: localhost"],
        json!({ "jsonrpc": "2.0", "id": 1, "method": "initialize", "params": hello }),
    );
    let session = greeting.lines().find(|line| line.starts_with("mcp-session-id:")).expect(&greeting);
    let headers = ["Host: localhost", session];
    server.post(&headers, json!({ "jsonrpc": "2.0", "method": "notifications/initialized" }));
    let response = server.post(&headers, roll());
    assert!(response.contains(r#""total":7"#), "{response}");
}

#[test]
fn a_foreign_host_or_origin_is_refused_and_rolls_nothing() {
    let server = Listening::start();
    for headers in [&["Host: evil.example"][..], &["Host: localhost", "Origin: https://evil.example"]] {
        assert!(server.roll_without_a_session(headers).starts_with("HTTP/1.1 403"), "{headers:?}");
    }
    assert!(!server.folder.game().exists());
}

#[test]
fn an_address_that_others_could_reach_is_refused_with_the_reason() {
    assert!(
        Folder::empty().run(&["serve", "--http", "0.0.0.0:0"]).refused().contains("not a loopback address")
    );
}

#[test]
fn a_port_in_use_is_named() {
    let first = Listening::start();
    assert!(first.folder.run(&["serve", "--http", &first.address]).refused().contains(&first.address));
}
