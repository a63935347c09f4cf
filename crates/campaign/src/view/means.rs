//! A hero's powers, sorted by the tool that uses them.

use rules::{Compendium, Cost, Creature, Known, Stage};
use serde::Serialize;

use crate::Voice;

/// What a player's hero can do now, by the tool that does it.
#[serde_with::apply(Vec => #[serde(skip_serializing_if = "Vec::is_empty")])]
#[derive(Debug, Serialize)]
pub struct Can {
    /// Of the turn.
    pub left: Vec<String>,
    pub attack: Vec<String>,
    pub cast: Vec<String>,
    #[serde(rename = "use")]
    pub features: Vec<String>,
    pub take_action: Vec<String>,
    pub with: Vec<String>,
}

/// The tool that a power is used through.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Means {
    Weapon,
    Spell,
    Feature,
    Item,
    Common,
}

impl Means {
    pub fn of(known: &Known, hero: &Creature, compendium: &Compendium) -> Self {
        let mut items = hero.gear.iter().filter_map(|gear| compendium.items.get(gear.item));
        match known.cost {
            _ if known.is_spell() => Self::Spell,
            Cost::Attack if known.is_attack() => Self::Weapon,
            _ if compendium.actions.get(known.id()).is_some() => Self::Common,
            _ if items.any(|item| item.powers.iter().any(|power| power.id() == known.id())) => Self::Item,
            _ => Self::Feature,
        }
    }
}

impl Can {
    pub(super) fn of(hero: &Creature, stage: &Stage, compendium: &Compendium, voice: Voice) -> Self {
        let (options, fighting) = (stage.options(hero), stage.fight.is_some());
        let by = |means: Means| {
            let options = options.iter().filter(|known| Means::of(known, hero, compendium) == means);
            let useful = fighting || matches!(means, Means::Spell | Means::Feature | Means::Item);
            options.filter(|_| useful).map(|known| voice.option(hero, known)).collect::<Vec<_>>()
        };
        // An off-hand attack is no option before the first attack, but belongs in the same call.
        let follow_ups = hero.powers().filter(|known| fighting && is_follow_up(known));
        let follow_ups = follow_ups.filter(|known| options.iter().all(|option| option.id() != known.id()));
        let follow_ups = follow_ups.map(|known| voice.aside(&voice.name(known.power.name), "then"));
        let riders = hero.powers().filter(|known| fighting && known.power.optional);
        let mut with: Vec<String> = riders.map(|known| voice.option(hero, known)).collect();
        with.dedup();
        Self {
            left: if fighting { voice.left_of_turn(stage, hero) } else { Vec::new() },
            attack: by(Means::Weapon),
            cast: by(Means::Spell),
            features: by(Means::Feature).into_iter().chain(follow_ups).chain(by(Means::Item)).collect(),
            take_action: by(Means::Common),
            with,
        }
    }
}

/// An attack that costs no action, and that an earlier one makes possible.
pub(super) fn is_follow_up(known: &Known) -> bool {
    let costs_little = matches!(known.cost, Cost::Bonus | Cost::Free);
    known.is_chosen() && known.is_attack() && costs_little && !known.power.when.groups.is_empty()
}

impl Voice {
    /// `Second Wind (Bonus Action, 2 left)`
    pub(super) fn option(self, hero: &Creature, known: &Known) -> String {
        let level = known.power.level.filter(|&level| level > 0);
        let left = hero.uses_left(known).or(known.consumes.map(|item| hero.carries(item) as i32));
        let notes = [
            level.map(|level| say!(self, "view.spell_level", level = level)),
            (known.cost == Cost::Bonus).then(|| self.say("cost.bonus")),
            left.map(|left| say!(self, "view.uses", left = left)),
        ];
        self.aside(&self.name(known.power.name), &self.join("pause", notes.into_iter().flatten()))
    }
}
