//! `dungeon simulate`

use anyhow::Result;
use campaign::{Content, HeroChoice, Matchup};
use clap::value_parser;
use rules::Ground;
use rust_i18n::t;

use crate::{Options, adventures, drawing::histogram, progress, value};

#[derive(clap::Args)]
pub struct Args {
    /// A ready hero, such as wizard or rogue:3; repeat it for a party
    #[arg(long = "hero", value_name = "CLASS[:LEVEL]", value_parser = value::hero, default_value = "fighter")]
    heroes: Vec<HeroChoice>,
    /// A monster, such as ogre or wolf:3; repeat it for more kinds
    #[arg(long = "monster", value_name = "ID[:COUNT]", required = true)]
    monsters: Vec<String>,
    /// How many times to play the fight
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = value_parser!(u64).range(1..))]
    fights: u64,
    /// The same seed gives the same result
    #[arg(long, value_name = "TEXT", default_value = "simulate")]
    seed: String,
    /// It changes the speed, never the result [default: one for each core]
    #[arg(long, value_name = "T", value_parser = value_parser!(u8).range(1..))]
    threads: Option<u8>,
    /// The ground: open, cramped or pillars
    #[arg(long, default_value = "open")]
    field: Ground,
    /// Add the homebrew of this adventure, and let --hero name its hero and companions
    #[arg(long, value_name = "A")]
    adventure: Option<String>,
}

pub fn run(args: Args, options: &Options) -> Result<()> {
    rayon::ThreadPoolBuilder::new().num_threads(args.threads.map_or(0, usize::from)).build_global()?;
    let content = match &args.adventure {
        Some(name) => Some(Content::load(&adventures::sources(name)?)?),
        None => None,
    };
    let compendium = content.as_ref().map_or_else(srd::compendium, |content| content.compendium.clone());
    let adventure = content.as_ref().map(|content| &content.adventure);
    let Args { heroes, monsters, fights, seed, field, .. } = &args;
    let matchup = Matchup { heroes, adventure, monsters, ground: *field, fights: *fights, seed };
    let lang = options.campaign().lang();
    let prospect = progress::show(|progress| matchup.simulate(&compendium, lang, progress))?;
    options.report(&prospect, || {
        let lengths = (0..).zip(prospect.rounds.iter().copied()).filter(|&(_, share)| share > 0.0);
        let chart = histogram::of_totals(&Vec::from_iter(lengths));
        format!("{}\n\n{}\n{chart}", prospect.text(lang), t!("simulate.rounds", locale = lang.code()))
    })
}
