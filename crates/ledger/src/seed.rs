use crate::{Digest, digest::sha256};

/// The secret from which all dice and tickets follow. It has no `Debug` or `Display` to leak through.
#[derive(Clone)]
pub struct Seed {
    text: String,
    secret: [u8; 32],
}

impl Seed {
    pub fn random() -> Self {
        Self::new(&hex::encode(rand::random::<[u8; 32]>()))
    }

    /// Spaces, line ends and a byte order mark around the text are no part of it.
    pub fn new(text: &str) -> Self {
        let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}').replace('\r', "");
        Self { secret: sha256([text.as_bytes()]), text }
    }

    /// A key that tells nothing about the seed, or about the key of any other purpose or detail.
    pub fn key(&self, purpose: &str, detail: &[u8]) -> [u8; 32] {
        sha256([&self.secret, purpose.as_bytes(), b"\0", detail])
    }

    /// What the ledger may say about the seed.
    pub fn hash(&self) -> Digest {
        Digest::of([&self.key("hash", &[])[..]])
    }

    pub(crate) fn file(&self) -> Vec<u8> {
        format!("{}\n", self.text).into_bytes()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_saved_by_a_windows_editor_is_the_same_seed() {
        assert_eq!(Seed::new("\u{feff}龍 42\r\n").hash(), Seed::new("龍 42").hash());
        assert_ne!(Seed::new("龍 42").hash(), Seed::new("龍 43").hash());
    }

    #[test]
    fn a_purpose_cannot_run_into_its_detail() {
        let seed = Seed::new("test");
        assert_ne!(seed.key("ab", b"c"), seed.key("a", b"bc"));
    }
}
