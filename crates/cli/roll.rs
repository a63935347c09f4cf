//! `dungeon roll`

use anyhow::Result;
use dice::{Expression, Seeded};
use ledger::Seed;

use crate::{Options, notation::Notation};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    dice: Notation,
    /// Any text; the same seed rolls the same dice [default: random]
    #[arg(long, value_name = "TEXT")]
    seed: Option<String>,
}

pub fn run(Args { dice, seed }: Args, options: &Options) -> Result<()> {
    let seed = seed.as_deref().map_or_else(Seed::random, Seed::new);
    let rolled = dice.read(options, Expression::parse)?.roll(&mut Seeded::new(seed.key("shell", &[])));
    options.report(&rolled, || rolled.to_string())
}
