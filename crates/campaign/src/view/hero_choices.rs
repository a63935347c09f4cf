//! What a player could choose for a hero, shown before anything is settled.

use rules::{Build, Changes, Offer};
use serde::Serialize;

use crate::hero::{Create, LevelUp, Party, Prepare};
use crate::{Reading, Result};

#[derive(Clone, Debug, Serialize)]
pub struct Preview {
    pub lines: Vec<String>,
}

impl Reading<'_> {
    /// The hero that a command would make, and what else could be picked. With no class, the classes.
    pub fn preview_hero(&self, create: &Create) -> Result<Preview> {
        self.preview(|party| {
            if create.class.is_none() {
                return Ok(party.origins().into());
            }
            let hero = party.imagine(create)?;
            let title = party.voice.colon(&party.voice.name(hero.name), &party.title(&hero.build));
            let scores = hero.build.stat_block(hero.name, &[], party.compendium).scores;
            let score = |ability| format!("{} {}", party.voice.word("score", ability), scores[ability]);
            let scores = party.voice.list(enumset::EnumSet::<rules::Ability>::all().iter().map(score));
            Ok([vec![title, scores], party.offers(&hero.build, Some)].concat())
        })
    }

    /// What the next level would bring, and what could be picked then.
    pub fn preview_level(&self, level_up: &LevelUp) -> Result<Preview> {
        self.preview(|party| {
            let (hero, new) = party.next_level(level_up)?;
            let old = hero.build().unwrap_or(&new);
            let title = party.voice.colon(&party.voice.name(hero.name), &party.title(&new));
            let only_new = |mut offer: Offer| {
                let had = old.choices.get(&offer.name.id());
                offer.picks.retain(|pick| !had.is_some_and(|had| had.contains(pick)));
                Some(offer).filter(|offer| !offer.picks.is_empty())
            };
            Ok([title]
                .into_iter()
                .chain(party.gains(old, &new))
                .chain(party.offers(&new, only_new))
                .collect())
        })
    }

    /// What a long rest lets a hero change, and its standing orders.
    pub fn preview_preparation(&self, prepare: &Prepare) -> Result<Preview> {
        self.preview(|party| {
            let (hero, build) = party.hero(prepare.who.as_deref())?;
            let is_open = |offer: &Offer| matches!(offer.changes, Changes::OnePerRest | Changes::AllPerRest);
            let orders =
                [(false, "hero.unasked"), (true, "hero.withheld")].into_iter().filter_map(|(held, key)| {
                    let powers = party.orderable(hero).into_iter();
                    let powers = powers.filter(|power| hero.orders.withheld.contains(&power.id()) == held);
                    let powers = party.voice.list(powers.map(|power| party.voice.name(power)));
                    (!powers.is_empty()).then(|| party.voice.colon(&party.voice.say(key), &powers))
                });
            Ok(party.offers(build, |offer| Some(offer).filter(is_open)).into_iter().chain(orders).collect())
        })
    }

    fn preview(&self, tell: impl FnOnce(Party) -> Result<Vec<String>>) -> Result<Preview> {
        let content = self.content()?;
        let party = Party::new(self.state(), &content);
        let lines = [party.voice.say("hero.preview")].into_iter().chain(tell(party)?);
        Ok(Preview { lines: lines.map(|line| party.voice.spaced(line)).collect() })
    }
}

impl Party<'_> {
    fn offers(self, build: &Build, shown: impl Fn(Offer) -> Option<Offer>) -> Vec<String> {
        let line = |offer: Offer| {
            let [picks, others] =
                [&offer.picks, &offer.others].map(|ids| self.voice.picks(self.compendium, &offer.among, ids));
            let others = if others.is_empty() { others } else { say!(self, "hero.or_else", picks = others) };
            self.voice.colon(&self.voice.name(offer.name), &self.voice.aside(&picks, &others))
        };
        build.offers(self.compendium).into_iter().filter_map(shown).map(line).collect()
    }
}
