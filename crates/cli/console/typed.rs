//! Short typed commands, in either language, as calls of the tools.

use campaign::{State, Voice};
use enumset::EnumSet;
use rules::{Cost, Creature, Known, Lang, Skill, Stage, names};
use serde_json::{Value, json};
use world::counted;

use super::Order;
use super::grammar::{self, Parts, list};

pub fn read(line: &str, State { stage, world, .. }: &State) -> Option<Order> {
    let line = line.trim_start_matches('/');
    if let Some((tool, arguments)) = line.find('{').map(|brace| line.split_at(brace))
        && let Ok(arguments) = serde_json::from_str(arguments)
    {
        return Some(Order::Call(tool.trim().to_lowercase(), arguments));
    }
    let Some((verb, rest)) = grammar::verb(line) else { return known_power(line, stage) };
    let (words, fighting) = (grammar::words(rest), stage.fight.is_some());
    let call = |tool: &str, arguments: Value| Some(Order::Call(tool.into(), arguments));
    let parts = Parts::of(&words);
    match verb {
        "attack" | "fight" if fighting => call("attack", attack(&parts, stage)),
        "attack" if world.facing.is_some() => call("attack", attack(&parts, stage)),
        "attack" | "fight" => call("start_combat", json!({ "monsters": list(rest) })),
        "cast" | "use" => {
            let name_length = power_named(verb, &words, stage).unwrap_or(words.len());
            Some(deed(verb, words.split_at(name_length), stage))
        }
        "move" | "go" if fighting => {
            call("move", json!({ "to": parts.object(), "then": parts.all("then"), "hold": parts.hold }))
        }
        "move" | "go" => call("travel", json!({ "to": parts.object() })),
        "flee" => call("move", json!({ "to": "flee" })),
        "end" => call("end_turn", json!({})),
        "look" if fighting && rest.is_empty() => Some(Order::Map),
        "look" if fighting => call("lookup", json!({ "name": subject(&parts.object(), stage) })),
        "look" => call("look", json!({ "target": parts.object() })),
        "talk" if fighting => call("check", json!({ "skill": Skill::Persuasion, "difficulty": "hard" })),
        "talk" if parts.one("about").is_empty() => Some(Order::Search(parts.object())),
        "talk" => call("interact", json!({ "target": parts.object(), "action": parts.one("about") })),
        "search" if fighting => call("take_action", json!({ "action": "search" })),
        "search" if rest.is_empty() => Some(Order::Search(line.into())),
        "search" => {
            call("check", json!({ "skill": Skill::Perception, "target": rest, "difficulty": "medium" }))
        }
        "check" => call("check", check(&words)),
        "take" | "buy" | "sell" | "give" | "drop" => {
            let (item, count) = counted(&parts.head);
            let (count, with) = ((count > 1).then_some(count), parts.one("on"));
            call(
                "trade",
                json!({ "action": verb, "item": item, "count": count, "with": with, "who": parts.one("as") }),
            )
        }
        "equip" | "unequip" => {
            call("equip", json!({ "item": parts.head, "off": verb == "unequip", "who": parts.one("as") }))
        }
        "rest" if asks_for_long(line) => call("rest", json!({ "kind": "long" })),
        "rest" => call("rest", json!({ "kind": "short" })),
        "wait" if fighting => call("end_turn", json!({})),
        "wait" => call("rest", json!({ "kind": "wait", "hours": rest })),
        "level" => call("level_up", json!({ "picks": list(&parts.one("with")), "who": parts.one("as") })),
        "prepare" => call("prepare", json!({ "spells": list(rest) })),
        "lookup" => call("lookup", json!({ "name": subject(rest, stage) })),
        "forecast" => call("forecast", json!({ "monsters": list(rest) })),
        "roll" => call("roll", json!({ "dice": rest })),
        "remember" => call("remember", json!({ "fact": rest })),
        "recall" => call("recall", json!({ "query": rest })),
        "journal" => Some(Order::Journal),
        "map" => Some(Order::Map),
        "help" if fighting && stage.find_creature(rest).is_ok() => known_power(line, stage),
        "help" => Some(Order::Help),
        "quit" => Some(Order::Quit),
        own => {
            Some(Order::Own([own].into_iter().chain(rest.split_whitespace()).map(str::to_owned).collect()))
        }
    }
}

