//! Who and what is here without being on the stage, for the commands of a fight to name.

use rules::names::{self, Unmatched};
use rules::{Encounter, Foe, Ground, Id, Light, Text};

use crate::Situation;

impl Situation<'_> {
    /// The people here, or the foes that the party faces, whom a name fits: each as it would fight.
    pub fn bystanders(self, name: &str) -> Vec<(Text, Foe)> {
        let named = |foe: Foe| Some((self.foe_name(&foe)?.text().clone(), foe));
        if let Some(encounter) = self.world.facing {
            let as_one = self.pick(name, [encounter]).is_ok();
            let fits = |(text, foe): &(Text, Foe)| {
                as_one
                    || names::find(name, [(foe.id.unwrap_or(foe.monster), text)]).is_ok()
                    || self.monster_named(&crate::counted(name).0).is_ok_and(|kind| kind == foe.monster)
            };
            return self.foes_of(encounter).into_iter().filter_map(named).filter(fits).take(1).collect();
        }
        let offstage = self.people().into_iter().filter(|&id| self.stage.creature(id).is_none());
        let people = match self.pick(name, offstage) {
            Ok(person) => vec![person],
            Err(Unmatched::Ambiguous { candidates, .. }) => candidates,
            Err(Unmatched::Unknown { .. }) => Vec::new(),
        };
        people.into_iter().filter_map(|person| named(self.as_foe(person))).collect()
    }

    /// The foes that the party faces, if these names mean them or name nobody.
    pub fn faced(self, names: &[String]) -> Option<Vec<Foe>> {
        let encounter = self.world.facing.filter(|_| self.stage.fight.is_none())?;
        let is_meant = |written: &String| !self.bystanders(&crate::counted(written).0).is_empty();
        names.iter().all(is_meant).then(|| self.foes_of(encounter))
    }

    /// A fight with these foes, on this place's own ground if it has any.
    pub fn fight_here(self, foes: Vec<Foe>, ground: Option<Ground>) -> Encounter {
        let place = self.place(self.world.place);
        Encounter {
            foes,
            field: place.map.clone(),
            ground: place.field.or(ground).unwrap_or_default(),
            light: if place.dark { Light::Dark } else { Light::default() },
            surprised: None,
            mercy: self.adventure.defeat(self.world.facing).is_some(),
        }
    }

    /// The thing of the story that a name means, if it is carried or in sight.
    pub fn thing_at_hand(self, name: &str) -> Option<Id> {
        self.pick(name, self.things().into_iter().chain(self.carried_things())).ok()
    }
}
