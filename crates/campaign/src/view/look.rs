//! What is in sight, as data and as text.

use rules::Id;
use serde::Serialize;
use world::{Coins, Event as Change, Progress, Scene, Seen};

use super::page::Page;
use crate::lines::world::{Words, refuse, time};
use crate::{Campaign, Event, Outcome, Reading, Result};

#[derive(Debug, Serialize)]
pub struct Look {
    #[serde(flatten)]
    pub scene: Scene,
    pub time: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub purse: Option<Coins>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub quests: Vec<String>,
    #[serde(skip)]
    text: String,
}

impl Reading<'_> {
    /// The whole scene, or the part of it that a name means.
    pub fn look(&self, target: Option<&str>) -> Result<Look> {
        let (content, lang) = (self.content()?, self.lang());
        let words = Words::new(self.state(), &content);
        let (now, scene) = (words.now, words.now.scene(lang));
        let target = target.map(|name| now.in_sight(name).map_err(|refusal| refuse(words, &refusal)));
        if let Some(target) = target.transpose()?.filter(|&target| target != scene.place.id) {
            return Ok(Look::new(words, only(scene, target), None, Vec::new()));
        }
        let active = now.journal(lang).quests.into_iter().filter(|task| task.progress == Progress::Active);
        let quests = active.map(|task| words.colon(&task.name, &task.text)).collect();
        Ok(Look::new(words, scene, Some(now.world.coins), quests))
    }
}

impl Campaign {
    /// The new scene that an action led to, without what its lines or an earlier visit have told.
    pub fn scene_after(&self, outcome: &Outcome) -> Result<Option<Look>> {
        let happened = |wanted: fn(&Change) -> bool| {
            outcome.events.iter().any(|event| matches!(event, Event::World(change) if wanted(change)))
        };
        let strangers = happened(|change| matches!(change, Change::Met { .. }))
            && !happened(|change| matches!(change, Change::Invented { .. }));
        let fresh = strangers
            || happened(|it| matches!(it, Change::Arrived { first: true, .. } | Change::Faced { .. }));
        let arrived = happened(|it| matches!(it, Change::Arrived { .. }));
        let ended = happened(|it| matches!(it, Change::Ended { .. }));
        if outcome.state.stage.fight.is_some() || ended || !(fresh || arrived) {
            return Ok(None);
        }
        let content = self.read()?.content()?;
        let words = Words::new(&outcome.state, &content);
        Ok(Some(Look::new(words, untold(words.now.scene(words.lang), fresh), None, Vec::new())))
    }
}

/// A scene without what is done, and what the lines have told. Unless it is `fresh`, it has no descriptions.
fn untold(mut scene: Scene, fresh: bool) -> Scene {
    for thing in &mut scene.carried {
        thing.text.clear();
        thing.actions.retain(|offer| !offer.done);
    }
    scene.carried.retain(|thing| !thing.actions.is_empty());
    scene.place.text.clear();
    scene.encounter.iter_mut().for_each(|standoff| standoff.seen.text.clear());
    for seen in
        scene.people.iter_mut().map(|it| &mut it.seen).chain(&mut scene.things).chain([&mut scene.place])
    {
        seen.actions.retain(|offer| !offer.done);
        seen.text.truncate(if fresh { seen.text.len() } else { 0 });
    }
    scene.people.retain(|it| !it.in_party || !it.seen.actions.is_empty());
    for companion in scene.people.iter_mut().filter(|it| it.in_party) {
        (companion.seen.text, companion.manner, companion.wants) = Default::default();
    }
    if !fresh {
        scene.exits.iter_mut().for_each(|way| way.text.clear());
        scene.people.iter_mut().for_each(|it| (it.manner, it.wants, it.wares) = Default::default());
    }
    scene
}

fn only(mut scene: Scene, target: Id) -> Scene {
    scene.place = Seen { id: scene.place.id, name: scene.place.name, ..Seen::default() };
    scene.notes.clear();
    scene.exits.retain(|way| way.id == target);
    scene.people.retain(|person| person.seen.id == target);
    scene.things.retain(|thing| thing.id == target);
    scene.carried.retain(|thing| thing.id == target);
    scene
}

impl Look {
    fn new(words: Words, scene: Scene, purse: Option<Coins>, quests: Vec<String>) -> Self {
        let time = time(words.now.time(), words.lang);
        let text = Page::write(words, &scene, &time, purse, &quests);
        Self { scene, time, purse, quests, text }
    }

    pub fn text(&self) -> &str {
        &self.text
    }
}
