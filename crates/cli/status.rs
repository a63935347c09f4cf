//! `dungeon status`

use anyhow::Result;
use campaign::Voice;
use campaign::view::{self, HeroSheet, Overview};
use serde::Serialize;

use crate::output::{STRONG, paint};
use crate::{Options, drawing::roster};

#[derive(Serialize)]
struct Status {
    #[serde(flatten)]
    overview: Overview,
    sheets: Vec<HeroSheet>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notices: Vec<String>,
}

pub fn run(options: &Options) -> Result<()> {
    let campaign = options.campaign();
    let notices = campaign.mend()?;
    let reading = campaign.read()?;
    let status = Status { overview: reading.overview()?, sheets: reading.hero_sheets()?, notices };
    options.report(&status, || {
        let (state, voice) = (reading.state(), Voice { lang: reading.lang() });
        let heading =
            format!("{} · {}", view::whereabouts(state), view::coins(state.world.coins, voice.lang));
        let sheets = status.sheets.iter().map(HeroSheet::text);
        let parts = status.notices.iter().cloned().chain([paint(STRONG, heading)]).chain(sheets);
        parts.chain([roster::draw(&state.stage, voice)]).collect::<Vec<_>>().join("\n\n")
    })
}
