//! Conditions and statuses: how they begin, and what they bring about at once.

use std::sync::Arc;

use super::Referee;
use super::doing::Doing;
use super::own::OWN;
use crate::stage::{Occasion, Who};
use crate::{Condition, Ends, Event, Feet, Knack, Lasting, Moment, Out, Potency, Status};

impl Referee<'_> {
    pub(super) fn inflict(&mut self, condition: Condition, doing: &Doing, target: Who) {
        match condition {
            _ if self.stage[target].summary().immune_to.contains(condition) => {
                self.emit(Event::Unaffected { who: self.id(target), power: doing.name });
            }
            Condition::Prone => self.knock_down(target),
            Condition::Exhaustion => self.exhaust(target, 1),
            _ => self.bestow(self.lasting(&OWN.conditions[condition as usize], doing, target), doing, target),
        }
    }

    /// A status as this use of a power would leave it.
    pub(super) fn lasting(&self, status: &Arc<Status>, doing: &Doing, target: Who) -> Lasting {
        let inherits = status.until.is_none() || doing.lasting.is_none();
        let wished = status.form.iter().find(|&&form| self.wish.names(doing.user, form));
        let tethered = status.conditions.contains(Condition::Grappled);
        Lasting {
            name: status.name.unwrap_or(doing.name),
            source: self.id(doing.user),
            power: doing.origin,
            ends: status.until.map_or(doing.ends, |span| self.ends(span, doing.user, target)),
            concentration: doing.concentration.filter(|_| inherits),
            spell: doing.spell,
            save: doing.save,
            tether: if tethered {
                self.stage
                    .gap(doing.user, target)
                    .max(self.stage[doing.user].sheet().reach())
                    .max(Feet::SQUARE)
            } else {
                Feet::NONE
            },
            form: wished.or(status.form.first()).copied(),
            potency: doing.potency,
            status: status.clone(),
            number: 0,
            zone: None,
            binds: false,
            max_hp: 0,
            drained: 0,
        }
    }

    /// A status of one's own making, such as being hidden.
    pub(super) fn take_on(&mut self, who: Who, status: &Arc<Status>, potency: Potency, ends: Ends) {
        let doing = Doing { ends, ..Doing::new(who, status.name.unwrap_or_default(), potency) };
        self.bestow(self.lasting(status, &doing, who), &doing, who);
    }

    pub(super) fn bestow(&mut self, mut lasting: Lasting, doing: &Doing, target: Who) {
        let (status, who) = (lasting.status.clone(), self.id(target));
        if !status.conditions.is_empty()
            && status.conditions.is_subset(self.stage[target].summary().immune_to)
        {
            return self.emit(Event::Unaffected { who, power: lasting.name });
        }
        let bare = |it: &Status| {
            it.stacks
                && it.conditions.len() == 1
                && *it == *OWN.conditions[it.conditions.as_u32().trailing_zeros() as usize]
        };
        self.end_statuses(target, |_, old| {
            let same = if status.stacks { bare(&status) && old.status == status } else { !old.status.stacks };
            old.name == lasting.name && same && (old.source == lasting.source || status.max_hp.is_some())
        });
        lasting.max_hp = status.max_hp.as_ref().map_or(0, |amount| self.count(amount, doing, target));
        let drained = status.drains.as_ref().map_or(0, |drain| self.count(&drain.amount, doing, target));
        lasting.drained = drained.clamp(0, u8::MAX.into()) as u8;
        lasting.number = self.stage.serial + 1;
        let (reshapes, left) = (
            lasting.reshapes(),
            status.drains.as_ref().map(|it| self.stage[target].block().scores[it.ability]),
        );
        let (could_act, max_hp) = (!self.stage[target].is(Condition::Incapacitated), lasting.max_hp);
        self.wish.afoot |= status.grants.knacks.contains(Knack::Disengaged);
        self.emit(Event::StatusBegan { who, lasting: Box::new(lasting) });
        self.change_max_hp(target, max_hp);
        if left.is_some_and(|score| drained >= score.into()) {
            self.die(target);
        }
        if could_act && self.stage[target].is(Condition::Incapacitated) {
            self.falter(target);
        }
        if !status.conditions.is_empty() || reshapes {
            if !self.stage[target].conditions().is_disjoint(Condition::Prone | Condition::Unconscious) {
                self.knock_down(target);
            }
            self.stay_up_or_fall(target);
            self.make_room(target);
        }
    }

    /// All that follows from becoming Incapacitated.
    pub(super) fn falter(&mut self, who: Who) {
        self.fire(Moment::Incapacitated, who, None, &Occasion::NONE);
        self.let_go(who);
        if self.stage[who].is(Condition::Unconscious) {
            self.knock_down(who);
        }
        self.stay_up_or_fall(who);
    }

    /// Ends all that a creature keeps up: its concentration, its grapples, and what hangs on it.
    pub(super) fn let_go(&mut self, who: Who) {
        self.end_concentration(who);
        let (id, gone) = (self.id(who), self.stage[who].is_dead() || self.stage[who].out.is_some());
        self.end_statuses_of_all(|_, _, lasting| {
            let status = &lasting.status;
            lasting.source == id
                && (status.ends_on.contains(Moment::SourceFalls)
                    || status.conditions.contains(Condition::Grappled) && lasting.zone.is_none()
                    || gone && status.grants.knacks.contains(Knack::Swallowed))
        });
    }

    /// It leaves the fight alive.
    pub(super) fn withdraw(&mut self, who: Who, how: Out) {
        if self.stage[who].out.is_none() {
            self.emit(Event::Out { who: self.id(who), how });
            self.let_go(who);
        }
    }
}
