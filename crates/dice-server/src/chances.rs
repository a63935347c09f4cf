//! The odds of an expression, as the `odds` tool and the `odds` command report them.

use dice::{Expression, Odds};
use rules::Lang;
use rust_i18n::t;
use serde::Serialize;

#[derive(Serialize)]
pub struct Chances {
    dice: String,
    min: Option<i64>,
    max: Option<i64>,
    mean: f64,
    #[serde(flatten)]
    target: Option<Target>,
    #[serde(skip)]
    pub odds: Odds,
}

#[derive(Serialize)]
struct Target {
    at_least: i64,
    /// From 0 to 1.
    chance: f64,
}

impl Chances {
    pub fn of(dice: &str, at_least: Option<i64>) -> Result<Self, dice::Error> {
        let expression = Expression::parse(dice)?;
        let odds = expression.odds()?;
        let target = at_least.map(|at_least| Target { at_least, chance: tidy(odds.at_least(at_least)) });
        let mean = tidy(odds.mean());
        Ok(Self { dice: expression.to_string(), min: odds.min(), max: odds.max(), mean, target, odds })
    }

    pub fn summary(&self, lang: Lang) -> String {
        let locale = lang.code();
        let bound = |bound: Option<i64>, endless: &str| bound.map_or(endless.to_owned(), |b| b.to_string());
        let (min, max, mean) = (bound(self.min, "-∞"), bound(self.max, "∞"), rounded(self.mean, 3));
        let mut summary =
            t!("odds.summary", locale = locale, dice = self.dice, min = min, max = max, mean = mean);
        if let Some(Target { at_least, chance }) = self.target {
            summary += t!("odds.at_least", locale = locale, target = at_least, chance = percent(chance));
        }
        summary.into_owned()
    }
}

/// Keeps 13 significant digits. The rest is floating-point noise, as in 6.999999999999999.
fn tidy(number: f64) -> f64 {
    format!("{number:.12e}").parse().expect("a printed number reads back")
}

fn rounded(number: f64, decimals: i32) -> f64 {
    let scale = 10_f64.powi(decimals);
    (number * scale).round() / scale
}

/// The merely unlikely is never rounded to impossible, nor the likely to certain.
fn percent(chance: f64) -> String {
    match rounded(chance * 100.0, 2) {
        0.0 if chance > 0.0 => "<0.01%".to_owned(),
        100.0 if chance < 1.0 => ">99.99%".to_owned(),
        percent => format!("{percent}%"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_summary_keeps_the_unlikely_apart_from_the_impossible() {
        for (dice, at_least, ending) in [
            ("d20+5", 15, "d20+5: 6 to 25, mean 15.5; 15 or more: 55%"),
            ("10d6", 60, "<0.01%"),
            ("10d6", 61, " 0%"),
            ("10d6", 11, ">99.99%"),
            ("10d6", 10, " 100%"),
            ("d6!", 7, "d6!: 1 to ∞, mean 4.2; 7 or more: 16.67%"),
        ] {
            let summary = Chances::of(dice, Some(at_least)).unwrap().summary(Lang::En);
            assert!(summary.ends_with(ending), "{summary}");
        }
    }
}
