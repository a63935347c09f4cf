//! The first entry of a campaign.

use rules::{Id, Text};

use super::{Keeper, Result};
use crate::adventure::{Hero, List, Outcome};
use crate::refusal::Sought;
use crate::{Coins, Event, OldSave, Remark};

const FIRST_HOUR: u8 = 8;

impl Keeper<'_> {
    /// `picked` are the classes and levels that the player chose in place of the adventure's own hero.
    pub fn begin(&mut self, picked: &[(Id, u8)], old: Option<&OldSave>, real_minute: Option<u16>) -> Result {
        let opening = &self.adventure.opening;
        self.remark(Remark::Began);
        self.emit(Event::ClockSet { hour: opening.hour.unwrap_or(FIRST_HOUR) });
        real_minute.into_iter().for_each(|minute| self.emit(Event::ClockRead { minute }));
        let own = opening.hero.clone().unwrap_or(Hero::usual(Id::new("fighter"), 1));
        let mut heroes: Vec<Hero> = picked.iter().map(|&(class, level)| Hero::usual(class, level)).collect();
        heroes.extend(picked.is_empty().then_some(own));
        if let Some(name) = old.and_then(OldSave::name) {
            heroes[0].name.take_if(|own| own.spellings().all(|spelling| Id::new(spelling) != Id::new(&name)));
            heroes[0].name.get_or_insert_with(|| name.as_str().into());
        }
        let savings = heroes.iter().map(|hero| self.bring(hero)).sum::<Result<u32>>()?;
        self.emit(Event::Counted { purse: opening.coins.unwrap_or(Coins(savings)) });
        self.arrive(opening.start, None);
        // What the adventure takes off its own hero, and puts on, is not meant for one whom the player picked.
        let spare =
            |then: &Outcome| Outcome { take: List::default(), equip: List::default(), ..then.clone() };
        let spared = opening.then.as_deref().filter(|_| !picked.is_empty()).map(spare);
        self.follow(spared.as_ref().or(opening.then.as_deref()))?;
        old.map_or(Ok(()), |old| self.carry_over(old))?;
        self.settle()
    }

    /// Gives the copper that the hero brings.
    fn bring(&mut self, hero: &Hero) -> Result<u32> {
        let class = self.compendium.classes.find(hero.class.as_str()).map_err(Sought::Class.missed())?;
        let mut ready = self.ready_hero(&Hero { class, ..hero.clone() })?;
        let plain = ready.name.text().clone();
        let numbered =
            |n| Text { en: format!("{} {n}", plain.en), zh: plain.zh.as_ref().map(|zh| format!("{zh} {n}")) };
        let mut names = std::iter::once(plain.clone()).chain((2..).map(numbered));
        let free = names.find(|name| self.stage.creature(Id::new(&name.en)).is_none());
        ready.name = free.expect("the numbers do not run out").into();
        let coins = ready.coins;
        self.enlist(ready.name.id(), ready, true).map(|()| coins)
    }
}
