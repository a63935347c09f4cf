//! The battle map. One unit is one square.

use std::ops::Range;

use campaign::{
    fight::column_name,
    view::{Battle, Figure, Tabletop},
};
use rules::{Side, Square, Tile};

/// The squares that are shown beyond the outermost fighters.
const SURROUNDINGS: i16 = 2;

pub struct Board<'a> {
    pub battle: &'a Battle,
    /// The part of the field where the fight is. The whole would leave the tokens too small for a phone.
    pub across: Range<i16>,
    pub down: Range<i16>,
    /// In the order of initiative, with each one's roll.
    pub tokens: Vec<(Token<'a>, i32)>,
}

pub struct Token<'a> {
    pub figure: &'a Figure,
    /// `B` for Brann, `G2` for Goblin Warrior 2.
    pub mark: String,
    /// The class that colours it.
    pub colour: String,
}

impl<'a> Board<'a> {
    pub fn new(battle: &'a Battle, table: &Tabletop) -> Self {
        let tokens = battle.order.iter().map(|(figure, initiative)| (Token::new(figure, table), *initiative));
        let spaces = battle.order.iter().filter_map(|(figure, _)| Some(figure.at.as_ref()?.0));
        let (xs, ys): (Vec<_>, Vec<_>) =
            spaces.flat_map(|it| it.squares()).map(|Square(x, y)| (x, y)).unzip();
        let (across, down) = (window(&xs, 13, battle.field.width), window(&ys, 7, battle.field.height));
        Self { battle, across, down, tokens: tokens.collect() }
    }

    /// Each kind of ground that the field has, with its outline.
    pub fn terrain(&self) -> Vec<(&'static str, String)> {
        let field = &self.battle.field;
        [("difficult", Tile::Difficult), ("low", Tile::Low), ("bars", Tile::Bars), ("wall", Tile::Wall)]
            .into_iter()
            .map(|(name, tile)| (name, outline(field.squares().filter(|&square| field.tile(square) == tile))))
            .filter(|(_, path)| !path.is_empty())
            .collect()
    }

    pub fn zones(&self) -> impl Iterator<Item = (&str, String)> {
        self.battle.zones.iter().map(|(name, squares)| (name.as_str(), outline(squares.iter().copied())))
    }

    pub fn columns(&self) -> impl Iterator<Item = String> {
        self.across.clone().map(column_name)
    }
}

/// At least `least` of a field's `all` rows or columns, around the occupied ones.
fn window(occupied: &[i16], least: i16, all: i16) -> Range<i16> {
    let (Some(first), Some(last)) = (occupied.iter().min(), occupied.iter().max()) else { return 0..all };
    let length = (last - first + 1 + 2 * SURROUNDINGS).max(least).min(all);
    let start = ((first + last + 1 - length) / 2).clamp(0, all - length);
    start..start + length
}

fn outline(squares: impl Iterator<Item = Square>) -> String {
    squares.map(|Square(x, y)| format!("M{x} {y}h1v1h-1z")).collect()
}

impl<'a> Token<'a> {
    pub fn new(figure: &'a Figure, table: &Tabletop) -> Self {
        let seat = table.party.iter().position(|(hero, _)| hero.id == figure.id);
        let colour = match (seat, figure.side) {
            (Some(seat), _) => format!("seat-{seat}"),
            (None, Side::Party) => "ally".to_owned(),
            (None, Side::Foes) => "foe".to_owned(),
        };
        Self { figure, mark: mark(&figure.name), colour }
    }

    /// The hit points that are left, out of 100.
    pub fn health(&self) -> i64 {
        i64::from(self.figure.hp) * 100 / i64::from(self.figure.max_hp.max(1))
    }
}

fn mark(name: &str) -> String {
    let (word, number) = name.split_at(name.trim_end_matches(|c: char| c.is_ascii_digit()).len());
    let initial = word.chars().find(|c| c.is_alphabetic()).into_iter().flat_map(char::to_uppercase);
    initial.chain(number.chars().take(3)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_holds_every_fighter_and_stays_on_the_field() {
        assert_eq!(window(&[10, 20], 7, 40), 8..23);
        assert_eq!(window(&[0, 1], 7, 40), 0..7);
        assert_eq!(window(&[39], 7, 40), 33..40);
        assert_eq!(window(&[2], 7, 5), 0..5);
    }

    #[test]
    fn a_token_bears_an_initial_and_the_number_of_one_among_many() {
        let marks = ["brann", "Goblin Warrior 12", "巨鼠 2", "<b>"].map(mark);
        assert_eq!(marks, ["B", "G12", "巨2", "B"]);
    }
}
