//! `dungeon new`

use std::path::PathBuf;

use anyhow::{Result, bail};
use campaign::Campaign;
use rust_i18n::t;

use crate::{Options, choices::Choices, kit::Kit};

#[derive(clap::Args)]
pub struct Args {
    /// The folder to make
    #[arg(value_hint = clap::ValueHint::DirPath)]
    dir: PathBuf,
    #[command(flatten)]
    choices: Choices,
}

pub fn run(Args { dir, choices }: Args, options: &Options) -> Result<()> {
    let setup = choices.setup()?;
    let (lang, locale) = (setup.start.lang, setup.start.lang.code());
    if options.game.is_some() {
        bail!(t!("new.no_game_option", locale = locale));
    }
    Kit::refuse_home(&dir, lang)?;
    let outcome = Campaign::at(dir.join("game")).create(setup)?;
    let kept = Kit::dedicated(&dir).install()?;
    options.report(&outcome, || {
        let shown = dir.display().to_string();
        let argument = if shown.contains(' ') { format!("\"{shown}\"") } else { shown };
        let kept =
            kept.iter().map(|path| format!("{}\n", t!("kit.not_current", locale = locale, path = path)));
        let ready = t!("new.ready", locale = locale, dir = argument);
        format!("{}\n\n{}{ready}", outcome.text(), kept.collect::<String>())
    })
}
