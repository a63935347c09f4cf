//! The MCP tools that roll dice and give their odds.

mod chances;

use campaign::{Command, Outcome};
use dice::Expression;
use mcp::{Answer, Call, Refusal, Result, Tool};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use chances::Chances;

rust_i18n::i18n!("locales", fallback = "en");

/// For the model of a host that has this server alone.
pub const INSTRUCTIONS: &str = "Never make up a roll. Quote a roll's line exactly, with its [R:…] ticket.";

pub fn tools() -> Vec<Tool> {
    vec![
        Tool::acts(
            "roll",
            "Roll dice and log the roll. Changes nothing else: no hit, damage or check.",
            roll,
        ),
        Tool::reads(
            "odds",
            "Exact min, max and mean of dice, and the chance of at_least. Rolls nothing.",
            odds,
        ),
    ]
}

#[derive(Deserialize, JsonSchema)]
struct Roll {
    /// d20+2, 4d6kh3, d20 adv
    dice: String,
    /// Shown to the player
    purpose: Option<String>,
}

#[derive(Serialize)]
struct RollResult<'a> {
    total: i64,
    ticket: String,
    #[serde(flatten)]
    outcome: &'a Outcome,
}

#[derive(Deserialize, JsonSchema)]
struct Odds {
    dice: String,
    at_least: Option<i64>,
}

fn roll(call: Call, Roll { dice, purpose }: Roll) -> Result {
    Expression::parse(&dice).map_err(|error| bad_dice(&call, &error))?;
    let outcome = call.campaign.act(Command::Roll { dice, purpose }, call.id)?;
    let roll =
        outcome.rolls.first().ok_or_else(|| Refusal::new("This call's id was used for another call."))?;
    let result = RollResult { total: roll.rolled.total, ticket: roll.ticket.to_string(), outcome: &outcome };
    Ok(Answer::new(outcome.text(), &result))
}

fn odds(call: Call, Odds { dice, at_least }: Odds) -> Result {
    let chances = Chances::of(&dice, at_least).map_err(|error| bad_dice(&call, &error))?;
    Ok(Answer::new(chances.summary(call.campaign.lang()), &chances))
}

fn bad_dice(call: &Call, error: &dice::Error) -> Refusal {
    Refusal::of_field("dice", error.explain(call.campaign.lang().code()))
}
