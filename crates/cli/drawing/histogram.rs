//! Bar charts for the terminal.

use unicode_width::UnicodeWidthStr;

use crate::output::{GOOD, paint};

/// The length of the longest bar, in columns.
const WIDTH: usize = 40;
const MOST_ROWS: i64 = 24;
/// The share at each end of a wide spread that is too thin to draw.
const TAIL: f64 = 0.0005;
const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

/// The chart of totals with their shares, given in rising order. A wide spread is gathered into ranges.
pub fn of_totals(totals: &[(i64, f64)]) -> String {
    draw(&gather(totals))
}

/// One bar for each label, whose share runs from 0 to 1.
fn draw(rows: &[(String, f64)]) -> String {
    let label_width = rows.iter().map(|(label, _)| label.width()).max().unwrap_or(0);
    let largest = rows.iter().map(|&(_, share)| share).fold(f64::MIN_POSITIVE, f64::max);
    let row = |(label, share): &(String, f64)| {
        let eighths = (share / largest * (WIDTH * 8) as f64).round() as usize;
        let bar = "█".repeat(eighths / 8) + EIGHTHS[eighths % 8];
        let indent = " ".repeat(label_width - label.width());
        format!("{indent}{label} {:>7} {}", percent(*share), paint(GOOD, bar))
    };
    rows.iter().map(row).collect::<Vec<_>>().join("\n")
}

/// What can happen is never rounded to nothing.
fn percent(share: f64) -> String {
    match format!("{:.2}%", share * 100.0) {
        rounded if rounded == "0.00%" && share > 0.0 => "<0.01%".to_owned(),
        rounded => rounded,
    }
}

fn gather(totals: &[(i64, f64)]) -> Vec<(String, f64)> {
    if totals.len() <= MOST_ROWS as usize {
        return totals.iter().map(|&(total, share)| (total.to_string(), share)).collect();
    }
    let (low, high) = (past_the_tail(totals.iter()), past_the_tail(totals.iter().rev()));
    let step = (high - low) / MOST_ROWS + 1;
    let last_row = (high - low) / step;
    let row_of = |total: i64| ((total - low) / step).clamp(0, last_row);
    let row = |group: &[(i64, f64)]| {
        let (from, to) = (group[0].0, group[group.len() - 1].0);
        let label = match row_of(from) {
            _ if from == to => from.to_string(),
            0 if from < low => format!("≤{to}"),
            row if row == last_row && to > high => format!("≥{from}"),
            _ => format!("{from}–{to}"),
        };
        (label, group.iter().map(|(_, share)| share).sum())
    };
    totals.chunk_by(|a, b| row_of(a.0) == row_of(b.0)).map(row).collect()
}

fn past_the_tail<'a>(mut totals: impl Iterator<Item = &'a (i64, f64)>) -> i64 {
    let mut passed = 0.0;
    let found = totals.find(|(_, share)| {
        passed += share;
        passed > TAIL
    });
    found.map_or(0, |&(total, _)| total)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bars_are_in_proportion_and_line_up_after_chinese_labels() {
        let chart = draw(&[("勝利".into(), 0.8), ("x".into(), 0.21)]);
        let chart = anstream::adapter::strip_str(&chart).to_string();
        assert_eq!(chart, format!("勝利  80.00% {}\n   x  21.00% {}▌", "█".repeat(40), "█".repeat(10)));
    }

    #[test]
    fn a_hundred_even_totals_are_gathered_in_fives() {
        let rows = gather(&(1..=100).map(|total| (total, 0.01)).collect::<Vec<_>>());
        assert_eq!((rows.len(), rows[0].0.as_str(), rows[19].0.as_str()), (20, "1–5", "96–100"));
    }

    #[test]
    fn a_long_thin_tail_goes_into_the_last_row() {
        let rows = gather(&(1..=60).map(|total| (total, 0.5_f64.powi(total as i32))).collect::<Vec<_>>());
        assert_eq!(rows.last().unwrap().0, "≥11");
        assert!((rows.iter().map(|(_, share)| share).sum::<f64>() - 1.0).abs() < 1e-12);
    }
}
