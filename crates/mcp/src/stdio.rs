//! MCP over standard input and output.

use anyhow::Result;
use rmcp::{ServiceExt, service::ServerInitializeError, transport::io::stdio_pipes};

use crate::Server;

/// Serves one client until it closes standard input.
pub async fn serve(server: Server) -> Result<()> {
    match server.serve(stdio_pipes()).await {
        // A client may look in and leave without a greeting.
        Err(ServerInitializeError::ConnectionClosed(_)) => {}
        running => drop(running?.waiting().await?),
    }
    Ok(())
}
