//! The least that a durable tool can cost: an empty MCP call, and one synced append.

use std::{env, fs::File, io::Write, process::Command};

use rmcp::{
    ErrorData, RoleServer, ServerHandler, ServiceExt,
    model::{CallToolRequestParams, CallToolResponse, CallToolResult, ContentBlock},
    service::RequestContext,
    transport::io::stdio_pipes,
};

use crate::support::{Client, Folder};

/// About as long as a roll's entry in the ledger.
const LINE: [u8; 300] = [b'.'; 300];

struct Floor(File);

impl ServerHandler for Floor {
    async fn call_tool(
        &self,
        _: CallToolRequestParams,
        _: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        (&self.0).write_all(&LINE).and_then(|()| self.0.sync_data()).unwrap();
        Ok(CallToolResult::success(vec![ContentBlock::text("")]).into())
    }
}

pub fn serve() {
    let floor = Floor(File::options().create(true).append(true).open("floor").unwrap());
    mcp::block_on(async { floor.serve(stdio_pipes()).await.unwrap().waiting().await.unwrap() });
}

pub fn connect(folder: &Folder) -> Client {
    Client::connect(Command::new(env::current_exe().unwrap()).arg("--floor").current_dir(folder.path()))
}
