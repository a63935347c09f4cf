//! Lasting areas.

use std::sync::Arc;

use smallvec::SmallVec;

use super::Referee;
use super::doing::Doing;
use crate::stage::{Occasion, Who};
use crate::{Aim, Event, Feet, Id, Lasting, Mark, Moment, Patch, Per, Shape, Spread, Stage, Status, Zone};

/// Each zone, by number, with each creature that it touches.
pub(super) type Touching = SmallVec<[(u32, Who); 8]>;

impl Stage {
    /// Whether a zone would touch this creature, wherever the two are.
    pub(super) fn concerns(&self, patch: &Patch, who: Who) -> bool {
        let Some(maker) = self.who(patch.source) else { return !patch.spread.area.chosen };
        let (hostile, case) = (patch.aim == Aim::Foe, Occasion::NONE.between(maker, who));
        let wrong_side = patch.spread.area.chosen && hostile == self.are_allies(maker, who);
        let at_its_heart = who == maker && hostile && patch.spread.follows();
        !wrong_side && !at_its_heart && self.holds(&patch.only, case)
    }

    /// Outside a fight the party keeps together, inside whatever one of them carries along.
    fn is_touched(&self, patch: &Patch, who: Who) -> bool {
        let inside = self.fight.is_none() || self.spread_of(patch).touches(self[who].space());
        inside && self[who].is_present() && self.concerns(patch, who)
    }

    pub(super) fn touching(&self) -> Touching {
        let mut touching = Touching::new();
        for patch in &self.zones {
            let inside = self.everyone().filter(|&who| self.is_touched(patch, who));
            touching.extend(inside.map(|who| (patch.number, who)));
        }
        touching
    }
}

impl Referee<'_> {
    pub(super) fn lay_zone(&mut self, zone: &Arc<Zone>, doing: &Doing, target: Who) {
        let (from, to) = (self.stage[doing.user].space(), self.stage[target].at);
        let placed = doing.power.is_some_and(|power| power.range.is_some());
        let own = zone.area.map(|area| {
            let placed = placed && area.shape != Shape::Emanation;
            Spread { area: area.at(&doing.potency), from, to: doing.spread.map_or(to, |it| it.to), placed }
        });
        let Some(spread) =
            own.or(doing.spread).filter(|spread| self.stage.fight.is_some() || spread.follows())
        else {
            return self.emit(Event::Narrated { power: doing.name, text: None });
        };
        let number = self.stage.serial + 1;
        self.emit(Event::ZoneBegan(Box::new(Patch {
            number,
            name: doing.name,
            source: self.id(doing.user),
            ends: zone.until.map_or(doing.ends, |span| self.ends(span, doing.user, doing.user)),
            concentration: doing.concentration,
            spread,
            aim: doing.power.map_or(Aim::Foe, |power| power.aim),
            only: doing
                .power
                .filter(|_| zone.area.is_none())
                .map(|power| power.only.clone())
                .unwrap_or_default(),
            spell: doing.spell,
            potency: doing.potency,
            zone: zone.clone(),
        })));
        self.match_zones();
        for (_, who) in self.stage.touching().into_iter().filter(|&(zone, _)| zone == number) {
            self.zone_acts(number, Moment::Appears, who);
        }
    }

    pub(super) fn move_zone(&mut self, feet: Feet, doing: &Doing, target: Who) {
        let own = |patch: &&Patch| patch.source == self.id(doing.user) && patch.name.id() == doing.origin;
        let Some(patch) = self.stage.zones.iter().find(own) else { return };
        let (from, goal, most) = (patch.spread.to, self.stage[target].at, feet.squares() as i16);
        let to = from.plus(((goal.0 - from.0).clamp(-most, most), (goal.1 - from.1).clamp(-most, most)));
        let (event, before) =
            (Event::ZoneMoved { number: patch.number, name: patch.name, to }, self.stage.touching());
        self.emit(event);
        self.enter_zones(&before);
    }

    pub(super) fn end_zones(&mut self, test: impl Fn(&Patch) -> bool) {
        while let Some(&Patch { number, name, .. }) = self.stage.zones.iter().find(|patch| test(patch)) {
            self.emit(Event::ZoneEnded { number, name });
            self.end_statuses_of_all(|_, _, lasting| lasting.zone == Some(number));
        }
    }

    /// After something has moved: the zones act on those who were not in them before.
    pub(super) fn enter_zones(&mut self, before: &Touching) {
        self.match_zones();
        for (number, who) in self.stage.touching().into_iter().filter(|pair| !before.contains(pair)) {
            self.zone_acts(number, Moment::Enters, who);
        }
    }

    /// Gives each zone's status to those inside it, and takes it from the rest.
    pub(super) fn match_zones(&mut self) {
        let touching = self.stage.touching();
        self.end_statuses_of_all(|_, who, lasting| {
            lasting.zone.is_some_and(|zone| !touching.contains(&(zone, who)))
        });
        for (number, who) in touching {
            let Some((patch, doing)) = self.zone_doing(number) else { continue };
            let lacks = self.stage[who].lastings.iter().all(|lasting| lasting.zone != Some(number));
            let takes = |it: &&Arc<Status>| {
                it.conditions.is_empty() || !it.conditions.is_subset(self.stage[who].summary().immune_to)
            };
            if let Some(status) = patch.zone.inside.as_ref().filter(|_| lacks).filter(takes) {
                self.bestow(Lasting { zone: Some(number), ..self.lasting(status, &doing, who) }, &doing, who);
            }
        }
    }

    pub(super) fn zones_act(&mut self, moment: Moment, who: Who) {
        let acts = |patch: &&Patch| {
            patch.zone.powers.iter().any(|power| power.on.contains(moment))
                && self.stage.is_touched(patch, who)
        };
        for number in self.stage.zones.iter().filter(acts).map(|patch| patch.number).collect::<Vec<_>>() {
            self.zone_acts(number, moment, who);
        }
    }

    fn zone_doing(&self, number: u32) -> Option<(Patch, Doing<'static>)> {
        let patch = self.stage.zones.iter().find(|patch| patch.number == number)?;
        let mut doing = Doing::new(self.stage.who(patch.source)?, patch.name, patch.potency);
        (doing.ends, doing.concentration, doing.spell) = (patch.ends, patch.concentration, patch.spell);
        (doing.source, doing.spread) = (Some(patch.source), Some(patch.spread));
        doing.occasion.marks.extend(patch.spell.then_some(Mark::Magical));
        Some((patch.clone(), doing))
    }

    fn zone_acts(&mut self, number: u32, moment: Moment, who: Who) {
        let Some((patch, doing)) = self.zone_doing(number) else { return };
        for power in patch.zone.powers.iter().filter(|power| power.on.contains(moment)) {
            let (case, once) = (doing.case(who), Id::new(&format!("in-{}", power.id())));
            let due = moment == Moment::Steps || self.stage[who].used(once) == 0;
            let fits = self.stage.holds(&power.only, case) && self.stage.holds(&power.when, case);
            if due && fits && self.stage[who].is_present() && self.has_depth() {
                self.spend(who, once, (moment != Moment::Steps).into(), Per::Turn);
                let targets = [self.id(who)].into_iter().collect();
                self.emit(Event::Used {
                    who: patch.source,
                    power: power.name,
                    targets,
                    spell: false,
                    slot: None,
                    reaction: false,
                });
                self.running.push((doing.user, power.id()));
                self.run_on_each(&power.effects, &Doing { name: power.name, ..doing }, &[who]);
                self.running.pop();
            }
        }
    }
}
