use rules::{Build, Concept, Creature, Gear, Illegal, Name, ReadyHero, Recruit, Scores};

use super::{Create, Party, Step, wishes};
use crate::{Result, text};

const LONGEST_NAME: usize = 40;

impl Party<'_> {
    pub(super) fn create(self, create: &Create) -> Result<Vec<Step>> {
        self.at_peace()?;
        let replaced = create.replaces.as_deref().map(|name| self.named(name)).transpose()?;
        // Otherwise starting gear could be sold over and over, and what was found would be lost.
        if let Some(hero) = replaced.filter(|hero| !hero.is_dead() && (hero.repacked || !is_untried(hero))) {
            return Err(self.refuse_to(hero, "hero.irreplaceable"));
        }
        let ReadyHero { name, build, mut gear, .. } = self.imagine(create)?;
        // The story may hang on what no shop sells.
        let is_keepsake =
            |gear: &&Gear| self.compendium.items.get(gear.item).is_none_or(|item| item.price == 0);
        let keepsakes = replaced
            .filter(|hero| hero.is_dead())
            .into_iter()
            .flat_map(|hero| &hero.gear)
            .filter(is_keepsake);
        let inherited: Vec<Gear> =
            keepsakes.filter(|old| gear.iter().all(|new| new.item != old.item)).copied().collect();
        gear.extend(inherited.into_iter().map(|gear| Gear { equipped: false, ..gear }));
        let xp = Build::xp_for(build.level).unwrap_or_default();
        let recruit = Recruit { id: name.id(), name, build, gear, xp, player: true };
        Ok(replaced.map(|hero| Step::Leave(hero.id)).into_iter().chain([Step::Join(recruit)]).collect())
    }

    /// The hero that a command describes, at the level of the least of the party.
    pub fn imagine(self, create: &Create) -> Result<ReadyHero> {
        let scores = match create.scores[..] {
            [] => None,
            ref given => Some(Scores(given.try_into().map_err(|_| self.illegal(&Illegal::Scores))?)),
        };
        let concept = Concept {
            class: create.class.clone().unwrap_or_default(),
            name: create.name.as_deref().map(|name| self.fit_name(name)).transpose()?,
            species: create.species.clone(),
            background: create.background.clone(),
            scores,
            picks: wishes(&create.picks),
        };
        let level = self.stage.party().filter_map(Creature::build).map(|build| build.level).min();
        self.compendium.create_hero(&concept, level.unwrap_or(1)).map_err(|illegal| self.illegal(&illegal))
    }

    fn fit_name(self, name: &str) -> Result<Name> {
        let name = text::clean(name);
        if name.chars().count() > LONGEST_NAME || !name.chars().any(char::is_alphanumeric) {
            return Err(self.voice.refuse(say!(self, "hero.bad_name", most = LONGEST_NAME)));
        }
        Ok(name.as_str().into())
    }
}

/// A hero who has earned nothing yet, and so can still be thought better of.
pub(super) fn is_untried(hero: &Creature) -> bool {
    hero.build().and_then(|build| Build::xp_for(build.level)).is_some_and(|least| hero.xp <= least)
        && hero.spent.is_empty()
}
