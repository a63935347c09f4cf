//! Text that an editor or a shell wrote, on any system.

use std::{fs, io, path::Path};

use anyhow::{Context, Result};

pub fn read(file: &Path) -> Result<String> {
    let bytes = fs::read(file).with_context(|| format!("{file:?} cannot be read"))?;
    let text =
        str::from_utf8(&bytes).ok().with_context(|| format!("{file:?} is not UTF-8. Save it as that."))?;
    Ok(plain(text))
}

pub fn standard_input() -> Result<String> {
    Ok(plain(&io::read_to_string(io::stdin()).context("standard input is not UTF-8 text")?))
}

/// The same text, whichever editor saved it.
pub fn plain(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n")
}

pub fn is_toml(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
}
