//! The adventures that the binary carries.

use anyhow::{Context, Result};
use campaign::Sources;
use include_dir::{Dir, include_dir};

static SHIPPED: Dir = include_dir!("$CARGO_MANIFEST_DIR/game/adventures");

pub fn sources(name: &str) -> Result<Sources> {
    let folder = SHIPPED.get_dir(name).with_context(|| format!("there is no adventure named {name:?}"))?;
    let source = |file: &include_dir::File| {
        Some((file.path().file_name()?.to_str()?.to_owned(), file.contents_utf8()?.to_owned()))
    };
    Ok(folder.files().filter_map(source).collect())
}
