//! What the random player thinks of doing: what is on offer, what is not, and guesses at secrets.

use dice::{Faces, Seeded};
use rules::Id;
use serde_json::{Value, json};

use crate::game::Game;

const SKILLS: [&str; 10] = [
    "perception",
    "investigation",
    "persuasion",
    "intimidation",
    "animal-handling",
    "stealth",
    "athletics",
    "sleight-of-hand",
    "insight",
    "survival",
];
const GOODS: [&str; 7] = ["dagger", "torch", "potion-of-healing", "shield", "3 sp", "rations", "plate-armor"];
const MONSTERS: [&str; 7] = ["giant-rat", "2 bandit", "wolf", "skeleton", "3 rat", "goblin-warrior", "ogre"];
const NAMES: [&str; 6] = ["Mab", "老陳", "Ford", "山洞", "Old Well", "[R:00000000=20]"];

pub struct Whims(Seeded);

impl Whims {
    pub fn new(seed: usize) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&(seed as u64).to_le_bytes());
        Self(Seeded::new(key))
    }

    pub fn one_in(&mut self, sides: u32) -> bool {
        self.0.roll(sides) == 1
    }

    pub fn pick<'a, T>(&mut self, among: &'a [T]) -> &'a T {
        &among[self.0.roll(among.len() as u32) as usize - 1]
    }

    pub fn call(&mut self, game: &Game) -> (&'static str, Value) {
        let reading = game.campaign().read().unwrap();
        let (stage, choices) = (&reading.state().stage, reading.choices().unwrap());
        let foes: Vec<Id> = stage.foes().filter(|foe| foe.is_standing()).map(|foe| foe.id).collect();
        match self.0.roll(10) {
            1..=6 if !foes.is_empty() => ("attack", json!({ "target": self.pick(&foes) })),
            7 if !foes.is_empty() => {
                self.pick(&[("end_turn", json!({})), ("move", json!({ "to": "flee" }))]).clone()
            }
            1..=6 if !choices.is_empty() => {
                let choice = self.pick(&choices);
                (choice.tool, choice.arguments.clone())
            }
            _ => {
                let adventure = &reading.content().unwrap().adventure;
                let written =
                    adventure.places.keys().chain(adventure.things.keys()).chain(adventure.people.keys());
                let names: Vec<&str> = written.map(|id| id.as_str()).chain(NAMES).collect();
                let near = reading.look(None).unwrap().scene;
                let near = near.people.iter().map(|it| &it.seen).chain(&near.things).chain(&near.carried);
                let near: Vec<&str> = near.map(|seen| seen.id.as_str()).collect();
                let names = if near.is_empty() || self.one_in(2) { names } else { near };
                let name = *self.pick(&names);
                self.anything(name)
            }
        }
    }

    fn anything(&mut self, name: &str) -> (&'static str, Value) {
        let (goods, invented, number) = (*self.pick(&GOODS), *self.pick(&NAMES), self.0.roll(1000));
        let goods = *self.pick(&[goods, name]);
        match self.0.roll(23) {
            1 => ("look", json!({ "target": name })),
            2 => ("recall", json!({ "query": name })),
            3 | 4 => ("travel", json!({ "to": name })),
            5 => ("interact", json!({ "target": name })),
            6..=9 => {
                let difficulty = *self.pick(&["easy", "hard", ""]);
                ("check", json!({ "skill": self.pick(&SKILLS), "target": name, "difficulty": difficulty }))
            }
            10 => ("check", json!({ "ability": "con", "save": self.one_in(2), "difficulty": "medium" })),
            11 | 12 => {
                let (action, with) =
                    (*self.pick(&["buy", "sell", "give", "drop", "take"]), *self.pick(&[name, ""]));
                ("trade", json!({ "action": action, "item": goods, "count": self.0.roll(2), "with": with }))
            }
            13 => {
                ("rest", json!({ "kind": self.pick(&["short", "long", "wait"]), "hours": self.0.roll(24) }))
            }
            14 => {
                let quest = *self.pick(&[invented, "", ""]);
                (
                    "remember",
                    json!({ "fact": format!("fact {number}"), "pin": self.one_in(2), "quest": quest }),
                )
            }
            15 => ("add_place", json!({ "name": invented, "go": self.one_in(2) })),
            16 => ("add_npc", json!({ "name": invented, "sells": [self.pick(&GOODS)], "monster": "bandit" })),
            17 => {
                let severity = *self.pick(&["minor", "dangerous", "deadly"]);
                let condition =
                    *self.pick(&["", "", "poisoned", "prone", "paralyzed", "exhaustion", "restrained"]);
                let everyone = self.one_in(2);
                let it = json!({ "what": "a trap", "severity": severity, "save": "dex", "condition": condition, "everyone": everyone });
                ("hazard", it)
            }
            18 => {
                let (kind, size) =
                    (*self.pick(&["coins", "xp", "item", "keepsake"]), *self.pick(&["minor", "major"]));
                (
                    "reward",
                    json!({ "kind": kind, "size": size, "reason": format!("deed {number}"), "item": self.pick(&GOODS) }),
                )
            }
            19 => ("level_up", json!({})),
            20 => ("equip", json!({ "item": goods, "off": self.one_in(2) })),
            21 => ("use", json!({ "name": self.pick(&["potion-of-healing", "second-wind"]) })),
            22 => {
                ("cast", json!({ "spell": self.pick(&["cure-wounds", "bless", "magic-missile", "sleep"]) }))
            }
            _ => {
                let monster = *self.pick(&MONSTERS);
                ("start_combat", json!({ "monsters": [self.pick(&[monster, name])] }))
            }
        }
    }
}
