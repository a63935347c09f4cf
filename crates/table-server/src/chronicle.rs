//! A campaign as one HTML file that asks for nothing else.

use std::{collections::HashMap, io};

use askama::Template;
use base64::prelude::{BASE64_STANDARD, Engine};
use campaign::{
    Campaign, Progress, Seq, Verification,
    talk::{self, Remark, Speaker},
    view::{Annals, Passage},
};
use sha2::{Digest, Sha256};

use crate::{
    drawing::{Atlas, Curve, Spread},
    narration::{self, Piece},
    words::Words,
};

/// Entries in one part. A browser lays out only the parts that are open, so any length stays usable.
const PART: usize = 400;
/// The route names this many of the last stops. The story's headings have them all.
const STOPS: usize = 120;

/// How every chronicle begins.
pub const OPENING: &str = "<!doctype html>\n<html data-dungeon=\"chronicle\"";

const STYLE: &str = concat!(include_str!("../assets/base.css"), include_str!("../assets/chronicle.css"));
const SCRIPT: &str = include_str!("../assets/chronicle.js");

pub struct Chronicle {
    pub html: String,
    pub entries: usize,
    pub verified: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Campaign(#[from] campaign::Error),
    #[error("{file}: {0}", file = talk::FILE)]
    Talk(#[from] io::Error),
    #[error(transparent)]
    Template(#[from] askama::Error),
}

#[derive(Template)]
#[template(path = "chronicle.html")]
struct Book<'a> {
    words: Words,
    annals: &'a Annals,
    verification: &'a Verification,
    talk: HashMap<Seq, Vec<Remark>>,
    atlas: Atlas<'a>,
}

pub fn write(campaign: &Campaign, progress: Progress) -> Result<Chronicle, Error> {
    let annals = campaign.read()?.annals(progress)?;
    let verification = campaign.verify(progress)?;
    let mut talk = HashMap::<_, Vec<_>>::new();
    for remark in talk::read(campaign.dir())? {
        talk.entry(remark.seq).or_default().push(remark);
    }
    let (words, atlas) = (Words::new(annals.lang), Atlas::new(&annals.map));
    let html = Book { words, annals: &annals, verification: &verification, talk, atlas }.render()?;
    Ok(Chronicle { html, entries: annals.passages.len(), verified: verification.passed() })
}

impl Book<'_> {
    /// Lets nothing run or load but the file's own style and script.
    fn policy(&self) -> String {
        let [style, script] = [STYLE, SCRIPT].map(|text| BASE64_STANDARD.encode(Sha256::digest(text)));
        format!(
            "default-src 'none'; style-src 'sha256-{style}'; script-src 'sha256-{script}'; \
             base-uri 'none'; form-action 'none'"
        )
    }

    /// What was said after an entry. It goes with the entry, if that was taken back.
    fn said_after(&self, passage: &Passage) -> &[Remark] {
        self.talk.get(&passage.seq).filter(|_| passage.stands).map_or(&[], Vec::as_slice)
    }

    /// The place where an entry ended, if it went anywhere.
    fn arrival(&self, passage: &Passage) -> Option<&str> {
        let route = &self.annals.route;
        let (seq, place) = route[..route.partition_point(|(seq, _)| *seq <= passage.seq)].last()?;
        (*seq == passage.seq).then_some(place)
    }

    fn last_stops(&self) -> &[(Seq, String)] {
        &self.annals.route[self.annals.route.len().saturating_sub(STOPS)..]
    }

    fn curves(&self) -> impl Iterator<Item = Curve<'_>> {
        self.annals.lives.iter().map(|life| Curve::new(life, self.annals.passages.len() as u64))
    }

    fn spreads(&self) -> Vec<Spread> {
        self.annals.faces.iter().rev().filter_map(|(&sides, counts)| Spread::new(sides, counts)).collect()
    }

    fn dice_rolled(&self) -> u64 {
        self.annals.faces.values().flat_map(|counts| counts.values()).sum()
    }
}
