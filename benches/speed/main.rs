//! `cargo bench`: every tool and command through its real interface, as Markdown tables.

mod campaigns;
mod commands;
mod floor;
mod page;
mod peers;
mod playing;
mod report;
#[path = "../../tests/binary/support/mod.rs"]
pub mod support;
mod tools;

use std::path::PathBuf;

use clap::{Parser, ValueEnum};

use campaigns::Campaigns;

#[derive(Parser)]
#[command(bin_name = "cargo bench --")]
struct Arguments {
    /// The tables to make [default: all]
    tables: Vec<Table>,
    /// The length of the long campaign
    #[arg(long, default_value_t = 100_000)]
    entries: u64,
    /// Also install the peers and time them, with this Python (3.12 or later)
    #[arg(long, value_name = "PYTHON")]
    peers: Option<PathBuf>,
    /// Also time the pages in Chromium, with this Python; `.ci/run browser` installs both
    #[arg(long, value_name = "PYTHON")]
    browser: Option<PathBuf>,
    /// Be the floor's server
    #[arg(long, hide = true)]
    floor: bool,
    /// Cargo passes this to every benchmark
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Table {
    // First, so that `replay` meets an ordinary campaign rather than the other tables' loads and hordes.
    Commands,
    Playing,
    Tools,
    Page,
    Limits,
}

fn main() {
    let Arguments { tables, entries, peers, browser, floor, .. } = Arguments::parse();
    if floor {
        return floor::serve();
    }
    let campaigns = Campaigns::play(entries);
    for table in if tables.is_empty() { Table::value_variants() } else { &tables } {
        match table {
            Table::Playing => playing::report(&campaigns),
            Table::Tools => tools::report(&campaigns),
            Table::Commands => commands::report(&campaigns),
            Table::Page => page::report(&campaigns),
            Table::Limits => commands::report_limits(),
        }
    }
    if let Some(python) = browser {
        page::report_browser(&python, &campaigns);
    }
    if let Some(python) = peers {
        peers::report(&python);
    }
}
