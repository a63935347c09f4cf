//! The SRD's XP budget for an encounter ("Combat Encounter Difficulty").

use rules::{Compendium, Id};

words! {
    pub enum Threat { Low, Moderate, High }
}

/// Low, moderate and high, for one hero of each level.
#[rustfmt::skip]
const PER_HERO: [[u32; 3]; 20] = [
    [50, 75, 100], [100, 150, 200], [150, 225, 400], [250, 375, 500], [500, 750, 1100],
    [600, 1000, 1400], [750, 1300, 1700], [1000, 1700, 2100], [1300, 2000, 2600], [1600, 2300, 3100],
    [1900, 2900, 4100], [2200, 3700, 4700], [2600, 4200, 5400], [2900, 4900, 6200], [3300, 5400, 7800],
    [3800, 6100, 9800], [4500, 7200, 11700], [5000, 8700, 14200], [5500, 10700, 17200], [6400, 13200, 22000],
];

/// The XP worth of monsters that heroes of these levels can be set against.
pub fn budget(levels: impl IntoIterator<Item = u8>, threat: Threat) -> u32 {
    levels.into_iter().map(|level| PER_HERO[usize::from(level.clamp(1, 20)) - 1][threat as usize]).sum()
}

/// The XP that these monsters are worth together.
pub fn worth(compendium: &Compendium, monsters: impl IntoIterator<Item = Id>) -> u32 {
    let blocks = monsters.into_iter().filter_map(|monster| compendium.monsters.get(monster));
    blocks.fold(0, |xp, block| xp.saturating_add(block.xp))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_budgets_are_those_of_the_srds_worked_examples() {
        assert_eq!(budget([1; 4], Threat::Low), 200);
        assert_eq!(budget([3; 5], Threat::Moderate), 1125);
        assert_eq!(budget([15; 6], Threat::High), 46_800);
    }
}
