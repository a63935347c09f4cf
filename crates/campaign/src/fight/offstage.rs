//! Deeds that the rules have no numbers for: aimed at someone who is in no fight, or done with a plain item.

use rules::names::{self, Unmatched};
use rules::{Aim, Condition, Deed, Effect, Event as Rules, Id, Power, Referee, Refusal, Text};
use world::Situation;

use super::{Cast, Command, Ones, Reader, Step, Turn, Use};
use crate::hero::carried_item;
use crate::{Error, Event, Voice};

/// Scenery goes by the caller's own words, up to so many characters.
const LONGEST_NAME: usize = 80;

/// A target that is not on the stage.
pub(super) struct Mark {
    name: Text,
    kind: Kind,
    /// What the stage said of the name.
    unknown: Refusal,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Person,
    Thing,
    Scenery,
}

/// Outside a fight, a command without its targets that are not on the stage, and those targets.
pub(super) fn part(command: &Command, now: Situation) -> (Command, Vec<Mark>) {
    let (mut command, mut marks) = (command.clone(), Vec::new());
    if let Command::Cast(Cast { targets, .. }) | Command::Use(Use { targets, .. }) = &mut command
        && now.stage.fight.is_none()
    {
        let reader = Reader { stage: now.stage, compendium: now.compendium };
        targets.retain(|name| !name.trim().is_empty());
        targets.retain(|name| match reader.creature(name) {
            Err(unknown @ Refusal::NoSuchCreature(Unmatched::Unknown { .. })) => {
                let (name, kind) = match (now.bystanders(name).pop(), now.thing_at_hand(name)) {
                    (Some((person, _)), _) => (person, Kind::Person),
                    (None, Some(thing)) => (now.name(thing), Kind::Thing),
                    (None, None) => {
                        let words: String = name.chars().take(LONGEST_NAME).collect();
                        (crate::text::clean(&words).as_str().into(), Kind::Scenery)
                    }
                };
                marks.push(Mark { name, kind, unknown });
                false
            }
            _ => true,
        });
    }
    (command, marks)
}

/// Harm to a person takes a fight. Help for an unknown name, or harm for a foe who is gone, is more likely a slip
/// than meant for the scenery.
pub(super) fn objection(marks: &[Mark], power: &Power, now: Situation, voice: Voice) -> Option<Error> {
    let first = |kind: Kind| marks.iter().find(|mark| mark.kind == kind);
    if let Some(Mark { name, .. }) = first(Kind::Person).filter(|_| does_harm(power)) {
        let (power, name) = (power.name.get(voice.lang), name.get(voice.lang));
        return Some(voice.refuse(say!(voice, "refusal.fight_first", power = power, name = name)));
    }
    let is_a_slip = |mark: &&Mark| is_a_gift(power) || does_harm(power) && is_a_monster(&mark.name.en, now);
    let slip = marks.iter().filter(|mark| mark.kind == Kind::Scenery).find(is_a_slip)?;
    Some(crate::lines::refuse(&slip.unknown, now.stage, voice.lang))
}

/// Whether a name, less its number, is the whole name of a kind of monster.
fn is_a_monster(name: &str, now: Situation) -> bool {
    let kind = names::fold(name.trim_end_matches(char::is_numeric));
    now.compendium.monsters.names().any(|(_, text)| text.spellings().any(|it| names::fold(it) == kind))
}

pub(super) fn does_harm(power: &Power) -> bool {
    let mut harms = !(Effect::conditions(&power.effects) - Condition::Charmed).is_empty();
    Effect::walk(&power.effects, &mut |effect| {
        harms |= matches!(effect, Effect::Attack(_) | Effect::Damage(_) | Effect::Drop | Effect::Die);
        harms |= matches!(effect, Effect::Zone(zone) if !zone.powers.is_empty());
    });
    harms && power.aim == Aim::Foe && !power.is_personal()
}

/// Whether, with no target, it would do its user the good that was meant for another. Light on a stone serves
/// its caster as well as any.
fn is_a_gift(power: &Power) -> bool {
    let is_a_trick = power.level == Some(0) && power.narrated.is_some();
    power.aim != Aim::Foe && !power.is_personal() && !power.effects.is_empty() && !is_a_trick
}

/// The refusal for `use` of something that is at hand, but has no rule.
pub(super) fn plain_item(command: &Command, now: Situation, voice: Voice) -> Option<Error> {
    let Command::Use(Use { name, .. }) = command else { return None };
    let items = &now.compendium.items;
    let gear = now.stage.party().flat_map(|hero| &hero.gear);
    let words = match carried_item(name, gear, now.compendium).ok().and_then(|id| items.get(id)) {
        Some(item) if !item.powers.is_empty() || !item.casting.is_empty() || item.weapon.is_some() => {
            return None;
        }
        Some(item) => {
            let note = item.narrated.as_ref().map_or("", |text| text.get(voice.lang));
            say!(voice, "refusal.plain_item", name = voice.aside(item.name.get(voice.lang), note))
        }
        None => say!(voice, "refusal.plain_thing", name = now.called(now.thing_at_hand(name)?, voice.lang)),
    };
    Some(voice.refuse(words))
}

impl Turn<'_> {
    /// A deed that is aimed, in whole or in part, at these marks.
    pub(super) fn take_at(&mut self, deed: &Deed, power: &Power, marks: Vec<Mark>) -> Result<(), Refusal> {
        if deed.targets.is_empty() && is_a_gift(power) {
            self.pay_for(deed, power.id())?;
        } else {
            self.take(&Step::Perform(deed.clone()), None)?;
        }
        let events = &mut self.decision.events;
        events.retain(|event| !matches!(event, Event::Rules(Rules::Narrated { text: None, .. })));
        events
            .push(Event::Aimed { power: power.name, at: marks.into_iter().map(|mark| mark.name).collect() });
        Ok(())
    }

    /// What a deed costs in time, slots, items and concentration, without its effects.
    fn pay_for(&mut self, deed: &Deed, power: Id) -> Result<(), Refusal> {
        let (mut stage, mut ones) = (self.stage.clone(), Ones);
        let mut trial = Referee::new(&mut stage, self.reader.compendium, &mut ones);
        trial.perform(deed)?;
        let events = std::mem::take(&mut trial.events);
        let begun =
            events.iter().position(|it| matches!(it, Rules::Used { power: used, .. } if used.id() == power));
        let focused = events.iter().position(|it| matches!(it, Rules::Concentrates { .. }));
        for (place, mut event) in events.into_iter().enumerate() {
            match &mut event {
                &mut Rules::TimePassed(time) => self.referee(None, |referee| {
                    referee.pass_time(time);
                    Ok(())
                })?,
                Rules::Used { targets, .. } => {
                    targets.clear();
                    self.record(event);
                }
                Rules::Spent { .. } | Rules::Narrated { .. } | Rules::Carries { change: ..0, .. } => {
                    self.record(event)
                }
                _ if begun < Some(place) && Some(place) <= focused => self.record(event),
                _ => {}
            }
        }
        Ok(())
    }
}
