//! From the names that people type to ids.

use super::{Creature, Known, POOLS, Stage};
use crate::names::{self, Unmatched};
use crate::{Effect, Id, Name, Refusal, Text};

impl Stage {
    /// The creature that a name means. Those who can still be fought or helped come before the rest.
    pub fn find_creature(&self, name: &str) -> Result<Id, Refusal> {
        let among = |test: fn(&Creature) -> bool| {
            names::find(name, self.creatures.iter().filter(|it| test(it)).map(|it| (it.id, it.name.text())))
        };
        if let Some(creature) = self.creature(Id::new(name)) {
            return Ok(creature.id);
        }
        match among(|it| !it.is_dead() && it.out.is_none()) {
            Err(Unmatched::Unknown { .. }) => among(|_| true).map_err(|_| self.nobody_called(name)),
            found => found.map_err(Refusal::NoSuchCreature),
        }
    }

    /// Of the standing foes who fit, the nearest to a hero, and of those the weakest.
    pub fn nearest_of(&self, hero: &Creature, fits: impl Fn(&Creature) -> bool) -> Option<Id> {
        let foes = self.foes().filter(|foe| foe.is_standing() && fits(foe));
        foes.min_by_key(|foe| (self.distance(hero, foe), foe.hp)).map(|foe| foe.id)
    }

    pub(super) fn nobody_called(&self, name: &str) -> Refusal {
        let nearest = self.creatures.iter().filter(|it| it.is_present()).map(|it| it.id).collect();
        Refusal::NoSuchCreature(Unmatched::Unknown { name: name.into(), nearest })
    }
}

impl Creature {
    /// The power, spell or common action that a name means, among those that `fits` lets through.
    pub fn find_power(&self, name: &str, fits: impl Fn(&Known) -> bool) -> Result<Id, Refusal> {
        let powers = self.powers().filter(|known| fits(known)).map(|known| known.power.name);
        self.find_among(name, powers.collect())
    }

    /// What a name in `with` means, for a use of this power: a rider, a choice, a form or `knock-out`.
    pub fn find_rider(&self, name: &str, power: Id) -> Result<Id, Refusal> {
        self.find_among(name, self.riders(power))
    }

    /// All that `with` can name for a use of this power.
    pub fn riders(&self, power: Id) -> Vec<Name> {
        let knock_out = Text { en: POOLS.knock_out.to_string(), zh: Some("擊昏".into()) };
        let mut riders = vec![knock_out.into()];
        for known in self.powers() {
            let rides = known.power.optional || known.is_chosen() && known.power.is_personal();
            riders.extend(rides.then_some(known.power.name));
            if known.id() == power {
                Effect::walk(&known.power.effects, &mut |effect| match effect {
                    Effect::Use(step) => {
                        riders.extend(self.powers().filter(|it| step.allows(it)).map(|it| it.power.name))
                    }
                    Effect::Apply(status) => {
                        riders.extend(status.form.iter().map(|form| Name::from(form.as_str())))
                    }
                    _ => {}
                });
            }
            if known.id() == power || !known.power.on.is_empty() || rides {
                riders.extend(known.power.choices());
            }
        }
        riders
    }

    fn find_among(&self, name: &str, mut names: Vec<Name>) -> Result<Id, Refusal> {
        names.sort_by_key(|name| name.id());
        names.dedup_by_key(|name| name.id());
        names::find(name, names.iter().map(|name| (name.id(), name.text())))
            .map_err(|unmatched| Refusal::NoSuchPower { who: self.id, unmatched })
    }
}
