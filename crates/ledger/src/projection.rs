use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{Header, Line, Pages, Position, Result, Seq};

/// The first entry carries the whole projection, and so does each one this many entries later.
pub const CHECKPOINT_EVERY: u64 = 128;

/// What the entries add up to.
pub trait Projection: Clone + Default + Serialize + DeserializeOwned {
    /// Its fields share one JSON object with the ledger's own, and it may read `seq` from there.
    type Entry: Serialize + DeserializeOwned;

    /// The name of the dice algorithm.
    const DICE: &str;

    fn apply(&mut self, entry: &Self::Entry);

    /// Whether `state.json` may stay behind this entry.
    fn is_minor(entry: &Self::Entry) -> bool;
}

impl Seq {
    /// The last checkpoint up to this entry.
    pub fn checkpoint(self) -> Self {
        Self(self.0 - self.previous().0 % CHECKPOINT_EVERY)
    }
}

impl Line {
    /// The projection that a checkpoint carries.
    pub fn checkpoint<P: Projection>(&self) -> Result<P> {
        #[derive(Deserialize)]
        struct Carried<P> {
            checkpoint: P,
        }
        self.parse().map(|Carried { checkpoint }| checkpoint)
    }
}

impl Pages {
    /// The projection after an entry, from the checkpoint before it.
    pub fn project<P: Projection>(&self, seq: Seq) -> Result<P> {
        let pages = self.until(self.find(seq)?);
        let line = pages.line(seq.checkpoint())?;
        let mut projection = line.checkpoint()?;
        pages.catch_up(&mut projection, line.position())?;
        Ok(projection)
    }

    /// Applies the entries after `start`, and says whether all were minor.
    pub(crate) fn catch_up<P: Projection>(&self, projection: &mut P, start: Position) -> Result<bool> {
        self.after(start).try_fold(true, |minor, line| {
            let entry = line?.parse()?;
            projection.apply(&entry);
            Ok(minor && P::is_minor(&entry))
        })
    }
}

/// What a line holds between its number and its hash.
#[derive(Serialize)]
#[serde(bound = "")]
pub(crate) struct Fields<'a, P: Projection> {
    #[serde(flatten)]
    header: Option<&'a Header>,
    #[serde(flatten)]
    entry: &'a P::Entry,
    #[serde(skip_serializing_if = "Option::is_none")]
    checkpoint: Option<&'a P>,
}

impl<'a, P: Projection> Fields<'a, P> {
    pub fn new(seq: Seq, header: &'a Header, entry: &'a P::Entry, after: &'a P) -> Self {
        let (first, checkpoint) = (seq == Seq::FIRST, seq == seq.checkpoint());
        Self { header: first.then_some(header), entry, checkpoint: checkpoint.then_some(after) }
    }
}
