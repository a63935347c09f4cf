mod client;
mod folder;
mod limits;
mod listening;

pub use client::{Client, Reply};
pub use folder::{Folder, Run};
pub use limits::{Excess, beyond_the_limits};
pub use listening::{Listening, whole};

pub const BINARY: &str = env!("CARGO_BIN_EXE_dungeon");
pub const REPOSITORY: &str = env!("CARGO_MANIFEST_DIR");
