use std::fmt;
use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

/// A distance. A square of the grid is five.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Feet(pub u16);

impl Feet {
    pub const NONE: Self = Self(0);
    pub const SQUARE: Self = Self(5);

    /// That many feet, or none if it is negative.
    pub fn clamped(feet: i32) -> Self {
        Self(feet.clamp(0, u16::MAX.into()) as u16)
    }

    pub fn of_squares(squares: i32) -> Self {
        Self::clamped(squares * 5)
    }

    pub fn squares(self) -> i32 {
        i32::from(self.0 / 5)
    }

    pub fn half(self) -> Self {
        Self(self.0 / 2)
    }

    pub fn is_some(self) -> bool {
        self.0 > 0
    }
}

impl Add for Feet {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Feet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl fmt::Display for Feet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
