//! `dungeon statusline`. It runs every few seconds, so it reads neither the adventure nor the compendium.

mod row;

use std::{
    env,
    io::{self, Write},
};

use anstream::{AutoStream, ColorChoice};
use anstyle::Style;
use anyhow::Result;
use campaign::{Reading, Voice, text, view};
use enumset::EnumSet;
use rules::{Condition, Creature, Life};
use rust_i18n::t;

use crate::{
    Options,
    drawing::bar,
    output::{BAD, FAINT, STRONG},
};
use row::Row;

/// Claude Code indents the status line, and keeps as much free on the right.
const MARGINS: usize = 4;
/// A roll from further back than this many entries is no news.
const RECENT: usize = 8;

pub fn run(options: &Options) -> Result<()> {
    let columns = env::var("COLUMNS").ok().and_then(|it| it.parse().ok()).unwrap_or(80usize);
    let columns = columns.saturating_sub(MARGINS);
    let campaign = options.campaign();
    // The host shows nothing of a command that fails, so an error is a line like any other.
    let rows = campaign.read().and_then(|reading| rows(&reading, columns));
    let rows = rows.unwrap_or_else(|error| vec![Row::of(BAD, text::clean(&error.to_string()))]);
    let lines: Vec<_> = rows.into_iter().map(|row| row.fitted(columns)).collect();
    // The host reads through a pipe, and shows colour all the same.
    let colour = if env::var_os("NO_COLOR").is_some() { ColorChoice::Never } else { ColorChoice::AlwaysAnsi };
    Ok(writeln!(AutoStream::new(io::stdout(), colour), "{}", lines.join("\n"))?)
}

fn rows(reading: &Reading, columns: usize) -> campaign::Result<Vec<Row>> {
    let (state, lang) = (reading.stored_state(), reading.lang());
    let (stage, voice) = (&state.stage, Voice { lang });
    let mut rows = vec![side(stage.party(), 10, voice, columns)];
    let mut scene = Vec::new();
    if let Some(fight) = &stage.fight {
        rows.push(side(stage.foes().filter(|foe| !foe.is_dead() && foe.out.is_none()), 5, voice, columns));
        scene.push(Row::of(Style::new(), t!("statusline.round", locale = lang.code(), round = fight.round)));
    }
    if let Some(creature) = stage.turn().and_then(|id| stage.creature(id)) {
        let name = voice.name(creature.name);
        scene.push(Row::of(STRONG, t!("statusline.turn", locale = lang.code(), name = name)));
    }
    scene.push(Row::of(Style::new(), text::clean(&view::whereabouts(state))));
    for entry in reading.standing().take(RECENT) {
        if let Some(roll) = entry?.rolls.last() {
            scene.push(Row::of(FAINT, text::clean(&roll.rolled.to_string())));
            break;
        }
    }
    rows.push(Row::joined(scene));
    Ok(rows)
}

/// The creatures of one side, with bars as long as there is room for.
fn side<'a>(
    creatures: impl Iterator<Item = &'a Creature> + Clone,
    cells: usize,
    voice: Voice,
    columns: usize,
) -> Row {
    let with = |cells| Row::joined(creatures.clone().map(|creature| gauge(creature, cells, voice)));
    [cells, 3].map(with).into_iter().find(|row| row.width() <= columns).unwrap_or_else(|| with(0))
}

fn gauge(creature: &Creature, cells: usize, voice: Voice) -> Row {
    let Creature { hp, max_hp, temp_hp, .. } = *creature;
    let (colour, drawn) = bar(hp, max_hp, cells.max(1));
    let style = if creature.is_hero() { STRONG } else { Style::new() };
    let mut row = Row::of(style, voice.name(creature.name));
    if cells > 0 {
        row = row.and(colour, drawn);
    }
    row = row
        .and(colour, if temp_hp > 0 { format!("{hp}+{temp_hp}/{max_hp}") } else { format!("{hp}/{max_hp}") });
    plight(creature, voice).iter().fold(row, |row, word| row.and(BAD, word))
}

fn plight(creature: &Creature, voice: Voice) -> Vec<String> {
    let locale = voice.lang.code();
    match creature.life {
        Life::Dead { .. } => vec![t!("statusline.dead", locale = locale).into()],
        Life::Stable => vec![t!("statusline.stable", locale = locale).into()],
        Life::Dying { successes, failures } => {
            vec![t!("statusline.dying", locale = locale, successes = successes, failures = failures).into()]
        }
        Life::Up => {
            // `Creature::conditions` needs a sheet, which a stored creature lacks.
            let mut conditions: EnumSet<_> =
                creature.in_force().flat_map(|it| it.status.conditions).collect();
            conditions.extend(creature.prone.then_some(Condition::Prone));
            conditions.extend((creature.exhaustion > 0).then_some(Condition::Exhaustion));
            voice.words("condition", conditions)
        }
    }
}
