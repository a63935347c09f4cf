//! The lines that a player reads, rendered from events.

mod blows;
mod events;
#[allow(dead_code, reason = "no command asks the referee yet")]
mod refusals;
mod teller;
mod turn;
mod voice;

use rules::Lang;

use crate::{Content, Event, Roll, State};
#[allow(unused_imports, reason = "no command asks the referee yet")]
pub(crate) use refusals::refuse;
use teller::Teller;
pub use voice::Voice;

/// All that the wording of one entry may draw on.
pub(crate) struct Scene<'a> {
    pub before: &'a State,
    pub after: &'a State,
    pub content: &'a Content,
    pub rolls: &'a [Roll],
    pub lang: Lang,
}

pub(crate) fn render(scene: &Scene, events: &[Event]) -> Vec<String> {
    let mut teller = Teller::new(scene);
    for event in events {
        match event {
            Event::Language(_) => {
                teller.tell([scene.content.adventure.opening.intro.get(scene.lang).to_owned()]);
            }
            Event::Rules(event) => teller.follow(event),
        }
    }
    let mut lines = teller.finish();
    let new_turn = |event: &Event| matches!(event, Event::Rules(rules::Event::TurnBegan(_)));
    lines.extend(Voice { lang: scene.lang }.whose_turn(&scene.after.stage, events.iter().any(new_turn)));
    lines
}
