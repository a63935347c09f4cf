//! A monster's numbers, for programs to read.

use std::sync::Arc;

use rules::{Effect, Known, Sheet};
use serde::Serialize;

use crate::Voice;

#[derive(Debug, Serialize)]
pub struct Figures {
    pub ac: i16,
    pub max_hp: u16,
    pub xp: u32,
    pub actions: Vec<Action>,
}

#[derive(Debug, Serialize)]
pub struct Action {
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bonus: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dc: Option<i32>,
}

impl Figures {
    pub(super) fn of(sheet: &Sheet, voice: Voice) -> Self {
        let block = &sheet.block;
        let is_own = |known: &&Arc<Known>| block.powers.iter().any(|power| Arc::ptr_eq(power, &known.power));
        let action = |known: &Arc<Known>| {
            let (mut bonus, mut dc) = (None, None);
            Effect::walk(&known.power.effects, &mut |effect| match effect {
                Effect::Attack(attack) => bonus = bonus.or(attack.bonus).or(Some(known.potency.attack)),
                Effect::Save(save) => {
                    let printed = save.dc.as_ref().map(|dc| known.potency.average(dc, &block.scores));
                    dc = dc.or(printed).or(Some(known.potency.dc));
                }
                _ => {}
            });
            Action { name: voice.name(known.power.name), bonus, dc }
        };
        let actions = sheet.powers.iter().filter(is_own).map(action).collect();
        Self { ac: block.ac, max_hp: block.hp, xp: block.xp, actions }
    }
}
