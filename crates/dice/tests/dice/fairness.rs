//! Pearson's test on seeded dice, so a pass or a failure is the same every time.

use std::collections::BTreeMap;

use dice::{Faces, Seeded};

use crate::parsed;

const DICE: [u32; 9] = [2, 3, 4, 6, 8, 10, 12, 20, 100];

/// Whether counts stray from what was expected no more than fair dice do in all but 1 trial of 30,000.
fn fits(counts: &[(f64, f64)]) -> bool {
    let chi_squared: f64 = counts.iter().map(|(seen, expected)| (seen - expected).powi(2) / expected).sum();
    // Wilson and Hilferty: the cube root is close to normal.
    let freedom = (counts.len() - 1) as f64;
    let variance = 2.0 / (9.0 * freedom);
    ((chi_squared / freedom).cbrt() - 1.0 + variance) / variance.sqrt() < 4.0
}

fn is_uniform(cells: u32, per_cell: u32, mut draw: impl FnMut() -> u32) -> bool {
    let mut counts = vec![(0.0, f64::from(per_cell)); cells as usize];
    for _ in 0..cells * per_cell {
        counts[draw() as usize].0 += 1.0;
    }
    fits(&counts)
}

#[test]
fn every_face_of_every_die_is_as_likely() {
    let mut dice = Seeded::new([1; 32]);
    for sides in DICE {
        assert!(is_uniform(sides, 2000, || dice.roll(sides) - 1), "d{sides}");
    }
}

#[test]
fn a_face_tells_nothing_of_the_next() {
    let mut dice = Seeded::new([2; 32]);
    for sides in DICE {
        assert!(
            is_uniform(sides * sides, 20, || (dice.roll(sides) - 1) * sides + dice.roll(sides) - 1),
            "d{sides}"
        );
    }
}

#[test]
fn the_first_dice_of_neighbouring_streams_are_unrelated() {
    let mut first_dice = (0..).map(|number| Seeded::stream([3; 32], number).roll(6) - 1);
    assert!(is_uniform(36, 50, || first_dice.next().unwrap() * 6 + first_dice.next().unwrap()));
}

#[test]
fn a_die_that_does_not_divide_the_generators_range_is_fair_too() {
    // Without rejection, one face in three of this die would come up twice as often.
    let mut dice = Seeded::new([4; 32]);
    assert!(is_uniform(3, 2000, || dice.roll(3 << 30) % 3));
}

#[test]
fn the_test_itself_catches_a_slightly_loaded_die() {
    let mut dice = Seeded::new([5; 32]);
    assert!(!is_uniform(20, 2000, || (dice.roll(20) - 1) * u32::from(dice.roll(50) > 1)));
}

#[test]
fn rolls_fall_as_the_odds_say() {
    const ROLLS: u32 = 6000;
    let mut dice = Seeded::new([6; 32]);
    for text in [
        "3d6",
        "d20+2 dis",
        "5d6kh3",
        "4dF",
        "2d8rr<=2",
        "2d4!",
        "3d4!kh2",
        "3d4ro1!dl1",
        "5d6!cs>=5",
        "d6!1*d4/3",
    ] {
        let expression = parsed(text);
        let mut seen = BTreeMap::<i64, f64>::new();
        for _ in 0..ROLLS {
            *seen.entry(expression.roll(&mut dice).total).or_default() += 1.0;
        }
        // Rare totals share a cell, since the test needs about ten in each.
        let mut cells = vec![(0.0, 0.0)];
        for (total, chance) in expression.odds().unwrap().distribution() {
            let cell = cells.last_mut().unwrap();
            *cell = (cell.0 + seen.remove(total).unwrap_or(0.0), cell.1 + chance * f64::from(ROLLS));
            if cell.1 >= 10.0 {
                cells.push((0.0, 0.0));
            }
        }
        cells.pop();
        assert!(seen.is_empty() && fits(&cells), "{text}");
    }
}
