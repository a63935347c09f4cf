//! All that lies on the table at one moment, for the players to see.

use std::sync::{Arc, OnceLock};

use rules::{Creature, Field, Id, Lang, Side, Space, Square, Stage};
use world::{Charted, Journal};

use super::{HeroSheet, Look, Passage, coins};
use crate::{Campaign, Reading, Result, Seq, Voice, fight::square_name};

/// How many entries before the moment are still on the table.
const PASSAGES: usize = 20;

pub struct Tabletop {
    pub seq: Seq,
    /// The number of the ledger's last entry.
    pub latest: Seq,
    pub lang: Lang,
    pub title: String,
    pub purse: String,
    pub look: Look,
    pub party: Vec<(Figure, HeroSheet)>,
    pub battle: Option<Battle>,
    pub map: Vec<Charted>,
    pub journal: Journal,
    /// Oldest first.
    pub passages: Vec<Passage>,
}

pub struct Battle {
    pub round: u32,
    pub field: Arc<Field>,
    /// Each fighter with its initiative, the first to act first.
    pub order: Vec<(Figure, i32)>,
    /// Each lasting area by name, with its squares.
    pub zones: Vec<(String, Vec<Square>)>,
}

/// A creature, with no more of it than `get_state` tells.
pub struct Figure {
    pub id: Id,
    pub name: String,
    pub side: Side,
    pub hp: i32,
    pub max_hp: i32,
    pub ac: i32,
    pub state: Vec<String>,
    pub standing: bool,
    pub has_turn: bool,
    /// Where it is on the field, and that square's name.
    pub at: Option<(Space, String)>,
}

impl Campaign {
    /// The table after an entry, or after the last one.
    pub fn tabletop(&self, moment: Option<Seq>) -> Result<Tabletop> {
        let mut reading = self.read()?;
        let (latest, lang) = (reading.seq(), reading.lang());
        let seq = moment.map_or(latest, |seq| seq.clamp(Seq::FIRST, latest));
        if seq != latest {
            let mut then = reading.state_at(seq)?;
            Arc::make_mut(&mut then).settings.lang = lang;
            reading.ready = OnceLock::from(then);
        }
        let (state, voice) = (reading.state(), Voice { lang });
        let seat = |sheet: HeroSheet| {
            Some((Figure::of(state.stage.creature(sheet.id)?, &state.stage, voice), sheet))
        };
        Ok(Tabletop {
            seq,
            latest,
            lang,
            title: reading.title()?,
            purse: coins(state.world.coins, lang),
            look: reading.look(None)?,
            party: reading.hero_sheets()?.into_iter().filter_map(seat).collect(),
            battle: Battle::of(&state.stage, voice),
            map: reading.map()?,
            journal: reading.journal()?,
            passages: reading.passages(seq, PASSAGES)?,
        })
    }
}

impl Reading<'_> {
    pub(super) fn title(&self) -> Result<String> {
        Ok(self.content()?.adventure.opening.name.get(self.lang()).to_owned())
    }
}

impl Battle {
    fn of(stage: &Stage, voice: Voice) -> Option<Self> {
        let fight = stage.fight.as_ref()?;
        let fighter = |&(id, initiative)| Some((Figure::of(stage.creature(id)?, stage, voice), initiative));
        let zones = stage.zones.iter().map(|patch| {
            let spread = stage.spread_of(patch);
            (voice.name(patch.name), fight.field.squares().filter(|&square| spread.covers(square)).collect())
        });
        Some(Self {
            round: fight.round,
            field: fight.field.clone(),
            order: fight.order.iter().filter_map(fighter).collect(),
            zones: zones.collect(),
        })
    }
}

impl Figure {
    fn of(creature: &Creature, stage: &Stage, voice: Voice) -> Self {
        let placed = stage.fight.is_some() && creature.is_present();
        Self {
            id: creature.id,
            name: voice.name(creature.name),
            side: creature.side,
            hp: creature.hp,
            max_hp: creature.max_hp,
            ac: stage.ac(creature),
            state: voice.state_of(creature),
            standing: creature.is_standing(),
            has_turn: stage.turn() == Some(creature.id),
            at: placed.then(|| (creature.space(), square_name(creature.at))),
        }
    }
}
