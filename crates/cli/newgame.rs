//! `dungeon newgame`

use anyhow::Result;

use crate::{Options, choices::Choices};

pub fn run(choices: Choices, options: &Options) -> Result<()> {
    let campaign = options.campaign();
    // A campaign too damaged to read is a good reason to start over, so it stands in nobody's way.
    let setup = match campaign.read().and_then(|reading| reading.setup()) {
        Ok(old) => choices.over(old),
        Err(_) => choices.setup(),
    };
    let outcome = campaign.newgame(setup?)?;
    options.report(&outcome, || outcome.text())
}
