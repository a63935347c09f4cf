//! What can be asked of the world. A field's doc comment is sent to the model, so they are few and short.

use rules::{Ability, Condition, DamageType, Edge, Ground, Side, Skill};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::adventure::{Attitude, Dc, Severity};
use crate::is_default;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Command {
    Travel(Travel),
    Interact(Interact),
    Check(Check),
    Trade(Trade),
    Rest(Rest),
    Remember(Remember),
    AddPlace(AddPlace),
    AddNpc(AddNpc),
    Hazard(Hazard),
    Reward(Reward),
    StartCombat(StartCombat),
    /// A command with the real minute of the day at which it was given.
    At {
        minute: u16,
        command: Box<Command>,
    },
}

impl Command {
    pub(crate) fn who(&self) -> Option<&str> {
        match self {
            Self::Interact(Interact { who, .. })
            | Self::Check(Check { who, .. })
            | Self::Trade(Trade { who, .. })
            | Self::Hazard(Hazard { who, .. })
            | Self::Reward(Reward { who, .. }) => who.as_deref(),
            _ => None,
        }
    }
}

#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct StartCombat {
    /// Kinds ("2 wolf") or people here
    pub monsters: Vec<String>,
    pub field: Option<Ground>,
    /// Who is surprised
    pub surprise: Option<Side>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Travel {
    pub to: String,
}

#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Interact {
    pub target: Option<String>,
    /// A listed action or topic
    pub action: Option<String>,
    pub who: Option<String>,
}

#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Check {
    pub skill: Option<Skill>,
    /// For a plain ability check
    pub ability: Option<Ability>,
    /// Make it a saving throw
    #[serde(default, skip_serializing_if = "is_default")]
    pub save: bool,
    /// A person, thing or exit, or a few words for anything else
    pub target: Option<String>,
    /// Used unless the adventure sets the DC
    pub difficulty: Option<Difficulty>,
    pub edge: Option<Edge>,
    /// What to steal
    pub item: Option<String>,
    /// If not the player's hero
    pub who: Option<String>,
}

#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Trade {
    pub action: Exchange,
    /// To give money, an amount such as 5 sp
    pub item: String,
    #[schemars(range(min = 1, max = 999))]
    pub count: Option<u32>,
    /// The other person or hero
    pub with: Option<String>,
    pub who: Option<String>,
}

#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Rest {
    pub kind: Pause,
    /// To wait
    #[schemars(range(min = 1, max = 24))]
    pub hours: Option<u8>,
}

#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Remember {
    pub fact: String,
    /// Keep it in every recap
    #[serde(default, skip_serializing_if = "is_default")]
    pub pin: bool,
    /// Opens or updates a quest of this name, with the fact as its goal
    pub quest: Option<String>,
}

#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct AddPlace {
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub text: String,
    pub distance: Option<Distance>,
    /// Also travel there
    #[serde(default, skip_serializing_if = "is_default")]
    pub go: bool,
}

#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct AddNpc {
    pub name: String,
    /// Looks, manner, open wants; no secrets
    #[serde(default, skip_serializing_if = "is_default")]
    pub text: String,
    pub attitude: Option<Attitude>,
    /// Stat block, if not commoner
    pub monster: Option<String>,
    /// Items, at list prices
    #[serde(default, skip_serializing_if = "is_default")]
    pub sells: Vec<String>,
}

#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Hazard<Damage = DamageType, Affliction = Condition> {
    pub what: String,
    pub severity: Severity,
    pub save: Ability,
    /// A damage type
    pub damage: Option<Damage>,
    pub condition: Option<Affliction>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub everyone: bool,
    pub who: Option<String>,
}

#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Reward {
    pub kind: Prize,
    pub size: Size,
    pub reason: String,
    /// The item, or the name of a keepsake (no rules, no price)
    pub item: Option<String>,
    /// A quest of yours that this finishes
    pub quest: Option<String>,
    pub who: Option<String>,
}

words! {
    pub enum Difficulty { VeryEasy, Easy, Medium, Hard, VeryHard, NearlyImpossible }
    pub enum Exchange { Buy, Sell, Give, Drop, Take }
    pub enum Pause { Short, Long, Wait }
    pub enum Distance { Adjacent, Near, Far, Distant }
    pub enum Prize { Coins, Xp, Item, Keepsake }
    pub enum Size { Minor, Moderate, Major }
}

impl Difficulty {
    /// The SRD's "Typical Difficulty Classes".
    pub fn dc(self) -> Dc {
        5 * (self as Dc + 1)
    }
}

impl Distance {
    pub fn minutes(self) -> u16 {
        match self {
            Self::Adjacent => 1,
            Self::Near => 15,
            Self::Far => 2 * 60,
            Self::Distant => 8 * 60,
        }
    }
}
