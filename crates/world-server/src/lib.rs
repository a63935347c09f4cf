//! The MCP tools that explore, trade, rest and remember.

mod heroes;

use campaign::view::Look;
use campaign::{Command::World, Outcome};
use mcp::{Answer, Call, Result, Tool};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use world::Command;

pub fn tools() -> Vec<Tool> {
    let mut tools = vec![
        Tool::reads("look", "The place, exits, people, things, offered actions, purse and quests.", look),
        Tool::acts("travel", "Go to any known place. Returns the new scene.", |call, it| {
            act(call, Command::Travel(it))
        }),
        Tool::acts("interact", "Take an action or ask a topic that the scene lists.", |call, it| {
            act(call, Command::Interact(it))
        }),
        Tool::acts(
            "check",
            "Roll a check or save: search, sway, sneak (moves the party), steal, pick a lock, talk foes down, or anything else.",
            |call, it| act(call, Command::Check(it)),
        ),
        Tool::acts("trade", "Move goods or coins.", |call, it| act(call, Command::Trade(it))),
        Tool::acts("rest", "Rest, or let hours pass.", |call, it| act(call, Command::Rest(it))),
        Tool::acts("remember", "Keep a fact. The player sees it.", |call, it| {
            act(call, Command::Remember(it))
        }),
        Tool::reads("recall", "Find facts, people and past events by their words.", recall),
        Tool::acts("add_place", "Invent a place reached from here.", |call, it| {
            act(call, Command::AddPlace(it))
        }),
        Tool::acts("add_npc", "Invent a person here, or bring one of yours back.", |call, it| {
            act(call, Command::AddNpc(it))
        }),
        Tool::acts("hazard", "Spring a trap, fall or poison. The engine picks DC and dice.", |call, it| {
            let hazard = call.campaign.hazard_meant(it)?;
            act(call, Command::Hazard(hazard))
        }),
        Tool::acts("reward", "Grant what was earned. The engine picks and caps the amount.", |call, it| {
            act(call, Command::Reward(it))
        }),
    ];
    tools.extend(heroes::tools());
    tools
}

#[derive(Deserialize, JsonSchema)]
struct LookAt {
    target: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
struct Recall {
    query: String,
}

#[derive(Serialize)]
struct Acted<'a> {
    #[serde(flatten)]
    outcome: &'a Outcome,
    #[serde(skip_serializing_if = "Option::is_none")]
    scene: Option<&'a Look>,
}

/// An action that leads to a new scene answers with that too, which spares the DM a call.
fn act(call: Call, command: Command) -> Result {
    let outcome = call.campaign.act(World(command), call.id)?;
    // The action is committed, so trouble with the view must not pass for a refusal.
    let scene = call.campaign.scene_after(&outcome).ok().flatten();
    let text = scene.iter().fold(outcome.text(), |lines, scene| format!("{lines}\n\n{}", scene.text()));
    Ok(Answer::new(text, &Acted { outcome: &outcome, scene: scene.as_ref() }))
}

fn look(call: Call, LookAt { target }: LookAt) -> Result {
    let look = call.campaign.read()?.look(target.as_deref())?;
    Ok(Answer::new(look.text(), &look))
}

fn recall(call: Call, Recall { query }: Recall) -> Result {
    let recalled = call.campaign.read()?.recall(&query)?;
    Ok(Answer::new(recalled.lines.join("\n"), &recalled))
}
