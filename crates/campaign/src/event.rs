use rules::{Id, Lang, Name, Text};
use serde::{Deserialize, Serialize};

/// Something that happened. The ledger keeps these for good, so a variant's spelling never changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    Language(Lang),
    Rules(rules::Event),
    /// A later step of a turn, which the dice had left no place for.
    PassedOver {
        step: Name,
    },
    /// A power is aimed at people or things that the rules keep no numbers for.
    Aimed {
        power: Name,
        at: Vec<Text>,
    },
    /// It tried to flee, and is still in the fight.
    Cornered(Id),
    /// A first blow that has to wait, since another player's hero won the initiative.
    Forestalled {
        who: Id,
        step: Name,
    },
    /// The fight has begun, and what follows counts as an action of its own, so that one call rolls what two would.
    FirstBlow,
    /// What follows is the player's doing, not the rules'.
    Adjusted,
    World(world::Event),
}
