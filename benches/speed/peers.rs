//! The same work done by other people's packages, in the same run. Their drivers are in `benches/peers`.

use std::{
    hint::black_box,
    path::{Path, PathBuf},
    process::Command,
    time::Duration,
};

use dice::{Expression, Seeded};

use crate::{
    commands::{FIGHTS, four_against_four, time_command},
    playing::{peak_memory, time_rolls, time_start},
    report::{heading, median, ratio, row, sample, show, timed},
    support::{Client, Folder, REPOSITORY, Run},
};

const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");
const ROLLS: u32 = 200_000;

pub fn report(python: &Path) {
    let python = install(python);
    let folder = Folder::empty();
    let script = |name: &str| {
        let mut command = Command::new(&python);
        command.arg(driver(name)).current_dir(folder.path());
        command
    };
    heading("Beside the peers (medians)", &["", "peer", "dungeon", "times as fast"]);

    let (theirs, ours) = (|| Client::connect(&mut script("dice_server.py")), || folder.serve(&["dice"]));
    compare(
        "start to `tools/list`: Python `mcp`",
        sample(|| time_start(theirs)),
        sample(|| time_start(ours)),
    );
    let mut clients = [theirs(), ours()];
    let [their_roll, our_roll] = clients.each_mut().map(|client| sample(|| median(time_rolls(client))));
    compare("`roll`: Python `mcp`, which does not sync", their_roll, our_roll);
    row("peak memory: Python `mcp`", clients.iter().map(peak_memory).chain([String::new()]));

    for dice in ["1d20+5", "4d6kh3", "2d6+1d8+4"] {
        let theirs = sample(|| printed_time(tyche().arg(dice)));
        compare(&format!("parse and roll `{dice}`: tyche"), theirs, sample(|| time_parse_and_roll(dice)));
    }
    for (dice, pool) in [("100d6", ["100", "6", "100"]), ("20d6kh10", ["20", "6", "10"])] {
        let ours = sample(|| timed(|| Expression::parse(black_box(dice)).unwrap().odds().unwrap().mean()).1);
        compare(
            &format!("odds of `{dice}`: icepool"),
            sample(|| printed_time(script("odds.py").args(pool))),
            ours,
        );
    }

    let ours = sample(|| time_command(&folder, &(four_against_four() + " --threads 1"), "") / FIGHTS);
    compare(
        "a fight of four against four, on one core: dnd5e-engine",
        printed_time(&mut script("fights.py")),
        ours,
    );
}

fn compare(label: &str, theirs: Duration, ours: Duration) {
    row(label, [show(theirs), show(ours), ratio(theirs, ours)]);
}

fn time_parse_and_roll(dice: &str) -> Duration {
    let mut faces = Seeded::new([0; 32]);
    let roll = |_| drop(black_box(Expression::parse(black_box(dice)).unwrap().roll(&mut faces)));
    timed(|| (0..ROLLS).for_each(roll)).1 / ROLLS
}

fn driver(name: &str) -> PathBuf {
    Path::new(REPOSITORY).join("benches/peers").join(name)
}

/// Returns the Python of an environment that has the peers.
fn install(python: &Path) -> PathBuf {
    let environment = Path::new(SCRATCH).join("python-peers");
    Run::of(Command::new(python).args(["-m", "venv"]).arg(&environment), "").ok();
    let python = environment.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" });
    Run::of(Command::new(&python).args(["-m", "pip", "install", "-r"]).arg(driver("requirements.txt")), "")
        .ok();
    python
}

fn tyche() -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["run", "--release", "--locked", "--target-dir"]).arg(Path::new(SCRATCH).join("tyche"));
    cargo.current_dir(driver("tyche"));
    cargo
}

/// A driver times its own work, so that its start does not count.
fn printed_time(command: &mut Command) -> Duration {
    Duration::from_secs_f64(Run::of(command, "").ok().trim().parse().unwrap())
}
