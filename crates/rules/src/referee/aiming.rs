//! Lays an area so that it catches those who are named and spares allies where it can.

use smallvec::SmallVec;

use super::paths::DIRECTIONS;
use crate::stage::Who;
use crate::{Aim, Area, Feet, Knack, Known, Potency, Shape, Spread, Stage};

/// Whom one use of a power falls on.
#[derive(Clone, Debug, Default)]
pub(super) struct Aimed {
    pub targets: SmallVec<[Who; 8]>,
    pub spread: Option<Spread>,
}

impl Area {
    pub(super) fn at(self, potency: &Potency) -> Self {
        let more = Feet::clamped(self.grows.map_or(0, |feet| i32::from(feet.0) * potency.upcast));
        Self { size: self.size + more, grows: None, ..self }
    }
}

impl Stage {
    /// How many creatures a power can be aimed at.
    pub(super) fn most_targets(&self, who: Who, known: &Known, potency: &Potency) -> usize {
        let power = &known.power;
        let given = power.targets.as_ref().or(power.repeat.as_ref());
        let unlimited = if power.area.is_some() { usize::MAX } else { 1 };
        let twinned = power.targets.is_some() && known.is_spell() && self[who].has(Knack::Twinned);
        let potency = Potency { upcast: potency.upcast + i32::from(twinned), ..*potency };
        given.map_or(unlimited, |most| potency.average(most, &self[who].block().scores).max(1) as usize)
    }

    pub(super) fn aim(&self, who: Who, known: &Known, potency: &Potency, wanted: &[Who]) -> Aimed {
        let power = &known.power;
        let Some(area) = power.area else { return Aimed { targets: wanted.into(), spread: None } };
        let (area, from, placed) = (area.at(potency), self[who].space(), power.range.is_some());
        let first = wanted.first().map_or(from.at, |&first| self[first].space().nearest(from.at));
        let plain = Spread { area, from, to: first, placed };
        let most = self.most_targets(who, known, potency);
        if self.fight.is_none() {
            let friends =
                self.everyone().filter(|&it| power.aim != Aim::Foe && self.can_catch(who, known, it));
            let targets =
                if wanted.iter().all(|&it| it == who) { friends.take(most).collect() } else { wanted.into() };
            return Aimed { targets, spread: Some(plain) };
        }

        // No way of laying it shifts it by more than its size.
        let near = |&it: &Who| match placed {
            true => first.space().steps_to(self[it].space()) <= 2 * area.size.squares().max(1),
            false => self.gap(who, it) <= area.size,
        };
        let exposed = self.everyone().filter(near).filter(|&it| self.can_catch(who, known, it));
        let exposed: SmallVec<[(Who, i32); 16]> =
            exposed.map(|it| (it, self.desire(who, known, it, wanted))).collect();
        let catches = |spread: &Spread, it: Who| {
            spread.touches(self[it].space()) && !self.is_walled_off(spread.origin().space(), self[it].space())
        };
        let score =
            |spread: &Spread| exposed.iter().filter(|it| catches(spread, it.0)).map(|it| it.1).sum::<i32>();
        let ideal: i32 = exposed.iter().map(|it| it.1.max(0)).sum();
        let mut best = (score(&plain), plain);
        for spread in self.ways_to_lay(plain, power.range) {
            if best.0 == ideal {
                break;
            }
            best = Some((score(&spread), spread)).filter(|way| way.0 > best.0).unwrap_or(best);
        }

        let mut caught: SmallVec<[(Who, i32); 16]> =
            exposed.iter().copied().filter(|it| catches(&best.1, it.0)).collect();
        caught.sort_by_key(|&(_, desire)| -desire);
        Aimed { targets: caught.iter().map(|it| it.0).take(most).collect(), spread: Some(best.1) }
    }

    /// The area shifted or turned a little each way.
    fn ways_to_lay(&self, plain: Spread, range: Feet) -> impl Iterator<Item = Spread> {
        let size = plain.area.size.squares() as i16;
        let radius = if plain.area.shape == Shape::Sphere { size } else { size / 2 };
        let shifts = match (plain.follows(), plain.placed) {
            (true, _) => [0, 0],
            (_, true) => [radius / 2, radius],
            (_, false) => [1, 0],
        };
        let shifted = shifts.into_iter().filter(|&shift| shift > 0).flat_map(move |shift| {
            // A diagonal step is longer, so fewer of them reach the rim of a sphere.
            let slant = if plain.area.shape == Shape::Sphere { (shift * 3 + 1) / 4 } else { shift };
            DIRECTIONS
                .map(|(x, y)| if x == 0 || y == 0 { (x * shift, y * shift) } else { (x * slant, y * slant) })
        });
        shifted.map(move |shift| Spread { to: plain.to.plus(shift), ..plain }).filter(move |spread| {
            let open = self.fight.as_ref().is_some_and(|fight| fight.field.tile(spread.to).is_passable());
            !spread.placed || open && spread.from.gap(spread.to.space()) <= range
        })
    }

    fn can_catch(&self, who: Who, known: &Known, it: Who) -> bool {
        let (power, ally) = (&known.power, self.are_allies(who, it));
        let hostile = power.aim == Aim::Foe;
        let chosen = power.area.is_some_and(|area| area.chosen) || power.targets.is_some();
        let spared = hostile && ally && known.is_spell() && self[who].has(Knack::SparesAllies);
        let from_itself =
            it == who && (power.aim == Aim::OtherAlly || !power.range.is_some() && power.aim != Aim::Ally);
        let there = if power.aim == Aim::Fallen { self[it].is_dead() } else { self[it].is_present() };
        let passed_over = from_itself || spared || chosen && hostile == ally;
        there && !passed_over && self.admits(known, who, it)
    }

    fn desire(&self, who: Who, known: &Known, it: Who, wanted: &[Who]) -> i32 {
        match wanted.iter().position(|&named| named == it) {
            Some(0) => 10_000,
            Some(_) => 500,
            None if self.are_allies(who, it) == (known.power.aim == Aim::Foe) => -15,
            None => 10,
        }
    }
}
