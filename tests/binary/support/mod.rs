mod client;
mod folder;
mod limits;
mod listening;
pub mod rpc;

pub use client::{Client, Reply};
pub use folder::{Folder, Run};
pub use limits::{Excess, beyond_the_limits};
pub use listening::{Listening, whole};

pub const BINARY: &str = env!("CARGO_BIN_EXE_dungeon");
pub const REPOSITORY: &str = env!("CARGO_MANIFEST_DIR");

pub fn repository_file(path: &str) -> String {
    std::fs::read_to_string(format!("{REPOSITORY}/{path}")).unwrap()
}

/// The first block of TOML on a page of the manual.
pub fn example_in(page: &str) -> String {
    repository_file(page).split("```toml").nth(1).unwrap().split("```").next().unwrap().to_owned()
}
