//! The statuses and names that the rules themselves bring, rather than any monster or spell.

use std::sync::{Arc, LazyLock};

use enumset::EnumSet;

use crate::{Condition, Edge, Effect, Escape, If, Knack, Modifier, Moment, Name, Stat, Status, Text, Trait};

pub(super) struct Own {
    /// One for each condition, for `inflict`.
    pub conditions: Vec<Arc<Status>>,
    pub hidden: Arc<Status>,
    pub routed: Arc<Status>,
    /// It ends as a stable creature wakes.
    pub coming_round: Arc<Status>,
    pub summoned: Arc<Status>,
    /// What is left of a creature that splits.
    pub halved: Arc<Status>,
    /// It lasts as long as the concentration on an extended spell.
    pub steadied: Arc<Status>,
    pub lesser_roll: Name,
    pub softening: Name,
    pub falling: Name,
    pub improvising: Name,
}

pub(super) static OWN: LazyLock<Own> = LazyLock::new(|| {
    let name = |en: &str, zh: &str| Name::from(Text { en: en.into(), zh: Some(zh.into()) });
    let named = |en, zh| Status { name: Some(name(en, zh)), ..Status::default() };
    let bare = |condition: Condition| {
        let escape = (condition == Condition::Grappled).then(Escape::default);
        Arc::new(Status { conditions: condition.into(), stacks: true, escape, ..Status::default() })
    };
    let test = "self down".parse().expect("the vocabulary has this test");
    let wake = Effect::If(Box::new(If { test, then: vec![Effect::Heal(1.into())], otherwise: Vec::new() }));
    let (conditions, ends_on) =
        (Condition::Invisible.into(), Moment::Attacks | Moment::Casts | Moment::FightEnd);
    let grants = Trait { knacks: Knack::Flees.into(), ..Trait::default() };
    let steady = Modifier {
        to: Stat::Save.into(),
        edge: Some(Edge::Advantage),
        when: "concentration".parse().expect("the vocabulary has this test"),
        ..Default::default()
    };
    let steady = Trait { modifiers: vec![steady], ..Trait::default() };
    Own {
        steadied: Arc::new(Status { grants: steady, quiet: true, ..named("Steady Mind", "心神穩固") }),
        conditions: EnumSet::all().iter().map(bare).collect(),
        hidden: Arc::new(Status { conditions, ends_on, ..named("Hidden", "躲藏") }),
        routed: Arc::new(Status { grants, ..named("Routed", "潰逃") }),
        coming_round: Arc::new(Status {
            quiet: true,
            then: vec![wake],
            ends_on: Moment::Healed.into(),
            ..named("Hours to Wake", "甦醒所需時數")
        }),
        halved: Arc::new(Status { grows: -1, stacks: true, quiet: true, ..named("Halved", "分裂") }),
        summoned: Arc::new(Status { quiet: true, ..Status::default() }),
        lesser_roll: name("Lower Roll, Set Aside", "捨棄的較低擲骰"),
        softening: name("Damage Reduction", "傷害減免"),
        falling: name("Falling", "墜落"),
        improvising: name("Action", "動作"),
    }
});
