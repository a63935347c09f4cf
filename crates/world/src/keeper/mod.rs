//! Decides what a command does to the world. Each file adds one subject to the [`Keeper`].

mod aftermath;
mod barriers;
mod belongings;
mod bloodshed;
mod carry_over;
mod checks;
mod d20;
mod encounters;
mod fights;
mod hazard;
mod heroes;
mod influence;
mod interact;
mod inventions;
mod opening;
mod outcome;
mod rest;
mod reward;
mod search;
mod settle;
mod theft;
mod trade;
mod travel;
mod tries;

use dice::{Faces, Rolled};
use rules::{Compendium, Ending, Id, Referee, Stage};

use crate::{Adventure, Command, Event, Happening, Refusal, Remark, Situation, World};

type Result<T = ()> = std::result::Result<T, Refusal>;

/// How many outcomes one call may follow. A table can name itself.
const MOST_OUTCOMES: u16 = 128;

/// Where the keeper's dice come from.
pub trait Dice {
    /// The faces for one deed in one place, after so many rolls of this call. No typed word is part of the key.
    fn faces(&mut self, place: Id, deed: &str, rolls: usize) -> &mut dyn Faces;
}

/// Changes the world and the stage only by applying events. After a refusal, throw both away.
pub struct Keeper<'a> {
    adventure: &'a Adventure,
    compendium: &'a Compendium,
    world: &'a mut World,
    stage: &'a mut Stage,
    dice: &'a mut dyn Dice,
    pub happenings: Vec<Happening>,
    pub rolls: Vec<Rolled>,
    /// The hero who acts, once the command or a check has picked one.
    chosen: Option<Id>,
    /// A fight that has ended and is not yet settled, with its slain.
    ended: Option<(Ending, Vec<Id>)>,
    /// The party has fled or fallen in this call, so nobody ambushes it.
    shaken: bool,
    outcomes_left: u16,
}

impl<'a> Keeper<'a> {
    pub fn new(
        (adventure, compendium): (&'a Adventure, &'a Compendium),
        (world, stage): (&'a mut World, &'a mut Stage),
        dice: &'a mut dyn Dice,
    ) -> Self {
        let (happenings, rolls, chosen, ended, shaken) = Default::default();
        Self {
            adventure,
            compendium,
            world,
            stage,
            dice,
            happenings,
            rolls,
            chosen,
            ended,
            shaken,
            outcomes_left: MOST_OUTCOMES,
        }
    }

    pub fn now(&self) -> Situation<'_> {
        Situation {
            adventure: self.adventure,
            compendium: self.compendium,
            world: self.world,
            stage: self.stage,
        }
    }

    pub fn run(&mut self, command: &Command) -> Result {
        self.with_consequences(|keeper| keeper.dispatch(command))
    }

    /// Lets the world answer what the referee has just done on its own: a fight's end, a new level.
    pub fn answer<'e>(&mut self, events: impl IntoIterator<Item = &'e rules::Event>) -> Result {
        events.into_iter().for_each(|event| self.watch(event));
        if self.in_fight() { Ok(()) } else { self.with_consequences(|_| Ok(())) }
    }

    fn dispatch(&mut self, command: &Command) -> Result {
        self.chosen = command.who().map(|name| self.now().hero_named(name)).transpose()?;
        match command {
            Command::At { minute, command } => {
                if self.world.real_minute != Some(*minute) {
                    self.emit(Event::ClockRead { minute: *minute });
                }
                self.dispatch(command)
            }
            Command::Remember(it) => self.remember(it),
            Command::Rest(it) => self.rest(it),
            Command::Hazard(it) => self.spring_hazard(it),
            _ if !self.anyone_stands() => Err(Refusal::NobodyStands),
            Command::Check(it) => self.check(it),
            Command::StartCombat(it) => self.start_combat(it),
            Command::Interact(it) if self.in_fight() => self.interact_in_fight(it),
            _ if self.in_fight() => Err(Refusal::InFight),
            Command::Travel(it) => self.travel(&it.to),
            Command::Interact(it) => self.interact(it),
            Command::Trade(it) => self.at_peace()?.trade(it),
            Command::AddPlace(it) => self.at_peace()?.add_place(it),
            Command::AddNpc(it) => self.at_peace()?.add_npc(it),
            Command::Reward(it) => self.at_peace()?.reward(it),
        }
    }

    fn at_peace(&mut self) -> Result<&mut Self> {
        match self.world.facing {
            _ if self.in_fight() => Err(Refusal::InFight),
            Some(encounter) => Err(Refusal::Facing { encounter }),
            None => Ok(self),
        }
    }

    fn in_fight(&self) -> bool {
        self.stage.fight.is_some()
    }

    fn emit(&mut self, event: Event) {
        self.world.apply(&event);
        self.happenings.push(Happening::World(event));
    }

    fn remark(&mut self, remark: Remark) {
        self.emit(Event::Remarked(remark));
    }

    /// Asks the referee for something. `deed` keys its dice.
    fn referee<T>(
        &mut self,
        deed: &str,
        ask: impl FnOnce(&mut Referee) -> std::result::Result<T, rules::Refusal>,
    ) -> Result<T> {
        let faces = self.dice.faces(self.world.place, deed, self.rolls.len());
        let mut referee = Referee::new(self.stage, self.compendium, faces);
        referee.rolls = std::mem::take(&mut self.rolls);
        let answer = ask(&mut referee);
        self.rolls = std::mem::take(&mut referee.rolls);
        for event in std::mem::take(&mut referee.events) {
            self.watch(&event);
            self.happenings.push(Happening::Rules(event));
        }
        Ok(answer?)
    }

    /// The same, for what the referee never refuses.
    fn instruct(&mut self, deed: &str, tell: impl FnOnce(&mut Referee)) -> Result {
        self.referee(deed, |referee| {
            tell(referee);
            Ok(())
        })
    }

    fn watch(&mut self, event: &rules::Event) {
        if let rules::Event::FightEnded { ending, slain } = event {
            self.ended = Some((*ending, slain.clone()));
        }
    }
}
