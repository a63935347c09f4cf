use rules::{Build, Creature, Illegal};

use super::{LevelUp, Party, Step, wishes};
use crate::Result;

impl<'a> Party<'a> {
    pub(super) fn level_up(self, level_up: &LevelUp) -> Result<Vec<Step>> {
        self.at_peace()?;
        let (hero, build) = self.next_level(level_up)?;
        if !is_due(hero) {
            let (who, needed) = (self.voice.name(hero.name), Build::xp_for(build.level).unwrap_or_default());
            let words =
                say!(self, "hero.too_green", who = who, xp = hero.xp, level = build.level, needed = needed);
            return Err(self.voice.refuse(words));
        }
        // Unless one hero is named, those whom the engine plays rise too, with their usual picks.
        let follows = |other: &&Creature| {
            level_up.who.is_none() && other.id != hero.id && !other.orders.player && is_due(other)
        };
        let companions = self.stage.party().filter(follows).filter_map(|companion| {
            Some(Step::Rebuild(
                companion.id,
                companion.build()?.level_up(&[], &companion.gear, self.compendium).ok()?,
            ))
        });
        Ok([Step::Rebuild(hero.id, build)].into_iter().chain(companions).collect())
    }

    /// A hero and its build one level on, whether or not it has the experience yet.
    pub fn next_level(self, level_up: &LevelUp) -> Result<(&'a Creature, Build)> {
        let due = self.stage.party().filter(|hero| is_due(hero)).min_by_key(|hero| !hero.orders.player);
        let (hero, build) = self.hero(level_up.who.as_deref().or(due.map(|hero| hero.id.as_str())))?;
        match build.level_up(&wishes(&level_up.picks), &hero.gear, self.compendium) {
            Err(Illegal::Level(_)) => Err(self.refuse_to(hero, "hero.at_the_top")),
            risen => Ok((hero, risen.map_err(|illegal| self.illegal(&illegal))?)),
        }
    }
}

/// Whether a hero has the experience for a level that it has not taken.
pub fn is_due(hero: &Creature) -> bool {
    let needed = hero.build().and_then(|build| Build::xp_for(build.level + 1));
    needed.is_some_and(|needed| hero.xp >= needed) && !hero.is_dead()
}
