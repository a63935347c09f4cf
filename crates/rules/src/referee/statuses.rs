//! Conditions and statuses: how they begin, how they are shaken off and how they end.

use std::sync::{Arc, LazyLock};

use enumset::EnumSet;
use smallvec::SmallVec;

use super::Referee;
use super::doing::Doing;
use crate::stage::{Occasion, Tally, Who};
use crate::{
    Ability, Condition, Edge, Effect, Ends, Escape, Event, Feet, Id, If, Knack, Lasting, Mark, Moment, Name,
    Out, Stage, Status, Test, Text, Trait,
};

/// The statuses and names that the rules themselves bring.
pub(super) struct Own {
    /// One for each condition, for `inflict`.
    conditions: Vec<Arc<Status>>,
    pub hidden: Arc<Status>,
    pub routed: Arc<Status>,
    /// It ends as a stable creature wakes.
    pub coming_round: Arc<Status>,
    pub summoned: Arc<Status>,
    /// What is left of a creature that splits.
    pub halved: Arc<Status>,
    /// It lasts as long as the concentration on an extended spell.
    pub steadied: Arc<Status>,
    pub lesser_roll: Name,
    pub softening: Name,
    pub falling: Name,
    pub improvising: Name,
}

pub(super) static OWN: LazyLock<Own> = LazyLock::new(|| {
    let name = |en: &str, zh: &str| Name::from(Text { en: en.into(), zh: Some(zh.into()) });
    let named = |en, zh| Status { name: Some(name(en, zh)), ..Status::default() };
    let bare = |condition: Condition| {
        let escape = (condition == Condition::Grappled).then(Escape::default);
        Arc::new(Status { conditions: condition.into(), stacks: true, escape, ..Status::default() })
    };
    let test = "self down".parse().expect("the vocabulary has this test");
    let wake = Effect::If(Box::new(If { test, then: vec![Effect::Heal(1.into())], otherwise: Vec::new() }));
    let (conditions, ends_on) =
        (Condition::Invisible.into(), Moment::Attacks | Moment::Casts | Moment::FightEnd);
    let grants = Trait { knacks: Knack::Flees.into(), ..Trait::default() };
    let steady = crate::Modifier {
        to: crate::Stat::Save.into(),
        edge: Some(Edge::Advantage),
        when: "concentration".parse().expect("the vocabulary has this test"),
        ..Default::default()
    };
    let steady = Trait { modifiers: vec![steady], ..Trait::default() };
    Own {
        steadied: Arc::new(Status { grants: steady, quiet: true, ..named("Steady Mind", "心神穩固") }),
        conditions: EnumSet::all().iter().map(bare).collect(),
        hidden: Arc::new(Status { conditions, ends_on, ..named("Hidden", "躲藏") }),
        routed: Arc::new(Status { grants, ..named("Routed", "潰逃") }),
        coming_round: Arc::new(Status {
            quiet: true,
            then: vec![wake],
            ends_on: Moment::Healed.into(),
            ..named("Hours to Wake", "甦醒所需時數")
        }),
        halved: Arc::new(Status { grows: -1, stacks: true, quiet: true, ..named("Halved", "分裂") }),
        summoned: Arc::new(Status { quiet: true, ..Status::default() }),
        lesser_roll: name("Lower Roll, Set Aside", "捨棄的較低擲骰"),
        softening: name("Damage Reduction", "傷害減免"),
        falling: name("Falling", "墜落"),
        improvising: name("Action", "動作"),
    }
});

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
    pub(super) fn take_on(&mut self, who: Who, status: &Arc<Status>, potency: crate::Potency, ends: Ends) {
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

    pub(super) fn end_status(&mut self, bearer: Who, number: u32) {
        let Some(lasting) = self.stage[bearer].lasting(number).cloned() else { return };
        let (status, dead) = (&lasting.status, self.stage[bearer].is_dead());
        self.emit(Event::StatusEnded {
            who: self.id(bearer),
            number,
            name: lasting.name,
            quiet: status.quiet || dead,
        });
        if lasting.max_hp != 0 {
            self.change_max_hp(bearer, -lasting.max_hp);
        }
        if lasting.binds {
            self.withdraw(bearer, Out::Vanished);
        }
        if status.conditions.contains(Condition::Grappled) {
            self.end_statuses(bearer, |stage, other| {
                let held = stage[bearer].sources_of(Condition::Grappled).any(|source| source == other.source);
                other.status.ends_with_grapple && !held
            });
        }
        if lasting.reshapes() || !status.grants.knacks.is_disjoint(Knack::Absent | Knack::Swallowed) {
            self.make_room(bearer);
        }
        self.stay_up_or_fall(bearer);
        if !status.then.is_empty() && self.has_depth() {
            let doing = Doing { ends: Ends::Never, concentration: None, ..self.doing_of(bearer, &lasting) };
            self.running.push((bearer, lasting.name.id()));
            self.run(&status.then, &doing, bearer);
            self.running.pop();
        }
    }

    fn doing_of(&self, bearer: Who, lasting: &Lasting) -> Doing<'static> {
        let source = self.stage.who(lasting.source).unwrap_or(bearer);
        Doing {
            save: lasting.save,
            ..Doing::new(source, lasting.name, lasting.potency).within(bearer, lasting)
        }
    }

    #[inline]
    pub(super) fn end_statuses(&mut self, bearer: Who, test: impl Fn(&Stage, &Lasting) -> bool) -> bool {
        let lastings = &self.stage[bearer].lastings;
        if lastings.is_empty() {
            return false;
        }
        let ending: SmallVec<[u32; 4]> =
            lastings.iter().filter(|it| test(self.stage, it)).map(|it| it.number).collect();
        ending.iter().for_each(|&number| self.end_status(bearer, number));
        !ending.is_empty()
    }

    pub(super) fn end_statuses_of_all(&mut self, test: impl Fn(&Stage, Who, &Lasting) -> bool) {
        for bearer in self.stage.everyone() {
            self.end_statuses(bearer, |stage, lasting| test(stage, bearer, lasting));
        }
    }

    /// Ends a condition, a status or a kind of status, and says whether there was any.
    pub(super) fn lift(&mut self, who: Who, word: Id) -> bool {
        let creature = &self.stage[who];
        match word.as_str().parse() {
            Ok(Condition::Prone) if creature.prone => {
                self.emit(Event::Prone { who: creature.id, prone: false })
            }
            Ok(Condition::Exhaustion) if creature.exhaustion > 0 => self.exhaust(who, -1),
            _ => return self.end_statuses(who, |_, lasting| lasting.answers_to(word)),
        }
        true
    }

    /// Ends, or allows a save against, the statuses up to number `older` that wait for this moment.
    pub(super) fn test_statuses(&mut self, moment: Moment, who: Who, older: u32) {
        if !self.stage[who].summary().moments.contains(moment) {
            return;
        }
        self.end_statuses(who, |_, lasting| {
            lasting.number <= older && lasting.status.ends_on.contains(moment)
        });
        let due = |it: &&Lasting| {
            it.number <= older
                && it.status.save_ends.as_ref().is_some_and(|save| save.moments().contains(moment))
        };
        for lasting in self.stage[who].lastings.iter().filter(due).cloned().collect::<Vec<_>>() {
            if self.stage[who].lasting(lasting.number).is_some()
                && !self.stage[who].is_dead()
                && self.has_depth()
            {
                self.running.push((who, lasting.name.id()));
                self.save_against(who, &lasting, moment);
                self.running.pop();
            }
        }
    }

    fn save_against(&mut self, who: Who, lasting: &Lasting, moment: Moment) {
        let Some(save) = &lasting.status.save_ends else { return };
        let doing = self.doing_of(who, lasting);
        let dc = save.dc.as_ref().map_or(lasting.potency.dc, |dc| self.handful(dc, &doing, who).average());
        let ability = save.ability.or(lasting.save).unwrap_or(Ability::Con);
        let mut occasion = Occasion { against: lasting.status.conditions, ..doing.occasion };
        occasion.marks |= Mark::Escape;
        let mut tally = Tally::default();
        tally.lean(Edge::Advantage, save.advantage_when_damaged && moment == Moment::Damaged);
        if self.make_save(who, Test::Save(ability), dc, tally, None, &occasion).success {
            self.end_status(who, lasting.number);
        } else {
            self.run(&save.fail, &doing, who);
        }
    }

    /// A spell above the slot's level takes a check against 10 plus its level.
    pub(super) fn dispel(&mut self, doing: &Doing, target: Who) {
        let spells = self.stage[target].lastings.iter().filter(|it| it.spell && it.zone.is_none());
        let mut spells: Vec<(Id, i32)> = spells.map(|it| (it.power, it.potency.slot)).collect();
        spells.dedup();
        if spells.is_empty() {
            self.emit(Event::Unaffected { who: self.id(target), power: doing.name });
        }
        for (spell, level) in spells {
            if level <= doing.potency.slot
                || self.make_check(doing.user, 10 + level, None, &doing.occasion).success
            {
                self.end_statuses(target, |_, lasting| lasting.spell && lasting.power == spell);
            }
        }
    }

    /// Ends the statuses, zones and concentration whose time has come. The test gets the end and the source.
    pub(super) fn expire(&mut self, is_due: impl Fn(Ends, Id) -> bool) {
        let lasts = |it: &crate::Creature| !it.lastings.is_empty() || it.concentration.is_some();
        if self.stage.zones.is_empty() && !self.stage.creatures.iter().any(lasts) {
            return;
        }
        self.end_zones(|patch| is_due(patch.ends, patch.source));
        for who in self.stage.everyone() {
            self.end_statuses(who, |_, lasting| is_due(lasting.ends, lasting.source));
            if self.stage[who].concentration.is_some_and(|on| is_due(on.ends, self.id(who))) {
                self.end_concentration(who);
            }
        }
    }
}
