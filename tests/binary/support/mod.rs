mod client;
mod folder;

pub use client::{Client, Reply};
pub use folder::{Folder, Run};

pub const BINARY: &str = env!("CARGO_BIN_EXE_dungeon");
pub const REPOSITORY: &str = env!("CARGO_MANIFEST_DIR");
