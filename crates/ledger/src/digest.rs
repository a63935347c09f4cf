use std::fmt;

use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};

/// The first 128 bits of a SHA-256 hash, written as 32 hex digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Digest(#[serde(with = "hex")] pub(crate) [u8; 16]);

impl Digest {
    pub(crate) const DIGITS: usize = 32;

    /// The digest of `parts`, one after the other.
    pub fn of<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> Self {
        Self(*sha256(parts).first_chunk().expect("a hash has 32 bytes"))
    }

    pub(crate) fn from_hex(digits: &[u8]) -> Option<Self> {
        hex::FromHex::from_hex(digits).ok().map(Self)
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&hex::encode(self.0))
    }
}

pub(crate) fn sha256<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> [u8; 32] {
    parts.into_iter().fold(Sha256::new(), Sha256::chain_update).finalize().into()
}
