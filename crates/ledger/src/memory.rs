use std::{collections::BTreeMap, io, ops::Range, sync::Arc};

use parking_lot::Mutex;

use crate::{Disk, Durability, Lock, Source};

/// A folder that lives only as long as the process.
#[derive(Default)]
pub struct Memory {
    files: Mutex<BTreeMap<String, Bytes>>,
    writer: Mutex<()>,
}

type Bytes = Arc<Mutex<Vec<u8>>>;

impl Memory {
    fn file(&self, name: &str) -> io::Result<Bytes> {
        Ok(self.files.lock().get(name).ok_or(io::ErrorKind::NotFound)?.clone())
    }

    fn take(&self, name: &str) -> io::Result<Bytes> {
        Ok(self.files.lock().remove(name).ok_or(io::ErrorKind::NotFound)?)
    }
}

impl Disk for Memory {
    fn lock(&self) -> io::Result<Lock<'_>> {
        Ok(Lock::new(self.writer.lock()))
    }

    fn open(&self, name: &str) -> io::Result<Box<dyn Source>> {
        Ok(Box::new(self.file(name)?))
    }

    fn append(&self, name: &str, bytes: &[u8], _: Durability) -> io::Result<()> {
        self.files.lock().entry(name.to_owned()).or_default().lock().extend_from_slice(bytes);
        Ok(())
    }

    fn write(&self, name: &str, bytes: &[u8], _: Durability) -> io::Result<()> {
        self.files.lock().insert(name.to_owned(), Arc::new(Mutex::new(bytes.to_vec())));
        Ok(())
    }

    fn truncate(&self, name: &str, size: u64) -> io::Result<()> {
        self.file(name).map(|file| file.lock().truncate(size as usize))
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let file = self.take(from)?;
        self.files.lock().insert(to.to_owned(), file);
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.take(name).map(drop)
    }

    fn sync_folder(&self, _: &str) -> io::Result<()> {
        Ok(())
    }
}

impl Source for Bytes {
    fn size(&self) -> io::Result<u64> {
        Ok(self.lock().len() as u64)
    }

    fn read(&self, range: Range<u64>) -> io::Result<Vec<u8>> {
        let bytes = self.lock();
        let end = bytes.len().min(range.end as usize);
        Ok(bytes[end.min(range.start as usize)..end].to_vec())
    }
}
