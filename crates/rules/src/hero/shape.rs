//! A hero in a beast's shape, who keeps mind and training.

use std::sync::Arc;

use enumset::EnumSet;

use super::{Build, Source};
use crate::{Ability, Choice, Compendium, Effect, Id, Power, Skill, StatBlock, Status};

impl Build {
    /// Gear melts into the form and the species' traits are lost; class features and feats stay.
    pub(crate) fn in_shape_of(&self, beast: &StatBlock, compendium: &Compendium) -> StatBlock {
        let own = self.stat_block(beast.name, &[], compendium);
        let mut scores = beast.scores;
        for mental in [Ability::Int, Ability::Wis, Ability::Cha] {
            scores[mental] = own.scores[mental];
        }
        let best = |ability: Ability, own_bonus: Option<&i16>, printed: Option<&i16>| {
            let shift = (scores.modifier(ability) - own.scores.modifier(ability)) as i16;
            own_bonus.map(|bonus| bonus + shift).max(printed.copied())
        };
        let save = |it: Ability| Some((it, best(it, own.saves.get(&it), beast.saves.get(&it))?));
        let skill = |it: Skill| Some((it, best(it.ability(), own.skills.get(&it), beast.skills.get(&it))?));
        let (saves, skills) =
            (EnumSet::all().iter().filter_map(save), EnumSet::all().iter().filter_map(skill));
        let features = self.features(compendium);
        let is_kept = |name| {
            features.iter().any(|held| Some(held.feature.name) == name && held.source != Source::Species)
        };
        let kept = own.traits.iter().filter(|it| is_kept(it.name));
        StatBlock {
            scores,
            saves: saves.collect(),
            skills: skills.collect(),
            traits: beast.traits.iter().chain(kept).cloned().collect(),
            kind: own.kind,
            level: own.level,
            hit_die: own.hit_die,
            slots: own.slots.clone(),
            casting: own.casting.clone(),
            ..beast.clone()
        }
    }
}

/// Makes the status that a power applies a choice among these forms.
pub(super) fn teach_forms(power: &mut Power, forms: &[Id], compendium: &Compendium) {
    for effect in &mut power.effects {
        let Effect::Apply(status) = effect else { continue };
        let choice = |&form: &Id| {
            let shaped = Arc::new(Status { form: vec![form], ..Status::clone(status) });
            Some(Choice { name: compendium.monsters.get(form)?.name, effects: vec![Effect::Apply(shaped)] })
        };
        *effect = Effect::OneOf(forms.iter().filter_map(choice).collect());
    }
}
