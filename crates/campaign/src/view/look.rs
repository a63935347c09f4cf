//! What is in sight, as data and as text.

use rules::{Id, Lang};
use rust_i18n::t;
use serde::Serialize;
use world::{Coins, Event as Change, Offer, Progress, Scene, Seen, Someone, Standoff, Time, Way};

use crate::lines::world::{Words, refuse};
use crate::{Campaign, Event, Outcome, Reading, Result, State, text::clean};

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
        if outcome.state.stage.fight.is_some()
            || !(fresh || happened(|it| matches!(it, Change::Arrived { .. })))
        {
            return Ok(None);
        }
        let content = self.read()?.content()?;
        let words = Words::new(&outcome.state, &content);
        let mut scene = words.now.scene(words.lang);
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
        for companion in scene.people.iter_mut().filter(|it| it.in_party) {
            (companion.seen.text, companion.manner, companion.wants) = Default::default();
        }
        if !fresh {
            scene.exits.iter_mut().for_each(|way| way.text.clear());
            scene.people.iter_mut().for_each(|it| (it.manner, it.wants, it.wares) = Default::default());
        }
        Ok(Some(Look::new(words, scene, None, Vec::new())))
    }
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
        let mut page = Page { words, text: words.aside(&scene.place.name, &time) };
        page.scene(&scene);
        purse.iter().for_each(|&purse| page.field(0, "scene.purse", &coins(purse, words.lang)));
        page.list("scene.quests", &quests, |page, quest| page.line(1, quest));
        Self { scene, time, purse, quests, text: page.text }
    }

    pub fn text(&self) -> &str {
        &self.text
    }
}

struct Page<'a> {
    words: Words<'a>,
    text: String,
}

impl Page<'_> {
    fn scene(&mut self, scene: &Scene) {
        [&scene.place.text].into_iter().chain(&scene.notes).for_each(|text| self.line(0, text));
        self.offers(1, &scene.place.actions);
        self.list("scene.facing", scene.encounter.as_slice(), Self::standoff);
        self.list("scene.people", &scene.people, Self::person);
        self.list("scene.things", &scene.things, Self::thing);
        self.list("scene.exits", &scene.exits, Self::way);
        self.list("scene.carried", &scene.carried, Self::thing);
    }

    fn standoff(&mut self, Standoff { seen, foes, talk, sneak }: &Standoff) {
        let words = self.words;
        self.entry(seen, "");
        self.field(
            2,
            "scene.foes",
            &words.list(foes.iter().map(|(_, name, count)| words.counted(name, (*count).into()))),
        );
        let talk =
            (!talk.is_empty()).then(|| words.aside(&words.say("scene.choice.talk"), &words.skills(talk)));
        let sneak = sneak.then(|| words.say("scene.choice.sneak"));
        for way in [words.say("scene.choice.fight")].into_iter().chain(talk).chain(sneak) {
            self.line(2, &format!("· {way}"));
        }
        self.offers(2, &seen.actions);
    }

    fn person(&mut self, person: &Someone) {
        let words = self.words;
        let standing =
            if person.in_party { words.say("scene.in_party") } else { words.term(person.attitude) };
        self.entry(&person.seen, &standing);
        self.field(2, "scene.manner", &person.manner);
        self.field(2, "scene.wants", &person.wants);
        let wares = person.wares.iter().map(|(_, name, price)| words.aside(name, &coins(*price, words.lang)));
        self.field(2, "scene.sells", &words.list(wares));
        self.offers(2, &person.seen.actions);
    }

    fn thing(&mut self, thing: &Seen) {
        let takeable = if thing.takeable > 0 { self.words.say("scene.takeable") } else { String::new() };
        self.entry(
            &Seen { name: self.words.counted(&thing.name, thing.takeable.max(1).into()), ..thing.clone() },
            &takeable,
        );
        self.offers(2, &thing.actions);
    }

    fn way(&mut self, Way { name, text, barrier, .. }: &Way) {
        let why = barrier.as_ref().map(|barrier| self.words.barrier(barrier)).unwrap_or_default();
        self.line(1, &self.words.aside(&self.words.colon(name, text), &why));
    }

    fn entry(&mut self, seen: &Seen, aside: &str) {
        self.line(1, &self.words.colon(&self.words.aside(&seen.name, aside), &seen.text));
    }

    fn offers(&mut self, depth: usize, offers: &[Offer]) {
        offers.iter().for_each(|it| self.line(depth, &format!("· {}", offer(self.words, it))));
    }

    fn list<T>(&mut self, heading: &str, items: &[T], write: impl Fn(&mut Self, &T)) {
        if !items.is_empty() {
            self.line(0, &self.words.say(heading));
            items.iter().for_each(|item| write(self, item));
        }
    }

    fn field(&mut self, depth: usize, key: &str, text: &str) {
        if !text.is_empty() {
            self.line(depth, &self.words.colon(&self.words.say(key), text));
        }
    }

    fn line(&mut self, depth: usize, line: &str) {
        if !line.is_empty() {
            self.text += &format!("\n{}{}", "  ".repeat(depth), self.words.spaced(clean(line)));
        }
    }
}

pub(super) fn offer(words: Words, Offer { name, skills, cost, done, .. }: &Offer) -> String {
    let skills = (!skills.is_empty()).then(|| words.skills(skills));
    let terms = skills.into_iter().chain((!cost.is_zero()).then(|| coins(*cost, words.lang)));
    words.aside(name, &if *done { words.say("scene.done") } else { words.list(terms) })
}

pub fn coins(coins: Coins, lang: Lang) -> String {
    let piece =
        |(count, coin)| t!(format!("world.coin.{coin}"), locale = lang.code(), count = count).into_owned();
    coins.pieces().map(piece).collect::<Vec<_>>().join(" ")
}

pub(crate) fn time(time: Time, lang: Lang) -> String {
    let clock = format!("{:02}:{:02}", time.minute / 60, time.minute % 60);
    let plain = t!("world.time", locale = lang.code(), day = time.day, clock = clock);
    if time.is_night() { t!("world.night", locale = lang.code(), time = plain) } else { plain }.into_owned()
}

/// Where and when the party is. It needs no adventure, so a status line can afford it.
pub fn whereabouts(State { settings, stage, world, .. }: &State) -> String {
    let (place, time) = (world.place_name.get(settings.lang), time(Time::of(stage, world), settings.lang));
    t!("world.whereabouts", locale = settings.lang.code(), place = place, time = time).into_owned()
}
