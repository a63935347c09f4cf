use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdout, Command, Stdio},
};

use serde_json::{Value, json};

use super::rpc;

/// A small MCP client over standard input and output. Dropping it kills the server.
pub struct Client {
    pub server: Child,
    /// The result of `initialize`.
    pub greeting: Value,
    replies: BufReader<ChildStdout>,
    requests_sent: usize,
}

/// The result of a tool call.
#[derive(Debug, PartialEq)]
pub struct Reply {
    pub text: String,
    pub structured: Value,
    pub is_error: bool,
}

impl Client {
    /// Starts the server and says nothing yet.
    pub fn start(command: &mut Command) -> Self {
        let mut server = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let replies = BufReader::new(server.stdout.take().unwrap());
        Self { server, greeting: Value::Null, replies, requests_sent: 0 }
    }

    pub fn connect(command: &mut Command) -> Self {
        let mut client = Self::start(command);
        client.greeting = client.result("initialize", rpc::hello("2025-11-25"));
        client.send_line(&rpc::initialized().to_string());
        client
    }

    pub fn send_line(&mut self, line: &str) {
        self.server.stdin.as_mut().unwrap().write_all(format!("{line}\n").as_bytes()).unwrap();
    }

    /// Sends a request without waiting for its response.
    pub fn send(&mut self, method: &str, params: Value) {
        self.requests_sent += 1;
        self.send_line(&rpc::request(self.requests_sent, method, params).to_string());
    }

    /// The next whole JSON-RPC message, or `None` once the server has gone.
    pub fn receive(&mut self) -> Option<Value> {
        let mut line = String::new();
        self.replies.read_line(&mut line).unwrap();
        line.ends_with('\n').then(|| serde_json::from_str(&line).unwrap())
    }

    /// The whole JSON-RPC response, which may be an error.
    #[track_caller]
    pub fn request(&mut self, method: &str, params: Value) -> Value {
        self.send(method, params);
        self.receive().expect("the server should still be running")
    }

    #[track_caller]
    pub fn result(&mut self, method: &str, params: Value) -> Value {
        let mut response = self.request(method, params);
        assert!(response["error"].is_null(), "{method}: {response}");
        response["result"].take()
    }

    pub fn tools(&mut self) -> Vec<Value> {
        serde_json::from_value(self.result("tools/list", json!({}))["tools"].take()).unwrap()
    }

    /// The bytes of names, descriptions and schemas: all that a model reads of the tools.
    pub fn weight_of_tools(&mut self) -> usize {
        let weight = |tool: &Value| {
            let (name, description, schema) = (&tool["name"], &tool["description"], &tool["inputSchema"]);
            json!({ "name": name, "description": description, "input_schema": schema }).to_string().len()
        };
        self.tools().iter().map(weight).sum()
    }

    #[track_caller]
    pub fn reply(&mut self, tool: &str, arguments: Value) -> Reply {
        Reply::from(self.result("tools/call", json!({ "name": tool, "arguments": arguments })))
    }

    /// The structured result of a call that must succeed.
    #[track_caller]
    pub fn call(&mut self, tool: &str, arguments: Value) -> Value {
        let reply = self.reply(tool, arguments);
        assert!(!reply.is_error, "{tool} was refused: {}", reply.text);
        reply.structured
    }

    /// The text of a call that must be refused.
    #[track_caller]
    pub fn refusal(&mut self, tool: &str, arguments: Value) -> String {
        let reply = self.reply(tool, arguments);
        assert!(reply.is_error, "{tool} was not refused: {}", reply.text);
        reply.text
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.server.kill().unwrap();
        self.server.wait().unwrap();
    }
}

impl From<Value> for Reply {
    fn from(mut result: Value) -> Self {
        Self {
            text: result["content"][0]["text"].as_str().unwrap().to_owned(),
            structured: result["structuredContent"].take(),
            is_error: result["isError"] == true,
        }
    }
}
