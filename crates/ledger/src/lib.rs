//! An append-only, hash-chained ledger that several processes share.
//!
//! It knows no rules: what an entry says, and what it does to the present, is a [`Projection`].

mod aside;
mod digest;
mod disk;
mod error;
mod folder;
mod founding;
mod header;
mod ledger;
mod line;
mod memory;
mod pages;
mod projection;
mod recovery;
mod scan;
mod seed;
mod snapshot;
mod ticket;
mod writer;

pub use digest::Digest;
pub use disk::{Disk, Durability, Lock, Source};
pub use error::{Damage, Error, Result};
pub use folder::Folder;
pub use founding::Founding;
pub use header::{FORMAT, Header};
pub use ledger::{Ledger, Opened};
pub use line::{Line, Position, Seq};
pub use memory::Memory;
pub use pages::{Chain, Pages};
pub use projection::{CHECKPOINT_EVERY, Projection};
pub use recovery::Cut;
pub use seed::Seed;
pub use snapshot::Fault;
pub use ticket::Ticket;
pub use writer::{Notice, Writer};

/// The names of a campaign's files.
pub mod files {
    pub const LEDGER: &str = "ledger.jsonl";
    pub const STATE: &str = "state.json";
    pub const ROLLS: &str = "rolls.log";
    pub const SEED: &str = "seed";
    pub const ADVENTURE: &str = "adventure.json";
    pub const LOCK: &str = "lock";
}
