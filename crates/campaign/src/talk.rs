//! What was said at the table. It is kept beside the ledger, since no replay could say it again.

use std::{
    fs::{self, OpenOptions},
    io::{self, Write},
    path::Path,
};

use serde::{Deserialize, Serialize};

use crate::Seq;

pub const FILE: &str = "talk.jsonl";
/// What the host's hooks know of the turn that is being told.
pub const TURN_FILE: &str = "turn.jsonl";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remark {
    /// The last entry of the ledger when it was said.
    pub seq: Seq,
    pub speaker: Speaker,
    /// As it was written, so whoever shows it must escape it.
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Speaker {
    Player,
    Dm,
}

pub fn append(dir: &Path, remark: &Remark) -> io::Result<()> {
    // The line break comes first, so a line torn by a crash cannot swallow this one.
    let line = format!("\n{}", serde_json::to_string(remark)?);
    OpenOptions::new().create(true).append(true).open(dir.join(FILE))?.write_all(line.as_bytes())
}

/// Every remark, oldest first, without any that a crash tore.
pub fn read(dir: &Path) -> io::Result<Vec<Remark>> {
    let bytes = match fs::read(dir.join(FILE)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        bytes => bytes?,
    };
    Ok(bytes.split(|&byte| byte == b'\n').filter_map(|line| serde_json::from_slice(line).ok()).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_torn_remark_costs_neither_the_one_before_nor_the_one_after() {
        let dir = tempfile::tempdir().unwrap();
        let remark = |seq, text: &str| Remark { seq: Seq(seq), speaker: Speaker::Dm, text: text.to_owned() };
        append(dir.path(), &remark(1, "Rain.\n\n1. Wait")).unwrap();
        append(dir.path(), &remark(2, "巨鼠")).unwrap();
        let whole = fs::read(dir.path().join(FILE)).unwrap();
        fs::write(dir.path().join(FILE), &whole[..whole.len() - 3]).unwrap();
        append(dir.path(), &remark(3, "Dawn.")).unwrap();
        assert_eq!(read(dir.path()).unwrap(), [remark(1, "Rain.\n\n1. Wait"), remark(3, "Dawn.")]);
    }
}
