//! Short typed commands, in either language, as calls of the tools.

use campaign::Voice;
use enumset::EnumSet;
use rules::{Cost, Creature, Known, Lang, Skill, Stage, names};
use serde_json::{Value, json};

use super::{Order, say};
use crate::adjust::counted;

/// The catalogue lists each verb's spellings under `console.verb`.
const VERBS: [&str; 32] = [
    "attack", "cast", "use", "move", "flee", "end", "look", "go", "talk", "search", "check", "take", "buy",
    "sell", "give", "drop", "unequip", "equip", "rest", "wait", "fight", "level", "prepare", "lookup",
    "forecast", "roll", "remember", "recall", "journal", "map", "help", "quit",
];
/// The player's own commands, which are those of the shell.
const OWN: [&str; 9] = ["status", "log", "undo", "save", "load", "adjust", "newgame", "lang", "verify"];
/// Words that begin a part of a command, with their spellings under `console.word`.
const MARKS: [&str; 6] = ["then", "with", "on", "slot", "about", "as"];

pub fn read(line: &str, stage: &Stage) -> Option<Order> {
    let line = line.trim_start_matches('/');
    if let Some((tool, arguments)) = line.find('{').map(|brace| line.split_at(brace))
        && let Ok(arguments) = serde_json::from_str(arguments)
    {
        return Some(Order::Call(tool.trim().to_lowercase(), arguments));
    }
    let Some((verb, rest)) = verb(line) else { return deed("use", &words(line), stage, true) };
    let (words, fighting) = (words(rest), stage.fight.is_some());
    let call = |tool: &str, arguments: Value| Some(Order::Call(tool.into(), arguments));
    let parts = Parts::of(&words);
    match verb {
        "attack" | "fight" if fighting => call("attack", attack(&parts, stage)),
        "attack" | "fight" => call("start_combat", json!({ "monsters": list(rest) })),
        "cast" | "use" => deed(verb, &words, stage, false),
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
            let (count, item) = counted(&self::words(&parts.head));
            let (count, with) = ((count > 1).then_some(count), parts.one("on"));
            call(
                "trade",
                json!({ "action": verb, "item": item, "count": count, "with": with, "who": parts.one("as") }),
            )
        }
        "equip" | "unequip" => {
            call("equip", json!({ "item": parts.head, "off": verb == "unequip", "who": parts.one("as") }))
        }
        "rest" if line.contains("long") || line.contains('長') => call("rest", json!({ "kind": "long" })),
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
        "help" if fighting && stage.find_creature(rest).is_ok() => {
            deed("use", &self::words(line), stage, true)
        }
        "help" => Some(Order::Help),
        "quit" => Some(Order::Quit),
        own => {
            Some(Order::Own([own].into_iter().chain(rest.split_whitespace()).map(str::to_owned).collect()))
        }
    }
}

fn spellings(key: &str) -> impl Iterator<Item = String> {
    let all = [Lang::En, Lang::ZhTw].map(|lang| say(key, lang)).join(" ");
    all.split(' ').map(str::to_owned).collect::<Vec<_>>().into_iter()
}

/// The verb and what follows it. Chinese needs no space between them.
fn verb(line: &str) -> Option<(&'static str, &str)> {
    let first = line.split_whitespace().next()?;
    let length = |spelling: String| match spelling.is_ascii() {
        true => (names::fold(first) == spelling || first == spelling).then_some(first.len()),
        false => first.starts_with(&spelling).then_some(spelling.len()),
    };
    let fitting =
        |verb: &'static str| Some((spellings(&format!("verb.{verb}")).filter_map(length).max()?, verb));
    let (length, verb) = VERBS.into_iter().chain(OWN).filter_map(fitting).max()?;
    Some((verb, line.trim_start()[length..].trim()))
}

fn words(text: &str) -> Vec<String> {
    text.split_whitespace().map(str::to_owned).collect()
}

fn list(text: &str) -> Vec<String> {
    let items = text.split([',', '，', '、']).flat_map(|item| item.split(" and "));
    items.map(str::trim).filter(|item| !item.is_empty()).map(str::to_owned).collect()
}

/// `wolf with dagger then move away hold`
#[derive(Default)]
struct Parts {
    head: String,
    marked: Vec<(&'static str, String)>,
    hold: bool,
}

impl Parts {
    fn of(words: &[String]) -> Self {
        let is =
            |mark: &str, word: &str| spellings(&format!("word.{mark}")).any(|it| it == names::fold(word));
        let hold = words.last().is_some_and(|word| is("hold", word));
        let words = &words[..words.len() - usize::from(hold)];
        let mut parts = Self { hold, ..Self::default() };
        for word in words {
            // A step of `then` keeps its own `on`.
            let in_step = parts.marked.last().is_some_and(|(mark, _)| *mark == "then");
            match MARKS.into_iter().find(|&mark| is(mark, word) && (mark == "then" || !in_step)) {
                Some(mark) => parts.marked.push((mark, String::new())),
                None => {
                    let text = parts.marked.last_mut().map_or(&mut parts.head, |(_, text)| text);
                    *text = format!("{text} {word}").trim().to_owned();
                }
            }
        }
        parts
    }

    fn all(&self, mark: &str) -> Vec<String> {
        self.marked.iter().filter(|(it, _)| *it == mark).flat_map(|(_, text)| list(text)).collect()
    }

    fn one(&self, mark: &str) -> String {
        self.all(mark).join(", ")
    }

    /// `wolf`, from `wolf` or `at wolf`.
    fn object(&self) -> String {
        if self.head.is_empty() { self.one("on") } else { self.head.clone() }
    }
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
        hero.is_some_and(|hero| hero.find_power(name, wields).is_ok())
    };
    let (weapons, riders): (Vec<String>, Vec<String>) = parts.all("with").into_iter().partition(is_weapon);
    let target = nearest(&creature(&parts.object(), stage), hero, stage);
    json!({ "target": target, "weapon": weapons.first(), "with": riders, "then": parts.all("then"), "hold": parts.hold })
}

/// Of the foes that a name fits, or of all if there is none, the nearest and then the weakest.
fn nearest(name: &str, hero: Option<&Creature>, stage: &Stage) -> String {
    let fits = |foe: &&Creature| name.is_empty() || names::find(name, [(foe.id, foe.name.text())]).is_ok();
    let foes = stage.foes().filter(|foe| foe.is_standing()).filter(fits);
    let foe = foes.min_by_key(|foe| (hero.map(|hero| stage.distance(hero, foe)), foe.hp));
    foe.map_or_else(|| name.to_owned(), |foe| foe.id.to_string())
}

/// A power's name may hold any word, so it is the longest start of the line that some hero knows.
fn deed(tool: &str, words: &[String], stage: &Stage, only_if_known: bool) -> Option<Order> {
    let fits = |known: &Known| tool == "use" || known.is_spell();
    let is_known =
        |&length: &usize| stage.party().any(|hero| hero.find_power(&words[..length].join(" "), fits).is_ok());
    let length = (1..=words.len()).rev().find(is_known).or((!only_if_known).then_some(words.len()))?;
    let parts = Parts::of(&words[length..]);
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
    arguments[if tool == "cast" { "spell" } else { "name" }] = words[..length].join(" ").into();
    if tool == "cast" {
        arguments["slot"] = parts.one("slot").into();
    }
    Some(Order::Call(tool.into(), arguments))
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
