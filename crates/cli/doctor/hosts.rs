//! The configuration of MCP hosts other than Claude Code. They start in a folder of their own
//! and often with a bare `PATH`, so both paths are absolute.

use std::path::Path;

use anyhow::Result;
use serde_json::json;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Host {
    ClaudeDesktop,
    Codex,
    Cursor,
    Gemini,
    Vscode,
}

impl Host {
    pub fn file(self) -> &'static str {
        match self {
            Self::ClaudeDesktop => "claude_desktop_config.json",
            Self::Codex => "~/.codex/config.toml",
            Self::Cursor => ".cursor/mcp.json",
            Self::Gemini => ".gemini/settings.json",
            Self::Vscode => ".vscode/mcp.json",
        }
    }

    pub fn configuration(self, program: &Path, game: &Path) -> Result<String> {
        let (program, game) = (serde_json::to_value(program)?, serde_json::to_value(game)?);
        let mut server = json!({ "command": program, "args": ["serve", "--game", game] });
        Ok(match self {
            Self::Codex => toml::to_string(&json!({ "mcp_servers": { "dungeon": server } }))?,
            Self::Vscode => {
                server["type"] = "stdio".into();
                format!("{:#}", json!({ "servers": { "dungeon": server } }))
            }
            Self::ClaudeDesktop | Self::Cursor | Self::Gemini => {
                format!("{:#}", json!({ "mcpServers": { "dungeon": server } }))
            }
        })
    }
}
