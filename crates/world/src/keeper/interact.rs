//! Taking the actions that an adventure has written.

use rules::{Edge, Id, Text, names};

use super::{Keeper, Result};
use crate::adventure::{Action, Path};
use crate::command::Interact;
use crate::refusal::Sought;
use crate::remark::Remark;
use crate::state::Try;
use crate::{Event, Refusal};

impl Keeper<'_> {
    pub(super) fn interact(&mut self, Interact { target, action, .. }: &Interact) -> Result {
        let now = self.now();
        let target = match (target, action) {
            (Some(target), _) => now.in_sight(target).map_err(|missed| self.out_of_sight(missed))?,
            (None, Some(action)) => self.owner_of(action)?,
            (None, None) => self.world.facing.unwrap_or(self.world.place),
        };
        if now.shuns(target) {
            return Err(Refusal::Shunned { person: target });
        }
        if now.exit(target).is_some() {
            return self.travel_to(target);
        }
        let takeable = now.pile().any(|(item, _)| item == target)
            || (now.things().contains(&target) && now.thing(target).portable);
        let take = Text { en: "Take".into(), zh: Some("拿取".into()) };
        let listed = now.listed_actions(target).filter(|_| now.targets().contains(&target));
        let mut offers: Vec<(Id, &Text)> = listed.map(|(id, action)| (id, &action.name)).collect();
        offers.extend(takeable.then_some((Id::new("take"), &take)));
        let chosen = match (action, &offers[..]) {
            (_, []) => None,
            (Some(action), _) => Some(names::find(action, offers).map_err(Sought::Action.missed())?),
            (None, [(only, _)]) if self.goes_without_saying(target, *only) => Some(*only),
            (None, _) => {
                let (done, open): (Vec<Id>, Vec<Id>) = offers
                    .iter()
                    .map(|it| it.0)
                    .partition(|&id| self.world.done.contains(&Path::of(target, id)));
                return Err(Refusal::WhichAction {
                    target,
                    actions: if open.is_empty() { done } else { open },
                });
            }
        };
        match chosen.map(|id| (id, self.adventure.action(Path::of(target, id)))) {
            Some((id, Some(action))) => self.take_action(target, id, action, None),
            Some((_, None)) => self.pick_up(target, None),
            None => {
                self.remark(Remark::Unscripted { target });
                Ok(())
            }
        }
    }

    /// An encounter's own ways out stay open in its fight, for an action.
    pub(super) fn interact_in_fight(&mut self, Interact { action, .. }: &Interact) -> Result {
        let target = self.world.facing.ok_or(Refusal::InFight)?;
        let offers: Vec<_> = self.now().listed_actions(target).map(|(id, it)| (id, &it.name)).collect();
        let id = match action {
            _ if offers.is_empty() => return Err(Refusal::InFight),
            Some(action) => names::find(action, offers).map_err(Sought::Action.missed())?,
            None => {
                return Err(Refusal::WhichAction { target, actions: offers.iter().map(|it| it.0).collect() });
            }
        };
        self.spend_action()?;
        self.take_action(target, id, &self.adventure.encounters[&target].actions[&id], None)?;
        if self.in_fight() { self.play_on(false) } else { Ok(()) }
    }

    /// Walking up to someone is not yet asking them anything, and nothing is paid for unasked.
    fn goes_without_saying(&self, target: Id, action: Id) -> bool {
        let is_free = self.adventure.action(Path::of(target, action)).is_none_or(|it| it.cost.is_zero());
        is_free && self.world.facing.is_none() && !self.adventure.people.contains_key(&target)
    }

    fn out_of_sight(&self, missed: Refusal) -> Refusal {
        self.world.facing.map_or(missed, |encounter| Refusal::Facing { encounter })
    }

    fn owner_of(&self, action: &str) -> Result<Id> {
        let now = self.now();
        let offers = |owner| now.listed_actions(owner).map(|(id, action)| (id, &action.name));
        let action = names::find(action, now.targets().into_iter().flat_map(offers))
            .map_err(Sought::Action.missed())?;
        let mut owners = now.targets();
        owners.retain(|&owner| offers(owner).any(|(id, _)| id == action));
        match owners[..] {
            [owner] => Ok(owner),
            _ => {
                let unmatched = names::Unmatched::Ambiguous { name: action.to_string(), candidates: owners };
                Err(Refusal::Unmatched(Sought::Target, unmatched))
            }
        }
    }

    pub(super) fn take_action(&mut self, owner: Id, id: Id, action: &Action, edge: Option<Edge>) -> Result {
        let path = Path::of(owner, id);
        self.remark(Remark::Chose { action: path });
        if self.world.done.contains(&path) {
            self.remark(Remark::Repeated);
            action.then.iter().for_each(|outcome| self.tell(&outcome.text));
            return Ok(());
        }
        self.pay(action.cost)?;
        if let Some(check) = &action.check {
            let skill = self.best_skill(&check.skill)?;
            let edge = self.influence(owner, skill, edge);
            let attempt = Try { target: Path(owner, None), way: id };
            if !self.attempt(attempt, skill.into(), check.dc, edge)? {
                return self.follow(action.otherwise.as_deref());
            }
        }
        if !action.repeat {
            self.emit(Event::Done { action: path });
        }
        self.follow(action.then.as_deref())
    }
}
