//! The `ask_human` tool.

use std::{sync::Arc, time::Duration};

use campaign::{Command, Seq, text::clean};
use mcp::{Answer, Refusal, Result, Tool};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

use crate::{Questions, questions::MOST_WAITING};

/// Time to talk it over, yet short enough that an empty table does not stall the game.
pub const DEFAULT_TIMEOUT: Duration = Duration::from_mins(4);

#[derive(Deserialize, JsonSchema)]
struct Ask {
    question: String,
    /// They may answer in other words
    #[serde(default)]
    choices: Vec<String>,
}

pub fn tools(questions: Arc<Questions>, timeout: Duration) -> Vec<Tool> {
    let description = "Ask a human referee or a second player at the table page, and wait for the answer. \
                       Ask the player at the keyboard in your reply instead.";
    vec![Tool::waits("ask_human", description, move |call, ask| {
        let (questions, call_id) = (questions.clone(), call.id.map(str::to_owned));
        async move { ask_human(&questions, timeout, call_id, ask).await }
    })]
}

async fn ask_human(questions: &Questions, timeout: Duration, call_id: Option<String>, ask: Ask) -> Result {
    let question = clean(&ask.question);
    if question.is_empty() {
        return Err(Refusal::of_field("question", "it is empty. Say what you want to know."));
    }
    let choices = ask.choices.iter().map(|choice| clean(choice)).filter(|it| !it.is_empty()).collect();
    if let Some(call_id) = &call_id
        && let Some(earlier) = questions.campaign().read()?.entry_of_call(call_id)?
    {
        return answered(earlier.seq, earlier.command, &earlier.lines);
    }

    let full = || Refusal::new(format!("{MOST_WAITING} questions are waiting already. Ask later."));
    let mut place = questions.ask(question, choices, call_id).ok_or_else(full)?;
    let Ok(Some(outcome)) = tokio::time::timeout(timeout, place.answer.recv()).await else {
        return Err(Refusal::new(format!(
            "Nobody answered within {} seconds, so the question was withdrawn and nothing changed. \
             Go on without an answer, or ask again.",
            timeout.as_secs()
        )));
    };
    let entry = questions.campaign().read()?.entry(outcome.seq)?;
    answered(entry.seq, entry.command, &[outcome.notices, entry.lines].concat())
}

fn answered(seq: Seq, command: Command, lines: &[String]) -> Result {
    let Command::Consult(consultation) = command else {
        return Err(Refusal::new("The id of this call was used before, for another tool."));
    };
    Ok(Answer::new(lines.join("\n"), &json!({ "seq": seq, "answer": consultation.answer, "lines": lines })))
}
