//! Dice of one kind with their modifiers, such as `4d6ro1kh3`.

use std::ops::Range;

/// The modifiers act in the order of the fields.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pool {
    pub count: u32,
    pub die: Die,
    pub reroll: Option<Reroll>,
    pub explode: Option<Values>,
    pub minimum: Option<u32>,
    pub maximum: Option<u32>,
    /// Two, so that both ends can be dropped: `5d6dl1dh1`.
    pub keeps: [Option<Keep>; 2],
    pub success: Option<Values>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Die {
    Numbered(u32),
    Fudge,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Reroll {
    Once(Values),
    UntilClear(Values),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Keep {
    Highest(u32),
    Lowest(u32),
    AllButHighest(u32),
    AllButLowest(u32),
}

/// A run of values, both ends included. It is empty when `low` is above `high`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Values {
    pub low: i64,
    pub high: i64,
}

impl Values {
    pub fn only(value: i64) -> Self {
        Self { low: value, high: value }
    }

    pub fn contains(self, value: i64) -> bool {
        self.low <= value && value <= self.high
    }

    pub fn overlap(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.min(other.high) }
    }

    /// The shortest run that holds both.
    pub fn hull(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    fn count(self) -> i64 {
        if self.low > self.high { 0 } else { self.high - self.low + 1 }
    }
}

impl Die {
    pub fn sides(self) -> u32 {
        match self {
            Self::Numbered(sides) => sides,
            Self::Fudge => 3,
        }
    }

    pub fn value(self, face: u32) -> i64 {
        match self {
            Self::Numbered(_) => face.into(),
            Self::Fudge => i64::from(face) - 2,
        }
    }

    pub fn values(self) -> Values {
        Values { low: self.value(1), high: self.value(self.sides()) }
    }
}

impl Reroll {
    pub fn values(self) -> Values {
        let (Self::Once(values) | Self::UntilClear(values)) = self;
        values
    }
}

impl Pool {
    pub fn new(count: u32, die: Die) -> Self {
        let keeps = [None; 2];
        Self { count, die, reroll: None, explode: None, minimum: None, maximum: None, keeps, success: None }
    }

    pub fn selects(&self) -> bool {
        self.keeps[0].is_some()
    }

    /// Whether any modifier looks at what a die shows.
    pub fn has_conditions(&self) -> bool {
        self.reroll.is_some() || self.explode.is_some() || self.success.is_some()
    }

    pub fn explodes(&self, value: i64) -> bool {
        self.explode.is_some_and(|values| values.contains(value))
    }

    pub fn clamped(&self, value: i64) -> i64 {
        let raised = self.minimum.map_or(value, |minimum| value.max(minimum.into()));
        self.maximum.map_or(raised, |maximum| raised.min(maximum.into()))
    }

    /// What a kept die adds to the total.
    pub fn score(&self, value: i64) -> i64 {
        let value = self.clamped(value);
        self.success.map_or(value, |success| success.contains(value).into())
    }

    /// The ranks that count among so many dice, the lowest die being rank 0.
    pub fn kept(&self, dice: usize) -> Range<usize> {
        self.keeps.iter().flatten().fold(0..dice, |Range { start, end }, keep| {
            let at_most = |wanted: u32| (wanted as usize).min(end - start);
            match *keep {
                Keep::Highest(n) => end - at_most(n)..end,
                Keep::Lowest(n) => start..start + at_most(n),
                Keep::AllButHighest(n) => start..end - at_most(n),
                Keep::AllButLowest(n) => start + at_most(n)..end,
            }
        })
    }

    /// The kept ranks among the dice that did not explode, and among the `exploded` ones, which rank higher.
    pub fn kept_apart(&self, exploded: usize) -> [Range<usize>; 2] {
        let calm = self.count as usize;
        let Range { start, end } = self.kept(calm + exploded);
        [start.min(calm)..end.min(calm), start.saturating_sub(calm)..end.saturating_sub(calm)]
    }

    /// The chance that a die, rerolls done, shows one of `values`. Not a number if rerolls never end.
    pub fn chance(&self, values: Values) -> f64 {
        let values = values.overlap(self.die.values());
        let sides = f64::from(self.die.sides());
        let Some(reroll) = self.reroll else { return values.count() as f64 / sides };
        let rerolled = self.rerolled_sides();
        let clear = (values.count() - values.overlap(reroll.values()).count()) as f64;
        match reroll {
            Reroll::Once(_) => (clear + values.count() as f64 * rerolled / sides) / sides,
            Reroll::UntilClear(_) => clear / (sides - rerolled),
        }
    }

    /// How many dice fall on average. Not finite if they never stop.
    pub fn expected_dice(&self) -> f64 {
        let sides = f64::from(self.die.sides());
        let throws = match self.reroll {
            None => 1.0,
            Some(Reroll::Once(_)) => 1.0 + self.rerolled_sides() / sides,
            Some(Reroll::UntilClear(_)) => sides / (sides - self.rerolled_sides()),
        };
        let calm = self.explode.map_or(1.0, |values| 1.0 - self.chance(values));
        f64::from(self.count) * throws / calm
    }

    fn rerolled_sides(&self) -> f64 {
        self.reroll.map_or(0, |reroll| reroll.values().overlap(self.die.values()).count()) as f64
    }
}
