//! An attack or a harmful spell at foes whom the party faces, which starts their fight in the same call.

use rules::{Creature, Foe, Id, Name, Origin, Referee, Refusal, Stage, Text};
use world::Situation;
use world::command::StartCombat;

use super::offstage::does_harm;
use super::{Attack, Cast, Command, Ones, Reader, explain, rehearse, take_turn};
use crate::decide::{Decision, Dice};
use crate::lines::refuse;
use crate::{Content, Event, Result, State, Voice, keeping};

pub(super) struct FirstBlow {
    encounter: Id,
    hero: Id,
    name: Name,
    command: Command,
    /// The kind of foe that each of the command's targets means, if it means one.
    kinds: Vec<Option<Foe>>,
}

impl FirstBlow {
    /// What can be refused is refused here, before initiative is rolled.
    pub fn meant(command: &Command, now: Situation, voice: Voice) -> Result<Option<Self>> {
        let Some((encounter, foes)) = now.world.facing.zip(now.faced(&[])) else { return Ok(None) };
        let striker = striker(command, now).map_err(|refusal| explain(refusal, command, now, voice))?;
        let is_played = |&(hero, _): &(Id, Name)| now.stage.creature(hero).is_some_and(|it| it.orders.player);
        let Some((hero, name)) = striker.filter(is_played) else { return Ok(None) };
        let mut command = command.clone();
        let kind = |name: &String| now.bystanders(name).pop().map(|(_, foe)| foe);
        let blow =
            Self { encounter, hero, name, kinds: targets(&mut command).iter().map(kind).collect(), command };
        match blow.rehearse(foes, now) {
            // The foes may yet come nearer.
            Ok(()) | Err((Refusal::OutOfReach { .. }, _)) => Ok(Some(blow)),
            Err((refusal, stage)) => Err(refuse(&refusal, &stage, voice.lang)),
        }
    }

    /// Tries the turn on a copy of the stage, as if the hero had won the initiative.
    fn rehearse(&self, foes: Vec<Foe>, now: Situation) -> Result<(), (Refusal, Box<Stage>)> {
        let mut stage = now.stage.clone();
        let mustered =
            Referee::new(&mut stage, now.compendium, &mut Ones).muster(&now.fight_here(foes, None));
        stage.apply(&rules::Event::TurnBegan(self.hero));
        let (reader, command) = (Reader { stage: &stage, compendium: now.compendium }, self.aimed(&stage));
        let first = mustered.and_then(|()| reader.first(&command));
        rehearse(reader, &first.map_err(|refusal| (refusal, Box::new(stage.clone())))?, command.sequel().0)
    }

    /// Those who win the initiative act first. A refusal would then tell of their dice, so a blow that can no
    /// longer be struck is passed over.
    pub fn strike(self, state: &mut State, content: &Content, dice: &mut Dice) -> Result<Decision> {
        let start = StartCombat { monsters: vec![self.encounter.to_string()], ..StartCombat::default() };
        let mut begun = keeping::run(state, content, &world::Command::StartCombat(start), dice)?;
        if state.stage.fight.is_none() || state.world.facing != Some(self.encounter) {
            return Ok(begun);
        }
        state.stage.ready(&content.compendium);
        if state.stage.turn() != Some(self.hero) {
            begun.events.push(Event::Forestalled { who: self.hero, step: self.name });
            return Ok(begun);
        }
        let events = begun.events.iter().cloned().chain([Event::FirstBlow]).collect();
        let (so_far, command) = (Decision { events, rolls: begun.rolls.clone() }, self.aimed(&state.stage));
        dice.move_on();
        take_turn(state, content, &command, dice, so_far).or_else(|_| {
            begun.events.push(Event::PassedOver { step: self.name });
            Ok(begun)
        })
    }

    /// The foes had no numbers when the player spoke, so a kind means the nearest of it that is not yet named.
    fn aimed(&self, stage: &Stage) -> Command {
        let (mut command, mut named) = (self.command.clone(), Vec::new());
        for (target, kind) in targets(&mut command).iter_mut().zip(&self.kinds) {
            let Some((kind, hero)) = kind.as_ref().zip(stage.creature(self.hero)) else { continue };
            let is_meant = |it: &&Creature| match kind.id {
                Some(person) => it.id == person,
                None => it.origin == Origin::Monster(kind.monster),
            };
            let standing = stage.foes().filter(|it| it.is_standing()).filter(is_meant);
            let nearest = standing.min_by_key(|it| (named.contains(&it.id), stage.distance(hero, it)));
            if let Some(foe) = stage.find_creature(target).ok().or(nearest.map(|foe| foe.id)) {
                named.push(foe);
                *target = foe.to_string();
            }
        }
        command
    }
}

/// Who would strike and with what, if the command is a blow at all. A spell can also be meant for a thing in sight.
fn striker(command: &Command, now: Situation) -> Result<Option<(Id, Name)>, Refusal> {
    let reader = Reader { stage: now.stage, compendium: now.compendium };
    Ok(match command {
        Command::Attack(attack) => {
            Some((reader.attacker(attack)?, Text { en: "The attack".into(), zh: Some("攻擊".into()) }.into()))
        }
        Command::Cast(cast) => {
            let step = reader.first(&Command::Cast(Cast { targets: Vec::new(), ..cast.clone() }))?;
            let is_no_foe = |name: &String| {
                now.bystanders(name).is_empty()
                    && (reader.creature(name).is_ok() || now.thing_at_hand(name).is_some())
            };
            let at_foes = cast.targets.is_empty() || !cast.targets.iter().all(is_no_foe);
            (at_foes && step.power(now.stage).is_some_and(does_harm))
                .then(|| (step.who(), step.name(now.stage)))
        }
        _ => None,
    })
}

fn targets(command: &mut Command) -> &mut [String] {
    match command {
        Command::Attack(Attack { target, .. }) => std::slice::from_mut(target),
        Command::Cast(Cast { targets, .. }) => targets,
        _ => &mut [],
    }
}
