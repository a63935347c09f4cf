//! The MCP tools that fight.

use campaign::Command::{Fight, World};
use campaign::fight::Command;
use campaign::view::Kind;
use mcp::{Answer, Call, Nothing, Result, Tool};
use schemars::JsonSchema;
use serde::Deserialize;

pub fn tools() -> Vec<Tool> {
    vec![
        Tool::reads(
            "get_state",
            "The party, the fight, what the hero can do now, and the last lines.",
            get_state,
        ),
        Tool::acts(
            "start_combat",
            "Begin a fight, or add foes to one. Plays to a player's turn.",
            |call, it| call.act(World(world::Command::StartCombat(it))),
        ),
        Tool::acts(
            "attack",
            "A whole turn: moves into reach, makes every attack of the Attack action, then plays the others to \
             the next player's turn. At foes that the scene lists, this or cast also begins the fight. \
             Here and in cast, use and take_action: `with` names riders or choices \
             (divine-smite, knock-out, throw); `then` lists further steps (second-wind, \"healing-word on NAME\", \
             \"move away\"); `hold` keeps the turn open; `who` picks the hero outside a fight.",
            |call, it| call.act(Fight(Command::Attack(it))),
        ),
        Tool::acts(
            "cast",
            "Cast a spell, in or out of a fight. Spending the action ends the turn.",
            |call, it| call.act(Fight(Command::Cast(it))),
        ),
        Tool::acts("move", "Only move; the turn stays open. May draw opportunity attacks.", |call, it| {
            call.act(Fight(Command::Move(it)))
        }),
        Tool::acts("use", "Use an item or feature, in or out of a fight.", |call, it| {
            call.act(Fight(Command::Use(it)))
        }),
        Tool::acts("take_action", "Take another action, ending the turn.", |call, it| {
            call.act(Fight(Command::TakeAction(it)))
        }),
        Tool::acts("end_turn", "End an open turn; plays to the next player's.", |call, Nothing {}| {
            call.act(Fight(Command::EndTurn))
        }),
        Tool::reads(
            "forecast",
            "Simulate the running fight, or one against `monsters`: chance to win or die.",
            forecast,
        ),
        Tool::reads("lookup", "Describe a monster, spell, item, class, feature or rule.", lookup),
    ]
}

#[derive(Deserialize, JsonSchema)]
struct Lookup {
    name: String,
    kind: Option<Kind>,
}

#[derive(Deserialize, JsonSchema)]
struct Forecast {
    #[serde(default)]
    monsters: Vec<String>,
}

fn forecast(call: Call, Forecast { monsters }: Forecast) -> Result {
    let reading = call.campaign.read()?;
    let prospect = reading.forecast(&monsters)?;
    Ok(Answer::new(prospect.text(reading.lang()), &prospect))
}

fn get_state(call: Call, _: Nothing) -> Result {
    let overview = call.campaign.read()?.overview()?;
    Ok(Answer::new(overview.text(), &overview))
}

fn lookup(call: Call, Lookup { name, kind }: Lookup) -> Result {
    let article = call.campaign.lookup(&name, kind)?;
    Ok(Answer::new(article.lines.join("\n"), &article))
}
