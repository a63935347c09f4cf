//! The odds of keeping some dice out of many, without listing the ways they can fall.
//!
//! Go through the values from the end nearer to the kept dice, asking how many dice show each. All that
//! matters of the past is how many dice are placed and what the kept ones add up to.

use std::ops::Range;

use super::budget::{Budget, Computed};
use super::distribution::{Distribution, VANISHING, add_scaled, sum};

/// What one binomial chance costs, in multiplications.
const BINOMIAL_COST: usize = 60;

/// The total of the `kept` ranks among `dice` dice. `sides` holds each value's score and weight, lowest first.
pub(super) fn kept_total(
    sides: &[(i64, f64)],
    dice: usize,
    kept: Range<usize>,
    budget: &mut Budget,
) -> Computed<Distribution> {
    if kept.is_empty() {
        return Ok(Distribution::certain(0));
    }
    budget.store(sides.len())?;
    let mass = sum(sides, |_, weight| weight);
    let mut sides: Vec<_> = sides.iter().map(|&(score, weight)| (score, weight / mass)).collect();
    if kept.len() == dice {
        return Distribution::gather(sides).times(dice, budget);
    }
    if kept.end <= dice - kept.start {
        return first_ranks(&sides, dice, kept, budget);
    }
    sides.reverse();
    first_ranks(&sides, dice, dice - kept.end..dice - kept.start, budget)
}

fn first_ranks(
    sides: &[(i64, f64)],
    dice: usize,
    kept: Range<usize>,
    budget: &mut Budget,
) -> Computed<Distribution> {
    let scores = || sides.iter().map(|&(score, _)| score);
    let lowest = scores().min().unwrap_or(0);
    let spread = (scores().max().unwrap_or(0) - lowest) as usize;
    let counted = |placed: usize| placed.clamp(kept.start, kept.end) - kept.start;
    let row_length = |placed: usize| counted(placed).saturating_mul(spread).saturating_add(1);

    budget.store((0..=kept.end).map(row_length).fold(0, usize::saturating_add))?;
    let work = |placed| (row_length(placed) + 8) * (kept.end - placed + 1) + (dice - placed) * BINOMIAL_COST;
    budget.spend((0..kept.end).map(work).fold(0, usize::saturating_add).saturating_mul(sides.len()))?;

    // rows[placed][sum], with each score counted from the lowest. The last row holds the finished cases.
    let mut rows: Vec<Vec<f64>> = (0..=kept.end).map(|placed| vec![0.0; row_length(placed)]).collect();
    rows[0][0] = 1.0;
    let mut showing = Vec::new();
    for (&(score, chance), later) in sides.iter().zip(later_chances(sides)) {
        for placed in (0..kept.end).rev() {
            binomial(&mut showing, dice - placed, chance, later);
            let needed = kept.end - placed;
            showing[needed] = showing[needed..].iter().sum();
            let (row, fuller) = rows[placed..].split_first_mut().expect("the last row lies beyond");
            for (more, target) in (1..).zip(fuller).filter(|&(more, _)| showing[more] > VANISHING) {
                let gain = (counted(placed + more) - counted(placed)) * (score - lowest) as usize;
                add_scaled(&mut target[gain..], row, showing[more]);
            }
            for sum in row {
                *sum = Some(*sum * showing[0]).filter(|&left| left > VANISHING).unwrap_or(0.0);
            }
        }
    }
    Ok(Distribution::from_run(lowest * kept.len() as i64, &rows[kept.end]))
}

/// For each side, the chance of those after it. Summed from the far end, so that the last is exactly 0.
fn later_chances(sides: &[(i64, f64)]) -> Vec<f64> {
    let mut later = vec![0.0; sides.len()];
    for side in (1..sides.len()).rev() {
        later[side - 1] = later[side] + sides[side].1;
    }
    later
}

/// Fills in the chances that 0, 1, 2… of the dice hit, at odds of `hit` to `miss` each.
fn binomial(chances: &mut Vec<f64>, dice: usize, hit: f64, miss: f64) {
    chances.clear();
    chances.resize(dice + 1, 0.0);
    // Working outwards from the likeliest count, nothing overflows.
    let likeliest = (((dice + 1) as f64 * hit / (hit + miss)) as usize).min(dice);
    let step_up = |from: usize| (dice - from) as f64 * hit / ((from + 1) as f64 * miss);
    let floored = |chance: f64| if chance > VANISHING { chance } else { 0.0 };
    chances[likeliest] = 1.0;
    for hits in likeliest..dice {
        chances[hits + 1] = floored(chances[hits] * step_up(hits));
    }
    for hits in (0..likeliest).rev() {
        chances[hits] = floored(chances[hits + 1] / step_up(hits));
    }
    let mass: f64 = chances.iter().sum();
    chances.iter_mut().for_each(|chance| *chance /= mass);
}
