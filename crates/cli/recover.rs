//! `dungeon recover`

use anyhow::Result;
use rust_i18n::t;
use serde_json::json;

use crate::Options;

pub fn run(options: &Options) -> Result<()> {
    let campaign = options.campaign();
    if let Some(outcome) = campaign.recover()? {
        return options.report(&outcome, || outcome.text());
    }
    let notices = campaign.mend()?;
    options.report(&json!({ "seq": campaign.history()?.seq(), "notices": notices }), || {
        let sound = t!("recover.sound", locale = campaign.lang().code()).into_owned();
        [&notices[..], &[sound]].concat().join("\n")
    })
}
