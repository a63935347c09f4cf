//! A list of tools over one campaign.

use std::sync::Arc;

use campaign::Campaign;
use serde_json::Value;

use crate::{
    Call, DM_INSTRUCTIONS, Refusal, Result, Tool,
    answer::quote,
    block_on,
    prompts::{PROMPTS, Prompt},
    resources::{RESOURCES, Resource},
};

#[derive(Clone)]
pub struct Server {
    campaign: Arc<Campaign>,
    tools: Arc<[Tool]>,
    pub(crate) instructions: Option<&'static str>,
    pub(crate) resources: &'static [Resource],
    pub(crate) prompts: &'static [Prompt],
}

impl Server {
    pub fn new(campaign: impl Into<Arc<Campaign>>, tools: Vec<Tool>) -> Self {
        Self {
            campaign: campaign.into(),
            tools: tools.into(),
            instructions: None,
            resources: &[],
            prompts: &[],
        }
    }

    /// Words that a host puts before its model when it connects.
    pub fn with_instructions(self, instructions: &'static str) -> Self {
        Self { instructions: Some(instructions), ..self }
    }

    /// With all that a host needs to run a game though it has none of our agents and skills.
    pub fn with_whole_game(self) -> Self {
        Self { resources: RESOURCES, prompts: PROMPTS, ..self.with_instructions(DM_INSTRUCTIONS) }
    }

    pub fn campaign(&self) -> &Arc<Campaign> {
        &self.campaign
    }

    pub(crate) fn tools(&self) -> &[Tool] {
        &self.tools
    }

    pub fn tool(&self, name: &str) -> Result<&Tool> {
        pick("tool", &self.tools, name, |tool| tool.name)
    }

    pub(crate) fn resource(&self, uri: &str) -> Result<&Resource> {
        pick("resource", self.resources, uri, |resource| resource.uri)
    }

    pub(crate) fn prompt(&self, name: &str) -> Result<&Prompt> {
        pick("prompt", self.prompts, name, |prompt| prompt.name)
    }

    /// Calls a tool with no client in between, for the shell and the console.
    pub fn call_blocking(&self, name: &str, arguments: Value) -> Result {
        block_on(self.tool(name)?.call(Call { campaign: &self.campaign, id: None }, arguments))
    }
}

fn pick<'a, T>(kind: &str, offered: &'a [T], wanted: &str, name: fn(&T) -> &str) -> Result<&'a T> {
    offered.iter().find(|offer| name(offer) == wanted).ok_or_else(|| {
        let names = offered.iter().map(name).collect::<Vec<_>>().join(", ");
        Refusal::new(format!("There is no {kind} {}. The {kind}s are {names}.", quote(wanted)))
    })
}
