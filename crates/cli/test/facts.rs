//! What a case can expect, and how that is held against what happened.

use campaign::fight::square_name;
use rules::{Creature, Id, Life, Stage};
use serde_json::{Map, Value, json};

/// Every creature by its id, and the fight.
pub fn of(stage: &Stage) -> Value {
    let mut facts: Map<_, _> =
        stage.creatures.iter().map(|it| (it.id.to_string(), creature(it, stage))).collect();
    let fight = stage.fight.as_ref().map_or(json!("none"), |fight| {
        let order: Vec<Id> = fight.order.iter().map(|&(id, _)| id).collect();
        json!({ "round": fight.round, "turn": fight.turn, "order": order })
    });
    facts.insert("fight".into(), fight);
    facts.into()
}

fn creature(it: &Creature, stage: &Stage) -> Value {
    let (life, successes, failures) = match it.life {
        Life::Up => ("up", 0, 0),
        Life::Dying { successes, failures } => ("dying", successes, failures),
        Life::Stable => ("stable", 0, 0),
        Life::Dead { .. } => ("dead", 0, 0),
    };
    let uses = it.powers().filter_map(|known| Some((known.id().to_string(), it.uses_left(known)?.into())));
    json!({
        "hp": it.hp,
        "max_hp": it.max_hp,
        "temp_hp": it.temp_hp,
        "ac": stage.ac(it),
        "speed": stage.speed(it),
        "modifiers": enumset::EnumSet::all().iter().map(|ability| it.block().scores.modifier(ability)).collect::<Vec<_>>(),
        "xp": it.xp,
        "life": it.out.map_or(life, Into::into),
        "successes": successes,
        "failures": failures,
        "exhaustion": it.exhaustion,
        "conditions": it.conditions(),
        "statuses": it.in_force().map(|lasting| lasting.name.id()).collect::<Vec<_>>(),
        "concentrating": it.concentration.map_or(json!(false), |on| json!(on.spell.id())),
        "at": square_name(it.at),
        "movement": stage.movement_left(it),
        "action": it.has_action(),
        "bonus_action": it.has_bonus_action(),
        "reaction": it.has_reaction(),
        "slots": (1..=it.block().slots.len() as u8).map(|level| it.slots_left(level)).collect::<Vec<_>>(),
        "hit_dice": it.hit_dice_left(),
        "uses": uses.collect::<Map<_, _>>(),
        "carries": it.gear.iter().map(|gear| (gear.item.to_string(), gear.count.into())).collect::<Map<_, _>>(),
    })
}

/// Adds a line for each expected value that differs. A table need only name the fields that matter.
pub fn compare(path: &str, expected: &Value, actual: &Value, faults: &mut Vec<String>) {
    let inner = |step: &dyn std::fmt::Display| {
        if path.is_empty() { step.to_string() } else { format!("{path}.{step}") }
    };
    match (expected, actual) {
        (Value::Object(expected), Value::Object(actual)) => {
            for (key, expected) in expected {
                match actual.get(key) {
                    Some(actual) => compare(&inner(key), expected, actual, faults),
                    None => {
                        let known: Vec<&str> = actual.keys().map(String::as_str).collect();
                        faults.push(format!(
                            "{}: expected {expected}, but there is only {}",
                            inner(key),
                            known.join(", ")
                        ));
                    }
                }
            }
        }
        (Value::Array(expected), Value::Array(actual))
            if expected.len() == actual.len() && expected.iter().any(Value::is_object) =>
        {
            for (place, (expected, actual)) in expected.iter().zip(actual).enumerate() {
                compare(&inner(&place), expected, actual, faults);
            }
        }
        _ if expected == actual || expected.is_number() && expected.as_f64() == actual.as_f64() => {}
        _ => faults.push(format!("{path}: expected {expected}, got {actual}")),
    }
}
