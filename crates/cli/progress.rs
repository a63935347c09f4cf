//! A progress bar on standard error, for work that turns out to be long.

use std::time::Duration;

use campaign::Progress;
use indicatif::ProgressBar;

/// Work that is over sooner shows no bar.
const PATIENCE: Duration = Duration::from_millis(300);

pub fn show<T>(work: impl FnOnce(Progress) -> T) -> T {
    let bar = ProgressBar::no_length();
    let result = work(&|done, all| {
        if bar.elapsed() > PATIENCE {
            bar.set_length(all);
            bar.set_position(done);
        }
    });
    bar.finish_and_clear();
    result
}
