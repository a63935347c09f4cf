//! The lines that a player reads, rendered from events.

mod blows;
mod events;
mod heroes;
mod refusals;
mod state;
mod statuses;
mod teller;
mod turn;
mod voice;
pub(crate) mod world;

use rules::Lang;

use crate::{Content, Event, Roll, State};
pub(crate) use refusals::{refuse, unprepared};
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
    let mut rest = events.iter().enumerate().peekable();
    while let Some((place, event)) = rest.next() {
        if let Event::Rules(rules::Event::StatusEnded { who, number, name, .. }) = event
            && let Some((_, Event::Rules(rules::Event::StatusBegan { who: bearer, lasting }))) = rest.peek()
            && (who, name) == (bearer, &lasting.name)
        {
            teller.renewed(*who, *number, lasting);
            rest.next();
            continue;
        }
        match event {
            _ if world::is_told(event, &events[..place]) => {}
            Event::Language(_) => {}
            Event::World(event) => {
                teller.tell(world::lines(world::Words::new(scene.after, scene.content), event));
                if let ::world::Event::Remarked(::world::Remark::Diced { roll, .. }) = event {
                    teller.show(*roll, "");
                }
            }
            // What a hero starts with is on the sheet, and no news.
            Event::Rules(rules::Event::Carries { .. } | rules::Event::Equipped { .. })
                if scene.before.stage.creatures.is_empty() => {}
            Event::Rules(event) => teller.follow(event),
            Event::PassedOver { step } => {
                teller.tell([say!(scene, "fight.passed_over", step = step.get(scene.lang))])
            }
            Event::Aimed { power, at } => {
                let at = teller.voice.all(at.iter().map(|name| name.get(scene.lang).to_owned()));
                teller.tell([say!(scene, "fight.aimed", power = power.get(scene.lang), at = at)]);
            }
            Event::Cornered(who) => teller.does(*who, say!(scene, "does.stay")),
            Event::Forestalled { who, step } => {
                let who = scene.before.stage.creature(*who).map_or("", |hero| hero.name.get(scene.lang));
                teller.tell([say!(scene, "fight.forestalled", step = step.get(scene.lang), who = who)])
            }
            Event::FirstBlow => {}
            Event::Adjusted => teller.tell([say!(scene, "fight.adjusted")]),
        }
    }
    teller.tell_of_levels();
    let mut lines = teller.finish();
    let new_turn = |event: &Event| matches!(event, Event::Rules(rules::Event::TurnBegan(_)));
    lines.extend(Voice { lang: scene.lang }.whose_turn(&scene.after.stage, events.iter().any(new_turn)));
    lines
}
