//! `dungeon odds`

use anyhow::Result;
use dice_server::Chances;

use crate::{Options, drawing::histogram, notation::Notation};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    dice: Notation,
    /// Also give the chance of this total or more
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    at_least: Option<i64>,
}

pub fn run(Args { dice, at_least }: Args, options: &Options) -> Result<()> {
    let chances = dice.read(options, |dice| Chances::of(dice, at_least))?;
    options.report(&chances, || {
        let chart = histogram::of_totals(chances.odds.distribution());
        format!("{}\n\n{chart}", chances.summary(dice.lang(options)))
    })
}
