//! The MCP tools that explore, trade, rest and remember.
