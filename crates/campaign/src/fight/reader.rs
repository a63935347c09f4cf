//! From the names in a command to the steps of a turn.

use rules::names::{self, Unmatched};
use rules::{Aim, Compendium, Cost, Creature, Deed, Heading, Hindrance, Id, Known, Mark, Refusal, Stage};

use super::squares::square_called;
use super::{Attack, Cast, Command, Manner, Move, Step, TakeAction, Use};
use crate::hero::carried_item;

type Result<T> = std::result::Result<T, Refusal>;

const HEADINGS: [(&str, &str, Heading); 6] = [
    ("away", "遠離", Heading::Away),
    ("cover", "掩蔽", Heading::Cover),
    ("flee", "逃跑", Heading::Flee),
    ("stand", "起身", Heading::Stand),
    ("up", "升空", Heading::Up),
    ("down", "降落", Heading::Down),
];

/// Ways of doing a deed that `with` can name, beside the riders that the rules know.
const THROW: [&str; 4] = ["throw", "thrown", "投擲", "擲"];
const RITUAL: [&str; 3] = ["ritual", "儀式", "儀式施法"];
const SELF: [&str; 3] = ["self", "me", "自己"];
const NEAREST: [&str; 3] = ["nearest", "最近", "最近的"];

/// Words that may stand between a step of `then` and its target.
const LINKS: [&str; 5] = ["at", "on", "to", "toward", "towards"];

/// Reads names against the stage as it stood when the call came.
#[derive(Clone, Copy)]
pub(super) struct Reader<'a> {
    pub stage: &'a Stage,
    pub compendium: &'a Compendium,
}

impl<'a> Reader<'a> {
    pub fn first(self, command: &Command) -> Result<Step> {
        match command {
            Command::Attack(attack) => self.attack(attack),
            Command::Cast(Cast { spell, targets, slot, manner }) => {
                let (hero, power) = self.able(manner, |hero| hero.find_power(spell, Known::is_spell))?;
                let ritual = self.compendium.spells.get(power).filter(|spell| spell.ritual);
                let (asked, manner) = without(manner, if ritual.is_some() { &RITUAL } else { &[] });
                if let Some(spell) = ritual.filter(|_| asked && self.stage.fight.is_some()) {
                    return Err(Refusal::Cannot { who: hero.id, power: spell.name, why: Hindrance::TooSlow });
                }
                let slot = slot.filter(|_| !asked);
                Ok(Step::Perform(Deed { slot, ..self.deed(hero, power, targets, &manner)? }))
            }
            Command::Use(Use { name, targets, manner }) => {
                let (hero, power) = self.able(manner, |hero| self.usable(hero, name))?;
                self.deed(hero, power, targets, manner).map(Step::Perform)
            }
            Command::TakeAction(TakeAction { action, target, manner }) => {
                let (hero, power) = self.able(manner, |hero| self.action(hero, action))?;
                self.deed(hero, power, target.as_slice(), manner).map(Step::Perform)
            }
            Command::Move(Move { to, .. }) => Ok(Step::Walk(self.turn()?, self.heading(to)?)),
            Command::EndTurn => self.turn().map(Step::EndTurn),
        }
    }

    /// Whether any hero has the power that a `use` names.
    pub fn knows(self, command: &Command) -> bool {
        let Command::Use(Use { name, .. }) = command else { return false };
        self.stage.party().any(|hero| self.usable(hero, name).is_ok())
    }

    /// None for whoever acts.
    pub fn creature(self, name: &str) -> Result<Option<Id>> {
        (!SELF.contains(&names::fold(name).as_ref())).then(|| self.stage.find_creature(name)).transpose()
    }

    /// A step of `then`: a power, perhaps with a target after it, or a move. `hero` is as the steps before left
    /// it, and `aimed_at` is the first step's target, which serves again.
    pub fn next(self, hero: &Creature, words: &str, aimed_at: Option<Id>) -> Result<Step> {
        let folded = names::fold(words);
        let words: Vec<&str> = folded.split('-').collect();
        let object =
            |words: &[&str]| words[usize::from(words.len() > 1 && LINKS.contains(&words[0]))..].join("-");
        if let Some(heading) = heading_called(&folded) {
            return Ok(Step::Walk(hero.id, heading));
        }
        if let ["move" | "移動", ref rest @ ..] = words[..] {
            return Ok(Step::Walk(hero.id, self.heading(&object(rest))?));
        }
        let power = |length: usize| match words[..length] {
            ["attack" | "攻擊"] => Ok(None),
            ["use" | "cast", ref name @ ..] | ref name => self.usable(hero, &name.join("-")).map(Some),
        };
        let longest = (1..=words.len()).rev().find(|&length| power(length).is_ok()).unwrap_or(words.len());
        let (power, named) = (power(longest)?, &words[longest..]);
        let named = (!named.is_empty()).then(|| self.target(hero.id, &object(named))).transpose()?;
        let known = hero.powers().find(|known| Some(known.id()) == power);
        let hostile = known.is_none_or(|known| known.power.aim == Aim::Foe && !known.power.is_personal());
        let target = named.or(aimed_at.filter(|&id| hostile && self.stage.foes().any(|foe| foe.id == id)));
        let power = match power {
            Some(power) => power,
            None => {
                self.stage.weapon_for(hero.id, target.map_or_else(|| self.stage.find_creature(""), Ok)?)?
            }
        };
        Ok(step(hero, Deed { who: hero.id, power, targets: target.into_iter().collect(), ..Deed::default() }))
    }

