//! All that changes the files, under the lock.

use std::{ops::Deref, sync::Arc};

use crate::{
    Damage, Disk, Durability, Error, FORMAT, Fault, Header, Ledger, Lock, Opened, Position, Projection,
    Result, Seed, Seq, aside, error::Within, files, ledger::adventure_hash, line, projection::Fields,
    snapshot,
};

/// `state.json` is replaced at least this often, so that it is never far behind.
const SNAPSHOT_EVERY: u64 = 64;

/// A repair that the player should hear of. `kept` names the copy of what was there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Rebuilt { fault: Fault, kept: Option<String> },
    Torn { kept: String },
    Cut { line: u64, damage: Damage, bytes: u64, kept: String },
    Archived { kept: String },
}

/// What a new ledger starts from.
pub struct Founding<'a, E> {
    pub seed: &'a Seed,
    /// The campaign's copy of its adventure. A ledger of bare rolls has none.
    pub adventure: Option<&'a str>,
    pub entry: &'a E,
    /// If set, a campaign that is here makes way, and takes these further files with it.
    pub replace: Option<&'a [&'a str]>,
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

    /// Starts a ledger. It appears whole, with its first entry, or not at all.
    pub fn create(&self, founding: &Founding<P::Entry>) -> Result<Writer<'_, P>> {
        let Founding { seed, adventure, entry, .. } = *founding;
        let (disk, lock) = (self.disk(), self.lock()?);
        let notices = self.make_way(founding)?.into_iter().collect();
        for (file, bytes, durability) in [
            (files::SEED, Some(&seed.file()[..]), Durability::Secret),
            (files::ADVENTURE, adventure.map(str::as_bytes), Durability::Synced),
        ] {
            let Some(bytes) = bytes else { continue };
            if let Some(stray) = disk.read(file)?.filter(|stray| stray != bytes) {
                aside::keep(disk, file, &stray)?;
            }
            disk.replace(file, bytes, durability)?;
        }
        disk.sync_folder("").within(files::SEED)?;

        let adventure = adventure.map(adventure_hash);
        let header = Header { format: FORMAT, dice: P::DICE.to_owned(), seed: seed.hash(), adventure };
        let (mut projection, mut first) = (P::default(), Vec::new());
        projection.apply(entry);
        let fields = Fields::new(Seq::FIRST, &header, entry, &projection);
        let head = line::seal(&mut first, 0, &Position::START, &fields);
        disk.replace(files::LEDGER, &first, Durability::Synced)?;
        disk.sync_folder("").within(files::LEDGER)?;
        if adventure.is_some() {
            replace_snapshot(disk, head, &projection);
        }
        self.writer(lock, notices)
    }

    /// Keeps a damaged ledger aside and cuts it back to its last sound entry. `None` if it is sound.
    pub fn recover(&self) -> Result<Option<Writer<'_, P>>> {
        self.source()?;
        let (disk, lock) = (self.disk(), self.lock()?);
        let (header, pages) = self.inspect()?;
        self.seed(&header)?;
        let chain = pages.check(drop)?;
        let Some((line, damage)) = chain.damage else { return Ok(None) };
        let original = disk.read(files::LEDGER)?.ok_or(Error::NoLedger)?;
        let kept = aside::keep(disk, files::LEDGER, &original)?;
        disk.truncate(files::LEDGER, chain.sound.end).within(files::LEDGER)?;
        let bytes = original.len() as u64 - chain.sound.end;
        self.writer(lock, vec![Notice::Cut { line, damage, bytes, kept }]).map(Some)
    }

    fn writer<'a>(&'a self, lock: Lock<'a>, notices: Vec<Notice>) -> Result<Writer<'a, P>> {
        let opened = self.open()?;
        let seed = self.seed(opened.header())?;
        let mut writer = Writer { ledger: self, opened, seed, notices, _lock: lock };
        writer.set_torn_line_aside()?;
        writer.rebuild_snapshot()?;
        Ok(writer)
    }

    /// A campaign gives way only when asked to, and a ledger of bare rolls to any campaign.
    fn make_way(&self, founding: &Founding<P::Entry>) -> Result<Option<Notice>> {
        let disk = self.disk();
        let has_ledger = disk.find(files::LEDGER)?.is_some();
        let rolls_only = has_ledger && self.inspect().is_ok_and(|(header, _)| header.adventure.is_none());
        let is_campaign = founding.adventure.is_some();
        let companions = if let Some(further) = founding.replace.filter(|_| has_ledger && !rolls_only) {
            [&[files::SEED, files::ADVENTURE, files::STATE, files::ROLLS], further].concat()
        } else if has_ledger && !(rolls_only && is_campaign) {
            return Err(Error::InTheWay(files::LEDGER));
        } else if is_campaign && disk.find(files::STATE)?.is_some() {
            return Err(Error::InTheWay(files::STATE));
        } else if has_ledger {
            vec![files::SEED]
        } else {
            return Ok(None);
        };
        aside::archive(disk, &companions).map(|kept| Some(Notice::Archived { kept }))
    }
}

impl<P: Projection> Writer<'_, P> {
    /// Appends the next entry and syncs it. Once that is done nothing can fail.
    pub fn commit(&mut self, entry: &P::Entry) -> Result<()> {
        let (disk, Opened { present, tail, .. }) = (self.ledger.disk(), &mut self.opened);
        let mut projection = P::clone(&present.projection);
        projection.apply(entry);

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
        self.ledger.disk().append(files::LEDGER, &[], Durability::Synced).within(files::LEDGER)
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
fn replace_snapshot<P: Projection>(disk: &dyn Disk, head: Position, projection: &P) -> Option<Vec<u8>> {
    let bytes = snapshot::encode(head, projection);
    disk.replace(files::STATE, &bytes, Durability::Lazy).ok().map(|()| bytes)
}
