//! Timing, and the tables that show it.

use std::time::{Duration, Instant};

const FEWEST_SAMPLES: usize = 3;
const MOST_SAMPLES: usize = 100;
/// How long one figure may take, once it has its fewest samples.
const PATIENCE: Duration = Duration::from_millis(500);

pub fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let started = Instant::now();
    (work(), started.elapsed())
}

pub fn median<T: Ord + Copy>(samples: impl IntoIterator<Item = T>) -> T {
    let mut samples = Vec::from_iter(samples);
    samples.sort();
    samples[samples.len() / 2]
}

/// The median of the times that `measure` returns.
pub fn sample(mut measure: impl FnMut() -> Duration) -> Duration {
    let started = Instant::now();
    let wanted = |&taken: &usize| taken < FEWEST_SAMPLES || started.elapsed() < PATIENCE;
    median((0..MOST_SAMPLES).take_while(wanted).map(|_| measure()))
}

pub fn show(time: Duration) -> String {
    match time.as_secs_f64() * 1e3 {
        ..0.01 => format!("{:.2} µs", time.as_secs_f64() * 1e6),
        ms @ ..10.0 => format!("{ms:.2} ms"),
        ms => format!("{ms:.0} ms"),
    }
}

pub fn ratio(time: Duration, base: Duration) -> String {
    format!("{:.2}×", time.div_duration_f64(base))
}

pub fn heading(title: &str, columns: &[&str]) {
    println!("\n## {title}\n\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}

pub fn row(label: &str, cells: impl IntoIterator<Item = String>) {
    println!("| {label} | {} |", Vec::from_iter(cells).join(" | "));
}

/// Keeps the benchmark honest when a tool or a command is added.
pub fn name_the_untimed<'a>(offered: impl Iterator<Item = &'a str>, timed: &[&str]) {
    for name in offered.filter(|name| !timed.contains(name)) {
        println!("\nNot timed: `{name}`");
    }
}
