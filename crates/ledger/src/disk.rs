use std::{io, ops::Range};

use crate::error::{Result, Within};

/// Everything that the ledger asks of a file system. Names are relative to the campaign's folder.
pub trait Disk: Send + Sync {
    /// Makes the folder and shuts out other writers. A wait that lasts too long is `TimedOut`.
    fn lock(&self) -> io::Result<Lock<'_>>;
    fn open(&self, name: &str) -> io::Result<Box<dyn Source>>;
    /// Adds to the end of a file, which is created if need be.
    fn append(&self, name: &str, bytes: &[u8], durability: Durability) -> io::Result<()>;
    /// Writes a whole file, and the folders that lead to it.
    fn write(&self, name: &str, bytes: &[u8], durability: Durability) -> io::Result<()>;
    /// Shortens a file and syncs it.
    fn truncate(&self, name: &str, size: u64) -> io::Result<()>;
    fn rename(&self, from: &str, to: &str) -> io::Result<()>;
    fn remove(&self, name: &str) -> io::Result<()>;
    /// Makes the names in a folder last. The campaign's own folder is `""`.
    fn sync_folder(&self, name: &str) -> io::Result<()>;
}

/// A file that is open for reading. It stays the same file when another takes its name.
pub trait Source: Send + Sync {
    fn size(&self) -> io::Result<u64>;
    /// As much of `range` as the file has.
    fn read(&self, range: Range<u64>) -> io::Result<Vec<u8>>;
}

/// Whether a write must outlast a power cut by the time it returns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Durability {
    Lazy,
    Synced,
    /// Synced, and readable by its owner alone.
    Secret,
}

/// Lets the next writer in when it is dropped.
pub struct Lock<'a> {
    _guard: Box<dyn Guard + 'a>,
}

trait Guard {}
impl<T> Guard for T {}

impl<'a> Lock<'a> {
    pub fn new(guard: impl Sized + 'a) -> Self {
        Self { _guard: Box::new(guard) }
    }
}

impl dyn Disk + '_ {
    /// Opens a file that may not be there.
    pub fn find(&self, name: &str) -> Result<Option<Box<dyn Source>>> {
        match self.open(name) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            opened => opened.map(Some).within(name),
        }
    }

    /// The whole of a file that may not be there.
    pub fn read(&self, name: &str) -> Result<Option<Vec<u8>>> {
        self.find(name)?.map(|source| source.read(0..source.size()?)).transpose().within(name)
    }

    /// Replaces a file whole, so that no reader ever sees half of it.
    pub(crate) fn replace(&self, name: &str, bytes: &[u8], durability: Durability) -> Result<()> {
        self.draft(name, bytes, durability)?;
        self.publish(name)
    }

    pub(crate) fn draft(&self, name: &str, bytes: &[u8], durability: Durability) -> Result<()> {
        self.write(&format!("{name}.tmp"), bytes, durability).within(name)
    }

    pub(crate) fn publish(&self, name: &str) -> Result<()> {
        self.rename(&format!("{name}.tmp"), name).within(name)
    }
}
