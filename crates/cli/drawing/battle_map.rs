//! The field of a fight, drawn for a terminal.

use anstyle::{AnsiColor, Style};
use campaign::fight::column_name;
use rules::{Creature, Field, Side, Square, Stage, Tile};

use crate::output::{FAINT, paint};

/// The map shows this many squares beyond the outermost creatures.
const MARGIN: (i16, i16) = (4, 2);
/// With its labels, a map this wide fits 80 columns.
const WIDEST: i16 = 38;
const HERO: Style = AnsiColor::Cyan.on_default().bold();
const FOE: Style = AnsiColor::Red.on_default().bold();
const ZONE: Style = AnsiColor::Magenta.on_default();

/// What stands for a creature on the map: `@` for whose turn it is, capitals for its friends, digits for foes.
pub fn sign(creature: &Creature, stage: &Stage) -> String {
    let (signs, style) = match creature.side {
        Side::Party => ("ABCDEFGHIJKLMNOPQRSTUVWXYZ", HERO),
        Side::Foes => ("123456789abcdefghijklmnopqrstuvwxyz", FOE),
    };
    let side = stage.creatures.iter().filter(|it| it.side == creature.side);
    let place = side.take_while(|it| it.id != creature.id).count();
    let sign = if stage.turn() == Some(creature.id) { '@' } else { signs.chars().nth(place).unwrap_or('?') };
    if creature.is_present() {
        paint(style, sign)
    } else {
        paint(FAINT, if creature.is_dead() { '%' } else { ' ' })
    }
}

/// The part of the field where the fight is, under the letters and numbers that name its squares.
pub fn draw(stage: &Stage) -> Vec<String> {
    let Some(fight) = &stage.fight else { return Vec::new() };
    let filled: Vec<Square> =
        stage.creatures.iter().filter(|it| it.is_present()).flat_map(|it| it.space().squares()).collect();
    let span = |along: fn(&Square) -> i16, margin: i16, size: i16| {
        let (first, last) = (filled.iter().map(along).min(), filled.iter().map(along).max());
        (first.unwrap_or(0) - margin).max(0)..(last.unwrap_or(0) + margin + 1).min(size)
    };
    let mut columns = span(|square| square.0, MARGIN.0, fight.field.width);
    if columns.len() > WIDEST as usize {
        let focus = stage.turn().and_then(|turn| stage.creature(turn)).map_or(columns.start, |it| it.at.0);
        let start = (focus - WIDEST / 2).clamp(columns.start, columns.end - WIDEST);
        columns = start..start + WIDEST;
    }
    let heading: String = columns.clone().map(|across| format!("{:<2}", column_name(across))).collect();
    let row = |down: i16| {
        let cells = columns.clone().map(|across| cell(stage, &fight.field, Square(across, down)));
        format!("{} {}", paint(FAINT, format!("{:>2}", down + 1)), cells.collect::<Vec<_>>().join(" "))
    };
    let rows = span(|square| square.1, MARGIN.1, fight.field.height).map(row);
    [paint(FAINT, format!("   {}", heading.trim_end()))].into_iter().chain(rows).collect()
}

fn cell(stage: &Stage, field: &Field, square: Square) -> String {
    let here = || stage.creatures.iter().filter(|it| it.space().contains(square));
    if let Some(creature) = here().find(|it| it.is_present()).or_else(|| here().find(|it| it.is_dead())) {
        return sign(creature, stage);
    }
    let tile = field.tile(square);
    match tile {
        Tile::Wall | Tile::Bars | Tile::Low => tile.sign().to_string(),
        _ if stage.zones.iter().any(|zone| stage.spread_of(zone).covers(square)) => paint(ZONE, '*'),
        Tile::Difficult => tile.sign().to_string(),
        Tile::Floor | Tile::Party | Tile::Foes => paint(FAINT, '.'),
    }
}
