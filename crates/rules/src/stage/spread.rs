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

    pub fn touches(&self, space: Space) -> bool {
        let heart = if self.placed { self.to.space() } else { self.from };
        heart.steps_to(space) <= self.area.size.squares().max(1)
            && space.squares().any(|square| self.covers(square))
    }

    pub fn covers(&self, square: Square) -> bool {
        let size = i64::from(self.area.size.squares().max(1));
        let width = i64::from(self.area.width.map_or(1, |width| width.squares().max(1)));
        let between = |from: Square, to: Square| (i64::from(to.0 - from.0), i64::from(to.1 - from.1));
        let start = self.from.nearest(self.to);
        let aim = match between(start, self.to) {
            (0, 0) => (1, 0),
            aim => aim,
        };
        let (x, y) = between(self.origin(), square);
        // Both are scaled by the length of `aim`, which keeps the geometry in whole numbers.
        let (along, aside) = (x * aim.0 + y * aim.1, x * aim.1 - y * aim.0);
        let scale = aim.0 * aim.0 + aim.1 * aim.1;
        let within = |offset: i64, breadth: i64| 4 * offset * offset <= breadth * breadth * scale;
        let ahead = along > 0 && x.abs().max(y.abs()) <= size && !self.from.contains(square);
        match (self.area.shape, self.placed) {
            (Shape::Sphere | Shape::Emanation, false) => {
                i64::from(self.from.steps_to(square.space())) <= size
            }
            (Shape::Sphere | Shape::Emanation | Shape::Cone, true) => x * x + y * y <= size * size + size,
            (Shape::Cube, true) => [x, y].iter().all(|offset| (-(size - 1) / 2..=size / 2).contains(offset)),
            (Shape::Cube, false) => ahead && within(aside, size),
            (Shape::Cone, false) => ahead && 2 * aside.abs() <= along,
            (Shape::Line, false) => ahead && within(aside, width),
            (Shape::Line, true) => within(along, width) && within(aside, size),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Feet;

    fn covered(shape: Shape, size: u16, placed: bool) -> usize {
        let area = Area { shape, size: Feet(size), width: None, chosen: false, grows: None };
        let spread = Spread { area, from: Square(20, 20).space(), to: Square(26, 20), placed };
        Space { at: Square(0, 0), side: 60 }.squares().filter(|&square| spread.covers(square)).count()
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
