use super::Referee;
use super::doing::Doing;
use crate::stage::{Occasion, Tally, Who};
use crate::{Concentration, Effect, Event, Mark, Power, Test};

impl Referee<'_> {
    /// A creature concentrates on one thing at a time.
    pub(super) fn concentrate(&mut self, power: &Power, doing: &mut Doing) {
        self.end_concentration(doing.user);
        let narrated =
            power.narrated.is_some() || power.effects.iter().any(|it| matches!(it, Effect::Narrate(_)));
        let who = self.id(doing.user);
        self.emit(Event::Concentrates {
            who,
            on: Concentration { spell: power.name, ends: doing.ends, narrated },
        });
        doing.concentration = Some(who);
    }

    pub(super) fn keep_concentrating(&mut self, who: Who, damage: i32) {
        if self.stage[who].concentration.is_some() {
            let occasion = Occasion { marks: Mark::Concentration.into(), damage, ..Occasion::NONE };
            let dc = (damage / 2).clamp(10, 30);
            if !self.make_save(who, Test::Concentration, dc, Tally::default(), None, &occasion).success {
                self.end_concentration(who);
            }
        }
    }

    pub(super) fn end_concentration(&mut self, who: Who) {
        let Some(Concentration { spell, .. }) = self.stage[who].concentration else { return };
        let id = self.id(who);
        self.emit(Event::ConcentrationEnded { who: id, spell });
        self.end_zones(|patch| patch.concentration == Some(id));
        self.end_statuses_of_all(|_, _, lasting| lasting.concentration == Some(id));
    }

    /// Nobody goes on concentrating on a spell of which nothing is left.
    pub(super) fn drop_idle_concentration(&mut self) {
        for who in self.stage.everyone() {
            let (stage, holder) = (&*self.stage, Some(self.id(who)));
            let idle = stage[who].concentration.is_some_and(|on| !on.narrated)
                && stage.zones.iter().all(|patch| patch.concentration != holder)
                && stage
                    .creatures
                    .iter()
                    .flat_map(|it| &it.lastings)
                    .all(|lasting| lasting.concentration != holder);
            if idle {
                self.end_concentration(who);
            }
        }
    }
}
