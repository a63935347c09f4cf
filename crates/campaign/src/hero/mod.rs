//! Making heroes, raising their level, and setting what they prepare and wear.

mod command;
mod creation;
mod equipment;
mod levels;
mod preparation;

use rules::{Ability, Build, Compendium, Creature, Id, Illegal, Lang, Referee, Refusal, Skill, Stage};

use crate::decide::{Decision, Dice};
use crate::lines::refuse;
use crate::{Content, Error, Event, Result, State, Voice};
pub use command::{Command, Create, Equip, LevelUp, Player, Prepare};
pub(crate) use equipment::carried_item;
pub use levels::is_due;

/// One thing for the referee to do. A command is checked in full, and turned into these, before any is done.
enum Step {
    Leave(Id),
    Join(rules::Recruit),
    Rebuild(Id, Build),
    End { who: Id, status: Id },
    Order(Id, rules::Orders),
    Equip { who: Id, item: Id, equipped: bool },
    SpendAction(Id),
}

/// The party as it is before a command.
#[derive(Clone, Copy)]
pub(crate) struct Party<'a> {
    pub stage: &'a Stage,
    pub compendium: &'a Compendium,
    pub voice: Voice,
    pub lang: Lang,
}

/// Why no such hero can be made, in words.
pub fn refuse_hero(illegal: &Illegal, compendium: &Compendium, lang: Lang) -> Error {
    Party { stage: &Stage::default(), compendium, voice: Voice { lang }, lang }.illegal(illegal)
}

pub(crate) fn decide(
    state: &mut State,
    content: &Content,
    command: &Command,
    dice: &mut Dice,
) -> Result<Decision> {
    let party = Party::new(state, content);
    let steps = match command {
        Command::Create(create) => party.create(create),
        Command::LevelUp(level_up) => party.level_up(level_up),
        Command::Prepare(prepare) => party.prepare(prepare),
        Command::Equip(equip) => party.equip(equip),
    }?;
    let mut stage = state.stage.clone();
    let mut referee = Referee::new(&mut stage, &content.compendium, dice.keyed(&"hero"));
    for step in steps {
        match step {
            Step::Leave(who) => referee.leave(who),
            Step::Join(recruit) => referee.join(recruit),
            Step::Rebuild(who, build) => referee.rebuild(who, build),
            Step::End { who, status } => referee.cure(who, status),
            Step::Order(who, orders) => referee.order(who, orders),
            Step::Equip { who, item, equipped } => referee.equip(who, item, equipped),
            Step::SpendAction(who) => referee.spend_action(who).map(|()| referee.conclude(false)),
        }
        .map_err(|refusal| party.refuse(refusal))?;
    }
    let decision =
        Decision { events: referee.events.into_iter().map(Event::Rules).collect(), rolls: referee.rolls };
    state.stage = stage;
    Ok(decision)
}

impl<'a> Party<'a> {
    pub fn new(state: &'a State, content: &'a Content) -> Self {
        let lang = state.settings.lang;
        Self { stage: &state.stage, compendium: &content.compendium, voice: Voice { lang }, lang }
    }

    fn refuse(self, refusal: Refusal) -> Error {
        refuse(&refusal, self.stage, self.lang)
    }

    /// A refusal that says one thing about a hero.
    fn refuse_to(self, hero: &Creature, key: &str) -> Error {
        self.voice.refuse(say!(self, key, who = self.voice.name(hero.name)))
    }

    fn at_peace(self) -> Result<()> {
        if self.stage.fight.is_some() { Err(self.refuse(Refusal::InFight)) } else { Ok(()) }
    }

    fn named(self, name: &str) -> Result<&'a Creature> {
        let id = rules::names::find(name, self.stage.party().map(|hero| (hero.id, hero.name.text())));
        let id = id.map_err(|unmatched| self.refuse(Refusal::NoSuchCreature(unmatched)))?;
        Ok(self.stage.creature(id).expect("it was found on this stage"))
    }

    /// The living hero who is named; or else the one whose turn it is, or the first that a person plays.
    pub fn hero(self, name: Option<&str>) -> Result<(&'a Creature, &'a Build)> {
        let unnamed = || {
            let rank =
                |hero: &&Creature| (Some(hero.id) != self.stage.turn(), hero.is_dead(), !hero.orders.player);
            self.stage.party().min_by_key(rank).ok_or_else(|| self.refuse(Refusal::NobodyStanding))
        };
        let hero = name.map_or_else(unnamed, |name| self.named(name))?;
        let build = hero.build().filter(|_| !hero.is_dead());
        Ok((hero, build.ok_or_else(|| self.refuse(Refusal::Dead(hero.id)))?))
    }
}

/// The rules know abilities and skills by id alone, so their names in either language become ids.
fn wishes(typed: &[String]) -> Vec<String> {
    let plain = |wish: &String| {
        let pick = wish.rsplit([':', '：']).next().unwrap_or(wish);
        let (choice, word) = (&wish[..wish.len() - pick.len()], pick.trim().trim_end_matches("+1"));
        let ability = Voice::meaning::<Ability>("ability", word).map(|it| format!("{choice}{it}"));
        let skill = || Voice::meaning::<Skill>("skill", word).map(|it| format!("{choice}{it}"));
        ability.or_else(skill).unwrap_or_else(|| wish.clone())
    };
    typed.iter().map(plain).collect()
}
