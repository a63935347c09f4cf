//! What follows from any action: a fight's end, a fall, triggers, foes, and news of what is now possible.

use indexmap::IndexSet;
use rules::Id;

use super::{Keeper, Result};
use crate::adventure::Path;
use crate::{Event, Happening, Remark};

/// One call settles no more than this. Triggers that are left wait for the next.
const MOST_STEPS: usize = 64;

impl Keeper<'_> {
    pub(super) fn with_consequences(&mut self, act: impl FnOnce(&mut Self) -> Result) -> Result {
        let (offers, steps, shut) = (self.now().offers(), self.now().steps(), self.now().shut_exits());
        act(self)?;
        self.settle()?;
        for (quest, step) in self.now().steps() {
            if steps.iter().any(|&(known, before)| known == quest && before != step) {
                self.remark(Remark::Stepped { quest });
            }
        }
        // A new scene is shown whole.
        let arrived = self.has_emitted(|event| matches!(event, Event::Arrived { .. }));
        if !arrived && !self.in_fight() && self.world.facing.is_none() {
            self.tell_changes(&offers, &shut);
        }
        Ok(())
    }

    fn tell_changes(&mut self, before: &IndexSet<Path>, shut: &[Id]) {
        let (mut paths, still_shut) = (self.now().offers(), self.now().shut_exits());
        for &Path(person, _) in before.iter().filter(|path| path.1.is_none() && !paths.contains(*path)) {
            if self.world.standing(person).met && !self.now().is_dead(person) {
                self.remark(Remark::Departed { person });
            }
        }
        for &to in shut.iter().filter(|&&to| paths.contains(&Path(to, None)) && !still_shut.contains(&to)) {
            if !self.has_emitted(|event| matches!(event, Event::Opened { .. })) {
                self.remark(Remark::Passable { to });
            }
        }
        paths.retain(|&path| !before.contains(&path) && !self.has_emitted(|event| names(event, path)));
        if !paths.is_empty() {
            self.remark(Remark::Offered { paths: paths.into_iter().collect() });
        }
    }

    pub(super) fn settle(&mut self) -> Result {
        for _ in 0..MOST_STEPS {
            if let Some((ending, slain)) = self.ended.take() {
                self.after_fight(ending, &slain)?;
            } else if self.in_fight() {
                return Ok(());
            } else if !self.anyone_stands() {
                if !self.fall(None)? {
                    return Ok(());
                }
            } else if let Some(trigger) = self.due_trigger() {
                self.emit(Event::Triggered { trigger });
                self.follow(Some(&self.adventure.triggers[&trigger].then))?;
            } else if self.world.facing.is_some_and(|encounter| self.has_dispersed(encounter)) {
                self.turn_away();
            } else if let Some(encounter) = self.now().lurking().filter(|_| self.world.facing.is_none()) {
                self.face(encounter, false)?;
            } else if !self.meet(self.now().people()) {
                break;
            }
        }
        Ok(())
    }

    /// Says whether any of them was a stranger.
    pub(super) fn meet(&mut self, mut people: Vec<Id>) -> bool {
        people.retain(|&person| !self.world.standing(person).met);
        people.iter().for_each(|&person| self.emit(Event::Met { person }));
        !people.is_empty()
    }

    fn due_trigger(&self) -> Option<Id> {
        let mut waiting = self.adventure.triggers.iter().filter(|(id, _)| !self.world.triggered.contains(id));
        waiting.find(|(_, trigger)| self.now().holds(Some(&trigger.when))).map(|(&id, _)| id)
    }

    fn has_dispersed(&self, id: Id) -> bool {
        let encounter = &self.adventure.encounters[&id];
        encounter.place == Some(self.world.place) && !self.now().holds(encounter.when.as_deref())
    }

    pub(super) fn has_emitted(&self, wanted: impl Fn(&Event) -> bool) -> bool {
        self.happenings.iter().any(|happening| matches!(happening, Happening::World(event) if wanted(event)))
    }
}

/// Whether the event has already told of this.
fn names(event: &Event, Path(id, action): Path) -> bool {
    match *event {
        Event::Found { path: Path(named, None) | Path(_, Some(named)) }
        | Event::Moved { thing: named, .. }
        | Event::Invented { id: named, .. } => named == id && action.is_none(),
        _ => false,
    }
}
