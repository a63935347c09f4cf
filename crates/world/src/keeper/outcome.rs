//! Making an [`Outcome`] happen, key by key.

use rules::{Handful, Id, Text};

use super::{Keeper, Result};
use crate::Event;
use crate::adventure::{Attitude, Outcome};
use crate::state::{Progress, Whereabouts};

impl Keeper<'_> {
    pub(super) fn follow(&mut self, outcome: Option<&Outcome>) -> Result {
        let Some(it) = outcome.filter(|_| self.outcomes_left > 0) else { return Ok(()) };
        self.outcomes_left -= 1;
        self.tell(&it.text);
        self.change_knowledge(it);
        self.change_belongings(it)?;
        self.change_ways(it);
        self.change_people(it)?;
        self.wear_on(it)?;
        self.change_quests(it)?;
        self.move_on(it)?;
        if let Some(ending) = it.ending.filter(|_| self.world.ending.is_none()) {
            self.emit(Event::Ended { ending });
        }
        Ok(())
    }

    pub(super) fn tell(&mut self, text: &Text) {
        if !text.is_empty() {
            self.emit(Event::Told { text: text.clone() });
        }
    }

    fn change_knowledge(&mut self, it: &Outcome) {
        it.set.each().for_each(|flag| self.emit(Event::Flagged { flag }));
        it.unset.each().for_each(|flag| self.emit(Event::Unflagged { flag }));
        for clue in it.clue.each() {
            if !self.world.clues.contains(&clue) {
                self.emit(Event::Learnt { clue });
                self.renew_tries();
            }
        }
    }

    fn change_belongings(&mut self, it: &Outcome) -> Result {
        for goods in it.take.each() {
            if self.now().carried(goods) > 0 {
                self.part_with(goods, 1, Whereabouts::Gone)?;
            }
        }
        for same in it.give.chunk_by(|a, b| a == b) {
            self.receive(same[0], same.len() as u32)?;
        }
        it.equip.each().try_for_each(|item| self.put_on(item))?;
        self.pay(it.fine.min(self.world.coins))?;
        self.gain(it.coins);
        self.award_each(it.xp)
    }

    fn change_ways(&mut self, it: &Outcome) {
        for path in it.reveal.each() {
            if !self.world.found.contains(&path.either_way()) {
                self.emit(Event::Found { path });
            }
        }
        for way in it.open.each() {
            if !self.world.opened.contains(&way.either_way()) {
                self.emit(Event::Opened { way, key: None });
            }
        }
    }

    fn change_people(&mut self, it: &Outcome) -> Result {
        it.friendly.each().for_each(|person| self.regard(person, Attitude::Friendly));
        it.indifferent.each().for_each(|person| self.regard(person, Attitude::Indifferent));
        it.hostile.each().for_each(|person| self.regard(person, Attitude::Hostile));
        for person in it.kill.each() {
            self.dismiss(person)?;
            if !self.world.standing(person).dead {
                self.emit(Event::Died { person });
            }
        }
        it.join.each().try_for_each(|person| self.recruit(person))?;
        it.leave.each().try_for_each(|person| self.dismiss(person))
    }

    fn wear_on(&mut self, it: &Outcome) -> Result {
        if let Some(hazard) = it.hazard {
            self.strike(hazard)?;
        }
        self.pass_minutes(it.minutes.into())?;
        it.rest.map_or(Ok(()), |rest| self.grant_rest(rest))
    }

    fn change_quests(&mut self, it: &Outcome) -> Result {
        it.start.each().for_each(|quest| _ = self.advance(quest, Progress::Active));
        for quest in it.finish.each() {
            if self.advance(quest, Progress::Finished) {
                self.follow(self.adventure.quests[&quest].reward.as_deref())?;
            }
        }
        it.fail.each().for_each(|quest| _ = self.advance(quest, Progress::Failed));
        Ok(())
    }

    /// Says whether the quest changed. One that is over never does, so its reward is paid once.
    pub(super) fn advance(&mut self, quest: Id, progress: Progress) -> bool {
        let changes = match self.world.quests.get(&quest) {
            None => progress != Progress::Failed,
            Some(Progress::Active) => progress != Progress::Active,
            Some(_) => false,
        };
        if changes {
            self.emit(Event::Progressed { quest, progress });
        }
        changes
    }

    fn move_on(&mut self, it: &Outcome) -> Result {
        it.clear.each().try_for_each(|encounter| self.clear_peacefully(encounter, None))?;
        if let Some(place) = it.go.filter(|&place| place != self.world.place && !self.in_fight()) {
            let from = Some(self.world.place);
            self.arrive(place, from);
        }
        it.table.map_or(Ok(()), |table| self.roll_table(table))?;
        for (encounter, at_once) in [(it.meet, false), (it.fight, true)] {
            if let Some(encounter) = encounter.filter(|id| !self.in_fight() && !self.is_over(*id)) {
                self.face(encounter, at_once)?;
            }
        }
        Ok(())
    }

    pub(super) fn roll_table(&mut self, table: Id) -> Result {
        let rows = self.adventure.tables[&table].iter().filter(|row| self.now().holds(row.when.as_deref()));
        let by_weight: Vec<_> = rows.flat_map(|row| std::iter::repeat_n(row, row.weight.into())).collect();
        if by_weight.is_empty() {
            return Ok(());
        }
        let die = Handful::of(1, by_weight.len().try_into().unwrap_or(u16::MAX), 0);
        let row = |face: u32| by_weight[face as usize - 1].then.as_deref();
        let face = self.roll_dice("table", &die, |face| row(face).is_none())?;
        self.follow(row(face))
    }
}
