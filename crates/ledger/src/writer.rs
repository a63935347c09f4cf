//! Commits and repairs, under the lock.

use std::{ops::Deref, sync::Arc};

use crate::{
    Damage, Disk, Durability, Fault, Ledger, Lock, Opened, Position, Projection, Result, Seed, Seq, aside,
    error::Within, files, line, projection::Fields, snapshot,
};

/// `state.json` is replaced at least this often, so that it is never far behind.
const SNAPSHOT_EVERY: u64 = 64;

/// A repair that the player should hear of. `kept` names the copy of what was there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Rebuilt { fault: Fault, kept: Option<String> },
    Torn { kept: String },
    Cut { line: u64, damage: Damage, kept: String },
    Archived { kept: String },
}

/// The open ledger, and the lock that makes it ours to add to.
pub struct Writer<'a, P> {
    ledger: &'a Ledger<P>,
    opened: Opened<P>,
    pub seed: Seed,
    pub notices: Vec<Notice>,
    _lock: Lock<'a>,
}

impl<P> Deref for Writer<'_, P> {
    type Target = Opened<P>;

    fn deref(&self) -> &Opened<P> {
        &self.opened
    }
}

impl<P: Projection> Ledger<P> {
    /// Takes the lock, catches up and repairs what a crash or an editor left. With no ledger it makes no file.
    pub fn write(&self) -> Result<Writer<'_, P>> {
        self.source()?;
        self.writer(self.lock()?, Vec::new())
    }

    pub(crate) fn writer<'a>(&'a self, lock: Lock<'a>, notices: Vec<Notice>) -> Result<Writer<'a, P>> {
        let opened = self.open()?;
        let seed = self.seed(opened.header())?;
        let mut writer = Writer { ledger: self, opened, seed, notices, _lock: lock };
        writer.set_torn_line_aside()?;
        writer.rebuild_snapshot()?;
        Ok(writer)
    }
}

impl<P: Projection> Writer<'_, P> {
    /// Appends the next entry and syncs it. Once that is done nothing can fail.
    ///
    /// `derive` may fill in what the projection does not store, so that the next call finds it ready.
    pub fn commit(&mut self, entry: &P::Entry, derive: impl FnOnce(&mut P)) -> Result<()> {
        let (disk, Opened { present, tail, .. }) = (self.ledger.disk(), &mut self.opened);
        if present.head.seq == Seq::FIRST {
            // Whoever began the ledger may have died before its name was safe.
            aside::sync_name(disk, files::LEDGER)?;
        }
        let mut projection = P::clone(&present.projection);
        projection.apply(entry);
        derive(&mut projection);

        let mut bytes = Vec::with_capacity(4 << 10);
        bytes.extend((!tail.terminated).then_some(b'\n'));
        let fields = Fields::new(present.head.seq.next(), &present.header, entry, &projection);
        let head = line::seal(&mut bytes, tail.size, &present.head, &fields);
        if let Err(error) = disk.append(files::LEDGER, &bytes, Durability::Synced) {
            // If this fails too, the next writer finds the line either whole or torn.
            disk.truncate(files::LEDGER, tail.size).ok();
            return Err(error).within(files::LEDGER);
        }

        (tail.size, tail.terminated) = (head.end + 1, true);
        (present.head, present.projection) = (head, Arc::new(projection));
        if present.header.adventure.is_some() && (!P::is_minor(entry) || head.seq.0 % SNAPSHOT_EVERY == 0) {
            self.save_snapshot();
        }
        *self.ledger.remembered() = Some(self.opened.present.clone());
        Ok(())
    }

    /// Makes sure of entries whose writer may have died before it synced them.
    pub fn sync(&self) -> Result<()> {
        self.ledger.disk().append(files::LEDGER, &[], Durability::Synced).within(files::LEDGER)?;
        aside::sync_name(self.ledger.disk(), files::LEDGER)
    }

    fn set_torn_line_aside(&mut self) -> Result<()> {
        let (disk, Opened { source, tail, .. }) = (self.ledger.disk(), &mut self.opened);
        if let Some(start) = tail.torn.take() {
            let torn = source.read(start..tail.size).within(files::LEDGER)?;
            let kept = aside::keep(disk, "torn-line.txt", &torn)?;
            disk.truncate(files::LEDGER, start).within(files::LEDGER)?;
            tail.size = start;
            self.notices.push(Notice::Torn { kept });
        }
        Ok(())
    }

    fn rebuild_snapshot(&mut self) -> Result<()> {
        let Some(fault) = self.fault() else { return Ok(()) };
        self.sync()?;
        let worth_keeping = matches!(fault, Fault::Edited | Fault::Foreign);
        let file = self.present.snapshot.as_ref().filter(|_| worth_keeping);
        let kept = file.map(|file| aside::keep(self.ledger.disk(), files::STATE, file)).transpose()?;
        if self.save_snapshot() {
            self.notices.push(Notice::Rebuilt { fault, kept });
        }
        *self.ledger.remembered() = Some(self.opened.present.clone());
        Ok(())
    }

    fn save_snapshot(&mut self) -> bool {
        let present = &mut self.opened.present;
        let Some(saved) = replace_snapshot(self.ledger.disk(), present.head, &*present.projection) else {
            present.fault.get_or_insert(Fault::Stale);
            return false;
        };
        (present.snapshot, present.fault) = (Some(Arc::new(saved)), None);
        true
    }
}

/// The snapshot is only a copy, so a failure here fails nothing: the next writer tries again.
pub(crate) fn replace_snapshot<P: Projection>(
    disk: &dyn Disk,
    head: Position,
    projection: &P,
) -> Option<Vec<u8>> {
    let bytes = snapshot::encode(head, projection);
    disk.replace(files::STATE, &bytes, Durability::Lazy).ok().map(|()| bytes)
}
