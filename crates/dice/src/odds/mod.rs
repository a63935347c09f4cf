//! The chance of every total, by calculation.

mod budget;
mod distribution;
mod keep;
mod pool;

use budget::{Budget, Computed};
use distribution::{Distribution, sum};

use crate::error::{Error, Fault};
use crate::expression::{Expression, Index, Node, Operator, RUNAWAY};

/// What an expression can roll, and how often.
#[derive(Clone, Debug)]
pub struct Odds {
    min: Option<i64>,
    max: Option<i64>,
    distribution: Distribution,
}

impl Odds {
    /// `None` if explosions can lower the total without end.
    pub fn min(&self) -> Option<i64> {
        self.min
    }

    /// `None` if explosions can raise the total without end.
    pub fn max(&self) -> Option<i64> {
        self.max
    }

    /// Rounded to 13 significant digits, which drops the noise of adding up floating-point chances.
    pub fn mean(&self) -> f64 {
        let mass = self.distribution.mass();
        let average = |value: fn(f64) -> f64| {
            sum(self.distribution(), |total, chance| value(total as f64) * chance) / mass
        };
        without_noise(average(|total| total), average(f64::abs))
    }

    /// The chance, from 0 to 1, of this total or a higher one. Rounded like [`Odds::mean`].
    pub fn at_least(&self, target: i64) -> f64 {
        let short = self.distribution().partition_point(|&(total, _)| total < target);
        let chance = sum(&self.distribution()[short..], |_, chance| chance) / self.distribution.mass();
        without_noise(chance, chance)
    }

    /// Totals in rising order, each with its chance. The vanishing ends of a long tail are left out.
    pub fn distribution(&self) -> &[(i64, f64)] {
        self.distribution.outcomes()
    }
}

/// Rounds a sum whose parts come to `size`, signs apart.
fn without_noise(sum: f64, size: f64) -> f64 {
    if size == 0.0 {
        return 0.0;
    }
    let scale = 10_f64.powi((12 - size.log10().floor() as i32).max(0));
    // Adding zero turns -0 into 0.
    (sum * scale).round() / scale + 0.0
}

impl Expression {
    /// Refuses, in a fraction of a second, an expression with too many outcomes to go through.
    pub fn odds(&self) -> Result<Odds, Error> {
        let distribution = self
            .distribution(self.root(), &mut Budget::default())
            .map_err(|_| Error::new(Fault::OddsTooLarge, vec!["100d6".to_owned()]))?;
        // An end is open if it moves when more explosions are allowed.
        let [near, far] = [RUNAWAY / 2, RUNAWAY].map(|explosions| {
            self.bounds(self.root(), explosions).expect("parsing checked the widest bounds")
        });
        let fixed = |near, far| (near == far).then_some(far);
        Ok(Odds { min: fixed(near.low, far.low), max: fixed(near.high, far.high), distribution })
    }

    fn distribution(&self, node: Index, budget: &mut Budget) -> Computed<Distribution> {
        match self.node(node) {
            Node::Number(number) => Ok(Distribution::certain(number)),
            Node::Pool(pool) => self.pool(pool).distribution(budget),
            Node::Bracketed(node) | Node::Labelled { node, .. } => self.distribution(node, budget),
            Node::Negated(node) => Ok(self.distribution(node, budget)?.negated()),
            Node::Binary { left, operator, right, .. } => {
                let (left, right) = (self.distribution(left, budget)?, self.distribution(right, budget)?);
                match operator {
                    Operator::Add => left.plus(&right, budget),
                    Operator::Subtract => left.plus(&right.negated(), budget),
                    Operator::Multiply | Operator::Divide => left.pairwise(operator, &right, budget),
                }
            }
        }
    }
}
