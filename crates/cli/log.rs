//! `dungeon log`

use anyhow::Result;
use campaign::{Seq, Told};
use jiff::{Timestamp, tz::TimeZone};
use rules::Lang;
use rust_i18n::t;
use serde_json::json;

use crate::{
    Options,
    output::{FAINT, paint},
    value,
};

#[derive(clap::Args)]
pub struct Args {
    /// How many of the latest entries to show
    #[arg(value_name = "N", default_value_t = 10, value_parser = value::count)]
    count: u32,
    /// Show every entry
    #[arg(long, conflicts_with = "count")]
    all: bool,
}

pub fn run(Args { count, all }: Args, options: &Options) -> Result<()> {
    let campaign = options.campaign();
    let reading = campaign.history()?;
    let count = if all { usize::MAX } else { count as usize };
    let entries = reading.told(reading.seq(), count)?;
    options.report(&json!({ "entries": entries }), || text(&entries, reading.lang()))
}

pub fn text(entries: &[Told], lang: Lang) -> String {
    let undone = t!("log.undone", locale = lang.code());
    let entry = |Told { seq, time, stands, lines }: &Told| {
        let (heading, lines) = (heading(*seq, *time), lines.join("\n  "));
        if *stands {
            format!("{}\n  {lines}", paint(FAINT, heading))
        } else {
            paint(FAINT, format!("{heading}  {undone}\n  {lines}"))
        }
    };
    entries.iter().map(entry).collect::<Vec<_>>().join("\n")
}

/// `#12  2027-01-02 21:04`
pub fn heading(seq: Seq, time: Timestamp) -> String {
    format!("#{seq}  {}", TimeZone::system().to_datetime(time).strftime("%Y-%m-%d %H:%M"))
}
