use rules::{Compendium, Lang};
use rust_i18n::t;
use world::Adventure;
pub use world::check::Sources;
use world::check::{Gravity, check, homebrew, is_homebrew};

use crate::{Error, Result, text};

/// In a campaign's own copy, this one file stands for all but the homebrew.
const COMPILED: &str = "adventure.json";

/// How many of an adventure's mistakes a refusal shows.
const MISTAKES_SHOWN: usize = 5;

/// What a campaign is played from. It never changes during play.
pub struct Content {
    pub adventure: Adventure,
    pub compendium: Compendium,
}

impl Content {
    /// The copy that a campaign keeps: checked and cleaned once, and quick to read on every start.
    pub(crate) fn compile(mut sources: Sources, lang: Lang) -> Result<Sources> {
        if sources.contains_key(COMPILED) {
            return Ok(sources);
        }
        let report = check(&sources, srd::compendium());
        let Some(merged) = report.merged else {
            let errors = report.findings.iter().filter(|finding| finding.kind == Gravity::Error);
            let errors = errors.take(MISTAKES_SHOWN).map(|error| text::clean(&error.to_string()) + "\n");
            let hint = t!("refused.bad_adventure", locale = lang.code());
            return Err(Error::refused(errors.collect::<String>() + &hint));
        };
        let mut adventure = serde_json::to_value(merged).expect("an adventure is plain data");
        text::clean_all(&mut adventure, "", lang)?;
        sources.retain(|path, _| is_homebrew(path));
        sources.insert(COMPILED.to_owned(), adventure.to_string());
        Ok(sources)
    }

    /// Reads an author's files, or a campaign's copy of them.
    pub fn load(sources: &Sources) -> Result<Self> {
        let Some(compiled) = sources.get(COMPILED) else {
            return Self::load(&Self::compile(sources.clone(), Lang::default())?);
        };
        let mut compendium = srd::compendium();
        for book in homebrew(sources) {
            compendium.add(&book.map_err(Error::refused)?);
        }
        Ok(Self { adventure: Adventure::from_json(compiled).map_err(Error::refused)?, compendium })
    }
}
