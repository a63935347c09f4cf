//! What a player can do outside a fight with no DM, as calls of the tools.

use rules::{Id, Skill};
use serde::Serialize;
use serde_json::{Value, json};
use world::{Barrier, Seen, Standoff, Way};

use super::page::offer;
use crate::lines::world::Words;
use crate::{Reading, Result};

#[derive(Clone, Debug, Serialize)]
pub struct Choice {
    pub label: String,
    pub tool: &'static str,
    pub arguments: Value,
}

impl Reading<'_> {
    pub fn choices(&self) -> Result<Vec<Choice>> {
        let content = self.content()?;
        let words = Words::new(self.state(), &content);
        let (scene, mut menu) = (words.now.scene(words.lang), Menu { words, choices: Vec::new() });
        if self.state().stage.fight.is_some() {
            return Ok(Vec::new());
        }
        scene.encounter.iter().for_each(|standoff| menu.standoff(standoff));
        let people = scene.people.iter().map(|person| &person.seen);
        people
            .chain(&scene.things)
            .chain(&scene.carried)
            .chain([&scene.place])
            .for_each(|it| menu.actions(it));
        scene.exits.iter().for_each(|way| menu.way(way));
        if scene.encounter.is_none() {
            if let Some(skill) = words.now.untried_search() {
                let label = words.aside(&words.say("scene.choice.search"), &words.skills(&[skill]));
                menu.add(label, "check", json!({ "skill": skill }));
            }
            for kind in ["short", "long"] {
                menu.add(words.say(&format!("scene.choice.{kind}")), "rest", json!({ "kind": kind }));
            }
        }
        Ok(menu.choices)
    }
}

struct Menu<'a> {
    words: Words<'a>,
    choices: Vec<Choice>,
}

impl Menu<'_> {
    fn standoff(&mut self, Standoff { seen, talk, sneak, .. }: &Standoff) {
        self.add(self.words.say("scene.choice.fight"), "start_combat", json!({ "monsters": [seen.id] }));
        talk.iter().for_each(|&skill| self.check("talk", seen.id, skill, seen.id));
        if *sneak {
            self.check("sneak", seen.id, Skill::Stealth, seen.id);
        }
        self.actions(seen);
    }

    fn actions(&mut self, owner: &Seen) {
        for it in owner.actions.iter().filter(|offer| !offer.done) {
            let label = self.words.colon(&owner.name, &offer(self.words, it));
            self.add(label, "interact", json!({ "target": owner.id, "action": it.id }));
        }
        if owner.takeable > 0 {
            self.add(self.label("take", owner.id), "trade", json!({ "action": "take", "item": owner.id }));
        }
    }

    fn way(&mut self, &Way { id, ref barrier, .. }: &Way) {
        match *barrier {
            None => self.add(self.label("go", id), "travel", json!({ "to": id })),
            Some(Barrier::Guarded { guard, sneakable }) => {
                let arguments =
                    json!({ "skill": Skill::Persuasion, "target": guard, "difficulty": "medium" });
                self.add(self.label("sway", guard), "check", arguments);
                if sneakable {
                    self.check("slip", guard, Skill::Stealth, id);
                }
            }
            Some(Barrier::Locked { pickable: true }) => {
                self.check("pick", id, Skill::SleightOfHand, id);
                self.check("force", id, Skill::Athletics, id);
            }
            Some(_) => {}
        }
    }

    fn check(&mut self, choice: &str, named: Id, skill: Skill, target: Id) {
        let label = self.words.aside(&self.label(choice, named), &self.words.skills(&[skill]));
        self.add(label, "check", json!({ "skill": skill, "target": target }));
    }

    fn label(&self, choice: &str, named: Id) -> String {
        say!(self.words, format!("scene.choice.{choice}"), name = self.words.called(named))
    }

    fn add(&mut self, label: String, tool: &'static str, arguments: Value) {
        self.choices.push(Choice { label, tool, arguments });
    }
}
