use std::{io, sync::Arc};

use parking_lot::{Mutex, MutexGuard};

use crate::{
    Digest, Disk, Error, Fault, Header, Lock, Pages, Position, Projection, Result, Seed, Source,
    error::Within,
    files,
    folder::PATIENCE,
    pages::{Tail, after_seal},
    snapshot,
};

/// The ledger of one folder. It remembers the last projection, and checks it against the files on each use.
pub struct Ledger<P> {
    disk: Arc<dyn Disk>,
    remembered: Mutex<Option<Present<P>>>,
}

/// The projection at the ledger's head, and how `state.json` stood to it.
#[derive(Clone)]
pub(crate) struct Present<P> {
    pub header: Arc<Header>,
    pub head: Position,
    pub projection: Arc<P>,
    pub snapshot: Option<Arc<Vec<u8>>>,
    pub fault: Option<Fault>,
}

/// The ledger as it stood at one moment.
pub struct Opened<P> {
    pub(crate) source: Arc<dyn Source>,
    pub(crate) present: Present<P>,
    pub(crate) tail: Tail,
}

impl<P> Opened<P> {
    pub fn header(&self) -> &Header {
        &self.present.header
    }

    pub fn projection(&self) -> &P {
        &self.present.projection
    }

    pub fn pages(&self) -> Pages {
        Pages { source: self.source.clone(), head: self.present.head }
    }

    /// What is wrong with `state.json`.
    pub fn fault(&self) -> Option<Fault> {
        self.present.fault
    }

    /// Whether the last line was never finished.
    pub fn is_torn(&self) -> bool {
        self.tail.torn.is_some()
    }
}

impl<P: Projection> Ledger<P> {
    pub fn new(disk: Arc<dyn Disk>) -> Self {
        Self { disk, remembered: Mutex::new(None) }
    }

    pub fn disk(&self) -> &dyn Disk {
        &*self.disk
    }

    /// Catches up with the files. It takes no lock, writes nothing, and never reads the whole ledger.
    pub fn open(&self) -> Result<Opened<P>> {
        let source = self.source()?;
        let mut known = self.remembered().clone();
        let next_bytes = known.as_ref().map(|known| after_seal(&*source, &known.head)).transpose()?.flatten();
        known.take_if(|_| next_bytes.is_none());
        let header =
            known.as_ref().map_or_else(|| header::<P>(&*source), |known| Ok(known.header.clone()))?;

        // A writer appends before it replaces the snapshot, so a reader must take them in the other order.
        let snapshot = if header.adventure.is_some() { self.disk.read(files::STATE)? } else { None };
        known.take_if(|known| known.snapshot.as_deref() != snapshot.as_ref());
        let known = match known {
            Some(present) if next_bytes.is_some_and(|bytes| bytes == b"\n") => {
                let tail = Tail { size: present.head.end + 1, torn: None, terminated: true };
                return Ok(Opened { source, present, tail });
            }
            known => known,
        };

        let tail = Tail::read(&*source)?;
        let pages = Pages::up_to(source.clone(), &tail)?;
        let (projection, fault) = project(&pages, known, snapshot.as_deref())?;
        let fault = fault.filter(|_| header.adventure.is_some());
        let (projection, snapshot) = (Arc::new(projection), snapshot.map(Arc::new));
        let present = Present { header, head: pages.head, projection, snapshot, fault };
        *self.remembered() = Some(present.clone());
        Ok(Opened { source, present, tail })
    }

    /// The header and every whole line, for checking a ledger that may be too damaged to open.
    pub fn inspect(&self) -> Result<(Arc<Header>, Pages)> {
        let source = self.source()?;
        let header = header::<P>(&*source)?;
        let head = Position { end: Tail::read(&*source)?.end(), ..Position::START };
        Ok((header, Pages { source, head }))
    }

    pub fn seed(&self, header: &Header) -> Result<Seed> {
        let file = self.disk.read(files::SEED)?.ok_or(Error::NoSeed)?;
        let seed = Seed::new(&String::from_utf8_lossy(&file));
        if seed.hash() == header.seed { Ok(seed) } else { Err(Error::WrongSeed) }
    }

    /// The copy of the adventure that the campaign began with.
    pub fn adventure(&self, header: &Header) -> Result<String> {
        let file = self.disk.read(files::ADVENTURE)?.ok_or(Error::WrongAdventure)?;
        let text = str::from_utf8(&file).or(Err(Error::WrongAdventure))?;
        let text = text.trim_start_matches('\u{feff}').replace('\r', "");
        if header.adventure == Some(adventure_hash(&text)) { Ok(text) } else { Err(Error::WrongAdventure) }
    }

    pub(crate) fn lock(&self) -> Result<Lock<'_>> {
        match self.disk.lock() {
            Err(error) if error.kind() == io::ErrorKind::TimedOut => Err(Error::Busy(PATIENCE)),
            locked => locked.within(files::LOCK),
        }
    }

    pub(crate) fn source(&self) -> Result<Arc<dyn Source>> {
        if let Some(source) = self.disk.find(files::LEDGER)? {
            return Ok(source.into());
        }
        let orphan = self.disk.read(files::STATE)?.is_some_and(|file| snapshot::is_ours(&file));
        Err(if orphan { Error::LedgerLost } else { Error::NoLedger })
    }

    pub(crate) fn remembered(&self) -> MutexGuard<'_, Option<Present<P>>> {
        self.remembered.lock()
    }
}

pub(crate) fn adventure_hash(text: &str) -> Digest {
    Digest::of([text.trim_end().as_bytes()])
}

fn header<P: Projection>(source: &dyn Source) -> Result<Arc<Header>> {
    let header = Header::read(source)?;
    if header.dice == P::DICE { Ok(Arc::new(header)) } else { Err(Error::UnknownDice(header.dice)) }
}

/// Catches up from the nearest start that can be trusted: memory, the snapshot, or a checkpoint.
fn project<P: Projection>(
    pages: &Pages,
    known: Option<Present<P>>,
    snapshot: Option<&[u8]>,
) -> Result<(P, Option<Fault>)> {
    let known = known.filter(|known| known.head.seq >= pages.head.seq.checkpoint().previous());
    let (start, mut projection, fault) = match known {
        Some(known) => (known.head, Arc::unwrap_or_clone(known.projection), known.fault),
        None => match trusted(pages, snapshot)? {
            Ok((start, projection)) => (start, projection, None),
            Err(fault) => return Ok((pages.project(pages.head.seq)?, Some(fault))),
        },
    };
    let minor = pages.catch_up(&mut projection, start)?;
    Ok((projection, fault.or((!minor).then_some(Fault::Stale))))
}

fn trusted<P: Projection>(pages: &Pages, snapshot: Option<&[u8]>) -> Result<Result<(Position, P), Fault>> {
    let (position, projection) = match snapshot::decode(snapshot) {
        Ok(decoded) => decoded,
        Err(fault) => return Ok(Err(fault)),
    };
    Ok(match pages.locate(position)? {
        None => Err(Fault::Foreign),
        Some(start) if start.seq < pages.head.seq.checkpoint().previous() => Err(Fault::Stale),
        Some(start) => Ok((start, projection)),
    })
}
