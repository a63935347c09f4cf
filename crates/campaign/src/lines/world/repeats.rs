//! The events that need no line, because another has said as much.

use world::{Event as Change, Remark};

use crate::Event;

pub(crate) fn is_told(event: &Event, earlier: &[Event]) -> bool {
    match *event {
        Event::World(Change::Died { person }) => earlier.iter().any(
            |it| matches!(it, Event::Rules(rules::Event::FightEnded { slain, .. }) if slain.contains(&person)),
        ),
        Event::World(Change::Paid { .. } | Change::Gained { .. } | Change::Moved { .. })
        | Event::Rules(rules::Event::Carries { .. }) => is_part_of_deal(earlier),
        _ => false,
    }
}

/// A deal's one sentence covers the goods and coins that move straight after it.
fn is_part_of_deal(earlier: &[Event]) -> bool {
    let is_transfer = |event: &&Event| {
        matches!(
            event,
            Event::World(Change::Paid { .. } | Change::Gained { .. } | Change::Moved { .. })
                | Event::Rules(_)
        )
    };
    let cause = earlier.iter().rfind(|event| !is_transfer(event));
    matches!(cause, Some(Event::World(Change::Remarked(Remark::Dealt { .. }))))
}
