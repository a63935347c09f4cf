use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::choosing::Occasion;
use super::{Build, Gear, Illegal};
use crate::words::is_default;
use crate::{Compendium, Id, Name, Scores};

/// The price in points of the scores from 8 to 15, and the points that a hero has.
const SCORE_COSTS: [u8; 8] = [0, 1, 2, 3, 4, 5, 7, 9];
const POINTS: u8 = 27;

/// A hero as a player describes it. What is left out is what is usual for the class.
#[serde_with::apply(Option => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Concept {
    pub class: String,
    pub name: Option<Name>,
    pub species: Option<String>,
    pub background: Option<String>,
    /// Bought with 27 points, before the background's increases.
    pub scores: Option<Scores>,
    /// Each is the name of a pick, or `choice: pick`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub picks: Vec<String>,
}

/// A hero who can be played at once.
#[derive(Clone, Debug, PartialEq)]
pub struct ReadyHero {
    pub name: Name,
    pub build: Build,
    pub gear: Vec<Gear>,
    /// In copper pieces.
    pub coins: u32,
}

impl Compendium {
    /// The usual hero of a class.
    pub fn ready_hero(&self, class: Id, level: u8) -> Option<ReadyHero> {
        self.create_hero(&Concept { class: class.to_string(), ..Concept::default() }, level).ok()
    }

    pub fn create_hero(&self, concept: &Concept, level: u8) -> Result<ReadyHero, Illegal> {
        Build::xp_for(level).ok_or(Illegal::Level(level))?;
        let (class_id, class) = self.classes.named(&concept.class).map_err(Illegal::Class)?;
        let usual = &class.usual;
        let species = concept.species.as_deref().unwrap_or(usual.species.as_str());
        let background = concept.background.as_deref().unwrap_or(usual.background.as_str());
        let (background_id, background) = self.backgrounds.named(background).map_err(Illegal::Background)?;
        let build = Build {
            class: class_id,
            level,
            species: self.species.find(species).map_err(Illegal::Species)?,
            background: background_id,
            scores: concept.scores.map_or(Ok(usual.scores), bought)?,
            choices: BTreeMap::new(),
        };
        let wielded = class.wields.iter().map(|&item| Gear { item, count: 1, equipped: true });
        let mut gear: Vec<Gear> = wielded.collect();
        let carried = class.carries.iter().chain(&background.carries);
        for (item, count) in carried.flat_map(|(&item, &count)| self.unpack(item, count)) {
            match gear.iter_mut().find(|gear| gear.item == item) {
                Some(gear) => gear.count += count,
                None => gear.push(Gear { item, count, equipped: false }),
            }
        }
        Ok(ReadyHero {
            name: concept.name.unwrap_or(usual.name),
            build: build.chosen(&concept.picks, Occasion::NewLevel, &[], self)?,
            gear,
            coins: class.coins + background.coins,
        })
    }

    /// What so many of an item come to: the contents of a pack, or else the item itself.
    pub fn unpack(&self, item: Id, count: u32) -> Vec<(Id, u32)> {
        match self.items.get(item).filter(|pack| !pack.contains.is_empty()) {
            Some(pack) => {
                pack.contains.iter().map(|(&item, each)| (item, each.saturating_mul(count))).collect()
            }
            None => vec![(item, count)],
        }
    }
}

fn bought(scores: Scores) -> Result<Scores, Illegal> {
    let cost = |score: &u8| SCORE_COSTS.get(usize::from(score.checked_sub(8)?));
    let spent: Option<u8> = scores.0.iter().map(cost).sum();
    spent.filter(|&spent| spent <= POINTS).map(|_| scores).ok_or(Illegal::Scores)
}
