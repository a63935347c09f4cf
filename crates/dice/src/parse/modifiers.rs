//! What follows a die: `kh3`, `ro<=2`, `!`, `min10`, `cs>=7`.

use super::cursor::Cursor;
use super::words::at_edge_word;
use super::{Parsed, Parser};
use crate::error::Fault;
use crate::pool::{Die, Keep, Pool, Reroll, Values};

#[derive(Clone, Copy)]
pub(super) enum Modifier {
    Reroll(fn(Values) -> Reroll),
    /// `r`, which is refused.
    BareReroll,
    Explode,
    Minimum,
    Maximum,
    Keep(fn(u32) -> Keep),
    /// `d`, which could also begin another die.
    BareDrop,
    Successes,
}

impl Modifier {
    /// Reads a modifier's name, and leaves the cursor after it.
    pub fn named(cursor: &mut Cursor) -> Option<Self> {
        if cursor.next == '!' {
            cursor.advance();
            return Some(Self::Explode);
        }
        let (mut name, mut length) = ([0; 4], 0);
        while cursor.next.is_ascii_alphabetic() {
            *name.get_mut(length)? = cursor.next as u8;
            length += 1;
            cursor.advance();
        }
        Some(match &name[..length] {
            b"kh" | b"k" => Self::Keep(Keep::Highest),
            b"kl" => Self::Keep(Keep::Lowest),
            b"dh" | b"ph" => Self::Keep(Keep::AllButHighest),
            b"dl" | b"pl" => Self::Keep(Keep::AllButLowest),
            b"d" => Self::BareDrop,
            b"ro" => Self::Reroll(Reroll::Once),
            b"rr" => Self::Reroll(Reroll::UntilClear),
            b"r" => Self::BareReroll,
            b"mi" | b"min" => Self::Minimum,
            b"ma" | b"max" => Self::Maximum,
            b"cs" => Self::Successes,
            _ => return None,
        })
    }

    /// Some rollers follow the written order and some a fixed one, so only a spelling in both is taken.
    /// Clamping and keeping share a stage, since their order changes nothing.
    fn stage(self) -> u8 {
        match self {
            Self::Reroll(_) | Self::BareReroll => 0,
            Self::Explode => 1,
            Self::Minimum | Self::Maximum | Self::Keep(_) | Self::BareDrop => 2,
            Self::Successes => 3,
        }
    }
}

/// What `<` and `>` mean without `=`.
#[derive(Clone, Copy, PartialEq)]
enum Strict {
    AsWritten,
    Ambiguous,
}

impl Parser<'_> {
    pub(super) fn modifiers(&mut self, pool: &mut Pool) -> Parsed<()> {
        let mut stage = 0;
        while self.cursor.next == '!' || self.cursor.next.is_ascii_alphabetic() {
            let (start, mut name) = (self.cursor.at, self.cursor);
            let Some(modifier) = Modifier::named(&mut name) else {
                return if at_edge_word(self.cursor) {
                    Ok(())
                } else {
                    Err(Fault::UnknownModifier.at(self.token()))
                };
            };
            while self.cursor.at < name.at {
                self.take();
            }
            let was_free = self.modify(pool, modifier, start)?;
            if !was_free || clashes(pool) {
                return Err(Fault::ModifierClash.at(start..self.cursor.at));
            }
            if modifier.stage() < stage {
                return Err(Fault::ModifierOrder.at(start..self.cursor.at));
            }
            stage = modifier.stage();
        }
        Ok(())
    }

    /// Reads a modifier's argument into the pool, and tells whether its place there was free.
    fn modify(&mut self, pool: &mut Pool, modifier: Modifier, start: usize) -> Parsed<bool> {
        let name = start..self.cursor.at;
        let missing = Fault::MissingNumber.at(name.clone());
        let add_keep =
            |pool: &mut Pool, keep| pool.keeps[usize::from(pool.selects())].replace(keep).is_none();
        Ok(match modifier {
            Modifier::BareReroll => return Err(Fault::AmbiguousReroll.at(name)),
            Modifier::Reroll(reroll) => {
                pool.reroll.replace(reroll(self.condition(Strict::Ambiguous)?.ok_or(missing)?)).is_none()
            }
            Modifier::Explode => {
                let highest = Values::only(pool.die.values().high);
                pool.explode.replace(self.condition(Strict::Ambiguous)?.unwrap_or(highest)).is_none()
            }
            Modifier::Minimum => pool.minimum.replace(self.small_number()?.ok_or(missing)?).is_none(),
            Modifier::Maximum => pool.maximum.replace(self.small_number()?.ok_or(missing)?).is_none(),
            Modifier::Keep(keep) => add_keep(pool, keep(self.small_number()?.unwrap_or(1))),
            Modifier::BareDrop => match self.small_number()?.ok_or(missing)? {
                dropped if dropped < pool.count => add_keep(pool, Keep::AllButLowest(dropped)),
                // `1d20d4` is a lost plus sign, not a wish to drop every die.
                _ => return Err(Fault::Stray.at(name)),
            },
            Modifier::Successes => {
                pool.success.replace(self.condition(Strict::AsWritten)?.ok_or(missing)?).is_none()
            }
        })
    }

    fn condition(&mut self, strict: Strict) -> Parsed<Option<Values>> {
        let (start, sign) = (self.cursor.at, self.cursor.next);
        let inclusive = match sign {
            '≤' | '≥' => {
                self.built.notation.extend_from_slice(if sign == '≤' { b"<=" } else { b">=" });
                self.cursor.advance();
                true
            }
            '<' | '>' => {
                self.take();
                self.take_if('=')
            }
            _ => {
                self.take_if('=');
                true
            }
        };
        let Some(number) = self.small_number()?.map(i64::from) else {
            let compared = self.cursor.at > start;
            return if compared { Err(Fault::MissingNumber.at(start..self.cursor.at)) } else { Ok(None) };
        };
        if !inclusive && strict == Strict::Ambiguous {
            return Err(Fault::AmbiguousComparison.at(start..self.cursor.at));
        }
        let gap = i64::from(!inclusive);
        Ok(Some(match sign {
            '<' | '≤' => Values { low: i64::MIN, high: number - gap },
            '>' | '≥' => Values { low: number + gap, high: i64::MAX },
            _ => Values::only(number),
        }))
    }
}

/// Whether the modifiers contradict each other, or combine in a way whose odds are not worked out.
fn clashes(pool: &Pool) -> bool {
    let crossed = pool.minimum.zip(pool.maximum).is_some_and(|(minimum, maximum)| minimum > maximum);
    crossed
        || pool.explode.is_some_and(|exploding| {
            let on_highest = exploding.high >= pool.die.values().high;
            pool.die == Die::Fudge || pool.keeps[1].is_some() || pool.selects() && !on_highest
        })
}
