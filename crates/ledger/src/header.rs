use serde::{Deserialize, Serialize};

use crate::{Damage, Digest, Error, Result, Source, line, scan};

/// The newest format that this release reads, and the one that it writes.
pub const FORMAT: u32 = 1;

/// What the first entry says of the whole ledger.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    pub format: u32,
    /// The dice algorithm.
    pub dice: String,
    /// The seed's hash.
    pub seed: Digest,
    /// The hash of the adventure's copy. A ledger of bare rolls has none, and keeps no `state.json`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub adventure: Option<Digest>,
}

/// All that a newer format is sure to share with ours.
#[derive(Deserialize)]
struct Versioned {
    format: u32,
}

impl Header {
    pub(crate) fn read(source: &dyn Source) -> Result<Self> {
        let damaged = |damage| Error::Damaged { line: 1, damage };
        let first = scan::forward(source, 0..u64::MAX).next().ok_or(damaged(Damage::Garbled))??;
        let Versioned { format } = serde_json::from_slice(&first.bytes).or(Err(damaged(Damage::Garbled)))?;
        if format > FORMAT {
            return Err(Error::NewerFormat(format));
        }
        let first = line::Line::new(first).ok_or(damaged(Damage::Garbled))?;
        first.follows(&line::Position::START).map_err(damaged)?;
        first.parse()
    }
}