fn asks_for_long(line: &str) -> bool {
    line.contains('長') || names::fold(line).split('-').any(|word| word == "long")
}

/// A foe can be named by its number on the map.
fn creature(name: &str, stage: &Stage) -> String {
    let number = names::fold(name).parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    number.and_then(|place| stage.foes().nth(place)).map_or_else(|| name.to_owned(), |foe| foe.id.to_string())
}

/// To look up `wolf 2` is to look up wolves.
fn subject(name: &str, stage: &Stage) -> String {
    let foe = stage.find_creature(&creature(name, stage)).ok().and_then(|id| stage.creature(id));
    match foe.map(|foe| &foe.origin) {
        Some(rules::Origin::Monster(kind)) => kind.to_string(),
        _ => name.to_owned(),
    }
}

fn attack(parts: &Parts, stage: &Stage) -> Value {
    let hero = stage.turn().and_then(|turn| stage.creature(turn));
    let is_weapon = |name: &String| {
        let wields = |known: &Known| known.cost == Cost::Attack || known.is_attack() && known.is_chosen();
        hero.into_iter()
            .chain(stage.party().filter(|_| hero.is_none()))
            .any(|it| it.find_power(name, wields).is_ok())
    };
    let (weapons, riders): (Vec<String>, Vec<String>) = parts.all("with").into_iter().partition(is_weapon);
    let target = nearest(&creature(&parts.object(), stage), hero, stage);
    json!({ "target": target, "weapon": weapons.first(), "with": riders, "then": parts.all("then"), "hold": parts.hold, "who": parts.one("as") })
}

/// Of the foes that a name fits, or of all if there is none, the nearest and then the weakest.
fn nearest(name: &str, hero: Option<&Creature>, stage: &Stage) -> String {
    let fits = |foe: &Creature| name.is_empty() || names::find(name, [(foe.id, foe.name.text())]).is_ok();
    let foe = hero.and_then(|hero| stage.nearest_of(hero, fits));
    foe.map_or(if name.is_empty() { "nearest" } else { name }, |foe| foe.as_str()).to_owned()
}

/// `second wind` and `shove wolf` need no verb.
fn known_power(line: &str, stage: &Stage) -> Option<Order> {
    let words = grammar::words(line);
    Some(deed("use", words.split_at(power_named("use", &words, stage)?), stage))
}

/// How many words name a power. A name may hold any word, so it is the longest start that some hero knows.
fn power_named(tool: &str, words: &[String], stage: &Stage) -> Option<usize> {
    let fits = |known: &Known| tool == "use" || known.is_spell();
    let is_known =
        |&length: &usize| stage.party().any(|hero| hero.find_power(&words[..length].join(" "), fits).is_ok());
    (1..=words.len()).rev().find(is_known)
}

fn deed(tool: &str, (name, rest): (&[String], &[String]), stage: &Stage) -> Order {
    let parts = Parts::of(rest);
    let hero = stage.turn().and_then(|turn| stage.creature(turn));
    let targets = list(&parts.object())
        .iter()
        .map(|name| nearest(&creature(name, stage), hero, stage))
        .collect::<Vec<_>>();
    let mut arguments = json!({
        "targets": targets,
        "with": parts.all("with"),
        "then": parts.all("then"),
        "hold": parts.hold,
        "who": parts.one("as"),
    });
    arguments[if tool == "cast" { "spell" } else { "name" }] = name.join(" ").into();
    if tool == "cast" {
        arguments["slot"] = parts.one("slot").into();
    }
    Order::Call(tool.into(), arguments)
}

/// `stealth guard`. With no DM to judge it, whatever the adventure has not rated is of medium difficulty.
fn check(words: &[String]) -> Value {
    let chinese = Voice { lang: Lang::ZhTw };
    let named = |length: usize| {
        let typed = names::fold(&words[..length].join(" ")).into_owned();
        let skill = EnumSet::<Skill>::all()
            .iter()
            .find(|it| it.to_string() == typed || chinese.word("skill", it) == typed);
        skill.map(|skill| (skill.to_string(), length))
    };
    let (skill, length) = (1..=words.len()).find_map(named).unwrap_or((words.join(" "), words.len()));
    json!({ "skill": skill, "target": Parts::of(&words[length..]).object(), "difficulty": "medium" })
}
