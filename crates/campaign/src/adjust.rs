//! The player overrules the engine, on the record.

use rules::{Compendium, Creature, Ending, Id, Name, Referee, Refusal, names};
use serde::{Deserialize, Serialize};

use crate::decide::{Decision, Dice};
use crate::lines::refuse;
use crate::{Content, Event, Result, State, Voice};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Adjustment {
    /// Without it, the hero whose turn it is, or the first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub who: Option<String>,
    pub change: Change,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    Hp(Figure),
    MaxHp(Figure),
    Give {
        item: String,
        count: u32,
    },
    Take {
        item: String,
        count: u32,
    },
    /// Shared among the party.
    Xp(u32),
    Cure(String),
    /// Spell slots, and the uses of every feature.
    Refill,
    Revive,
    EndFight,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Figure {
    To(i32),
    By(i32),
}

impl Figure {
    fn of(self, now: i32) -> i32 {
        match self {
            Self::To(figure) => figure,
            Self::By(change) => now.saturating_add(change),
        }
    }
}

pub(crate) fn decide(
    state: &mut State,
    content: &Content,
    it: &Adjustment,
    dice: &mut Dice,
) -> Result<Decision> {
    let (before, voice) = (state.stage.clone(), Voice { lang: state.settings.lang });
    let mut referee = Referee::new(&mut state.stage, &content.compendium, dice.keyed(&"adjust"));
    overrule(&mut referee, &content.compendium, it).map_err(|fault| match fault {
        Fault::Rules(refusal) => refuse(&refusal, &before, voice.lang),
        Fault::Item(unmatched) => {
            let unknown = |name: &str| say!(voice, "refusal.unknown", name = name);
            let item = |id| voice.item(&content.compendium, id);
            voice.refuse(voice.unmatched(&unmatched, unknown, "refusal.nearest", item))
        }
        Fault::Ailment { sufferer, ailments, unmatched } => {
            let unknown =
                |name: &str| say!(voice, "refusal.no_ailment", who = voice.name(sufferer), name = name);
            let ailment =
                |id| ailments.iter().find(|it| it.id() == id).map(|&it| voice.name(it)).unwrap_or_default();
            voice.refuse(voice.unmatched(&unmatched, unknown, "refusal.choose", ailment))
        }
    })?;
    if referee.events.is_empty() {
        return Err(voice.refuse(voice.say("refusal.no_change")));
    }
    referee.conclude(true);
    let events = [Event::Adjusted].into_iter().chain(referee.events.drain(..).map(Event::Rules)).collect();
    Ok(Decision { events, rolls: std::mem::take(&mut referee.rolls) })
}

enum Fault {
    Rules(Refusal),
    Item(names::Unmatched),
    Ailment { sufferer: Name, ailments: Vec<Name>, unmatched: names::Unmatched },
}

fn overrule(referee: &mut Referee, compendium: &Compendium, it: &Adjustment) -> Result<(), Fault> {
    let stage = referee.stage();
    let named = it.who.as_deref().map(|name| stage.find_creature(name)).transpose().map_err(Fault::Rules)?;
    let creature = named.or(stage.turn()).and_then(|who| stage.creature(who)).or(stage.party().next());
    let creature = creature.ok_or(Fault::Rules(Refusal::NobodyStanding))?.clone();
    let (who, hp, max_hp) = (creature.id, creature.hp, creature.max_hp);
    let item = |name: &str| compendium.items.find(name).map_err(Fault::Item);
    match it.change {
        Change::Hp(figure) => referee.adjust(who, figure.of(hp).clamp(0, max_hp), max_hp),
        Change::MaxHp(figure) => {
            let max_hp = figure.of(max_hp).clamp(1, u16::MAX.into());
            referee.adjust(who, hp.min(max_hp), max_hp)
        }
        Change::Give { item: ref name, count } => referee.give(who, item(name)?, count),
        Change::Take { item: ref name, count } => referee.take(who, item(name)?, count),
        Change::Xp(xp) => {
            referee.award_xp(xp);
            Ok(())
        }
        Change::Cure(ref name) => referee.cure(who, ailment(&creature, name)?),
        Change::Refill => creature.spent.iter().try_for_each(|spent| referee.refill(who, spent.pool)),
        Change::Revive if creature.hp > 0 && !creature.is_dead() => Ok(()),
        Change::Revive => referee.come_round(who),
        Change::EndFight if referee.stage().fight.is_none() => Err(Refusal::NoFight),
        Change::EndFight => {
            referee.end_fight(Ending::Stalemate);
            Ok(())
        }
    }
    .map_err(Fault::Rules)
}

/// The condition or status of this creature that a name means.
fn ailment(creature: &Creature, name: &str) -> Result<Id, Fault> {
    let chinese = Voice { lang: rules::Lang::ZhTw };
    let conditions = creature.conditions().iter();
    let conditions =
        conditions.map(|it| rules::Text { en: it.to_string(), zh: Some(chinese.word("condition", it)) });
    let ailments: Vec<Name> =
        conditions.map(Into::into).chain(creature.lastings.iter().map(|it| it.name)).collect();
    let found = names::find(name, ailments.iter().map(|name| (name.id(), name.text())));
    found.map_err(|unmatched| Fault::Ailment { sufferer: creature.name, ailments, unmatched })
}
