//! Throws dice, and writes down how they fell.

use std::fmt::Write;

use dice::{Rolled, Shown, write_group};
use smallvec::SmallVec;

use super::Referee;
use crate::stage::Who;
use crate::{Edge, Event, Handful, Name, RollId};

/// A total. It has no id if no die was thrown for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Roll {
    pub id: Option<RollId>,
    pub total: i32,
}

/// What changes how each die of a group is read.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Reading {
    pub reroll_ones: bool,
    pub at_least: i32,
    /// How many dice that show less than their average are rolled again.
    pub low_rerolls: i32,
}

/// A roll that is being made.
#[derive(Default)]
struct Throw {
    total: i32,
    rerolled: i32,
    record: Option<Box<Rolled>>,
}

impl Throw {
    fn write(&mut self, sign: i32, write: impl FnOnce(&mut Rolled)) {
        let Some(record) = &mut self.record else { return };
        if sign < 0 || !record.dice.is_empty() {
            record.dice.push(if sign < 0 { '-' } else { '+' });
            let first = record.working.is_empty();
            record.working.push_str(if first {
                "-"
            } else if sign < 0 {
                " - "
            } else {
                " + "
            });
        }
        write(record);
    }
}

impl Referee<'_> {
    pub fn roll(&mut self, handful: &Handful) -> Roll {
        self.roll_read(handful, Reading::default())
    }

    /// Rolls, and shows the roll under a power's name.
    pub(super) fn roll_for(&mut self, who: Who, power: Name, handful: &Handful) -> i32 {
        let Roll { id, total } = self.roll(handful);
        if let Some(roll) = id {
            self.emit(Event::Rolled { who: self.id(who), power, roll });
        }
        total
    }

    pub(super) fn roll_read(&mut self, handful: &Handful, reading: Reading) -> Roll {
        if handful.dice.is_empty() {
            return Roll { id: None, total: handful.plus };
        }
        let mut throw = self.begin_throw();
        self.throw_all(&mut throw, handful, reading);
        let (id, total) = self.finish(throw);
        Roll { id: Some(id), total }
    }

    /// A d20 with whatever is added to it: the roll, the face that counts, and the total.
    pub(super) fn roll_d20(
        &mut self,
        edge: Option<Edge>,
        reading: Reading,
        added: &Handful,
    ) -> (RollId, i32, i32) {
        let mut throw = self.begin_throw();
        self.throw_group(&mut throw, (1 + i16::from(edge.is_some()), 20), reading, edge);
        let face = throw.total;
        self.throw_all(&mut throw, added, Reading::default());
        let (id, total) = self.finish(throw);
        (id, face, total)
    }

    fn begin_throw(&self) -> Throw {
        let blank = || Rolled { dice: String::new(), working: String::new(), total: 0, faces: Vec::new() };
        Throw { total: 0, rerolled: 0, record: self.recording.then(|| Box::new(blank())) }
    }

    fn throw_all(&mut self, throw: &mut Throw, handful: &Handful, reading: Reading) {
        for &group in &handful.dice {
            self.throw_group(throw, group, reading, None);
        }
        if handful.plus != 0 {
            throw.total = throw.total.saturating_add(handful.plus);
            throw.write(handful.plus, |record| {
                let plus = handful.plus.unsigned_abs().to_string();
                record.dice.push_str(&plus);
                record.working.push_str(&plus);
            });
        }
    }

    /// With an edge, only the highest or the lowest die counts.
    fn throw_group(
        &mut self,
        throw: &mut Throw,
        (count, sides): (i16, u16),
        reading: Reading,
        edge: Option<Edge>,
    ) {
        let mut shown: SmallVec<[Shown; 8]> = SmallVec::new();
        let mut sum = None;
        for _ in 0..count.unsigned_abs() {
            let face = self.throw_die(throw, sides, reading, &mut shown);
            sum = Some(sum.map_or(face, |sum: i32| match edge {
                None => sum + face,
                Some(Edge::Advantage) => sum.max(face),
                Some(Edge::Disadvantage) => sum.min(face),
            }));
        }
        let sum = sum.unwrap_or(0);
        throw.total += sum * i32::from(count.signum());
        throw.write(count.into(), |record| {
            if edge.is_some() {
                drop_all_but(&mut shown, sum.into());
            }
            write_notation(&mut record.dice, (count.unsigned_abs(), sides), reading, edge);
            write_group(&mut record.working, shown);
        });
    }

    fn throw_die(
        &mut self,
        throw: &mut Throw,
        sides: u16,
        reading: Reading,
        shown: &mut SmallVec<[Shown; 8]>,
    ) -> i32 {
        let mut fall = || {
            let face = self.faces.roll(sides.into());
            throw.record.iter_mut().for_each(|record| record.faces.push((sides.into(), face)));
            face as i32
        };
        let first = fall();
        let is_low = first * 2 <= sides.into() && throw.rerolled < reading.low_rerolls;
        let second = (is_low || first == 1 && reading.reroll_ones).then(fall);
        throw.rerolled += i32::from(is_low);
        let fallen = second.unwrap_or(first);
        let face = fallen.max(reading.at_least);
        if self.recording {
            shown.extend(second.map(|_| Shown::Dropped(first.into())));
            shown.extend((face != fallen).then_some(Shown::Dropped(fallen.into())));
            shown.push(Shown::Kept(face.into()));
        }
        face
    }

    fn finish(&mut self, throw: Throw) -> (RollId, i32) {
        let id = RollId(self.rolls.len() as u32);
        if let Some(mut record) = throw.record {
            record.total = throw.total.into();
            if record.working.bytes().all(|byte| byte.is_ascii_digit()) {
                record.working.clear();
            }
            self.rolls.push(*record);
        }
        (id, throw.total)
    }
}

fn drop_all_but(shown: &mut [Shown], kept: i64) {
    let keeper = shown.iter().position(|&die| die == Shown::Kept(kept));
    for (place, die) in shown.iter_mut().enumerate() {
        if let (Shown::Kept(face), true) = (*die, Some(place) != keeper) {
            *die = Shown::Dropped(face);
        }
    }
}

/// As a player would type it: `2d20kh1`, `2d6min3`.
fn write_notation(dice: &mut String, (count, sides): (u16, u16), reading: Reading, edge: Option<Edge>) {
    let written = if count == 1 { write!(dice, "d{sides}") } else { write!(dice, "{count}d{sides}") };
    dice.push_str(if reading.reroll_ones { "ro1" } else { "" });
    let floor = if reading.at_least > 1 { write!(dice, "min{}", reading.at_least) } else { Ok(()) };
    written.and(floor).expect("a string takes any text");
    dice.push_str(edge.map_or("", |edge| if edge == Edge::Advantage { "kh1" } else { "kl1" }));
}
