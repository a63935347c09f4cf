//! What a choice allows.

use super::build::{HIGHEST_SCORE, ids, picked, proficiencies, word};
use super::class::at_level;
use super::{Among, Build, Feature, Held, Illegal, Pick, SpellFilter};
use crate::{Ability, Compendium, CreatureType, Id, Name, Power, Scores, Skill, Text};

/// What a feat asks of one of the scores in `requires_score`.
const REQUIRED_SCORE: u8 = 13;

/// One choice of one hero.
pub(super) struct Options<'a> {
    pub name: Name,
    pub pick: &'a Pick,
    build: &'a Build,
    compendium: &'a Compendium,
    /// The hero's features, without this choice's picks.
    others: Vec<Held<'a>>,
    pub picks: &'a [Id],
}

impl<'a> Options<'a> {
    pub fn of(held: Held<'a>, build: &'a Build, compendium: &'a Compendium) -> Option<Self> {
        let pick = held.feature.choice.as_ref()?;
        let mut others = build.features(compendium);
        others.iter_mut().filter(|other| other.id() == held.id()).for_each(|own| own.picks = &[]);
        Some(Self { name: held.feature.name, pick, build, compendium, others, picks: held.picks })
    }

    pub fn count(&self) -> usize {
        self.pick.count_at(self.build.level)
    }

    /// Everything that it allows. Entries are decoded only as far as this is read.
    pub fn all(&self) -> impl Iterator<Item = Id> {
        let shelves = self.compendium;
        let id = |(id, _): (Id, &Text)| id;
        let candidates: Vec<Id> = match self.pick.of {
            _ if !self.pick.from.is_empty() => self.pick.from.clone(),
            Among::Ability => ids::<Ability>().collect(),
            Among::Skill | Among::Expertise => ids::<Skill>().collect(),
            Among::Feat(_) => shelves.feats.names().map(id).collect(),
            Among::Mastery(_) => shelves.items.names().map(id).collect(),
            Among::Book(_) | Among::Spell(_) => shelves.spells.names().map(id).collect(),
            Among::Form(_) => shelves.monsters.names().map(id).collect(),
        };
        candidates.into_iter().filter(|&id| self.allows(id))
    }

    pub fn refuse(&self, name: &str) -> Illegal {
        Illegal::Pick {
            choice: self.name,
            among: self.pick.of.clone(),
            name: name.into(),
            options: self.all().collect(),
        }
    }

    pub fn allows(&self, id: Id) -> bool {
        let is_feat = matches!(self.pick.of, Among::Feat(_));
        let needed = is_feat.then(|| self.compendium.feats.get(id)?.requires).flatten();
        self.could_allow(id) && needed.is_none_or(|needed| self.others.iter().any(|held| held.id() == needed))
    }

    /// Whether it allows this, given any other feat that it requires.
    pub fn could_allow(&self, id: Id) -> bool {
        let shelves = self.compendium;
        let listed = self.pick.from.is_empty() || self.pick.from.contains(&id);
        listed
            && match &self.pick.of {
                Among::Ability => word::<Ability>(id).is_some(),
                Among::Skill => word::<Skill>(id).is_some(),
                Among::Expertise => word(id).is_some_and(|skill| proficiencies(&self.others).contains(skill)),
                Among::Feat(kinds) => shelves.feats.get(id).is_some_and(|feat| self.qualifies(feat, kinds)),
                Among::Mastery(group) => {
                    let weapon = shelves.items.get(id).and_then(|item| item.weapon.as_ref());
                    let mut trained = self.others.iter().flat_map(|held| &held.feature.weapons);
                    weapon.is_some_and(|weapon| {
                        weapon.mastery.is_some()
                            && group.holds(id, weapon)
                            && trained.any(|group| group.holds(id, weapon))
                    })
                }
                Among::Book(filter) | Among::Spell(filter) => {
                    shelves.spells.get(id).is_some_and(|spell| self.can_learn(id, spell, filter))
                }
                Among::Form(ratings) => shelves.monsters.get(id).is_some_and(|beast| {
                    beast.kind == CreatureType::Beast
                        && !beast.speed.fly.is_some()
                        && !beast.tags.contains(&Id::new("swarm"))
                        && at_level(ratings, self.build.level).is_some_and(|&highest| beast.cr <= highest)
                }),
            }
    }

    fn qualifies(&self, feat: &Feature, kinds: &[Id]) -> bool {
        let scores = self.scores();
        feat.kind.is_some_and(|kind| kinds.contains(&kind))
            && feat.level <= self.build.level
            && (feat.requires_score.is_empty()
                || feat.requires_score.iter().any(|ability| scores[ability] >= REQUIRED_SCORE))
    }

    fn can_learn(&self, id: Id, spell: &Power, filter: &SpellFilter) -> bool {
        let class = self.compendium.classes.get(self.build.class);
        let highest = class.map_or(0, |class| class.slots_at(self.build.level).len());
        let level = spell.level.unwrap_or_default();
        filter.level.map_or((1..=highest).contains(&level.into()), |wanted| wanted == level)
            && filter.list.is_none_or(|list| spell.classes.contains(&list))
            && filter.school.is_none_or(|school| spell.school == Some(school))
            && (spell.ritual || !filter.ritual)
            && (!filter.in_book || self.in_book(id))
    }

    fn in_book(&self, spell: Id) -> bool {
        picked(&self.others, |among| matches!(among, Among::Book(_))).any(|written| written == spell)
    }

    pub fn scores(&self) -> Scores {
        self.build.increased(&self.others)
    }

    /// Whether picking this, after `picks`, would give the hero anything.
    pub fn adds(&self, id: Id, picks: &[Id]) -> bool {
        let times = picks.iter().filter(|&&pick| pick == id).count() as u8;
        let had = match self.pick.of {
            Among::Ability => {
                return times < 2
                    && word(id).is_some_and(|a: Ability| self.scores()[a] + times < HIGHEST_SCORE);
            }
            Among::Skill => word(id).is_some_and(|skill| proficiencies(&self.others).contains(skill)),
            Among::Expertise => {
                picked(&self.others, |of| matches!(of, Among::Expertise)).any(|had| had == id)
            }
            Among::Feat(_) => !self.picks.contains(&id) && self.others.iter().any(|held| held.id() == id),
            Among::Book(_) => self.in_book(id),
            Among::Spell(_) => self.others.iter().flat_map(|held| held.spells()).any(|had| had == id),
            Among::Mastery(_) | Among::Form(_) => false,
        };
        times == 0 && !had
    }
}

impl Among {
    /// Choices are made in this order, since the later depend on the earlier.
    pub(super) fn rank(&self) -> u8 {
        match self {
            Self::Feat(_) => 0,
            Self::Ability | Self::Skill | Self::Mastery(_) | Self::Form(_) | Self::Book(_) => 1,
            Self::Expertise | Self::Spell(_) => 2,
        }
    }
}
