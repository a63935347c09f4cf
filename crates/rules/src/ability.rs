use std::ops::{Index, IndexMut};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

words! {
    pub enum Ability { Str, Dex, Con, Int, Wis, Cha }
}

words! {
    pub enum Skill {
        Acrobatics, AnimalHandling, Arcana, Athletics, Deception, History, Insight, Intimidation, Investigation,
        Medicine, Nature, Perception, Performance, Persuasion, Religion, SleightOfHand, Stealth, Survival,
    }
}

impl Skill {
    /// The ability that a check with this skill usually uses.
    pub fn ability(self) -> Ability {
        use Skill::*;
        match self {
            Athletics => Ability::Str,
            Acrobatics | SleightOfHand | Stealth => Ability::Dex,
            Arcana | History | Investigation | Nature | Religion => Ability::Int,
            AnimalHandling | Insight | Medicine | Perception | Survival => Ability::Wis,
            Deception | Intimidation | Performance | Persuasion => Ability::Cha,
        }
    }
}

/// The six ability scores, from Strength to Charisma.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Scores(pub [u8; 6]);

impl Scores {
    pub fn modifier(&self, ability: Ability) -> i32 {
        (i32::from(self[ability]) - 10).div_euclid(2)
    }
}

impl Index<Ability> for Scores {
    type Output = u8;

    fn index(&self, ability: Ability) -> &u8 {
        &self.0[ability as usize]
    }
}

impl IndexMut<Ability> for Scores {
    fn index_mut(&mut self, ability: Ability) -> &mut u8 {
        &mut self.0[ability as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_modifier_rounds_down_below_ten_too() {
        let scores = Scores([9, 7, 1, 10, 11, 20]);
        let modifiers: Vec<i32> =
            enumset::EnumSet::all().iter().map(|ability| scores.modifier(ability)).collect();
        assert_eq!(modifiers, [-1, -2, -5, 0, 0, 5]);
    }
}
