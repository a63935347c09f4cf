//! The party and its fight, as `get_state` gives them.

use rules::{Compendium, Creature, Feet, Id, Stage};
use serde::Serialize;

use super::Can;
use crate::{Reading, Result, Seq, Voice, fight::square_name};

#[derive(Debug, Serialize)]
pub struct Overview {
    pub seq: Seq,
    pub party: Vec<Member>,
    pub combat: Option<Combat>,
    /// Those of the last action.
    pub lines: Vec<String>,
    #[serde(skip)]
    voice: Voice,
}

#[derive(Debug, Serialize)]
pub struct Combat {
    pub round: u32,
    pub turn: Option<Id>,
    pub order: Vec<Id>,
    pub foes: Vec<Member>,
}

#[serde_with::apply(
    Option => #[serde(skip_serializing_if = "Option::is_none")],
    Vec => #[serde(skip_serializing_if = "Vec::is_empty")],
)]
#[derive(Debug, Serialize)]
pub struct Member {
    pub id: Id,
    pub name: String,
    pub hp: i32,
    pub max_hp: i32,
    pub ac: i32,
    pub class: Option<Id>,
    pub level: Option<u8>,
    pub xp: Option<u32>,
    /// The level that `level_up` would bring, once it is earned.
    pub level_waiting: Option<u8>,
    /// Whatever ails or aids it, in words.
    pub state: Vec<String>,
    pub at: Option<String>,
    /// From the hero whose turn it is.
    pub feet: Option<Feet>,
    /// The spell slots that are left, from level 1 up.
    pub slots: Vec<i32>,
    pub gear: Vec<String>,
    pub can: Option<Can>,
}

impl Reading<'_> {
    pub fn overview(&self) -> Result<Overview> {
        let (content, stage, voice) = (self.content()?, &self.state().stage, Voice { lang: self.lang() });
        let member = |creature| Member::of(creature, stage, &content.compendium, voice);
        let combat = stage.fight.as_ref().map(|fight| Combat {
            round: fight.round,
            turn: fight.turn,
            order: fight.order.iter().map(|&(id, _)| id).collect(),
            foes: stage.foes().map(member).collect(),
        });
        let party = stage.creatures.iter().filter(|it| it.side == rules::Side::Party).map(member).collect();
        let lines = self.last_action()?.map(|entry| entry.lines).unwrap_or_default();
        Ok(Overview { seq: self.seq(), party, combat, lines: crate::text::printable(lines), voice })
    }
}

impl Member {
    fn of(creature: &Creature, stage: &Stage, compendium: &Compendium, voice: Voice) -> Self {
        let acting = stage.turn().and_then(|turn| stage.creature(turn));
        let placed = stage.fight.is_some() && creature.is_present();
        let decides = creature.orders.player && acting.is_none_or(|acting| acting.id == creature.id);
        let slots = 1..=if creature.is_hero() { creature.block().slots.len() as u8 } else { 0 };
        let gear = creature.gear.iter().filter(|_| acting.is_none());
        Self {
            id: creature.id,
            name: voice.name(creature.name),
            hp: creature.hp,
            max_hp: creature.max_hp,
            ac: stage.ac(creature),
            class: creature.build().map(|build| build.class),
            level: creature.build().map(|build| build.level),
            xp: creature.is_hero().then_some(creature.xp),
            level_waiting: creature.build().filter(|_| crate::hero::is_due(creature)).map(|it| it.level + 1),
            state: voice.state_of(creature),
            at: placed.then(|| square_name(creature.at)),
            feet: acting.filter(|it| placed && it.id != creature.id).map(|it| stage.distance(it, creature)),
            slots: slots.map(|level| creature.slots_left(level)).collect(),
            gear: gear
                .map(|gear| voice.counted(&voice.item(compendium, gear.item), gear.count.into()))
                .collect(),
            can: (decides && creature.can_act()).then(|| Can::of(creature, stage, compendium, voice)),
        }
    }

    fn text(&self, voice: Voice) -> Vec<String> {
        let listed = |key: &str, items: &[String]| {
            (!items.is_empty())
                .then(|| voice.colon(&voice.word("view", key), &voice.list(items.iter().cloned())))
        };
        let facts = [
            Some(say!(voice, "fight.hp", hp = self.hp, max_hp = self.max_hp)),
            Some(say!(voice, "view.ac", ac = self.ac)),
            self.level.zip(self.xp).map(|(level, xp)| say!(voice, "view.level", level = level, xp = xp)),
            self.level_waiting.map(|_| voice.say("view.level_waiting")),
            self.at.clone(),
            self.feet.map(|feet| say!(voice, "view.away", feet = voice.feet(feet))),
        ];
        let facts = voice.join("pause", facts.into_iter().flatten().chain(self.state.iter().cloned()));
        let slots: Vec<String> = self.slots.iter().map(i32::to_string).collect();
        let can = self.can.iter().flat_map(|can| {
            let Can { left, attack, cast, features, take_action, with } = can;
            [
                ("left", left),
                ("attack", attack),
                ("cast", cast),
                ("use", features),
                ("actions", take_action),
                ("with", with),
            ]
        });
        let details = [("slots", &slots), ("gear", &self.gear)].into_iter().chain(can);
        let details = details.filter_map(|(key, items)| listed(key, items)).map(|line| format!("  {line}"));
        [voice.colon(&self.name, &facts)].into_iter().chain(details).collect()
    }
}

impl Overview {
    pub fn text(&self) -> String {
        let voice = self.voice;
        let mut lines: Vec<String> = self.party.iter().flat_map(|member| member.text(voice)).collect();
        if let Some(Combat { round, order, foes, .. }) = &self.combat {
            let name =
                |id: &Id| self.party.iter().chain(foes).find(|it| it.id == *id).map(|it| it.name.clone());
            lines.push(say!(
                voice,
                "view.round",
                round = round,
                order = voice.list(order.iter().filter_map(name))
            ));
            lines.extend(foes.iter().flat_map(|foe| foe.text(voice)));
        }
        lines.push(voice.say("view.last"));
        lines.extend(self.lines.iter().map(|line| format!("  {line}")));
        lines.join("\n")
    }
}
