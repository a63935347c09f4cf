//! What the MCP servers share: schemas, arguments, errors and transports.
