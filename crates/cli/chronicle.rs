//! `dungeon chronicle`

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use rust_i18n::t;
use serde_json::json;
use table_server::chronicle::{self, Chronicle, OPENING};

use crate::{Options, progress};

#[derive(clap::Args)]
pub struct Args {
    /// The file to write; it replaces an older chronicle, and nothing else
    #[arg(short, long, value_name = "FILE", default_value = "chronicle.html")]
    output: PathBuf,
}

pub fn run(Args { output }: Args, options: &Options) -> Result<()> {
    let campaign = options.campaign();
    let (locale, path) = (campaign.lang().code(), output.display().to_string());
    let free = is_replaceable(&output).with_context(|| path.clone())?;
    ensure!(free, t!("chronicle.in_the_way", locale = locale, path = path));
    let Chronicle { html, entries, verified } = progress::show(|bar| chronicle::write(&campaign, bar))?;
    fs::write(&output, html).with_context(|| path.clone())?;
    options.report(&json!({ "path": path, "entries": entries, "verified": verified }), || {
        t!("chronicle.written", locale = locale, path = path, entries = entries).into_owned()
    })
}

fn is_replaceable(path: &Path) -> io::Result<bool> {
    let mut opening = Vec::new();
    if path.is_file() {
        File::open(path)?.take(OPENING.len() as u64).read_to_end(&mut opening)?;
    }
    Ok(OPENING.as_bytes().starts_with(&opening))
}
