//! The messages of MCP, the same on either transport.

use serde_json::{Value, json};

/// The first protocol that needs no handshake.
pub const SESSIONLESS: &str = "2026-07-28";

pub fn request(id: usize, method: &str, params: Value) -> Value {
    json!({ "jsonrpc": "2.0", "id": id, "method": method, "params": params })
}

/// The parameters of `initialize`.
pub fn hello(protocol: &str) -> Value {
    json!({ "protocolVersion": protocol, "capabilities": {}, "clientInfo": { "name": "test", "version": "0" } })
}

pub fn initialized() -> Value {
    json!({ "jsonrpc": "2.0", "method": "notifications/initialized" })
}

/// The `_meta` that takes the place of a handshake.
pub fn sessionless_meta() -> Value {
    json!({
        "io.modelcontextprotocol/protocolVersion": SESSIONLESS,
        "io.modelcontextprotocol/clientCapabilities": {},
    })
}
