//! The arguments that `new` and `newgame` share.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use campaign::{HeroChoice, Setup, Start, system_lang};
use rules::Lang;
use world::OldSave;

use crate::{adventures, text_file, value};

const DEFAULT_ADVENTURE: &str = "drunken-moon";
const LARGEST_SAVE: u64 = 64 << 10;

/// What a campaign begins with.
#[derive(clap::Args, Default)]
pub struct Choices {
    /// drunken-moon, arena, blank, or the folder of an adventure [default: drunken-moon]
    #[arg(long, value_name = "A")]
    adventure: Option<String>,
    /// The same seed and the same actions give the same dice [default: random]
    #[arg(long, value_name = "TEXT")]
    seed: Option<String>,
    /// en or zh-TW [default: the system's]
    #[arg(long, value_name = "L", value_parser = value::language)]
    lang: Option<Lang>,
    /// A ready hero, such as wizard or rogue:3; repeat it for a party [default: the adventure's own]
    #[arg(long = "hero", value_name = "CLASS[:LEVEL]", value_parser = value::hero)]
    heroes: Vec<HeroChoice>,
    /// Carry over the hero, coins, place, items and flags of a state.json that was kept by hand
    #[arg(long, value_name = "OLD_STATE", value_hint = clap::ValueHint::FilePath)]
    from: Option<PathBuf>,
    /// Let day and night follow your own clock
    #[arg(long)]
    real_time: bool,
}

impl Choices {
    /// What is not chosen stays as it was in `old`. Another adventure brings its own hero.
    pub fn over(mut self, old: Setup) -> Result<Setup> {
        self.lang.get_or_insert(old.start.lang);
        self.real_time |= old.start.real_minute.is_some();
        if self.adventure.is_some() {
            return self.setup();
        }
        if self.heroes.is_empty() {
            self.heroes = old.start.heroes;
        }
        let Setup { seed, start, .. } = self.setup()?;
        Ok(Setup { adventure: old.adventure, seed, start: Start { adventure: old.start.adventure, ..start } })
    }

    pub fn setup(self) -> Result<Setup> {
        let name = self.adventure.unwrap_or_else(|| DEFAULT_ADVENTURE.to_owned());
        let adventure = adventures::sources(&name)?;
        let start = Start {
            adventure: adventures::id(&name),
            lang: self.lang.unwrap_or_else(system_lang),
            heroes: self.heroes,
            from: self.from.as_deref().map(old_save).transpose()?,
            real_minute: self.real_time.then(campaign::real_minute),
        };
        Ok(Setup { adventure, seed: self.seed, start })
    }
}

fn old_save(file: &Path) -> Result<OldSave> {
    let size = fs::metadata(file).with_context(|| format!("{file:?} cannot be read"))?.len();
    ensure!(
        size <= LARGEST_SAVE,
        "{file:?} is too large for a save: the limit is {} KiB.",
        LARGEST_SAVE >> 10
    );
    serde_json::from_str(&text_file::read(file)?).with_context(|| format!("{file:?} is not a JSON object"))
}
