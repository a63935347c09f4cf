//! `dungeon new`

use std::path::PathBuf;

use anyhow::{Result, bail};
use campaign::{Campaign, HeroChoice, Setup, Start, system_lang};
use rules::{Id, Lang};
use rust_i18n::t;

use crate::{Options, adventures, kit::Kit};

const DEFAULT_ADVENTURE: &str = "drunken-moon";

#[derive(clap::Args)]
pub struct Args {
    /// The folder to make
    #[arg(value_hint = clap::ValueHint::DirPath)]
    dir: PathBuf,
    #[command(flatten)]
    choices: Choices,
}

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
    #[arg(long, value_name = "L", value_parser = language)]
    lang: Option<Lang>,
    /// A ready hero, such as wizard or rogue:3; repeat it for a party [default: the adventure's own]
    #[arg(long = "hero", value_name = "CLASS[:LEVEL]", value_parser = hero)]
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
            from: self.from.as_deref().map(adventures::old_save).transpose()?,
            real_minute: self.real_time.then(campaign::real_minute),
        };
        Ok(Setup { adventure, seed: self.seed, start })
    }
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

pub fn language(written: &str) -> Result<Lang, &'static str> {
    written.trim().parse().or(Err("the languages are en and zh-TW"))
}

pub fn hero(written: &str) -> Result<HeroChoice, &'static str> {
    let (class, level) = written.split_once([':', '：']).unwrap_or((written, "1"));
    let level = rules::names::fold(level).parse().or(Err("the level is a number, as in rogue:3"))?;
    Ok(HeroChoice { class: Id::new(class), level })
}
