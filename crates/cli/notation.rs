//! The arguments that `roll` and `odds` share.

use anyhow::anyhow;
use rules::Lang;

use crate::{Options, value};

#[derive(clap::Args)]
pub struct Notation {
    /// Dice notation, such as 2d6+3, 4d6kh3 or d20 adv
    #[arg(value_name = "DICE", required = true, allow_negative_numbers = true)]
    words: Vec<String>,
    /// en or zh-TW [default: the campaign's language, else the system's]
    #[arg(long, value_name = "L", value_parser = value::language)]
    lang: Option<Lang>,
}

impl Notation {
    pub fn lang(&self, options: &Options) -> Lang {
        self.lang.unwrap_or_else(|| options.campaign().lang())
    }

    /// Hands the notation to `work`, and words its error for the player.
    pub fn read<T>(
        &self,
        options: &Options,
        work: impl FnOnce(&str) -> Result<T, dice::Error>,
    ) -> anyhow::Result<T> {
        work(&self.words.join(" ")).map_err(|error| anyhow!(error.explain(self.lang(options).code())))
    }
}
