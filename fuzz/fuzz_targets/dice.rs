//! Any text is refused with spellings that work, or it rolls within its own odds.

#![no_main]

use dice::{Expression, Seeded};

libfuzzer_sys::fuzz_target!(|text: &str| {
    match Expression::parse(text) {
        Ok(expression) => check(&expression),
        Err(error) => {
            assert!(!error.explain("zh-TW").contains(char::is_control));
            assert!(error.spellings().iter().all(|spelling| Expression::parse(spelling).is_ok()));
        }
    }
});

fn check(expression: &Expression) {
    let rolled = expression.roll(&mut Seeded::new([0; 32]));
    assert!(!rolled.to_string().contains(char::is_control));

    let again = Expression::parse(&rolled.dice).expect("the notation parses").roll(&mut Seeded::new([0; 32]));
    assert_eq!((again.total, again.faces), (rolled.total, rolled.faces));

    let Ok(odds) = expression.odds() else { return };
    let possible = odds.min().unwrap_or(i64::MIN)..=odds.max().unwrap_or(i64::MAX);
    assert!(odds.distribution().iter().all(|(total, _)| possible.contains(total)));
    assert!(odds.distribution().iter().any(|&(total, _)| total == rolled.total));
    let mass: f64 = odds.distribution().iter().map(|(_, chance)| chance).sum();
    assert!((mass - 1.0).abs() < 1e-9 && odds.mean().is_finite());
    assert!((0.0..=1.0).contains(&odds.at_least(rolled.total)));
}
