use std::fmt::{self, Display};
use std::str::FromStr;

use serde::Deserialize;
use serde_with::{DeserializeFromStr, SerializeDisplay};
use smallvec::SmallVec;
use strum::VariantNames;
use unicode_normalization::UnicodeNormalization;

use super::DamageType;

/// No number in a formula is larger, and no formula rolls more dice of one kind.
const LARGEST: i32 = 1000;
const MOST_TERMS: usize = 12;

words! {
    /// A number that a formula reads when it is used.
    pub enum Quantity {
        /// The user's ability modifiers. In a status, the bearer's.
        Str, Dex, Con, Int, Wis, Cha,
        /// The modifier of the ability that the power uses.
        Mod,
        /// The Proficiency Bonus.
        Pb,
        Level,
        /// The level that a spell is cast at, and how far that is above its own.
        Slot, Upcast,
        /// A cantrip's step: 1, and one more at levels 5, 11 and 17.
        Tier,
        /// The damage just dealt, or about to be taken.
        Damage,
        /// The points spent from a pool.
        Spent,
        /// The hit points that the target lacks.
        Missing,
        Speed,
    }
}

/// One part of a formula: `count`, times a quantity, over a divisor, in dice of `sides` or else plain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    pub count: i32,
    pub sides: Option<u16>,
    pub times: Option<Quantity>,
    pub over: i32,
}

/// A formula such as `2d6+3`, `8d6+1d6*upcast` or `damage/2`.
#[derive(Clone, Debug, Default, PartialEq, Eq, SerializeDisplay, Deserialize)]
#[serde(try_from = "Written")]
pub struct Amount(pub SmallVec<[Term; 2]>);

/// Dice ready to roll: so many of so many sides, and a plain number. A negative count subtracts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Handful {
    pub dice: SmallVec<[(i16, u16); 4]>,
    pub plus: i32,
}

impl Amount {
    /// The dice that this comes to, given the value of each quantity.
    pub fn handful(&self, value: impl Fn(Quantity) -> i32) -> Handful {
        let mut handful = Handful::default();
        self.add_to(&mut handful, value);
        handful
    }

    pub fn add_to(&self, handful: &mut Handful, value: impl Fn(Quantity) -> i32) {
        for term in &self.0 {
            let count = term.count.saturating_mul(term.times.map_or(1, &value)) / term.over;
            match term.sides {
                Some(sides) => handful.add_dice(count, sides),
                None => handful.plus = handful.plus.saturating_add(count),
            }
        }
    }

    pub fn reads(&self, quantity: Quantity) -> bool {
        self.0.iter().any(|term| term.times == Some(quantity))
    }
}

impl Handful {
    pub fn of(count: i32, sides: u16, plus: i32) -> Self {
        let mut handful = Self { plus, ..Self::default() };
        handful.add_dice(count, sides);
        handful
    }

    pub fn add(&mut self, other: &Self) {
        other.dice.iter().for_each(|&(count, sides)| self.add_dice(count.into(), sides));
        self.plus = self.plus.saturating_add(other.plus);
    }

    pub fn add_dice(&mut self, count: i32, sides: u16) {
        let count = count.clamp(-LARGEST, LARGEST) as i16;
        match self.dice.iter_mut().find(|(held, kind)| *kind == sides && held.signum() == count.signum()) {
            Some((held, _)) => *held = held.saturating_add(count),
            None if count != 0 => self.dice.push((count, sides)),
            None => {}
        }
    }

    /// The average, rounded down as a stat block prints it.
    pub fn average(&self) -> i32 {
        let doubled: i32 = self.dice.iter().map(|&(n, sides)| i32::from(n) * (i32::from(sides) + 1)).sum();
        doubled / 2 + self.plus
    }

    pub fn highest(&self) -> i32 {
        self.dice.iter().map(|&(n, sides)| i32::from(n) * i32::from(sides)).sum::<i32>() + self.plus
    }
}

impl Display for Handful {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Amount::from(self).fmt(f)
    }
}

impl From<&Handful> for Amount {
    fn from(handful: &Handful) -> Self {
        let dice = handful.dice.iter().map(|&(count, sides)| (i32::from(count), Some(sides)));
        let plus = (handful.plus != 0).then_some((handful.plus, None));
        Self(dice.chain(plus).map(|(count, sides)| Term { count, sides, times: None, over: 1 }).collect())
    }
}

impl From<i32> for Amount {
    fn from(count: i32) -> Self {
        Self([Term { count, sides: None, times: None, over: 1 }].into_iter().collect())
    }
}

impl FromStr for Amount {
    type Err = String;

