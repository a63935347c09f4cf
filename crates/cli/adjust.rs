//! `dungeon adjust`

use anyhow::Result;
use campaign::Command;
use campaign::adjust::{Adjustment, Change, Figure};
use world::counted;

use crate::{Options, value};

#[derive(clap::Args)]
pub struct Args {
    /// A hero or a foe [default: the hero whose turn it is, or the first]
    #[arg(long, global = true, value_name = "NAME")]
    who: Option<String>,
    #[command(subcommand)]
    what: What,
}

#[derive(clap::Subcommand)]
enum What {
    /// Set hit points (12), or change them (+3, -3)
    Hp {
        #[arg(allow_negative_numbers = true, value_parser = value::figure)]
        figure: Figure,
    },
    /// Set the hit point maximum, or change it
    MaxHp {
        #[arg(allow_negative_numbers = true, value_parser = value::figure)]
        figure: Figure,
    },
    /// Add an item: `give 2 potion of healing`
    Give {
        #[arg(required = true)]
        item: Vec<String>,
    },
    /// Remove an item
    Take {
        #[arg(required = true)]
        item: Vec<String>,
    },
    /// Grant experience, shared among the party
    Xp {
        #[arg(value_parser = value::number)]
        points: u32,
    },
    /// End a condition or a spell on somebody
    Cure {
        #[arg(required = true)]
        name: Vec<String>,
    },
    /// Bring back every spell slot, Hit Point Die and use of a feature
    Refill,
    /// Bring the dying or the dead to 1 hit point
    Revive,
    /// Break off the fight
    EndFight,
}

pub fn run(Args { who, what }: Args, options: &Options) -> Result<()> {
    let change = match what {
        What::Hp { figure } => Change::Hp(figure),
        What::MaxHp { figure } => Change::MaxHp(figure),
        What::Give { item } => {
            let (item, count) = counted(&item.join(" "));
            Change::Give { item, count }
        }
        What::Take { item } => {
            let (item, count) = counted(&item.join(" "));
            Change::Take { item, count }
        }
        What::Xp { points } => Change::Xp(points),
        What::Cure { name } => Change::Cure(name.join(" ")),
        What::Refill => Change::Refill,
        What::Revive => Change::Revive,
        What::EndFight => Change::EndFight,
    };
    options.act(Command::Adjust(Adjustment { who, change }))
}
