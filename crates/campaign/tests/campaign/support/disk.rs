//! A disk that keeps what was written apart from what was synced, and fails on cue.
//!
//! It is as unkind as the assumptions in `docs/durability.md` allow.

use std::{
    collections::BTreeMap,
    io,
    mem::take,
    ops::Range,
    sync::{Arc, Mutex, MutexGuard},
};

use campaign::Campaign;
use ledger::{Disk, Durability, Lock, Source};

use super::Luck;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mishap {
    /// The process ends in mid-write. What it wrote stays in the system's cache.
    Kill,
    /// Likewise, and whatever was not synced may be lost, torn or zeroed.
    PowerCut,
    /// One call fails, perhaps after doing its work.
    Glitch,
    /// From here on, a write stops short.
    Full,
}

/// A power cut has the most ways to end.
pub const MISHAPS: [Mishap; 6] =
    [Mishap::Kill, Mishap::PowerCut, Mishap::PowerCut, Mishap::PowerCut, Mishap::Glitch, Mishap::Full];

#[derive(Clone, Default)]
struct File {
    written: Vec<u8>,
    synced: Vec<u8>,
}

/// Which file each name now means, if any. One change lasts whole or not at all.
type Change = Vec<(String, Option<usize>)>;

#[derive(Clone)]
struct Platter {
    files: Vec<File>,
    names: BTreeMap<String, usize>,
    synced_names: BTreeMap<String, usize>,
    unsynced: Vec<Change>,
    /// A mishap, and how many operations come before it.
    cue: Option<(Mishap, u32)>,
    struck: Option<Mishap>,
    bytes_read: usize,
    syncs: usize,
    luck: Luck,
}

#[derive(Clone)]
pub struct FakeDisk(Arc<Mutex<Platter>>);

impl FakeDisk {
    /// The campaign on this disk, as a process that has just started sees it.
    pub fn campaign(&self) -> Campaign {
        Campaign::on(Arc::new(self.clone()))
    }

    pub fn new(luck: Luck) -> Self {
        let (files, names, synced_names, unsynced, cue, struck, bytes_read, syncs) = Default::default();
        Self(Arc::new(Mutex::new(Platter {
            files,
            names,
            synced_names,
            unsynced,
            cue,
            struck,
            bytes_read,
            syncs,
            luck,
        })))
    }

    /// A disk of its own with the same contents.
    pub fn fork(&self, luck: Luck) -> Self {
        Self(Arc::new(Mutex::new(Platter { luck, ..self.platter().clone() })))
    }

    pub fn cue(&self, mishap: Mishap, after: u32) {
        self.platter().cue = Some((mishap, after));
    }

    /// Ends the mishap, and says whether it came at all.
    pub fn restart(&self) -> bool {
        let mut platter = self.platter();
        let struck = platter.struck.take();
        platter.cue = None;
        if struck == Some(Mishap::PowerCut) {
            platter.lose_power();
        }
        struck.is_some()
    }

    pub fn cut_power(&self) {
        self.platter().lose_power();
    }

    pub fn contents(&self) -> BTreeMap<String, Vec<u8>> {
        let platter = self.platter();
        platter
            .names
            .iter()
            .map(|(name, &file)| (name.clone(), platter.files[file].written.clone()))
            .collect()
    }

    /// The bytes read and the syncs made since this was last asked.
    pub fn take_costs(&self) -> (usize, usize) {
        let mut platter = self.platter();
        (take(&mut platter.bytes_read), take(&mut platter.syncs))
    }

    fn platter(&self) -> MutexGuard<'_, Platter> {
        self.0.lock().unwrap()
    }

    /// Runs one operation. The one that is struck may or may not take effect, and fails either way.
    fn operate<T>(&self, work: impl FnOnce(&mut Platter) -> io::Result<T>) -> io::Result<T> {
        let mut platter = self.platter();
        let is_struck = platter.count()? && platter.struck != Some(Mishap::Full);
        if !is_struck {
            return work(&mut platter);
        }
        if platter.luck.below(2) == 0 {
            work(&mut platter).ok();
        }
        Err(io::Error::other("struck"))
    }

    fn put(&self, name: &str, bytes: &[u8], afresh: bool, durability: Durability) -> io::Result<()> {
        let mut platter = self.platter();
        let is_full = platter.count()? || platter.struck == Some(Mishap::Full);
        let size = if is_full { platter.luck.below(bytes.len() + 1) } else { bytes.len() };
        let file = platter.create(name);
        if afresh {
            platter.files[file].written.clear();
        }
        platter.files[file].written.extend(&bytes[..size]);
        drop(platter);
        if is_full {
            return Err(io::ErrorKind::StorageFull.into());
        }
        if durability == Durability::Lazy { Ok(()) } else { self.operate(|platter| platter.sync(file)) }
    }
}

