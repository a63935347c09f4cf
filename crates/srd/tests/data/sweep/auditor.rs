//! Watches the referee from outside: it reads only events and rolls, and keeps a stage of its own.

use std::collections::BTreeSet;

use dice::{Expression, Rolled, Scripted, Seeded};
use rules::{Compendium, Event, Gait, Life, Referee, Refusal, Stage};
use serde_json::Value;

pub struct Auditor<'c> {
    pub stage: Stage,
    pub events: Vec<Event>,
    compendium: &'c Compendium,
    dice: Seeded,
    about: String,
}

fn reloaded<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

impl<'c> Auditor<'c> {
    pub fn new(compendium: &'c Compendium, seed: u64, about: String) -> Self {
        let dice = Seeded::stream([7; 32], seed);
        Self {
            stage: Stage::default(),
            events: Vec::new(),
            compendium,
            dice,
            about: format!("{about}, seed {seed}"),
        }
    }

    /// One call, on a stage that has been through JSON.
    pub fn call(&mut self, act: impl FnOnce(&mut Referee) -> Result<(), Refusal>) -> Result<(), Refusal> {
        let mut decided = reloaded(&self.stage);
        let mut referee = Referee::new(&mut decided, self.compendium, &mut self.dice);
        act(&mut referee)?;
        let (events, rolls) = (reloaded(&referee.events), referee.rolls);
        self.check_rolls(&events, &rolls);
        for event in &events {
            self.check_before(event);
            self.stage.apply(event);
            self.stage.ready(self.compendium);
            self.check_after(event);
        }
        assert_eq!(self.stage, decided, "{}: the events do not add up to the stage", self.about);
        self.check_at_rest();
        self.events.extend(events);
        Ok(())
    }

    pub fn run(&mut self, act: impl FnOnce(&mut Referee)) {
        let done = self.call(|referee| {
            act(referee);
            Ok(())
        });
        done.unwrap();
    }

    fn check_rolls(&self, events: &[Event], rolls: &[Rolled]) {
        let mut shown = BTreeSet::new();
        gather_rolls(&serde_json::to_value(events).unwrap(), &mut shown);
        assert_eq!(shown, (0..rolls.len() as u64).collect(), "{}: a roll belongs to no event", self.about);
        for roll in rolls {
            let mut faces = Scripted::new(roll.faces.iter().map(|&(_, face)| face));
            let again = Expression::parse(&roll.dice).unwrap().roll(&mut faces);
            assert_eq!((again.total, &again.faces), (roll.total, &roll.faces), "{}: {roll}", self.about);
        }
    }

    fn check_before(&self, event: &Event) {
        let (stage, about) = (&self.stage, &self.about);
        let creature = |id| stage.creature(id).unwrap_or_else(|| panic!("{about}: nobody for {event:?}"));
        match event {
            &Event::Moved { who, feet, gait: Gait::Walked | Gait::Flew, .. } => {
                assert!(feet <= stage.movement_left(creature(who)), "{about}: too far in {event:?}");
            }
            Event::Attacked(strike) => assert!(creature(strike.who).out.is_none(), "{about}: {event:?}"),
            &Event::Used { who, reaction: true, .. } => {
                assert!(creature(who).has_reaction(), "{about}: {event:?}")
            }
            Event::Damaged(wound) => {
                let (before, parts) = (creature(wound.who), wound.harms.iter().map(|harm| harm.amount));
                let left = (before.hp + before.temp_hp - wound.total).max(0);
                assert_eq!(
                    (parts.sum::<i32>(), wound.hp + wound.temp_hp),
                    (wound.total, left),
                    "{about}: {event:?}"
                );
            }
            &Event::Healed { who, amount, hp, .. } => {
                assert_eq!(creature(who).hp + amount, hp, "{about}: {event:?}")
            }
            _ => {}
        }
    }

    fn check_after(&self, event: &Event) {
        for creature in &self.stage.creatures {
            let about = format_args!("{}: {} after {event:?}", self.about, creature.id);
            assert!((0..=creature.max_hp.max(0)).contains(&creature.hp) && creature.temp_hp >= 0, "{about}");
            assert!(creature.budget.actions <= 1 + creature.budget.extra_actions, "{about}");
            if matches!(event, Event::Spent { .. }) && creature.form().is_none() {
                assert!(creature.spent.iter().all(|spent| creature.points_left(spent.pool) >= 0), "{about}");
            }
        }
    }

    fn check_at_rest(&self) {
        let (stage, about) = (&self.stage, &self.about);
        for (place, one) in stage.creatures.iter().enumerate() {
            assert_eq!(
                one.hp > 0,
                one.life == Life::Up,
                "{about}: {} is {:?} at {}",
                one.id,
                one.life,
                one.hp
            );
            let Some(fight) = stage.fight.as_ref().filter(|_| one.is_present()) else { continue };
            assert!(fight.field.tile(one.at).is_passable(), "{about}: {} is in a wall", one.id);
            for other in stage.creatures[..place].iter().filter(|other| other.is_present()) {
                assert!(one.space().steps_to(other.space()) > 0, "{about}: {} is on {}", one.id, other.id);
            }
        }
    }
}

fn gather_rolls(value: &Value, found: &mut BTreeSet<u64>) {
    match value {
        Value::Array(items) => items.iter().for_each(|item| gather_rolls(item, found)),
        Value::Object(fields) => {
            found.extend(fields.get("roll").and_then(Value::as_u64));
            found.extend(
                fields.get("rolls").and_then(Value::as_array).into_iter().flatten().filter_map(Value::as_u64),
            );
            fields.values().for_each(|field| gather_rolls(field, found));
        }
        _ => {}
    }
}
