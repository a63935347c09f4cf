//! The lines that a player reads, rendered from events.

use rules::Lang;

use crate::{Content, Event, Roll, State};

/// All that the wording of one entry may draw on.
#[expect(dead_code, reason = "the events of fights and of the world read the rest")]
pub(crate) struct Scene<'a> {
    pub before: &'a State,
    pub after: &'a State,
    pub content: &'a Content,
    pub rolls: &'a [Roll],
    pub lang: Lang,
}

pub(crate) fn render(scene: &Scene, events: &[Event]) -> Vec<String> {
    let line = |event: &Event| match event {
        Event::Language(_) => Some(crate::text::clean(scene.content.adventure.opening.intro.get(scene.lang))),
        Event::Rules(_) => None,
    };
    events.iter().filter_map(line).collect()
}
