//! The grammar:
//!
//! ```text
//! expression = sum ["#" comment]
//! sum        = product {("+" | "-") product}
//! product    = factor {("*" | "/") factor}
//! factor     = {"+" | "-"} (number | pool | "(" sum ")") {label}
//! pool       = [number] "d" (number | "%" | "F") {modifier}
//! ```

mod cursor;
mod modifiers;
mod spellings;
mod words;

use cursor::{Cursor, END};
use words::Edge;

use crate::error::{Error, Fault, Problem};
use crate::expression::{Expression, Index, MAX_CHARACTERS, MAX_DEPTH, MAX_DICE, Node, Operator, RUNAWAY};
use crate::pool::{Die, Pool};

type Parsed<T> = Result<T, Problem>;

impl Expression {
    pub fn parse(text: &str) -> Result<Self, Error> {
        let mut expression = Self::default();
        match expression.read(text) {
            Ok(()) => Ok(expression),
            Err(problem) => Err(spellings::refuse(text, problem)),
        }
    }

    fn read(&mut self, text: &str) -> Parsed<()> {
        if text.len() > MAX_CHARACTERS && text.chars().nth(MAX_CHARACTERS).is_some() {
            return Err(Fault::TooLong.at(0..0));
        }
        let cursor = Cursor::new(text);
        Parser { cursor, built: self, depth: 0, dice: 0.0, edge: Edge::default() }.expression()?;
        self.bounds(self.root(), RUNAWAY).map(drop)
    }
}

struct Parser<'a> {
    cursor: Cursor<'a>,
    built: &'a mut Expression,
    depth: usize,
    /// How many dice the pools so far roll on average.
    dice: f64,
    edge: Edge,
}

