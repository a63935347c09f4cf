//! How conditions and statuses end: by time, by a save, by a moment or by magic.

use smallvec::SmallVec;

use super::Referee;
use super::doing::Doing;
use crate::stage::{Occasion, Tally, Who};
use crate::{
    Ability, Condition, Creature, Edge, Ends, Event, Id, Knack, Lasting, Mark, Moment, Out, Stage, Test,
};

impl Referee<'_> {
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
        let lasts = |it: &Creature| !it.lastings.is_empty() || it.concentration.is_some();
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
