//! The MCP tools that fight.
