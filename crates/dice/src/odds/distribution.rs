use super::budget::{Budget, Computed, MAX_OUTCOMES, OUTCOME_COST};
use crate::expression::Operator;

/// Smaller chances are let go: their products would be subnormal, which processors handle very slowly.
pub(super) const VANISHING: f64 = 1e-150;
/// How many standard deviations a bell curve spans before both its tails vanish.
const BELL_WIDTH: f64 = 52.0;

/// Distinct totals in rising order, with their chances. Those of a partial case add up to less than 1.
#[derive(Clone, Debug, Default)]
pub(super) struct Distribution(Vec<(i64, f64)>);

impl Distribution {
    pub fn certain(total: i64) -> Self {
        Self(vec![(total, 1.0)])
    }

    /// From totals in any order, which may repeat.
    pub fn gather(mut outcomes: Vec<(i64, f64)>) -> Self {
        outcomes.retain(|&(_, chance)| chance > VANISHING);
        outcomes.sort_by_key(|&(total, _)| total);
        let alike = outcomes.chunk_by(|first, second| first.0 == second.0);
        Self(alike.map(|same| (same[0].0, sum(same, |_, chance| chance))).collect())
    }

    /// From the chances of consecutive totals.
    pub fn from_run(lowest: i64, chances: &[f64]) -> Self {
        let possible = chances.iter().enumerate().filter(|&(_, &chance)| chance > VANISHING);
        Self(possible.map(|(step, &chance)| (lowest + step as i64, chance)).collect())
    }

    pub fn outcomes(&self) -> &[(i64, f64)] {
        &self.0
    }

    pub fn mass(&self) -> f64 {
        sum(&self.0, |_, chance| chance)
    }

    pub fn negated(mut self) -> Self {
        self.0.reverse();
        self.0.iter_mut().for_each(|(total, _)| *total = -*total);
        self
    }

    /// Adds the outcomes of another case, which has the given weight.
    pub fn mixed(mut self, other: &Self, weight: f64, budget: &mut Budget) -> Computed<Self> {
        budget.store(self.0.len() + other.0.len())?;
        self.0.extend(other.0.iter().map(|&(total, chance)| (total, chance * weight)));
        Ok(Self::gather(self.0))
    }

    pub fn pairwise(&self, operator: Operator, other: &Self, budget: &mut Budget) -> Computed<Self> {
        let pairs = self.0.len().saturating_mul(other.0.len());
        budget.store(pairs)?;
        let mut outcomes = Vec::with_capacity(pairs);
        for &(left, chance) in &self.0 {
            outcomes
                .extend(other.0.iter().map(|&(right, also)| (operator.apply(left, right), chance * also)));
        }
        Ok(Self::gather(outcomes))
    }

    /// The sum of two independent totals.
    pub fn plus(&self, other: &Self, budget: &mut Budget) -> Computed<Self> {
        let (few, many) = if self.0.len() <= other.0.len() { (self, other) } else { (other, self) };
        let width = few.width().saturating_add(many.width());
        let scattered = width / OUTCOME_COST > many.0.len().saturating_mul(few.0.len())
            || many.width() / OUTCOME_COST > many.0.len();
        if few.0.len() <= 1 || width > MAX_OUTCOMES || scattered {
            return few.pairwise(Operator::Add, many, budget);
        }
        budget.store(width)?;
        budget.spend(few.0.len().saturating_mul(many.width()))?;
        let (few_lowest, many_lowest) = (few.0[0].0, many.0[0].0);
        let mut run = vec![0.0; many.width()];
        for &(total, chance) in &many.0 {
            run[(total - many_lowest) as usize] = chance;
        }
        let mut sums = vec![0.0; width];
        for &(total, chance) in &few.0 {
            add_scaled(&mut sums[(total - few_lowest) as usize..], &run, chance);
        }
        Ok(Self::from_run(few_lowest + many_lowest, &sums))
    }

    /// The sum of so many independent copies, by doubling.
    pub fn times(&self, copies: usize, budget: &mut Budget) -> Computed<Self> {
        match copies {
            0 => return Ok(Self::certain(0)),
            1 => return Ok(self.clone()),
            _ => budget.foresee(self.outcomes_of_sum(copies / 2).saturating_pow(2))?,
        }
        let half = self.times(copies / 2, budget)?;
        let doubled = half.plus(&half, budget)?;
        if copies.is_multiple_of(2) { Ok(doubled) } else { doubled.plus(self, budget) }
    }

    /// About how many totals the sum of so many copies has.
    fn outcomes_of_sum(&self, copies: usize) -> usize {
        let mean: f64 = self.0.iter().map(|&(total, chance)| total as f64 * chance).sum();
        let variance: f64 =
            self.0.iter().map(|&(total, chance)| (total as f64 - mean).powi(2) * chance).sum();
        let bell = BELL_WIDTH * (variance * copies as f64).sqrt();
        (bell as usize).min(self.0.len().saturating_mul(copies))
    }

    /// How many whole numbers lie from the lowest total to the highest.
    fn width(&self) -> usize {
        let ends = self.0.first().zip(self.0.last());
        ends.map_or(0, |(low, high)| usize::try_from(high.0.abs_diff(low.0) + 1).unwrap_or(usize::MAX))
    }
}

/// Adds by halves: in one row, the rounding errors of a million parts would show in a mean.
pub(super) fn sum(outcomes: &[(i64, f64)], part: impl Fn(i64, f64) -> f64 + Copy) -> f64 {
    if outcomes.len() <= 32 {
        return outcomes.iter().map(|&(total, chance)| part(total, chance)).sum();
    }
    let (low, high) = outcomes.split_at(outcomes.len() / 2);
    sum(low, part) + sum(high, part)
}

/// The inner loop of every sum, in a shape that the compiler vectorises.
pub(super) fn add_scaled(sums: &mut [f64], chances: &[f64], weight: f64) {
    for (sum, chance) in sums.iter_mut().zip(chances) {
        *sum += chance * weight;
    }
}
