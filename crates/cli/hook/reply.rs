//! What a hook can say to Claude Code.

use std::{env, fmt::Display};

use campaign::text;
use serde_json::{Map, Value, json};

/// The terminal shows a hook's messages. Editors and the desktop app drop some.
pub fn host_shows_messages() -> bool {
    env::var("CLAUDE_CODE_ENTRYPOINT").ok().is_none_or(|host| host.ends_with("cli"))
}

/// Says nothing by default, and leaves out every empty text.
#[derive(Default)]
pub struct Reply(Map<String, Value>);

impl Reply {
    /// Shown to the player. The model never sees it.
    pub fn show(text: impl Display) -> Self {
        let text = text.to_string();
        if text.trim().is_empty() { Self::default() } else { Self::default().with("systemMessage", text) }
    }

    /// The host puts words of its own in front, so these begin on a new line. Each roll goes under its story.
    pub fn show_lines(lines: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let lay_out = |line: &str| match text::workings(line) {
            (story, Some(dice)) => format!("\n{story}\n    {}", dice.replace("; ", "\n    ")),
            (story, None) => format!("\n{story}"),
        };
        Self::show(lines.into_iter().map(|line| lay_out(line.as_ref())).collect::<String>())
    }

    /// Answers a command of the player's with no request to the model.
    pub fn answer(text: impl Display) -> Self {
        Self::default().with("continue", false).with("stopReason", format!("\n{text}"))
    }

    /// Refuses a tool, and tells the player and the model alike.
    pub fn deny(reason: impl Display) -> Self {
        let decision = json!({
            "hookEventName": "PreToolUse",
            "permissionDecision": "deny",
            "permissionDecisionReason": reason.to_string(),
        });
        Self::show(reason).with("hookSpecificOutput", decision)
    }

    /// In answer to `Stop`, this also makes the model go on.
    pub fn tell_dm(self, event: &str, note: impl Display) -> Self {
        let note = note.to_string();
        if note.is_empty() {
            return self;
        }
        self.with("hookSpecificOutput", json!({ "hookEventName": event, "additionalContext": note }))
    }

    pub fn json(self) -> Option<Value> {
        (!self.0.is_empty()).then_some(Value::Object(self.0))
    }

    fn with(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.0.insert(key.to_owned(), value.into());
        self
    }
}
