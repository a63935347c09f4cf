//! Brings a hand-kept save into a new campaign. What has no place in it is reported, and kept as a note.

use rules::Id;
use rules::names::fold;
use serde_json::Value;

use super::{Keeper, Result};
use crate::adventure::Path;
use crate::counted::counted;
use crate::old_save::{is_set, number};
use crate::{Coins, Event, OldSave, Remark, clip};

const MOST_HIT_POINTS: u32 = 999;
const MOST_OF_AN_ITEM: u32 = 999;
const LONGEST_REPORT: usize = 200;

impl Keeper<'_> {
    pub(super) fn carry_over(&mut self, old: &OldSave) -> Result {
        self.remark(Remark::CarriedOver);
        let (mut unplaced, mut purse) = (Vec::new(), None);
        for (key, value) in &old.0 {
            let placed = match (&*fold(key), value) {
                ("name", _) => old.name().is_some(),
                ("hp" | "max-hp", _) => hit_points(value).is_some(),
                ("copper" | "silver" | "gold", _) => {
                    let coins =
                        number(value).and_then(|count| format!("{count} {key}").parse::<Coins>().ok());
                    coins.inspect(|coins| purse = Some(coins.0.saturating_add(purse.unwrap_or(0)))).is_some()
                }
                ("location", Value::String(name)) => self.place_called(name).is_some(),
                ("inventory", Value::Array(goods)) => {
                    unplaced
                        .extend(self.carry_goods(goods)?.into_iter().map(|left| format!("{key}: {left}")));
                    true
                }
                ("flags", Value::Object(flags)) => {
                    for (flag, value) in flags {
                        unplaced
                            .extend((!self.carry_flag(flag, value)?).then(|| format!("{flag} = {value}")));
                    }
                    true
                }
                _ => false,
            };
            unplaced.extend((!placed).then(|| format!("{key} = {value}")));
        }
        // Last, so that nothing which a flag brought about overrules the save.
        self.carry_hit_points(old)?;
        purse.into_iter().for_each(|copper| self.emit(Event::Counted { purse: Coins(copper) }));
        let place = old.get("location").and_then(Value::as_str).and_then(|name| self.place_called(name));
        place.into_iter().for_each(|place| self.carry_place(place));
        unplaced.iter().for_each(|what| self.remark(Remark::Unplaced { what: clip(what, LONGEST_REPORT) }));
        if !unplaced.is_empty() {
            self.emit(Event::Remembered { fact: unplaced.join("; "), pinned: true });
        }
        Ok(())
    }

    fn carry_hit_points(&mut self, old: &OldSave) -> Result {
        let (who, read) = (self.actor()?, |key| old.get(key).and_then(hit_points));
        let ready = self.stage.creature(who).map_or(1, |hero| hero.max_hp);
        let max_hp = read("max-hp").unwrap_or(ready.max(read("hp").unwrap_or(0)));
        let hp = read("hp").unwrap_or(max_hp).min(max_hp);
        self.referee("adjust", |referee| referee.adjust(who, hp, max_hp))
    }

    /// Gives back what is neither a thing nor an item.
    fn carry_goods<'v>(&mut self, listed: &'v [Value]) -> Result<Vec<&'v Value>> {
        let (mut wanted, mut unknown) = (indexmap::IndexMap::<Id, u32>::new(), Vec::new());
        for value in listed {
            let known = value
                .as_str()
                .map(counted)
                .and_then(|(name, count)| Some((self.goods_called(&name)?, count)));
            match known.filter(|&(_, count)| count <= MOST_OF_AN_ITEM) {
                Some((goods, count)) => *wanted.entry(goods).or_default() += count,
                None => unknown.push(value),
            }
        }
        for (goods, count) in wanted {
            let lacking = count.saturating_sub(self.now().carried(goods));
            if lacking > 0 {
                self.receive(goods, lacking)?;
            }
        }
        Ok(unknown)
    }

    fn carry_flag(&mut self, flag: &str, value: &Value) -> Result<bool> {
        let Some(meaning) = self.adventure.old_flags.get(&Id::new(flag)) else { return Ok(false) };
        if let Some(encounter) = meaning.hit_points_of {
            match number(value) {
                Some(0) => self.emit(Event::Cleared { encounter, seen: false }),
                Some(hp) => self.emit(Event::Wounded { encounter, hp }),
                None => return Ok(false),
            }
        }
        if is_set(value) == Some(true) {
            meaning.used.into_iter().for_each(|action| self.emit(Event::Done { action }));
            self.follow(meaning.then.as_deref())?;
        }
        Ok(is_set(value).is_some())
    }

    /// The party has come by some way, which it knows and can go back by.
    fn carry_place(&mut self, place: Id) {
        if place == self.world.place {
            return;
        }
        let exits = &self.adventure.places[&place].exits;
        let from =
            exits.keys().copied().min_by_key(|&to| (to != self.world.place, exits[&to].hidden.is_some()));
        self.arrive(place, from);
        if let Some(from) = from.filter(|from| exits[from].hidden.is_some()) {
            self.emit(Event::Found { path: Path::of(from, place) });
        }
    }

    fn place_called(&self, name: &str) -> Option<Id> {
        self.adventure.places.keys().copied().find(|&id| self.now().is_called(id, name))
    }

    fn goods_called(&self, name: &str) -> Option<Id> {
        let things = self.adventure.things.iter().filter(|(_, thing)| thing.portable).map(|(&id, _)| id);
        things.chain(self.compendium.items.find(name)).find(|&id| self.now().is_called(id, name))
    }
}

/// A hero at 0 could not begin.
fn hit_points(value: &Value) -> Option<i32> {
    number(value).filter(|hp| (1..=MOST_HIT_POINTS).contains(hp)).map(|hp| hp as i32)
}
