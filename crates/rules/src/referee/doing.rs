use super::Referee;
use crate::stage::{Case, Occasion, Who};
use crate::{Ability, Amount, Ends, Handful, Id, Lasting, Mark, Name, Potency, Power, Seconds, Span, Spread};

/// One use of a power, as its effects need to know it.
#[derive(Clone, Copy)]
pub(super) struct Doing<'p> {
    pub user: Who,
    pub name: Name,
    /// None for what a status does by itself.
    pub power: Option<&'p Power>,
    /// The spell or power that all this began with.
    pub origin: Id,
    pub potency: Potency,
    pub occasion: Occasion,
    /// Whoever set it off.
    pub other: Option<Who>,
    /// The status that it comes from, with its bearer, and who gave that status.
    pub lasting: Option<(Who, u32)>,
    pub source: Option<Id>,
    /// When what it leaves behind ends, and whose concentration keeps that up.
    pub ends: Ends,
    pub concentration: Option<Id>,
    pub spell: bool,
    pub spread: Option<Spread>,
    /// The save that the target has just made.
    pub save: Option<Ability>,
    pub pass: Pass,
}

/// Some effects belong to the whole use rather than to each target: a zone, a summons.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pass {
    First,
    Later,
    /// It has caught nobody.
    Empty,
}

impl Doing<'_> {
    pub fn new(user: Who, name: Name, potency: Potency) -> Self {
        Self {
            user,
            name,
            power: None,
            origin: name.id(),
            potency,
            occasion: Occasion { power: Some(name.id()), slot: potency.slot, ..Occasion::NONE },
            other: None,
            lasting: None,
            source: None,
            ends: Ends::Never,
            concentration: None,
            spell: false,
            spread: None,
            save: None,
            pass: Pass::First,
        }
    }

    /// The same, as the outcome of one target's own roll.
    pub fn for_one(&self) -> Self {
        Self { pass: Pass::First, ..*self }
    }

    pub fn case(&self, target: Who) -> Case<'_> {
        let other = if target == self.user { self.other.or(Some(target)) } else { Some(target) };
        Case { own: self.user, other, source: self.source, occasion: &self.occasion }
    }

    /// Makes this a part of the status that it comes from.
    pub fn within(mut self, bearer: Who, lasting: &Lasting) -> Self {
        self.occasion.marks.extend(lasting.spell.then_some(Mark::Magical));
        Self {
            origin: lasting.power,
            lasting: Some((bearer, lasting.number)),
            source: Some(lasting.source),
            ends: lasting.ends,
            concentration: lasting.concentration,
            spell: lasting.spell,
            ..self
        }
    }
}

impl Referee<'_> {
    pub(super) fn handful(&self, amount: &Amount, doing: &Doing, target: Who) -> Handful {
        self.stage.handful(amount, &doing.potency, doing.user, target)
    }

    /// The value of a formula that is neither damage nor healing. Its dice, if any, are shown.
    pub(super) fn count(&mut self, amount: &Amount, doing: &Doing, target: Who) -> i32 {
        let handful = self.handful(amount, doing, target);
        self.roll_for(doing.user, doing.name, &handful)
    }

    pub(super) fn ends(&self, span: Span, source: Who, bearer: Who) -> Ends {
        let (source, bearer) = (self.id(source), self.id(bearer));
        match (span, &self.stage.fight) {
            (Span::Removed, _) => Ends::Never,
            (Span::Time(time), _) => Ends::At(self.stage.clock + time),
            (_, None) => Ends::At(self.stage.clock + Seconds::ROUND),
            (Span::EndOfThisTurn, _) => Ends::ThisTurn,
            (Span::StartOfMyTurn, _) => Ends::TurnStart(source),
            (Span::StartOfItsTurn, _) => Ends::TurnStart(bearer),
            (Span::EndOfMyTurn, Some(fight)) => Ends::TurnEnd(source, fight.turns),
            (Span::EndOfItsTurn, Some(fight)) => Ends::TurnEnd(bearer, fight.turns),
        }
    }
}
