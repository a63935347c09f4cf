//! The least and greatest totals. Terms are independent, so both can really be rolled.

use crate::error::{Fault, Problem};
use crate::expression::{Expression, Index, Node, Operator};
use crate::pool::{Pool, Reroll, Values};

impl Expression {
    /// The bounds of a node if each pool explodes at most `explosions` times.
    pub(crate) fn bounds(&self, node: Index, explosions: usize) -> Result<Values, Problem> {
        match self.node(node) {
            Node::Number(number) => Ok(Values::only(number)),
            Node::Pool(pool) => Ok(self.pool(pool).bounds(explosions)),
            Node::Bracketed(node) | Node::Labelled { node, .. } => self.bounds(node, explosions),
            Node::Negated(node) => {
                self.bounds(node, explosions).map(|Values { low, high }| Values { low: -high, high: -low })
            }
            Node::Binary { left, operator, right, at } => {
                combine(self.bounds(left, explosions)?, operator, self.bounds(right, explosions)?)
                    .map_err(|fault| fault.at(at.into()..at.into()))
            }
        }
    }
}

fn combine(left: Values, operator: Operator, right: Values) -> Result<Values, Fault> {
    if operator == Operator::Divide && right.contains(0) {
        return Err(Fault::DivisionByZero);
    }
    // Without the least integer, every total can be negated.
    let corner = |left, right| match operator.checked(left, right) {
        None | Some(i64::MIN) => Err(Fault::Overflow),
        Some(total) => Ok(Values::only(total)),
    };
    let from_low = corner(left.low, right.low)?.hull(corner(left.low, right.high)?);
    Ok(from_low.hull(corner(left.high, right.low)?).hull(corner(left.high, right.high)?))
}

impl Pool {
    pub fn bounds(&self, explosions: usize) -> Values {
        if !self.has_conditions() {
            let Values { low, high } = self.die.values();
            let kept = self.kept(self.count as usize).len() as i64;
            return Values { low: kept * self.score(low), high: kept * self.score(high) };
        }
        let calm = self.scores(false).unwrap_or(Values::only(0));
        let exploding = self.scores(true).filter(|_| self.count > 0);
        let after = |explosions, exploding: Values| {
            let [first, extra] = self.kept_apart(explosions).map(|ranks| ranks.len() as i64);
            Values {
                low: first * calm.low + extra * exploding.low,
                high: first * calm.high + extra * exploding.high,
            }
        };
        let quiet = after(0, calm);
        exploding.map_or(quiet, |exploding| quiet.hull(after(explosions, exploding)))
    }

    /// The least and greatest score of a die that explodes, or of one that does not.
    fn scores(&self, exploding: bool) -> Option<Values> {
        let die = self.die.values();
        let mut scores: Option<Values> = None;
        // An extreme lies at the edge of the die or of a condition, so a die of any size costs the same.
        let conditions = [Some(die), self.reroll.map(|reroll| reroll.values()), self.explode, self.success];
        for Values { low, high } in conditions.into_iter().flatten() {
            for value in [low.saturating_sub(1), low, high, high.saturating_add(1)] {
                if die.contains(value) && self.explodes(value) == exploding && self.can_show(value) {
                    let score = Values::only(self.score(value));
                    scores = Some(scores.map_or(score, |scores| scores.hull(score)));
                }
            }
        }
        scores
    }

    fn can_show(&self, value: i64) -> bool {
        !matches!(self.reroll, Some(Reroll::UntilClear(values)) if values.contains(value))
    }
}
