use super::{Build, Gear};
use crate::{Compendium, Id, Name};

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
    pub fn ready_hero(&self, class: Id, level: u8) -> Option<ReadyHero> {
        let name = self.classes.get(class)?.name;
        let build = Build {
            class,
            level,
            species: "human".into(),
            background: "soldier".into(),
            scores: crate::Scores([15, 14, 13, 8, 10, 12]),
            choices: Default::default(),
        };
        Some(ReadyHero { name, build, gear: Vec::new(), coins: 0 })
    }
}
