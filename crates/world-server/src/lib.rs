//! The MCP tools that explore, trade, rest and remember.

pub fn tools() -> Vec<mcp::Tool> {
    Vec::new()
}
