//! Answers the tests that traits and powers ask.

use enumset::EnumSet;

use super::{Light, Potency, Stage, Who};
use crate::{
    Ability, About, Amount, Condition, DamageType, Fact, Feet, Handful, Id, Mark, Quantity, School, Skill,
    Subject, When,
};

/// The roll or blow in hand.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Occasion {
    pub marks: EnumSet<Mark>,
    pub ability: Option<Ability>,
    pub skill: Option<Skill>,
    pub kinds: EnumSet<DamageType>,
    pub school: Option<School>,
    pub against: EnumSet<Condition>,
    pub power: Option<Id>,
    pub damage: i32,
    pub slot: i32,
    pub margin: i32,
}

/// An occasion, as one creature meets it.
#[derive(Clone, Copy)]
pub(crate) struct Case<'a> {
    pub own: Who,
    pub other: Option<Who>,
    /// Who gave the status that asks.
    pub source: Option<Id>,
    pub occasion: &'a Occasion,
}

impl Occasion {
    pub const NONE: Self = Self {
        marks: EnumSet::new(),
        ability: None,
        skill: None,
        kinds: EnumSet::new(),
        school: None,
        against: EnumSet::new(),
        power: None,
        damage: 0,
        slot: 0,
        margin: 0,
    };

    pub fn between(&self, own: Who, other: impl Into<Option<Who>>) -> Case<'_> {
        Case { own, other: other.into(), source: None, occasion: self }
    }
}

impl Stage {
    pub(crate) fn holds(&self, when: &When, case: Case) -> bool {
        when.groups.iter().all(|group| group.iter().any(|clause| self.is_so(clause.fact, case) != clause.not))
    }

    /// The dice of a formula. Ability modifiers are those of `own`; what is missing, and speed, are the target's.
    pub(crate) fn handful(&self, amount: &Amount, potency: &Potency, own: Who, target: Who) -> Handful {
        amount.handful(|quantity| self.value(quantity, potency, own, target))
    }

    pub(crate) fn value(&self, quantity: Quantity, potency: &Potency, own: Who, target: Who) -> i32 {
        match quantity {
            Quantity::Missing => self[target].max_hp - self[target].hp,
            Quantity::Speed => self.speed_of(target).0.into(),
            _ => potency.value(quantity, &self[own].block().scores),
        }
    }

    fn is_so(&self, fact: Fact, case: Case) -> bool {
        let Case { own, other, occasion, .. } = case;
        let light = self.fight.as_ref().map(|fight| fight.light);
        match fact {
            Fact::Of(Subject::Own, about) => self.is_true_of(own, other, about, case),
            Fact::Of(Subject::Other, about) => {
                other.is_some_and(|it| self.is_true_of(it, Some(own), about, case))
            }
            Fact::Is(mark) => occasion.marks.contains(mark),
            Fact::Ability(ability) => occasion.ability == Some(ability),
            Fact::Skill(skill) => occasion.skill == Some(skill),
            Fact::Damage(kind) => occasion.kinds.contains(kind),
            Fact::School(school) => occasion.school == Some(school),
            Fact::Against(condition) => occasion.against.contains(condition),
            Fact::Power(id) => occasion.power == Some(id),
            Fact::Within(feet) => other.is_some_and(|other| self.gap(own, other) <= Feet::clamped(feet)),
            Fact::DamageAtLeast(damage) => occasion.damage >= damage,
            Fact::SlotAtLeast(slot) => occasion.slot >= slot,
            Fact::LevelAtLeast(level) => i32::from(self[own].block().level) >= level,
            Fact::MarginUnder(margin) => occasion.margin < margin,
            Fact::InFight => self.fight.is_some(),
            Fact::FirstRound => self.fight.as_ref().is_some_and(|fight| fight.round <= 1),
            Fact::Sunlight => light == Some(Light::Sunlight),
            Fact::Shadow => light >= Some(Light::Dim),
        }
    }

    fn is_true_of(&self, who: Who, partner: Option<Who>, about: About, case: Case) -> bool {
        let it = &self[who];
        let partner_is = |test: &dyn Fn(Who) -> bool| partner.is_some_and(test);
        match about {
            About::Condition(condition) => it.is(condition),
            About::Type(kind) => it.block().kind == kind,
            About::Tag(tag) => it.block().tags.contains(&tag),
            About::Has(id) => {
                it.lastings.iter().any(|lasting| lasting.name.id() == id || lasting.status.tags.contains(&id))
            }
            About::Marked(id) => partner_is(&|by| {
                it.lastings.iter().any(|lasting| lasting.name.id() == id && lasting.source == self[by].id)
            }),
            About::Immune(condition) => it.summary().immune_to.contains(condition),
            About::SizeAtMost(size) => it.block().size <= size,
            About::HpAtMost(hp) => it.hp <= hp,
            About::ScoreAtMost(ability, score) => i32::from(it.block().scores[ability]) <= score,
            About::Moved(feet) => self.is_acting(who) && it.budget.moved >= Feet::clamped(feet),
            About::Attacked(mark) => self.is_acting(who) && it.budget.attacked.contains(mark),
            About::Bloodied => it.is_bloodied(),
            About::Hurt => it.hp < it.max_hp,
            About::Down => it.hp == 0,
            About::Held => partner_is(&|by| self.is_held_by(who, by)),
            About::Holding => self.everyone().any(|other| self.is_held_by(other, who)),
            About::Flanked => partner_is(&|by| {
                let flanks = |ally: Who| {
                    self.are_allies(ally, by) && self[ally].can_act() && self.gap(ally, who) <= Feet::SQUARE
                };
                self.everyone().any(|ally| ally != by && ally != who && flanks(ally))
            }),
            About::Ally => partner_is(&|other| self.are_allies(who, other)),
            About::Source => case.source == Some(it.id),
            About::Sees => partner.is_none_or(|other| self.sees(who, other)),
            About::Bigger => partner_is(&|other| it.block().size as u8 > self[other].block().size as u8 + 1),
            About::Aloft => it.aloft,
            About::Concentrating => it.concentration.is_some(),
            About::Acting => self.is_acting(who),
            About::Keen => {
                let reach = it.block().senses.blindsight.max(it.block().senses.truesight);
                reach.is_some() && partner_is(&|other| self.gap(who, other) <= reach)
            }
            About::Spent(pool) => it.used(pool) > 0,
        }
    }

    pub(crate) fn is_held_by(&self, who: Who, by: Who) -> bool {
        self[who].sources_of(Condition::Grappled).any(|source| source == self[by].id)
    }
}
