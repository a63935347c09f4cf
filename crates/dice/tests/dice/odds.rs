use dice::{Fault, Odds};

use crate::parsed;

#[track_caller]
fn odds(text: &str) -> Odds {
    parsed(text).odds().expect(text)
}

#[track_caller]
fn has(text: &str, min: Option<i64>, max: Option<i64>, mean: f64) {
    let odds = odds(text);
    assert_eq!((odds.min(), odds.max()), (min, max), "{text}");
    assert!((odds.mean() - mean).abs() <= 1e-11 * mean.abs(), "{text}: {}", odds.mean());
}

#[test]
fn two_dice_make_a_triangle() {
    let sixteenths: Vec<_> =
        odds("2d4").distribution().iter().map(|&(total, chance)| (total, chance * 16.0)).collect();
    assert_eq!(sixteenths, [(2, 1.0), (3, 2.0), (4, 3.0), (5, 4.0), (6, 3.0), (7, 2.0), (8, 1.0)]);
}

#[test]
fn round_figures_come_out_round() {
    assert_eq!([odds("7d6").mean(), odds("5dF").mean(), odds("d10-d10").mean()], [24.5, 0.0, 0.0]);
    assert_eq!(odds("d200000").mean(), 100_000.5);
    let attack = odds("d20+5");
    assert_eq!([6, 15, 25, 26].map(|target| attack.at_least(target)), [1.0, 0.55, 0.05, 0.0]);
}

#[test]
fn advantage_fails_only_if_both_dice_do() {
    assert_eq!(odds("d20 adv").at_least(11), 0.75);
    assert_eq!(odds("d20 dis").at_least(11), 0.25);
}

#[test]
fn explosions_leave_an_end_open() {
    has("2d4!", Some(2), None, 2.0 * 2.5 * 4.0 / 3.0);
    has("10-d2!", None, Some(9), 7.0);
    has("d2!-d2!", None, None, 0.0);
    has("3d10!cs>=8", Some(0), None, 3.0 * 0.3 / 0.9);
    assert_eq!(odds("d4!").at_least(8), 1.0 / 16.0);
}

#[test]
fn an_end_stays_closed_when_explosions_cannot_move_it() {
    has("d4!5", Some(1), Some(4), 2.5);
    has("d4!*0", Some(0), Some(0), 0.0);
    has("2d4!cs1", Some(0), Some(2), 2.0 / 3.0);
    has("2d4!kh1", Some(1), Some(4), (1.0 + 2.0 * 3.0 + 3.0 * 5.0 + 4.0 * 7.0) / 16.0);
}

#[test]
fn totals_far_apart_are_as_easy_as_near_ones() {
    has("d6*1000000000000+d6", Some(1_000_000_000_001), Some(6_000_000_000_006), 3_500_000_000_003.5);
}

#[test]
fn large_pools_are_worked_out_to_their_tails() {
    has("300d6", Some(300), Some(1800), 1050.0);
    has("10000d6kh3", Some(3), Some(18), 18.0);
    assert!((odds("100d6").at_least(600) * 6_f64.powi(100) - 1.0).abs() < 1e-9);
    assert!((odds("30d6kl10").at_least(60) * 6_f64.powi(30) - 1.0).abs() < 1e-9);
}

#[test]
fn odds_with_too_many_outcomes_are_refused() {
    for text in
        ["10000d10000", "d4000000000", "1000d1000kh500", "d2000*d2000", "5000d100dl1", "d100000*d100000"]
    {
        assert_eq!(parsed(text).odds().expect_err(text).fault(), Fault::OddsTooLarge);
    }
}

#[test]
fn chances_add_up_to_one_when_many_faces_score_alike() {
    let mass: f64 = odds("6262d628199cs<3").distribution().iter().map(|(_, chance)| chance).sum();
    assert!((mass - 1.0).abs() < 1e-10, "{mass}");
}
