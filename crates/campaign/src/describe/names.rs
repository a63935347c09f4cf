//! What the ids within an entry are called.

use rules::{Condition, Effect, Id, Name, Power, Status};

use super::Describer;

/// Ids that entries mention, but that no shelf of the compendium has a name for.
#[rustfmt::skip]
const WORDS: [&str; 11] = [
    "armor", "light-armor", "medium-armor", "heavy-armor", "unarmed-strike", "wild-shape",
    "curse", "drain", "madness", "demon", "falling",
];

impl Describer<'_> {
    pub fn called(self, id: Id) -> String {
        let (voice, all, word) = (self.voice, self.compendium, id.as_str());
        if let Ok(condition) = word.parse::<Condition>() {
            return voice.word("condition", condition);
        }
        if let Some(level) = word.strip_prefix("slot-") {
            return say!(self, "fight.slot", slot = level);
        }
        let name = (self.names.iter().copied().find(|name| name.id() == id))
            .or_else(|| all.spells.get(id).or(all.actions.get(id)).map(|it| it.name))
            .or_else(|| all.items.get(id).map(|it| it.name))
            .or_else(|| all.stat_block(id).map(|it| it.name))
            .or_else(|| all.species.get(id).map(|it| it.name));
        match name {
            Some(name) => voice.name(name),
            None if WORDS.contains(&word) => voice.word("word", word),
            None => word.replace('-', " "),
        }
    }

    pub(super) fn each_called(self, ids: &[Id]) -> impl Iterator<Item = String> {
        ids.iter().map(move |&id| self.called(id))
    }
}

/// The names of these powers, and of every status and power that they bring about.
pub(crate) fn names_in<'p>(powers: impl IntoIterator<Item = &'p Power>) -> Vec<Name> {
    let mut names = Vec::new();
    powers.into_iter().for_each(|power| of_power(power, &mut names));
    names
}

fn of_power(power: &Power, names: &mut Vec<Name>) {
    names.push(power.name);
    of_effects(&power.effects, names);
}

fn of_effects(effects: &[Effect], names: &mut Vec<Name>) {
    Effect::walk(effects, &mut |effect| match effect {
        Effect::Apply(status) => of_status(status, names),
        Effect::Summon(summon) => summon.status.iter().for_each(|status| of_status(status, names)),
        Effect::Zone(zone) => {
            zone.inside.iter().for_each(|status| of_status(status, names));
            zone.powers.iter().for_each(|power| of_power(power, names));
        }
        _ => {}
    });
}

fn of_status(status: &Status, names: &mut Vec<Name>) {
    names.extend(status.name);
    status.grants.powers.iter().for_each(|power| of_power(power, names));
    status.save_ends.iter().for_each(|save| of_effects(&save.fail, names));
    of_effects(&status.then, names);
}
