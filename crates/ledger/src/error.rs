use std::{io, time::Duration};

use crate::Seq;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("there is no ledger")]
    NoLedger,
    #[error("there is a state.json, but its ledger is gone")]
    LedgerLost,
    #[error("{0} is in the way")]
    InTheWay(&'static str),
    #[error("the seed is gone")]
    NoSeed,
    #[error("the seed is not this ledger's")]
    WrongSeed,
    #[error("the copy of the adventure is gone or changed")]
    WrongAdventure,
    #[error("the ledger has format {0}, which is newer than this release")]
    NewerFormat(u32),
    #[error("the ledger's dice, {0}, are unknown to this release")]
    UnknownDice(String),
    #[error("there is no entry {0}")]
    NoEntry(Seq),
    #[error("line {line} is damaged: {damage}")]
    Damaged { line: u64, damage: Damage },
    /// The line matches its hash, so another release wrote it.
    #[error("line {line} cannot be read: {cause}")]
    Unreadable { line: u64, cause: String },
    #[error("another process has held the lock for {0:?}")]
    Busy(Duration),
    #[error("{file}: {cause}")]
    Io { file: String, cause: io::Error },
}

/// What is wrong with a line of the ledger.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Damage {
    #[error("it is not an entry")]
    Garbled,
    #[error("it is entry {found}, where {expected} belongs")]
    OutOfOrder { expected: Seq, found: Seq },
    #[error("it does not match its hash")]
    Altered,
}

/// Names the file that an I/O error is about.
pub(crate) trait Within<T> {
    fn within(self, file: &str) -> Result<T>;
}

impl<T> Within<T> for io::Result<T> {
    fn within(self, file: &str) -> Result<T> {
        self.map_err(|cause| Error::Io { file: file.to_owned(), cause })
    }
}
