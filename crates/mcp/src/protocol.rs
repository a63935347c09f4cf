//! A [`Server`] in the terms of the Model Context Protocol.

use rmcp::{
    ErrorData, RoleServer, ServerHandler,
    model::{
        CallToolRequestParams, CallToolResponse, CallToolResult, ContentBlock, Implementation,
        ListToolsResult, PaginatedRequestParams, ServerCapabilities, ServerConfig,
    },
    service::RequestContext,
};
use serde_json::Value;

use crate::{Answer, Refusal, Server, Tool};

/// Where Claude Code puts the id of a call in `_meta`.
const CALL_ID: &str = "claudecode/toolUseId";
/// In bytes. An id goes into the ledger, and a real one has about thirty.
const LONGEST_CALL_ID: usize = 200;

type Context = RequestContext<RoleServer>;
type Page = Option<PaginatedRequestParams>;

impl ServerHandler for Server {
    fn get_info(&self) -> ServerConfig {
        let mut info = ServerConfig::new(ServerCapabilities::builder().enable_tools().build())
            .with_server_info(Implementation::new("dungeon", env!("CARGO_PKG_VERSION")));
        info.instructions = self.instructions.map(str::to_owned);
        info
    }

    async fn list_tools(&self, _: Page, _: Context) -> Result<ListToolsResult, ErrorData> {
        Ok(ListToolsResult::with_all_items(self.tools().iter().map(Tool::definition).collect()))
    }

    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        context: Context,
    ) -> Result<CallToolResponse, ErrorData> {
        let tool = self.tool(&request.name).map_err(invalid)?;
        let id = context.meta.get(CALL_ID).and_then(Value::as_str);
        let id = id.filter(|id| (1..=LONGEST_CALL_ID).contains(&id.len())).map(str::to_owned);
        let call = tool.call(self.campaign(), id, request.arguments.unwrap_or_default().into());
        let result = context.ct.run_until_cancelled(call).await;
        Ok(tool_result(result.unwrap_or_else(|| Err(Refusal::new("The call was cancelled.")))).into())
    }
}

fn tool_result(result: crate::Result) -> CallToolResult {
    match result {
        Ok(Answer { text, structured }) => {
            let mut result = CallToolResult::success(vec![ContentBlock::text(text)]);
            result.structured_content = Some(structured);
            result
        }
        Err(refusal) => CallToolResult::error(vec![ContentBlock::text(refusal.to_string())]),
    }
}

fn invalid(refusal: Refusal) -> ErrorData {
    ErrorData::invalid_params(refusal.to_string(), None)
}
