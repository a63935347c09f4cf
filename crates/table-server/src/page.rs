//! The live page. It is always rendered whole, and the script puts in place the parts that differ.

use askama::Template;
use campaign::view::{Die, Passage, Tabletop};

use crate::{
    Question,
    drawing::{Atlas, Board, Token},
    words::Words,
};

/// The dice that fit the tray.
const TRAY: usize = 12;

#[derive(Template)]
#[template(path = "table.html")]
pub struct Page<'a> {
    words: Words,
    table: &'a Tabletop,
    questions: &'a [Question],
    board: Option<Board<'a>>,
    atlas: Atlas<'a>,
}

impl<'a> Page<'a> {
    pub fn new(table: &'a Tabletop, questions: &'a [Question]) -> Self {
        let board = table.battle.as_ref().map(|battle| Board::new(battle, table));
        Self { words: Words::new(table.lang), table, questions, board, atlas: Atlas::new(&table.map) }
    }

    /// The last entry that rolled, and its dice.
    fn tray(&self) -> Option<(&Passage, Vec<Die>)> {
        let passage = self.table.passages.iter().rfind(|it| it.stands && it.dice().next().is_some())?;
        Some((passage, passage.dice().take(TRAY).collect()))
    }

    fn party(&self) -> impl Iterator<Item = (Token<'a>, &'a campaign::view::HeroSheet)> {
        self.table.party.iter().map(|(figure, sheet)| (Token::new(figure, self.table), sheet))
    }
}
