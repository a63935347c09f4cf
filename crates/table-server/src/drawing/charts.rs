//! The chronicle's charts. Each is drawn in a box 100 high, with the floor at 100.

use std::collections::BTreeMap;

use campaign::view::Lifeline;

/// The width of a curve. Changes that share a step show as their lowest and their last.
const STEPS: u64 = 600;
/// Larger dice have more faces than a chart has room for.
const MOST_SIDES: u32 = 100;

/// A hero's hit points against the ledger's entries.
pub struct Curve<'a> {
    pub name: &'a str,
    pub hp: String,
    pub max_hp: String,
    pub highest: i32,
    pub lowest: i32,
}

/// How often each face of a die fell, against what a fair die would do.
pub struct Spread {
    pub sides: u32,
    pub count: u64,
    pub mean: f64,
    pub fair_mean: f64,
    /// For each face from 1: how often it fell, and the top of its bar.
    pub bars: Vec<(u64, f64)>,
    pub expected: f64,
    /// The top and the height of two standard deviations either side of `expected`.
    pub band: (f64, f64),
}

impl<'a> Curve<'a> {
    pub fn new(Lifeline { name, pulses }: &'a Lifeline, entries: u64) -> Self {
        let highest = pulses.iter().map(|pulse| pulse.max_hp).max().unwrap_or(0).max(1);
        let x = |seq: campaign::Seq| seq.previous().0 * STEPS / entries;
        let y = |hp: i32| 100 - i64::from(hp) * 100 / i64::from(highest);
        let start = format!("M{} 100", pulses.first().map_or(0, |pulse| x(pulse.seq)));
        let (mut hp, mut max_hp) = (start.clone(), start);
        for step in pulses.chunk_by(|a, b| x(a.seq) == x(b.seq)) {
            let (last, lowest) = (step[step.len() - 1], step.iter().map(|it| it.hp).min().unwrap_or(0));
            hp += &format!("H{}V{}V{}", x(last.seq), y(lowest), y(last.hp));
            max_hp += &format!("H{}V{}", x(last.seq), y(last.max_hp));
        }
        let end = format!("H{STEPS}V100");
        let lowest = pulses.iter().map(|pulse| pulse.hp).min().unwrap_or(0);
        Self { name, hp: hp + &end, max_hp: max_hp + &end, highest, lowest }
    }
}

impl Spread {
    pub fn new(sides: u32, counts: &BTreeMap<u32, u64>) -> Option<Self> {
        if !(2..=MOST_SIDES).contains(&sides) {
            return None;
        }
        let count: u64 = counts.values().sum();
        let pips: u64 = counts.iter().map(|(&face, times)| u64::from(face) * times).sum();
        let chance = 1.0 / f64::from(sides);
        let expected = count as f64 * chance;
        let margin = 2.0 * (expected * (1.0 - chance)).sqrt();
        let ceiling = (*counts.values().max()? as f64).max(expected + margin);
        let y = |times: f64| 100.0 - times.max(0.0) * 100.0 / ceiling;
        let times = (1..=sides).map(|face| counts.get(&face).copied().unwrap_or(0));
        Some(Self {
            sides,
            count,
            mean: pips as f64 / count as f64,
            fair_mean: f64::from(sides + 1) / 2.0,
            bars: times.map(|times| (times, y(times as f64))).collect(),
            expected: y(expected),
            band: (y(expected + margin), y(expected - margin) - y(expected + margin)),
        })
    }
}

#[cfg(test)]
mod tests {
    use campaign::{Seq, view::Pulse};

    use super::*;

    #[test]
    fn a_brush_with_death_shows_however_long_the_campaign() {
        let pulses =
            [(1, 10), (50_001, 0), (50_002, 10)].map(|(seq, hp)| Pulse { seq: Seq(seq), hp, max_hp: 10 });
        let life = Lifeline { name: String::new(), pulses: pulses.into() };
        assert_eq!(Curve::new(&life, 100_000).hp, "M0 100H0V0V0H300V100V0H600V100");
    }

    #[test]
    fn a_hundred_coins_are_expected_to_fall_forty_to_sixty_times_on_a_side() {
        let spread = Spread::new(2, &[(1, 20), (2, 80)].into()).unwrap();
        assert_eq!((spread.mean, spread.fair_mean), (1.8, 1.5));
        assert_eq!((spread.expected, spread.band), (37.5, (25.0, 25.0)));
    }
}
