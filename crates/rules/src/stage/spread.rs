//! Which squares an area covers.

use serde::{Deserialize, Serialize};

use super::{Space, Square};
use crate::{Area, Shape};

/// An area, laid on the field.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spread {
    pub area: Area,
    /// Whoever made it, where they stood.
    pub from: Space,
    /// Its centre, or else the square that it points at.
    pub to: Square,
    /// It lies around `to`, rather than spreading from `from`.
    pub placed: bool,
}

impl Spread {
    /// Whether it goes wherever its maker does.
    pub fn follows(&self) -> bool {
        !self.placed && matches!(self.area.shape, Shape::Emanation | Shape::Sphere)
    }

    /// The square from which walls block it.
    pub(crate) fn origin(&self) -> Square {
        if self.placed { self.to } else { self.from.nearest(self.to) }
    }

    #[inline]
    pub fn touches(&self, space: Space) -> bool {
        let heart = if self.placed { self.to.space() } else { self.from };
        if heart.steps_to(space) > self.size() {
            false
        } else if self.is_aimed() {
            space.squares().any(|square| self.covers_as_aimed(square))
        } else {
            self.covers(space.nearest(heart.at))
        }
    }

    #[inline]
    pub fn covers(&self, square: Square) -> bool {
        let (size, (x, y)) = (i64::from(self.size()), between(self.to, square));
        match self.area.shape {
            _ if self.is_aimed() => self.covers_as_aimed(square),
            _ if !self.placed => self.from.steps_to(square.space()) <= self.size(),
            Shape::Cube => [x, y].iter().all(|offset| (-(size - 1) / 2..=size / 2).contains(offset)),
            _ => x * x + y * y <= size * size + size,
        }
    }

    /// Whether it points somewhere, rather than lying evenly around its heart.
    fn is_aimed(&self) -> bool {
        self.area.shape == Shape::Line || !self.placed && !self.follows()
    }

    fn covers_as_aimed(&self, square: Square) -> bool {
        let (size, (x, y)) = (i64::from(self.size()), between(self.origin(), square));
        let width = i64::from(self.area.width.map_or(1, |width| width.squares().max(1)));
        let aim = match between(self.from.nearest(self.to), self.to) {
            (0, 0) => (1, 0),
            aim => aim,
        };
        // Both are scaled by the length of `aim`, which keeps the geometry in whole numbers.
        let (along, aside) = (x * aim.0 + y * aim.1, x * aim.1 - y * aim.0);
        let scale = aim.0 * aim.0 + aim.1 * aim.1;
        let within = |offset: i64, breadth: i64| 4 * offset * offset <= breadth * breadth * scale;
        let ahead = along > 0 && x.abs().max(y.abs()) <= size && !self.from.contains(square);
        match self.area.shape {
            _ if self.placed => within(along, width) && within(aside, size),
            Shape::Cube => ahead && within(aside, size),
            Shape::Cone => ahead && 2 * aside.abs() <= along,
            _ => ahead && within(aside, width),
        }
    }

    /// In squares.
    fn size(&self) -> i32 {
        self.area.size.squares().max(1)
    }
}

fn between(from: Square, to: Square) -> (i64, i64) {
    (i64::from(to.0 - from.0), i64::from(to.1 - from.1))
}

#[cfg(test)]
mod tests {
    use enumset::EnumSet;
    use proptest::prelude::*;

    use super::*;
    use crate::Feet;

    fn covered(shape: Shape, size: u16, placed: bool) -> usize {
        let area = Area { shape, size: Feet(size), width: None, chosen: false, grows: None };
        let spread = Spread { area, from: Square(20, 20).space(), to: Square(26, 20), placed };
        Space { at: Square(0, 0), side: 60 }.squares().filter(|&square| spread.covers(square)).count()
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 2000, rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn an_area_touches_a_creature_if_it_covers_any_of_its_squares(
            shape in prop::sample::select(EnumSet::<Shape>::all().iter().collect::<Vec<_>>()),
            (size, placed) in (1..6u16, any::<bool>()),
            [from, to, space] in prop::array::uniform3((0..10i16, 0..10i16, 1..5i16)),
        ) {
            let [from, to, space] = [from, to, space].map(|(x, y, side)| Space { at: Square(x, y), side });
            let area = Area { shape, size: Feet(size * 5), width: None, chosen: false, grows: None };
            let spread = Spread { area, from, to: to.at, placed };
            prop_assert_eq!(spread.touches(space), space.squares().any(|square| spread.covers(square)));
        }
    }

    #[test]
    fn each_shape_covers_the_squares_that_its_size_gives() {
        assert_eq!(covered(Shape::Line, 100, false), 20);
        assert_eq!(covered(Shape::Cube, 15, false), 9);
        assert_eq!(covered(Shape::Cube, 20, true), 16);
        assert_eq!(covered(Shape::Cone, 15, false), 1 + 3 + 3);
        assert_eq!(covered(Shape::Emanation, 10, false), 25);
    }
}
