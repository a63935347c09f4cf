//! A scene set out as indented text.

use world::{Coins, Offer, Scene, Seen, Someone, Standoff, Way};

use crate::lines::world::Words;
use crate::text::clean;

pub(super) struct Page<'a> {
    words: Words<'a>,
    text: String,
}

impl<'a> Page<'a> {
    pub fn write(
        words: Words<'a>,
        scene: &Scene,
        time: &str,
        purse: Option<Coins>,
        quests: &[String],
    ) -> String {
        let mut page = Self { words, text: words.aside(&scene.place.name, time) };
        page.scene(scene);
        purse.iter().for_each(|&purse| page.field(0, "scene.purse", &words.coins(purse)));
        page.list("scene.quests", quests, |page, quest| page.line(1, quest));
        page.text
    }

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
        let wares = person.wares.iter().map(|(_, name, price)| words.aside(name, &words.coins(*price)));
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
    let terms = skills.into_iter().chain((!cost.is_zero()).then(|| words.coins(*cost)));
    words.aside(name, &if *done { words.say("scene.done") } else { words.list(terms) })
}