impl Parser<'_> {
    fn expression(&mut self) -> Parsed<()> {
        self.cursor.skip_spaces();
        if self.cursor.next == END {
            return Err(Fault::Empty.at(0..0));
        }
        let root = self.sum()?;
        match self.cursor.next {
            END => {}
            '#' => self.comment(root),
            _ => return Err(self.stray()),
        }
        self.apply_edge()
    }

    fn sum(&mut self) -> Parsed<Index> {
        self.chain([('+', Operator::Add), ('-', Operator::Subtract)], Self::product)
    }

    fn product(&mut self) -> Parsed<Index> {
        self.chain([('*', Operator::Multiply), ('/', Operator::Divide)], Self::factor)
    }

    fn chain(
        &mut self,
        operators: [(char, Operator); 2],
        operand: impl Fn(&mut Self) -> Parsed<Index>,
    ) -> Parsed<Index> {
        let mut left = operand(self)?;
        while let Some(&(_, operator)) = operators.iter().find(|(sign, _)| *sign == self.cursor.next) {
            let at = self.cursor.at as u16;
            self.take();
            let right = operand(self)?;
            left = self.push(Node::Binary { left, operator, right, at });
        }
        Ok(left)
    }

    fn factor(&mut self) -> Parsed<Index> {
        let mut negated = false;
        self.cursor.skip_spaces();
        while let sign @ ('+' | '-') = self.cursor.next {
            negated ^= sign == '-';
            self.take();
            self.cursor.skip_spaces();
        }
        let node = if self.cursor.next == '(' { self.bracketed()? } else { self.number_or_pool()? };
        let node = self.push(node);
        let node = if negated { self.push(Node::Negated(node)) } else { node };
        self.labels(node)
    }

    fn bracketed(&mut self) -> Parsed<Node> {
        let opening = self.cursor.span();
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err(Fault::TooDeep.at(opening));
        }
        self.take();
        let inner = self.sum()?;
        match self.cursor.next {
            ')' => self.take(),
            END | '#' => return Err(Fault::Unclosed.at(opening)),
            _ => return Err(self.stray()),
        }
        self.depth -= 1;
        Ok(Node::Bracketed(inner))
    }

    fn number_or_pool(&mut self) -> Parsed<Node> {
        let (start, written) = (self.cursor.at, self.built.notation.len());
        let number = self.number()?;
        if self.cursor.next != 'd' || self.at_word() {
            return number.map(Node::Number).ok_or_else(|| Fault::MissingTerm.at(self.token()));
        }
        let too_many = Fault::TooManyDice.at(start..self.cursor.at);
        let count = u32::try_from(number.unwrap_or(1)).map_err(|_| too_many)?;
        self.take();
        let mut pool = Pool::new(count, self.die()?);
        self.modifiers(&mut pool)?;

        let dice = if pool.has_conditions() { pool.expected_dice() } else { count.into() };
        if !dice.is_finite() {
            return Err(Fault::Endless.at(start..self.cursor.at));
        }
        if !self.has_room_for(dice) {
            return Err(too_many);
        }
        let index = self.built.pools.len() as Index;
        self.edge.notice(&pool, index, written..self.built.notation.len());
        self.built.pools.push(pool);
        Ok(Node::Pool(index))
    }

    /// Counts more dice against the limit, to the nearest die.
    fn has_room_for(&mut self, dice: f64) -> bool {
        self.dice += dice;
        self.dice < f64::from(MAX_DICE) + 0.5
    }

    /// Whether a `d` begins a word, such as `dex`, and not a die.
    fn at_word(&self) -> bool {
        let second = self.cursor.ahead().next;
        second != 'f' && second.is_ascii_alphabetic()
    }

    fn die(&mut self) -> Parsed<Die> {
        let start = self.cursor.at;
        if self.take_if('%') {
            return Ok(Die::Numbered(100));
        }
        if self.cursor.next == 'f' {
            self.built.notation.push(b'F');
            self.cursor.advance();
            return Ok(Die::Fudge);
        }
        match self.small_number()? {
            None | Some(0) => Err(Fault::NoSides.at(start..self.cursor.at)),
            Some(sides) => Ok(Die::Numbered(sides)),
        }
    }

    #[inline]
    fn number(&mut self) -> Parsed<Option<i64>> {
        let start = self.cursor.at;
        let mut number = 0_i64;
        while let Some(digit) = self.cursor.next.to_digit(10) {
            let longer = number.checked_mul(10).and_then(|tens| tens.checked_add(digit.into()));
            number = longer.ok_or_else(|| Fault::NumberTooLarge.at(start..start))?;
            self.take();
        }
        if self.cursor.next == '.' && self.cursor.ahead().next.is_ascii_digit() {
            let mut fraction = self.cursor.ahead();
            fraction.skip_while(|c| c.is_ascii_digit());
            return Err(Fault::Fraction.at(self.cursor.at..fraction.at));
        }
        Ok((self.cursor.at > start).then_some(number))
    }

    /// A number that describes one die.
    fn small_number(&mut self) -> Parsed<Option<u32>> {
        let too_large = Fault::NumberTooLarge.at(self.cursor.span());
        self.number()?.map(|number| number.try_into().map_err(|_| too_large)).transpose()
    }

    /// Moves the coming character, which is ASCII, into the notation.
    #[inline]
    fn take(&mut self) {
        self.built.notation.push(self.cursor.next as u8);
        self.cursor.advance();
    }

    fn take_if(&mut self, wanted: char) -> bool {
        let found = self.cursor.next == wanted;
        if found {
            self.take();
        }
        found
    }

    fn push(&mut self, node: Node) -> Index {
        self.built.nodes.push(node);
        self.built.root()
    }

    /// The coming letters and digits.
    fn token(&self) -> std::ops::Range<usize> {
        let mut end = self.cursor;
        end.skip_while(char::is_alphanumeric);
        self.cursor.at..end.at
    }

    /// The fault of something that follows a whole term and is no operator.
    fn stray(&self) -> Problem {
        let compares = matches!(self.cursor.next, '<' | '>' | '=' | '≤' | '≥');
        let fault = if compares { Fault::AmbiguousTarget } else { Fault::Stray };
        fault.at(self.cursor.span())
    }
}
