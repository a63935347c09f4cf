//! Rolling an expression, and writing down how its total came about.

use smallvec::SmallVec;

use crate::expression::{Expression, Index, Node, Operator, RUNAWAY};
use crate::pool::{Pool, Reroll};
use crate::rolled::write_number;
use crate::{Faces, Rolled, Shown, write_group};

impl Expression {
    /// Rolls from left to right. A reroll or an explosion follows its die at once.
    pub fn roll(&self, source: &mut dyn Faces) -> Rolled {
        let dice: usize = self.pools.iter().map(|pool| pool.count as usize).sum();
        let mut roller = Roller {
            expression: self,
            source,
            working: String::with_capacity(4 * (dice + self.nodes.len())),
            faces: Vec::with_capacity(dice),
        };
        let total = roller.total(self.root());
        let Roller { mut working, faces, .. } = roller;
        if working.parse() == Ok(total) {
            working.clear();
        }
        Rolled { dice: self.notation().to_owned(), working, total, faces }
    }
}

struct Roller<'a> {
    expression: &'a Expression,
    source: &'a mut dyn Faces,
    working: String,
    faces: Vec<(u32, u32)>,
}

#[derive(Clone, Copy)]
struct Fallen {
    value: i64,
    counts: bool,
    exploded: bool,
}

type Table = SmallVec<[Fallen; 16]>;

impl Roller<'_> {
    fn total(&mut self, node: Index) -> i64 {
        match self.expression.node(node) {
            Node::Number(number) => {
                write_number(&mut self.working, number);
                number
            }
            Node::Pool(pool) => self.pool(self.expression.pool(pool)),
            Node::Negated(node) => {
                self.working.push('-');
                -self.total(node)
            }
            Node::Bracketed(node) => {
                self.working.push('(');
                let total = self.total(node);
                self.working.push(')');
                total
            }
            Node::Labelled { node, label } => {
                let total = self.total(node);
                self.working.extend([" (", &self.expression.labels[usize::from(label)], ")"]);
                total
            }
            Node::Binary { left, operator, right, .. } => {
                let left = self.total(left);
                self.working.push_str(match operator {
                    Operator::Add => " + ",
                    Operator::Subtract => " - ",
                    Operator::Multiply => " * ",
                    Operator::Divide => " / ",
                });
                operator.apply(left, self.total(right))
            }
        }
    }

    fn pool(&mut self, pool: &Pool) -> i64 {
        let mut table = Table::new();
        for _ in 0..pool.count {
            while self.settle(pool, &mut table) {}
        }
        if pool.selects() {
            drop_unkept(pool, &mut table);
        }
        let mut total = 0;
        let shown = table.iter().map(|&Fallen { value, counts, exploded }| {
            if !counts {
                return Shown::Dropped(value);
            }
            let score = pool.score(value);
            total += score;
            match (pool.success.is_some() && score == 1, exploded) {
                (true, _) => Shown::Success(value),
                (false, true) => Shown::Exploded(value),
                (false, false) => Shown::Kept(value),
            }
        });
        write_group(&mut self.working, shown);
        if self.ran_away() {
            // A die that was cut short may show what parsing ruled out, such as a divisor of 0.
            let bounds = pool.bounds(RUNAWAY);
            return total.clamp(bounds.low, bounds.high);
        }
        total
    }

    /// Throws one die until it stands, and tells whether it brings another.
    fn settle(&mut self, pool: &Pool, table: &mut Table) -> bool {
        let replaced = |value| Fallen { value, counts: false, exploded: false };
        let mut value = self.throw(pool);
        if let Some(reroll) = pool.reroll {
            while reroll.values().contains(value) {
                table.push(replaced(value));
                value = self.throw(pool);
                if matches!(reroll, Reroll::Once(_)) || self.ran_away() {
                    break;
                }
            }
        }
        let exploded = pool.explodes(value) && !self.ran_away();
        let clamped = pool.clamped(value);
        if clamped != value {
            table.push(replaced(value));
        }
        table.push(Fallen { value: clamped, counts: true, exploded });
        exploded
    }

    fn ran_away(&self) -> bool {
        self.faces.len() >= RUNAWAY
    }

    fn throw(&mut self, pool: &Pool) -> i64 {
        let sides = pool.die.sides();
        let face = self.source.roll(sides);
        self.faces.push((sides, face));
        pool.die.value(face)
    }
}

fn drop_unkept(pool: &Pool, table: &mut [Fallen]) {
    let mut ranked: SmallVec<[&mut Fallen; 16]> = table.iter_mut().filter(|die| die.counts).collect();
    // A stable sort, so that ties drop the same die everywhere.
    ranked.sort_by_key(|die| die.value);
    let kept = pool.kept(ranked.len());
    for (rank, die) in ranked.iter_mut().enumerate() {
        die.counts = kept.contains(&rank);
    }
}
