//! The live page. It is always rendered whole, and the script puts in place the parts that differ.

use askama::Template;
use campaign::view::{HeroSheet, Passage, Tabletop};

use crate::{
    Question,
    drawing::{Atlas, Board, Token},
    words::Words,
};

/// How many entries leave their dice in the tray.
const HANDFULS: usize = 3;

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

    /// The last entries that rolled, newest first.
    fn tray(&self) -> impl Iterator<Item = &Passage> {
        self.table.passages.iter().rev().filter(|it| it.stands && it.dice().next().is_some()).take(HANDFULS)
    }

    fn party(&self) -> impl Iterator<Item = (Token<'a>, &'a HeroSheet)> {
        self.table.party.iter().map(|(figure, sheet)| (Token::new(figure, self.table), sheet))
    }
}
