//! A [`Server`] in the terms of the Model Context Protocol.

use rmcp::{
    ErrorData, RoleServer, ServerHandler,
    model::{
        CallToolRequestParams, CallToolResponse, CallToolResult, CompleteRequestParams, CompleteResult,
        CompletionInfo, ContentBlock, GetPromptRequestParams, GetPromptResponse, GetPromptResult,
        Implementation, ListPromptsResult, ListResourcesResult, ListToolsResult, PaginatedRequestParams,
        ReadResourceRequestParams, ReadResourceResponse, ReadResourceResult, ServerCapabilities,
        ServerConfig,
    },
    service::RequestContext,
};
use serde_json::{Value, json};

use crate::{Answer, Call, Refusal, Server, Tool, prompts::Prompt, resources::Resource};

/// Where Claude Code puts the id of a call in `_meta`.
const CALL_ID: &str = "claudecode/toolUseId";
/// In bytes. An id goes into the ledger, and a real one has about thirty.
const LONGEST_CALL_ID: usize = 200;

type Context = RequestContext<RoleServer>;
type Page = Option<PaginatedRequestParams>;

impl ServerHandler for Server {
    fn get_info(&self) -> ServerConfig {
        let tools = ServerCapabilities::builder().enable_tools();
        let capabilities = match self.prompts {
            [] => tools.build(),
            _ => tools.enable_resources().enable_prompts().enable_completions().build(),
        };
        let mut info = ServerConfig::new(capabilities)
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
        let id = id.filter(|id| (1..=LONGEST_CALL_ID).contains(&id.len()));
        let arguments = request.arguments.unwrap_or_default().into();
        let call = tool.call(Call { campaign: self.campaign(), id }, arguments);
        let result = context.ct.run_until_cancelled(call).await;
        Ok(tool_result(result.unwrap_or_else(|| Err(Refusal::new("The call was cancelled.")))).into())
    }

    async fn list_resources(&self, _: Page, _: Context) -> Result<ListResourcesResult, ErrorData> {
        Ok(ListResourcesResult::with_all_items(self.resources.iter().map(Resource::definition).collect()))
    }

    async fn read_resource(
        &self,
        ReadResourceRequestParams { uri, .. }: ReadResourceRequestParams,
        _: Context,
    ) -> Result<ReadResourceResponse, ErrorData> {
        let not_found =
            |why: Refusal| ErrorData::resource_not_found(why.to_string(), Some(json!({ "uri": uri })));
        let contents = self.resource(&uri).and_then(|resource| resource.contents(self.campaign()));
        Ok(ReadResourceResult::new(vec![contents.map_err(not_found)?]).into())
    }

    async fn list_prompts(&self, _: Page, _: Context) -> Result<ListPromptsResult, ErrorData> {
        Ok(ListPromptsResult::with_all_items(self.prompts.iter().map(Prompt::definition).collect()))
    }

    async fn get_prompt(
        &self,
        request: GetPromptRequestParams,
        _: Context,
    ) -> Result<GetPromptResponse, ErrorData> {
        let prompt = self.prompt(&request.name).map_err(invalid)?;
        let messages = prompt.messages(self.campaign(), request.arguments.unwrap_or_default());
        Ok(GetPromptResult::new(messages.map_err(invalid)?).into())
    }

    async fn complete(
        &self,
        request: CompleteRequestParams,
        _: Context,
    ) -> Result<CompleteResult, ErrorData> {
        let Some(name) = request.r#ref.as_prompt_name() else { return Ok(CompleteResult::default()) };
        let (prompt, argument) = (self.prompt(name).map_err(invalid)?, request.argument);
        let mut completion = CompletionInfo::default();
        completion.values =
            prompt.complete(self.campaign(), &argument.name, &argument.value).map_err(invalid)?;
        Ok(CompleteResult::new(completion))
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
