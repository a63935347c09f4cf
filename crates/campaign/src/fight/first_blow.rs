//! An attack or a harmful spell at foes whom the party faces, which starts their fight in the same call.

use rules::{Creature, Foe, Id, Name, Origin, Refusal, Stage, Text};
use world::Situation;
use world::command::StartCombat;

use super::offstage::does_harm;
use super::reader::means_the_nearest;
use super::{Attack, Cast, Command, Reader, rehearse, take_turn};
use crate::decide::{Decision, Dice};
use crate::{Content, Event, Result, State, keeping};

pub(super) struct FirstBlow {
    encounter: Id,
    hero: Id,
    name: Name,
    command: Command,
    /// The foe that each of the command's targets means, if it means one.
    foes: Vec<Option<Foe>>,
}

impl FirstBlow {
    /// What can be refused is refused here, before initiative is rolled.
    pub fn meant(command: &Command, now: Situation) -> Result<Option<Self>, Refusal> {
        let Some(encounter) = now.world.facing.filter(|_| now.stage.fight.is_none()) else { return Ok(None) };
        let mut command = command.clone();
        let foe = |name: &String| now.bystanders(name).pop().map(|(_, foe)| foe);
        let foes: Vec<_> = targets(&mut command).iter().map(foe).collect();
        let at_anyone = matches!(&command, Command::Attack(attack) if means_the_nearest(&attack.target));
        if !at_anyone && foes.iter().all(Option::is_none) {
            return Ok(None);
        }
        let reader = Reader { stage: now.stage, compendium: now.compendium };
        let (hero, name) = match &command {
            Command::Attack(attack) => {
                (reader.attacker(attack)?, Text { en: "The attack".into(), zh: Some("攻擊".into()) }.into())
            }
            Command::Cast(cast) => {
                let step = reader.first(&Command::Cast(Cast { targets: Vec::new(), ..cast.clone() }))?;
                if !step.power(now.stage).is_some_and(does_harm) {
                    return Ok(None);
                }
                rehearse(reader, &step, &[]).map_err(|(refusal, _)| refusal)?;
                (step.who(), step.name(now.stage))
            }
            _ => return Ok(None),
        };
        let is_played = now.stage.creature(hero).is_some_and(|hero| hero.orders.player);
        Ok(is_played.then_some(Self { encounter, hero, name, command, foes }))
    }

    /// Those who win the initiative act first. A refusal would then tell of their dice, so a blow that can no
    /// longer be struck is passed over.
    pub fn strike(mut self, state: &mut State, content: &Content, dice: &mut Dice) -> Result<Decision> {
        let start = StartCombat { monsters: vec![self.encounter.to_string()], ..StartCombat::default() };
        let mut begun = keeping::run(state, content, &world::Command::StartCombat(start), dice)?;
        if state.stage.fight.is_none() || state.world.facing != Some(self.encounter) {
            return Ok(begun);
        }
        state.stage.ready(&content.compendium);
        if state.stage.turn() == Some(self.hero) && self.aim(&state.stage).is_some() {
            let events = begun.events.iter().cloned().chain([Event::FirstBlow]).collect();
            let so_far = Decision { events, rolls: begun.rolls.clone() };
            dice.move_on();
            if let Ok(decision) = take_turn(state, content, &self.command, dice, so_far) {
                return Ok(decision);
            }
        }
        begun.events.push(Event::PassedOver { step: self.name });
        Ok(begun)
    }

    /// The foes had no numbers when the player spoke, so each name means the nearest of its kind not yet named.
    fn aim(&mut self, stage: &Stage) -> Option<()> {
        let (hero, mut named) = (stage.creature(self.hero)?, Vec::new());
        for (target, foe) in targets(&mut self.command).iter_mut().zip(&self.foes) {
            let Some(foe) = foe else { continue };
            let is_meant = |it: &&Creature| match foe.id {
                Some(person) => it.id == person,
                None => matches!(it.origin, Origin::Monster(kind) if kind == foe.monster),
            };
            let standing = stage.foes().filter(|it| it.is_standing()).filter(is_meant);
            let nearest = standing.min_by_key(|it| (named.contains(&it.id), stage.distance(hero, it)))?.id;
            named.push(nearest);
            *target = nearest.to_string();
        }
        Some(())
    }
}

fn targets(command: &mut Command) -> &mut [String] {
    match command {
        Command::Attack(Attack { target, .. }) => std::slice::from_mut(target),
        Command::Cast(Cast { targets, .. }) => targets,
        _ => &mut [],
    }
}