    fn from_str(written: &str) -> Result<Self, String> {
        let plain: String = written.nfkc().flat_map(char::to_lowercase).collect();
        let signed = plain.replace('-', "+-");
        let terms = signed.trim().strip_prefix('+').unwrap_or(&signed).split('+');
        let terms: Option<SmallVec<_>> = terms.map(term).collect();
        terms.filter(|terms| terms.len() <= MOST_TERMS).map(Self).ok_or_else(|| {
            let quantities = Quantity::VARIANTS.join(", ");
            format!(
                "`{written}` is no formula like `2d6+3` or `1d6*upcast/2`, with numbers up to {LARGEST} and the quantities {quantities}"
            )
        })
    }
}

fn term(written: &str) -> Option<Term> {
    let number = |digits: &str| digits.trim().parse().ok().filter(|n| (0..=LARGEST).contains(n));
    let written = written.trim();
    let (count, written) = written.strip_prefix('-').map_or((1, written), |rest| (-1, rest));
    let (product, over) = written.split_once('/').unwrap_or((written, "1"));
    let mut term = Term { count, sides: None, times: None, over: number(over).filter(|&n| n > 0)? };
    for factor in product.split('*').map(str::trim) {
        if let Ok(quantity) = factor.parse() {
            term.times.replace(quantity).is_none().then_some(())?;
        } else if let Some((count, sides)) = factor.split_once('d') {
            term.count *= if count.is_empty() { 1 } else { number(count)? };
            term.sides.replace(number(sides).filter(|&n| n > 0)? as u16).is_none().then_some(())?;
        } else {
            term.count *= number(factor)?;
        }
        (term.count.abs() <= LARGEST).then_some(())?;
    }
    Some(term)
}

impl Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_empty() {
            return f.write_str("0");
        }
        for (place, term) in self.0.iter().enumerate() {
            if term.count < 0 || place > 0 {
                f.write_str(if term.count < 0 { "-" } else { "+" })?;
            }
            match (term.count.abs(), term.sides, term.times) {
                (1, None, Some(quantity)) => write!(f, "{quantity}"),
                (count, None, Some(quantity)) => write!(f, "{count}*{quantity}"),
                (count, None, None) => write!(f, "{count}"),
                (count, Some(sides), Some(quantity)) => write!(f, "{count}d{sides}*{quantity}"),
                (count, Some(sides), None) => write!(f, "{count}d{sides}"),
            }?;
            if term.over > 1 {
                write!(f, "/{}", term.over)?;
            }
        }
        Ok(())
    }
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a whole number, or a formula such as \"2d6+3\"")]
enum Written {
    Number(i64),
    Formula(String),
}

impl TryFrom<Written> for Amount {
    type Error = String;

    fn try_from(written: Written) -> Result<Self, String> {
        match written {
            Written::Number(number) => number.to_string().parse(),
            Written::Formula(formula) => formula.parse(),
        }
    }
}

/// An amount and its type: `2d6+3 slashing`. With `same` for a type, it has that of the blow that it joins.
#[derive(Clone, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Damage {
    pub amount: Amount,
    pub kind: Option<DamageType>,
}

impl FromStr for Damage {
    type Err = String;

    fn from_str(written: &str) -> Result<Self, String> {
        let untyped =
            || format!("`{written}` must end in `same` or in one of {}", DamageType::VARIANTS.join(", "));
        let (amount, kind) = written.trim().rsplit_once(char::is_whitespace).ok_or_else(untyped)?;
        let kind = match crate::names::fold(kind).as_ref() {
            "same" => None,
            kind => Some(kind.parse().map_err(|_| untyped())?),
        };
        Ok(Self { amount: amount.parse()?, kind })
    }
}

impl Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.amount, self.kind.map_or("same", <&str>::from))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn upcasting_adds_dice_of_the_same_kind() {
        let fireball: Amount = "8d6+1d6*upcast".parse().unwrap();
        assert_eq!(fireball.handful(|_| 2).to_string(), "10d6");
    }

    #[test]
    fn a_formula_is_written_back_as_it_was_read() {
        for formula in ["2d6+3", "1d4-3", "-damage", "5*level", "1d8*upcast/2+mod", "0"] {
            assert_eq!(formula.parse::<Amount>().unwrap().to_string(), formula);
        }
        assert_eq!("２Ｄ６ ＋ 3".parse::<Amount>().unwrap().to_string(), "2d6+3");
    }

    #[test]
    fn what_is_no_formula_is_refused() {
        for formula in ["", "2d", "2d0", "d6*d6", "1 2", "3+", "1/0", "1001", "1000*1000", "luck"] {
            assert!(formula.parse::<Amount>().is_err(), "{formula}");
        }
    }
}
