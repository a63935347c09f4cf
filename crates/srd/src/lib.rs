//! The figures of SRD 5.2.1, from the files under `data/`.

use rules::{Compendium, Printed};

static PRINTED: &[Printed] = &include!(concat!(env!("OUT_DIR"), "/printed.rs"));

/// Everything in the SRD, with no homebrew.
pub fn compendium() -> Compendium {
    Compendium::new(PRINTED)
}
