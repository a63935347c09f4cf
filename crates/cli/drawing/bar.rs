//! Hit points as a bar.

use anstyle::{AnsiColor, Style};

use crate::output::{BAD, GOOD};

/// The colour and the cells. It is full only when unhurt, and empty only at 0.
pub fn bar(hp: i32, max_hp: i32, cells: usize) -> (Style, String) {
    let share = f64::from(hp) / f64::from(max_hp.max(1));
    let filled = match share {
        ..=0.0 => 0,
        1.0.. => cells,
        _ => ((share * cells as f64).round() as usize).min(cells - 1).max(1),
    };
    let style = match share {
        ..=0.25 => BAD,
        ..=0.5 => AnsiColor::Yellow.on_default(),
        _ => GOOD,
    };
    (style, "█".repeat(filled) + &"░".repeat(cells - filled))
}

#[cfg(test)]
mod tests {
    use super::bar;

    #[test]
    fn a_scratch_and_a_last_hit_point_both_show() {
        let cells = [100, 99, 50, 1, 0].map(|hp| bar(hp, 100, 4).1);
        assert_eq!(cells, ["████", "███░", "██░░", "█░░░", "░░░░"]);
    }
}