    fn attack(self, Attack { target, weapon, manner }: &Attack) -> Result<Step> {
        let aimed_at = self.target(self.turn()?, target)?;
        let (thrown, manner) = without(manner, &THROW);
        let flies = |known: &Known| known.cost == Cost::Attack && known.marks.contains(Mark::Thrown);
        let (hero, power) = self.able(&manner, |hero| match weapon {
            Some(weapon) if thrown => hero.find_power(weapon, flies),
            None if thrown => match hero.powers().find(|known| flies(known)) {
                Some(known) => Ok(known.id()),
                None => hero.find_power(THROW[0], flies),
            },
            Some(weapon) => hero.find_power(weapon, |known| known.cost == Cost::Attack || known.is_attack()),
            None => self.stage.weapon_for(hero.id, aimed_at),
        })?;
        let deed = Deed { targets: vec![aimed_at], ..self.deed(hero, power, &[], &manner)? };
        Ok(if thrown { Step::Throw(deed) } else { step(hero, deed) })
    }

    /// Who would make an attack before there is a fight to make it in.
    pub fn attacker(self, Attack { weapon, manner, .. }: &Attack) -> Result<Id> {
        let armed =
            |hero: &Creature| weapon.as_ref().map_or(Ok(hero.id), |it| hero.find_power(it, Known::is_attack));
        Ok(self.able(manner, armed)?.0.id)
    }

    /// Whom `who` means by a name, by `self` or by `nearest`.
    fn target(self, who: Id, name: &str) -> Result<Id> {
        let hero = self.stage.creature(who).filter(|_| NEAREST.contains(&names::fold(name).as_ref()));
        let nearest = hero.and_then(|hero| self.stage.nearest_of(hero, |_| true));
        nearest.map_or_else(|| Ok(self.creature(name)?.unwrap_or(who)), Ok)
    }

    fn turn(self) -> Result<Id> {
        self.stage.turn().ok_or(Refusal::NoFight)
    }

    /// Who acts, and with what: the one named, else the one whose turn it is, else the first hero who could.
    fn able(self, manner: &Manner, find: impl Fn(&Creature) -> Result<Id>) -> Result<(&'a Creature, Id)> {
        let named = manner.who.as_deref().map(|name| self.stage.find_creature(name)).transpose()?;
        let mut heroes = self.stage.party().filter(|hero| hero.can_act());
        let hero = match named.or(self.stage.turn()) {
            Some(who) => self.stage.creature(who),
            None => heroes.clone().find(|hero| find(hero).is_ok()).or(heroes.next()),
        };
        let hero = hero.ok_or(Refusal::NobodyStanding)?;
        match self.stage.turn() {
            _ if hero.is_dead() => Err(Refusal::Dead(hero.id)),
            Some(turn) if turn != hero.id => Err(Refusal::NotItsTurn { who: hero.id, turn }),
            _ => Ok((hero, find(hero)?)),
        }
    }

    fn deed(self, hero: &Creature, power: Id, targets: &[String], manner: &Manner) -> Result<Deed> {
        let targets = targets.iter().map(|name| self.target(hero.id, name)).collect::<Result<_>>()?;
        let with = manner.with.iter().map(|name| hero.find_rider(name, power)).collect::<Result<_>>()?;
        Ok(Deed { who: hero.id, power, targets, slot: None, with })
    }

    /// A common action, or failing that any other power.
    fn action(self, hero: &Creature, name: &str) -> Result<Id> {
        let common = hero.find_power(name, |known| self.compendium.actions.get(known.id()).is_some());
        common.or_else(|refusal| self.usable(hero, name).map_err(|_| refusal))
    }

    /// A power by its own name, or by that of the item that gives it.
    fn usable(self, hero: &Creature, name: &str) -> Result<Id> {
        hero.find_power(name, |_| true).or_else(|refusal| {
            let id = carried_item(name, &hero.gear, self.compendium).ok();
            let item = id.and_then(|id| self.compendium.items.get(id));
            let powers = item.into_iter().flat_map(|item| item.powers.iter().map(|power| power.id()));
            let spells =
                item.into_iter().flat_map(|item| &item.casting).flat_map(|it| it.spells.iter().copied());
            powers.chain(spells).next().ok_or(refusal)
        })
    }

    fn heading(self, name: &str) -> Result<Heading> {
        let named = heading_called(&names::fold(name)).or_else(|| square_called(name).map(Heading::Square));
        match (named, self.stage.find_creature(name)) {
            (Some(heading), _) => Ok(heading),
            (None, Err(Refusal::NoSuchCreature(Unmatched::Unknown { name, mut nearest }))) => {
                nearest.extend(HEADINGS.map(|(word, ..)| Id::new(word)));
                Err(Refusal::NoSuchCreature(Unmatched::Unknown { name, nearest }))
            }
            (None, creature) => creature.map(Heading::Toward),
        }
    }
}

/// Whether `with` has one of these words, and the manner without them.
fn without(manner: &Manner, words: &[&str]) -> (bool, Manner) {
    let mut rest = manner.clone();
    rest.with.retain(|name| !words.contains(&names::fold(name).as_ref()));
    (rest.with.len() < manner.with.len(), rest)
}

pub(crate) fn heading_in_chinese(word: Id) -> Option<&'static str> {
    HEADINGS.into_iter().find(|&(en, ..)| word.as_str() == en).map(|(_, zh, _)| zh)
}

fn heading_called(word: &str) -> Option<Heading> {
    HEADINGS.into_iter().find(|&(en, zh, _)| word == en || word == zh).map(|(.., heading)| heading)
}

/// A weapon brings the whole Attack action with it.
fn step(hero: &Creature, deed: Deed) -> Step {
    let is_weapon =
        hero.powers().any(|it| it.id() == deed.power && it.cost == Cost::Attack && it.is_attack());
    if is_weapon { Step::Attack(deed) } else { Step::Perform(deed) }
}
