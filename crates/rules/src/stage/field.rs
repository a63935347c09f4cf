//! The ground that a fight is on: a grid of 5-foot squares.

use serde::{Deserialize, Serialize};

use crate::Feet;

/// No side of a field is longer, in squares.
const LONGEST: usize = 80;

/// Across from the left, and down from the top.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Square(pub i16, pub i16);

/// The squares that a creature fills.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Space {
    pub at: Square,
    pub side: i16,
}

words! {
    #[derive(Default)]
    pub enum Ground { #[default] Open, Cramped, Pillars }
}

words! {
    pub enum Cover { Half, ThreeQuarters, Total }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Floor,
    /// Floor where the party starts.
    Party,
    /// Floor where its foes start.
    Foes,
    Difficult,
    /// A table or low wall: difficult ground and half cover.
    Low,
    /// Bars or a slit: nobody passes, three-quarters cover.
    Bars,
    Wall,
}

const SIGNS: [(char, Tile); 7] = [
    ('.', Tile::Floor),
    ('P', Tile::Party),
    ('F', Tile::Foes),
    ('~', Tile::Difficult),
    ('+', Tile::Low),
    ('=', Tile::Bars),
    ('#', Tile::Wall),
];

/// Written as rows of signs: `.` floor, `#` wall, `=` bars, `+` low cover, `~` difficult ground, and the
/// starts of the party and its foes, `P` and `F`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Field {
    pub width: i16,
    pub height: i16,
    tiles: Vec<Tile>,
    /// Whether any tile gives cover.
    sheltered: bool,
}

/// Row by row.
fn rectangle(corner: Square, width: i16, height: i16) -> impl Iterator<Item = Square> {
    (0..height).flat_map(move |down| (0..width).map(move |across| corner.plus((across, down))))
}

impl Square {
    pub fn space(self) -> Space {
        Space { at: self, side: 1 }
    }

    pub(crate) fn plus(self, (across, down): (i16, i16)) -> Self {
        Self(self.0 + across, self.1 + down)
    }
}

impl Space {
    /// The steps between the nearest squares of the two: 1 if they touch, 0 if they overlap.
    pub fn steps_to(self, other: Self) -> i32 {
        let apart = |own: i16, theirs: i16| (theirs - own - self.side + 1).max(own - theirs - other.side + 1);
        apart(self.at.0, other.at.0).max(apart(self.at.1, other.at.1)).max(0).into()
    }

    pub fn gap(self, other: Self) -> Feet {
        Feet::of_squares(self.steps_to(other))
    }

    pub fn contains(self, square: Square) -> bool {
        self.steps_to(square.space()) == 0
    }

    pub fn squares(self) -> impl Iterator<Item = Square> {
        rectangle(self.at, self.side, self.side)
    }

    /// Its square that lies nearest to this one.
    pub(crate) fn nearest(self, to: Square) -> Square {
        let Square(left, top) = self.at;
        Square(to.0.clamp(left, left + self.side - 1), to.1.clamp(top, top + self.side - 1))
    }

    pub(crate) fn moved_to(self, at: Square) -> Self {
        Self { at, ..self }
    }
}

impl Cover {
    /// Added to AC and to Dexterity saves.
    pub fn bonus(cover: Option<Self>) -> i32 {
        match cover {
            None => 0,
            Some(Self::Half) => 2,
            Some(Self::ThreeQuarters | Self::Total) => 5,
        }
    }
}

impl Tile {
    pub fn sign(self) -> char {
        SIGNS[self as usize].0
    }

    pub fn is_passable(self) -> bool {
        !matches!(self, Self::Bars | Self::Wall)
    }

    pub(crate) fn is_difficult(self) -> bool {
        matches!(self, Self::Difficult | Self::Low)
    }

    pub(crate) fn cover(self) -> Option<Cover> {
        match self {
            Self::Low => Some(Cover::Half),
            Self::Bars => Some(Cover::ThreeQuarters),
            Self::Wall => Some(Cover::Total),
            _ => None,
        }
    }
}

impl Field {
    fn new(width: i16, height: i16, tiles: Vec<Tile>) -> Self {
        Self { width, height, sheltered: tiles.iter().any(|tile| tile.cover().is_some()), tiles }
    }

