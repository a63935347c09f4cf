//! The battle map. One unit is one square.

use campaign::{
    fight::column_name,
    view::{Battle, Figure, Tabletop},
};
use rules::{Side, Square, Tile};

pub struct Board<'a> {
    pub battle: &'a Battle,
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
        Self { battle, tokens: tokens.collect() }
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
        (0..self.battle.field.width).map(column_name)
    }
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
    fn a_token_bears_an_initial_and_the_number_of_one_among_many() {
        let marks = ["brann", "Goblin Warrior 12", "巨鼠 2", "<b>"].map(mark);
        assert_eq!(marks, ["B", "G12", "巨2", "B"]);
    }
}
