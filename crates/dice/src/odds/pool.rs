//! The odds of one pool.

use super::budget::{Budget, Computed};
use super::distribution::Distribution;
use super::keep::kept_total;
use crate::pool::{Pool, Values};

/// Explosions are followed until all longer runs together are less likely than this.
const UNFOLLOWED: f64 = 1e-18;

/// The score and chance of some of a die's values, lowest value first.
type Sides = Vec<(i64, f64)>;

impl Pool {
    pub(super) fn distribution(&self, budget: &mut Budget) -> Computed<Distribution> {
        let count = self.count as usize;
        if count == 0 {
            return Ok(Distribution::certain(0));
        }
        budget.store(self.die.sides() as usize)?;
        let (mut calm, mut exploding) = (Sides::new(), Sides::new());
        let Values { low, high } = self.die.values();
        for value in low..=high {
            let chance = self.chance(Values::only(value));
            if chance > 0.0 {
                let sides = if self.explodes(value) { &mut exploding } else { &mut calm };
                sides.push((self.score(value), chance));
            }
        }
        if exploding.is_empty() {
            kept_total(&calm, count, self.kept(count), budget)
        } else if self.selects() {
            self.kept_after_explosions(&calm, &exploding, budget)
        } else {
            let run = explosions(Distribution::gather(exploding), budget)?;
            run.plus(&Distribution::gather(calm), budget)?.times(count, budget)
        }
    }

    /// However many dice explode, exactly `count` do not, so each number of explosions is two plain pools.
    fn kept_after_explosions(
        &self,
        calm: &Sides,
        exploding: &Sides,
        budget: &mut Budget,
    ) -> Computed<Distribution> {
        let count = self.count as usize;
        let again: f64 = exploding.iter().map(|(_, chance)| chance).sum();
        let mut all = Distribution::default();
        // The negative binomial, as a logarithm because it can start below the smallest float.
        let mut log_chance = count as f64 * (1.0 - again).ln();
        for exploded in 0.. {
            let chance = log_chance.exp();
            let ratio = again * (count + exploded) as f64 / (exploded + 1) as f64;
            if ratio < 1.0 && chance / (1.0 - ratio) < UNFOLLOWED {
                break;
            }
            let [low_ranks, high_ranks] = self.kept_apart(exploded);
            let low = kept_total(calm, count, low_ranks, budget)?;
            let high = kept_total(exploding, exploded, high_ranks, budget)?;
            all = all.mixed(&low.plus(&high, budget)?, chance, budget)?;
            log_chance += ratio.ln();
        }
        Ok(all)
    }
}

/// What any number of explosions in a row add: 1 + e + e² + … = (1 + e)(1 + e²)(1 + e⁴)…
fn explosions(mut run: Distribution, budget: &mut Budget) -> Computed<Distribution> {
    let mut shorter = Distribution::certain(0);
    loop {
        let longer = shorter.plus(&run, budget)?;
        shorter = shorter.mixed(&longer, 1.0, budget)?;
        if run.mass().powi(2) < UNFOLLOWED {
            return Ok(shorter);
        }
        run = run.plus(&run, budget)?;
    }
}
