//! The MCP tools that roll dice and give their odds.
