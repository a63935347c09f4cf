use std::collections::BTreeMap;

use dice::{Expression, Faces, Seeded};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::parsed;

fn config() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(20), failure_persistence: None, ..ProptestConfig::default() }
}

/// Walks through every way that the dice of a roll can fall, like an odometer.
#[derive(Default)]
struct EveryWay {
    wheels: Vec<(u32, u32)>,
    read: usize,
}

impl Faces for EveryWay {
    fn roll(&mut self, sides: u32) -> u32 {
        if self.read == self.wheels.len() {
            self.wheels.push((sides, 1));
        }
        self.read += 1;
        self.wheels[self.read - 1].1
    }
}

impl EveryWay {
    fn turn(&mut self) -> bool {
        self.read = 0;
        while self.wheels.pop_if(|(sides, face)| face == sides).is_some() {}
        self.wheels.last_mut().map(|(_, face)| *face += 1).is_some()
    }
}

fn by_enumeration(expression: &Expression) -> BTreeMap<i64, f64> {
    let (mut chances, mut ways) = (BTreeMap::new(), EveryWay::default());
    loop {
        let rolled = expression.roll(&mut ways);
        let chance: f64 = rolled.faces.iter().map(|&(sides, _)| 1.0 / f64::from(sides)).product();
        *chances.entry(rolled.total).or_default() += chance;
        if !ways.turn() {
            return chances;
        }
    }
}

/// One choice from each list, joined.
fn spelt(parts: &[&'static [&'static str]]) -> impl Strategy<Value = String> + use<> {
    parts.iter().map(|&choices| select(choices)).collect::<Vec<_>>().prop_map(|picks| picks.concat())
}

const CLAMPS: &[&str] = &["", "", "min2", "max2", "min2max3", "min9"];
const KEEPS: &[&str] = &["", "", "kh1", "kh2", "kl2", "kl5", "dl1", "dh1", "kh0"];
const SUCCESSES: &[&str] = &["", "", "", "cs>=3", "cs2", "cs<2"];
const TAILS: &[&str] = &["", "+d3", "-2d2", "*dF", "/2", "/-d2", "*100+d2", "*-3/2"];

proptest! {
    #![proptest_config(config())]

    #[test]
    fn odds_are_those_of_rolling_in_every_way(text in spelt(&[
        &["", "-"], &["0d4", "d7", "2d4", "3d3", "3dF", "4d2"], &["", "", "ro1", "ro>=3"],
        CLAMPS, KEEPS, &["", "", "dh1"], SUCCESSES, TAILS,
    ]).prop_filter_map("modifiers run together", |text| Expression::parse(&text).ok())) {
        let (odds, expected) = (text.odds().unwrap(), by_enumeration(&text));
        prop_assert_eq!(odds.min(), expected.keys().next().copied());
        prop_assert_eq!(odds.max(), expected.keys().next_back().copied());
        prop_assert_eq!(odds.distribution().len(), expected.len());
        for (total, chance) in odds.distribution() {
            prop_assert!((chance - expected[total]).abs() < 1e-12);
        }
    }

    #[test]
    fn open_ended_rolls_land_on_totals_that_the_odds_allow(key: [u8; 32], text in spelt(&[
        &["d6", "3d6", "2d8"], &["", "ro6", "rr1", "rr3"], &["", "!", "!>=5"], CLAMPS, KEEPS, SUCCESSES, TAILS,
    ])) {
        let expression = parsed(&text);
        let (odds, total) = (expression.odds().unwrap(), expression.roll(&mut Seeded::new(key)).total);
        let totals: Vec<_> = odds.distribution().iter().map(|&(total, _)| total).collect();
        prop_assert!(totals.contains(&total));
        prop_assert!(odds.min().is_none_or(|min| min == totals[0]));
        prop_assert!(odds.max().is_none_or(|max| max == totals[totals.len() - 1]));
        prop_assert!((odds.distribution().iter().map(|(_, chance)| chance).sum::<f64>() - 1.0).abs() < 1e-12);
    }

    #[test]
    fn any_text_rolls_like_its_notation_or_is_refused_with_spellings_that_work(
        pieces in prop::collection::vec(select(&[
            "d20", "d20", "2d6", "1", "0", "d", "F", "%", "+", "-", "*", "/", "(", ")", "[", "】", "#", " ", "\n",
            "kh", "r", "ro", "!", "<", "≥", "=", "cs", " adv", " fire", "火", "²", ".", "９",
        ][..]), 0..6),
        start in select(&["", "d20", "3d6"][..]),
    ) {
        match Expression::parse(&format!("{start}{}", pieces.concat())) {
            Ok(expression) => {
                let [first, again] = [&expression, &parsed(expression.notation())]
                    .map(|expression| expression.roll(&mut Seeded::new([3; 32])));
                prop_assert_eq!((first.total, first.faces), (again.total, again.faces));
            }
            Err(error) => {
                prop_assert!(!error.spellings().is_empty() && !error.to_string().contains('\n'));
                prop_assert!(error.spellings().iter().all(|spelling| Expression::parse(spelling).is_ok()));
            }
        }
    }
}
