//! The MCP tools that fight.

pub fn tools() -> Vec<mcp::Tool> {
    Vec::new()
}
