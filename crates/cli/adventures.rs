//! Finds the files of an adventure: one that is built in, or an author's folder.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use campaign::Sources;
use include_dir::{Dir, include_dir};
use rules::names::fold;
use walkdir::WalkDir;
use world::check::LARGEST;

use crate::text_file::{self, is_toml, plain};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/game/adventures");

/// `./arena` is a folder, where `arena` is the adventure that is built in.
pub fn sources(name: &str) -> Result<Sources> {
    let built_in = BUILT_IN.get_dir(&*fold(name)).filter(|_| !name.contains(['/', '\\', '.']));
    match built_in {
        Some(dir) => Ok(embedded(dir, dir.path())),
        None if Path::new(name).is_dir() => folder(Path::new(name)),
        None => {
            let known: Vec<_> = BUILT_IN.dirs().map(|dir| dir.path().display().to_string()).collect();
            bail!("There is no adventure {name:?}. Name {}, or a folder of TOML files.", known.join(", "))
        }
    }
}

/// What the ledger calls an adventure. The path to its folder stays out of it.
pub fn id(name: &str) -> String {
    fold(&Path::new(name).file_name().unwrap_or_default().to_string_lossy()).into_owned()
}

fn embedded(dir: &Dir, root: &Path) -> Sources {
    let files = dir.files().filter(|file| is_toml(file.path()));
    let files =
        files.map(|file| (inside(root, file.path()), plain(&String::from_utf8_lossy(file.contents()))));
    files.chain(dir.dirs().flat_map(|dir| embedded(dir, root))).collect()
}

fn folder(root: &Path) -> Result<Sources> {
    let (mut sources, mut bytes) = (Sources::new(), 0);
    let is_hidden = |entry: &walkdir::DirEntry| entry.file_name().to_string_lossy().starts_with('.');
    for entry in WalkDir::new(root).min_depth(1).into_iter().filter_entry(|entry| !is_hidden(entry)) {
        let entry = entry?;
        let name = inside(root, entry.path());
        ensure!(
            !entry.path_is_symlink(),
            "{name:?} is a link. An adventure reads nothing outside its folder."
        );
        if entry.file_type().is_file() && is_toml(entry.path()) {
            bytes += entry.metadata()?.len();
            ensure!(bytes <= LARGEST, "An adventure holds at most {} MiB.", LARGEST >> 20);
            sources.insert(name, text_file::read(entry.path())?);
        }
    }
    ensure!(!sources.is_empty(), "{root:?} holds no .toml file.");
    Ok(sources)
}

/// A file's name within the adventure, the same on every platform.
fn inside(root: &Path, file: &Path) -> String {
    file.strip_prefix(root).unwrap_or(file).to_string_lossy().replace('\\', "/")
}