impl Platter {
    /// Counts an operation, and says whether it is the one that is struck.
    fn count(&mut self) -> io::Result<bool> {
        if matches!(self.struck, Some(Mishap::Kill | Mishap::PowerCut)) {
            return Err(io::Error::other("the process is dead"));
        }
        let due = self.cue.take_if(|(_, after)| *after == 0).map(|(mishap, _)| mishap);
        self.cue = self.cue.map(|(mishap, after)| (mishap, after - 1));
        self.struck = self.struck.or(due);
        Ok(due.is_some())
    }

    fn file(&self, name: &str) -> io::Result<usize> {
        Ok(*self.names.get(name).ok_or(io::ErrorKind::NotFound)?)
    }

    fn create(&mut self, name: &str) -> usize {
        self.file(name).unwrap_or_else(|_| {
            self.files.push(File::default());
            self.change(vec![(name.to_owned(), Some(self.files.len() - 1))]);
            self.files.len() - 1
        })
    }

    fn change(&mut self, change: Change) {
        apply(&mut self.names, &change);
        self.unsynced.push(change);
    }

    fn sync(&mut self, file: usize) -> io::Result<()> {
        let File { written, synced } = &mut self.files[file];
        synced.clone_from(written);
        self.syncs += 1;
        Ok(())
    }

    fn lose_power(&mut self) {
        for change in take(&mut self.unsynced) {
            if self.luck.below(2) == 0 {
                apply(&mut self.synced_names, &change);
            }
        }
        self.names = self.synced_names.clone();
        for &file in self.names.values() {
            let File { written, synced } = &mut self.files[file];
            let safe = written.iter().zip(&*synced).take_while(|(new, old)| new == old).count();
            if safe == synced.len() || self.luck.below(2) == 0 {
                let torn = tear(&written[safe..], &mut self.luck);
                synced.splice(safe.., torn);
            }
            written.clone_from(synced);
        }
    }
}

/// What is left of bytes that were on their way to the disk.
fn tear(bytes: &[u8], luck: &mut Luck) -> Vec<u8> {
    let (mut left, cut) = (bytes.to_vec(), luck.below(bytes.len() + 1));
    match luck.below(6) {
        0 => {}
        1 => left.clear(),
        2 => left.truncate(cut),
        3 => left.truncate(bytes.len().saturating_sub(1)),
        4 => left[cut..].fill(0),
        _ => left[..cut].fill(0),
    }
    left
}

fn apply(names: &mut BTreeMap<String, usize>, change: &Change) {
    for (name, file) in change {
        match file {
            Some(file) => names.insert(name.clone(), *file),
            None => names.remove(name),
        };
    }
}

impl Disk for FakeDisk {
    fn lock(&self) -> io::Result<Lock<'_>> {
        self.operate(|_| Ok(Lock::new(())))
    }

    fn open(&self, name: &str) -> io::Result<Box<dyn Source>> {
        Ok(Box::new(Open(self.clone(), self.operate(|platter| platter.file(name))?)))
    }

    fn append(&self, name: &str, bytes: &[u8], durability: Durability) -> io::Result<()> {
        self.put(name, bytes, false, durability)
    }

    fn write(&self, name: &str, bytes: &[u8], durability: Durability) -> io::Result<()> {
        self.put(name, bytes, true, durability)
    }

    fn truncate(&self, name: &str, size: u64) -> io::Result<()> {
        let shorten = |platter: &mut Platter| {
            platter.file(name).inspect(|&file| platter.files[file].written.truncate(size as usize))
        };
        let file = self.operate(shorten)?;
        self.operate(|platter| platter.sync(file))
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.operate(|platter| {
            platter.file(from).map(|file| platter.change(vec![(from.into(), None), (to.into(), Some(file))]))
        })
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.operate(|platter| platter.file(name).map(|_| platter.change(vec![(name.into(), None)])))
    }

    fn sync_folder(&self, folder: &str) -> io::Result<()> {
        let is_here = |(name, _): &(String, _)| name.rsplit_once('/').map_or("", |(path, _)| path) == folder;
        self.operate(|Platter { unsynced, synced_names, syncs, .. }| {
            *syncs += 1;
            unsynced
                .extract_if(.., |change| change.iter().any(is_here))
                .for_each(|it| apply(synced_names, &it));
            Ok(())
        })
    }
}

struct Open(FakeDisk, usize);

impl Source for Open {
    fn size(&self) -> io::Result<u64> {
        Ok(self.0.platter().files[self.1].written.len() as u64)
    }

    fn read(&self, range: Range<u64>) -> io::Result<Vec<u8>> {
        let mut platter = self.0.platter();
        let file = platter.files[self.1].written.get(range.start as usize..).unwrap_or_default();
        let bytes = file[..file.len().min(range.count())].to_vec();
        platter.bytes_read += bytes.len();
        Ok(bytes)
    }
}
