//! Everyone on the stage, a row each, with a bar of hit points.

use campaign::Voice;
use rules::{Creature, Side, Stage};
use rust_i18n::t;
use unicode_width::UnicodeWidthStr;

use super::{bar, battle_map};
use crate::output::{FAINT, pad, paint};

const CELLS: usize = 10;

/// In a fight, the map and then the creatures in the order of their turns.
pub fn draw(stage: &Stage, voice: Voice) -> String {
    let creatures: Vec<&Creature> = match &stage.fight {
        Some(fight) => fight.order.iter().filter_map(|&(id, _)| stage.creature(id)).collect(),
        None => stage.creatures.iter().collect(),
    };
    let width = creatures.iter().map(|it| voice.name(it.name).width()).max().unwrap_or(0);
    let rows = creatures.iter().map(|creature| row(creature, stage, width, voice));
    let map = battle_map::draw(stage);
    let gap = (!map.is_empty()).then(String::new);
    map.into_iter().chain(gap).chain(rows).collect::<Vec<_>>().join("\n")
}

fn row(creature: &Creature, stage: &Stage, width: usize, voice: Voice) -> String {
    let sign =
        stage.fight.as_ref().map(|_| format!(" {} ", battle_map::sign(creature, stage))).unwrap_or_default();
    let (name, state) = (pad(&voice.name(creature.name), width), voice.list(voice.state_of(creature)));
    if creature.is_dead() || creature.out.is_some() {
        return format!("{sign}{}", paint(FAINT, format!("{name}  {state}")));
    }
    let (style, cells) = bar(creature.hp, creature.max_hp, CELLS);
    let acting = stage.turn().and_then(|turn| stage.creature(turn)).filter(|it| it.id != creature.id);
    let slots = (1..=creature.block().slots.len() as u8).map(|level| creature.slots_left(level).to_string());
    let slots = slots.filter(|_| creature.side == Side::Party).collect::<Vec<_>>().join("/");
    let notes = [
        Some(format!("AC {}", stage.ac(creature))),
        acting.map(|acting| voice.feet(stage.distance(acting, creature))),
        (!slots.is_empty())
            .then(|| t!("console.slots", locale = voice.lang.code(), slots = slots).into_owned()),
        campaign::hero::is_due(creature).then(|| voice.say("view.level_waiting")),
    ];
    let (hp, notes) =
        (format!("{}/{}", creature.hp, creature.max_hp), notes.into_iter().flatten().collect::<Vec<_>>());
    let row =
        format!("{sign}{name}  {} {hp:<7} {}  {state}", paint(style, cells), paint(FAINT, notes.join("  ")));
    row.trim_end().to_owned()
}