    /// A field of this kind for creatures that fill so many squares, the widest of them so many across.
    pub fn lay_out(ground: Ground, filled: i32, widest: i16) -> Self {
        let (width, height, apart) = match ground {
            Ground::Open => (18, 11, 5),
            Ground::Cramped => (9, 5, 3),
            Ground::Pillars => (16, 11, 5),
        };
        let roomy = |more: &i16| i32::from(width + more) * i32::from(height + more) >= filled * 5;
        let more = (2 * (widest - 1)..LONGEST as i16 - width).find(roomy).unwrap_or(LONGEST as i16 - width);
        let (width, height) = (width + more, height + more);
        let (party, middle) = ((width - apart - 1) / 2, height / 2);
        // Pillars stand far enough apart for the widest to pass between them.
        let bay = widest.max(3) + 1;
        let tile = |Square(across, down)| match (across - party, down - middle) {
            (0, 0) => Tile::Party,
            (across, 0) if across == apart => Tile::Foes,
            (across, down)
                if ground == Ground::Pillars && (across + 2) % bay == 0 && (down + 2) % bay == 0 =>
            {
                Tile::Wall
            }
            _ => Tile::Floor,
        };
        Self::new(width, height, rectangle(Square::default(), width, height).map(tile).collect())
    }

    pub(crate) fn place_of(&self, Square(across, down): Square) -> Option<usize> {
        let inside = (0..self.width).contains(&across) && (0..self.height).contains(&down);
        inside.then(|| down as usize * self.width as usize + across as usize)
    }

    /// Beyond its edge, all is wall.
    pub fn tile(&self, square: Square) -> Tile {
        self.place_of(square).map_or(Tile::Wall, |place| self.tiles[place])
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        rectangle(Square::default(), self.width, self.height)
    }

    pub(crate) fn is_sheltered(&self) -> bool {
        self.sheltered
    }

    pub(crate) fn start(&self, tile: Tile) -> Square {
        let place = self.tiles.iter().position(|&it| it == tile).unwrap_or(0);
        Square((place % self.width as usize) as i16, (place / self.width as usize) as i16)
    }
}

impl TryFrom<Vec<String>> for Field {
    type Error = String;

    fn try_from(rows: Vec<String>) -> Result<Self, String> {
        let (mut tiles, mut width) = (Vec::with_capacity(rows.iter().map(String::len).sum()), None);
        for row in &rows {
            let start = tiles.len();
            for sign in crate::names::normalized(row).chars().filter(|sign| !sign.is_whitespace()) {
                let found = SIGNS.iter().find(|(known, _)| *known == sign.to_ascii_uppercase());
                tiles
                    .push(found.ok_or_else(|| format!("`{sign}` is no sign of a map: use . # = + ~ P F"))?.1);
            }
            let length = tiles.len() - start;
            if length != *width.get_or_insert(length) || length.max(rows.len()) > LONGEST {
                return Err(format!(
                    "the rows of a map are equally long, and it is at most {LONGEST} by {LONGEST}"
                ));
            }
        }
        let field = Self::new(width.unwrap_or(0) as i16, rows.len() as i16, tiles);
        if [Tile::Party, Tile::Foes].iter().all(|start| field.tiles.contains(start)) {
            Ok(field)
        } else {
            Err("a map needs a P where the party starts and an F where its foes do".into())
        }
    }
}

impl From<Field> for Vec<String> {
    fn from(field: Field) -> Self {
        field
            .tiles
            .chunks(field.width as usize)
            .map(|row| row.iter().map(|tile| tile.sign()).collect())
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn distance_is_counted_between_the_nearest_squares() {
        let ogre = Space { at: Square(0, 0), side: 2 };
        assert_eq!(ogre.gap(Square(2, 2).space()), Feet(5));
        assert_eq!(Square(5, 1).space().gap(ogre), Feet(20));
        assert_eq!(ogre.gap(Square(1, 1).space()), Feet(0));
    }

    #[test]
    fn a_field_reads_back_as_it_was_drawn() {
        let field = Field::lay_out(Ground::Pillars, 8, 2);
        assert_eq!(Field::try_from(Vec::from(field.clone())), Ok(field));
    }
}
