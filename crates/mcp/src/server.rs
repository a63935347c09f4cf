//! A list of tools over one campaign.

use std::sync::Arc;

use campaign::Campaign;
use serde_json::Value;

use crate::{Refusal, Result, Tool, answer::quote, block_on};

#[derive(Clone)]
pub struct Server {
    campaign: Arc<Campaign>,
    tools: Arc<[Tool]>,
    pub(crate) instructions: Option<&'static str>,
}

impl Server {
    pub fn new(campaign: impl Into<Arc<Campaign>>, tools: Vec<Tool>) -> Self {
        Self { campaign: campaign.into(), tools: tools.into(), instructions: None }
    }

    /// Words that a host puts before its model when it connects.
    pub fn with_instructions(self, instructions: &'static str) -> Self {
        Self { instructions: Some(instructions), ..self }
    }

    pub fn campaign(&self) -> &Arc<Campaign> {
        &self.campaign
    }

    pub fn tools(&self) -> &[Tool] {
        &self.tools
    }

    pub fn tool(&self, name: &str) -> Result<&Tool> {
        self.tools.iter().find(|tool| tool.name == name).ok_or_else(|| {
            let names: Vec<&str> = self.tools.iter().map(|tool| tool.name).collect();
            Refusal::new(format!("There is no tool {}. The tools are {}.", quote(name), names.join(", ")))
        })
    }

    /// Calls a tool with no client in between, for the shell and the console.
    pub fn call_blocking(&self, name: &str, arguments: Value) -> Result {
        block_on(self.tool(name)?.call(&self.campaign, None, arguments))
    }
}
