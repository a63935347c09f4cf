//! `state.json`: the projection, where the ledger stood, and a checksum that exposes edits.

use serde::{Deserialize, Serialize};

use crate::{Digest, Position, Projection, Seq, scan::BYTE_ORDER_MARK};

const BEFORE_CHECKSUM: &[u8] = b",\n  \"checksum\": \"";
const CLOSING: &[u8] = b"\"\n}";

/// Why `state.json` does not show the present.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fault {
    Missing,
    Empty,
    Stale,
    Edited,
    /// It was written for an entry that this ledger does not have.
    Foreign,
}

#[derive(Serialize, Deserialize)]
struct Snapshot<P> {
    seq: Seq,
    ledger_hash: Digest,
    ledger_offset: u64,
    campaign: P,
}

pub(crate) fn encode<P: Projection>(head: Position, campaign: &P) -> Vec<u8> {
    let snapshot = Snapshot { seq: head.seq, ledger_hash: head.hash, ledger_offset: head.end, campaign };
    let mut bytes = Vec::with_capacity(16 << 10);
    serde_json::to_writer_pretty(&mut bytes, &snapshot).expect("a projection is plain data");
    bytes.truncate(bytes.len() - "\n}".len());
    let checksum = Digest::of([&bytes[..]]).to_string();
    bytes.extend([BEFORE_CHECKSUM, checksum.as_bytes(), CLOSING, b"\n"].concat());
    bytes
}

pub(crate) fn decode<P: Projection>(file: Option<&[u8]>) -> Result<(Position, P), Fault> {
    let file = file.ok_or(Fault::Missing)?;
    let mut bytes = file.strip_prefix(BYTE_ORDER_MARK).unwrap_or(file).trim_ascii_end().to_vec();
    if memchr::memchr(b'\r', &bytes).is_some() {
        bytes.retain(|&byte| byte != b'\r');
    }
    // A power cut can leave a renamed file full of zeros.
    if bytes.iter().all(|&byte| byte == 0) {
        return Err(Fault::Empty);
    }
    let text = untouched(&bytes).ok_or(Fault::Edited)?;
    // Untouched but unreadable: another release wrote it.
    let Snapshot { seq, ledger_hash, ledger_offset, campaign } =
        serde_json::from_str(text).or(Err(Fault::Stale))?;
    Ok((Position { seq, hash: ledger_hash, end: ledger_offset }, campaign))
}

/// Whether a file is one of our snapshots, edited or not.
pub(crate) fn is_ours(file: &[u8]) -> bool {
    memchr::memmem::find(file, b"\"ledger_hash\"").is_some()
}

fn untouched(bytes: &[u8]) -> Option<&str> {
    let (rest, checksum) = bytes.strip_suffix(CLOSING)?.split_last_chunk::<{ Digest::DIGITS }>()?;
    let is_whole = Digest::from_hex(checksum)? == Digest::of([rest.strip_suffix(BEFORE_CHECKSUM)?]);
    str::from_utf8(bytes).ok().filter(|_| is_whole)
}
