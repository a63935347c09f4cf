use rules::Lang;
use serde::{Deserialize, Serialize};

use crate::{Start, adjust::Adjustment, fight};

/// What a caller asks for, as it was asked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Command {
    /// The first entry of a campaign.
    Begin(Start),
    World(world::Command),
    Fight(fight::Command),
    Adjust(Adjustment),
    Hero(crate::hero::Command),
    /// A bare roll, which changes nothing.
    Roll {
        dice: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        purpose: Option<String>,
    },
    Consult(crate::Consultation),
    Undo {
        count: u32,
    },
    Save {
        name: String,
    },
    Load {
        name: String,
    },
    SetLanguage {
        lang: Lang,
    },
    /// Play goes on after damage was cut away. The lost entries may have used this many tickets.
    Recover {
        tickets: u32,
    },
    /// A test set the scene by hand. Only a campaign in memory has such entries.
    Arrange,
}

impl Command {
    pub fn is_bare_roll(&self) -> bool {
        matches!(self, Self::Roll { .. })
    }

    /// Whether it is a step of the story, rather than a bare roll or housekeeping.
    pub fn is_action(&self) -> bool {
        !matches!(
            self,
            Self::Roll { .. }
                | Self::Consult(_)
                | Self::Save { .. }
                | Self::SetLanguage { .. }
                | Self::Recover { .. }
        )
    }
}
