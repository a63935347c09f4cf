//! The tools that make heroes, raise their level, and set what they prepare and wear.

use campaign::Command::Hero;
use campaign::Outcome;
use campaign::hero::{Command, Create, LevelUp, Prepare};
use campaign::view::{HeroSheet, Preview};
use mcp::{Answer, Call, Result, Tool};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub fn tools() -> [Tool; 4] {
    [
        Tool::acts("create_hero", "Add a hero; what is left out is filled in. No class: lists them.", create),
        Tool::acts("level_up", "Take a level that XP has earned; picks left out are filled in.", level_up),
        Tool::acts("prepare", "Set spells or standing orders. With neither, lists them.", prepare),
        Tool::acts("equip", "Wield, wear or attune to a carried item.", |call, equip| {
            call.act(Hero(Command::Equip(equip)))
        }),
    ]
}

#[derive(Deserialize, JsonSchema)]
struct Previewed<T> {
    #[serde(flatten)]
    command: T,
    /// Only list the choices
    #[serde(default)]
    preview: bool,
}

#[derive(Serialize)]
struct Created<'a> {
    #[serde(flatten)]
    outcome: &'a Outcome,
    sheet: &'a str,
}

fn create(call: Call, Previewed { command, preview }: Previewed<Create>) -> Result {
    if preview || command.class.is_none() {
        return show(call.campaign.read()?.preview_hero(&command)?);
    }
    let outcome = call.campaign.act(Hero(Command::Create(command)), call.id)?;
    // The hero is made, so trouble with the view must not pass for a refusal.
    let sheets = call.campaign.read().and_then(|reading| reading.hero_sheets()).unwrap_or_default();
    let sheet = sheets.last().map(HeroSheet::text).unwrap_or_default();
    Ok(Answer::new(format!("{}\n\n{sheet}", outcome.text()), &Created { outcome: &outcome, sheet: &sheet }))
}

fn level_up(call: Call, Previewed { command, preview }: Previewed<LevelUp>) -> Result {
    if preview {
        return show(call.campaign.read()?.preview_level(&command)?);
    }
    call.act(Hero(Command::LevelUp(command)))
}

fn prepare(call: Call, prepare: Prepare) -> Result {
    if prepare.spells.is_empty() && !prepare.changes_orders() {
        return show(call.campaign.read()?.preview_preparation(&prepare)?);
    }
    call.act(Hero(Command::Prepare(prepare)))
}

fn show(preview: Preview) -> Result {
    Ok(Answer::new(preview.lines.join("\n"), &preview))
}
