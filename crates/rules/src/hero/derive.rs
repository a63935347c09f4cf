use super::{Build, Gear};
use crate::{Ability, Compendium, Name, StatBlock};

impl Build {
    pub fn stat_block(&self, name: Name, gear: &[Gear], compendium: &Compendium) -> StatBlock {
        let die = compendium.classes.get(self.class).map_or(8, |class| class.hit_die);
        let (level, con) = (i32::from(self.level), self.scores.modifier(Ability::Con));
        let items = gear.iter().filter_map(|gear| compendium.items.get(gear.item));
        StatBlock {
            name,
            ac: 10 + self.scores.modifier(Ability::Dex) as i16,
            hp: (i32::from(die) + (level - 1) * i32::from(die / 2 + 1) + level * con) as u16,
            scores: self.scores,
            level: self.level,
            hit_die: Some(die),
            powers: items.flat_map(|item| item.powers.clone()).collect(),
            ..StatBlock::default()
        }
    }
}
