//! What the party knows: its journal, its map, and the recap of both.

use rules::Creature;
use world::{Acquaintance, Charted, Journal, Progress, Task, clip};

use crate::lines::world::{Words, whereabouts};
use crate::{Reading, Result, text::clean};

/// With its headings, a recap stays under 4,000 characters.
const ROOM: usize = 3300;
const LONGEST_ITEM: usize = 400;

impl Reading<'_> {
    pub fn journal(&self) -> Result<Journal> {
        Ok(self.state().situation(&*self.content()?).journal(self.lang()))
    }

    pub fn map(&self) -> Result<Vec<Charted>> {
        Ok(self.state().situation(&*self.content()?).map(self.lang()))
    }

    /// Where things stand, for a DM who remembers nothing.
    pub fn recap(&self) -> Result<String> {
        let (content, lang) = (self.content()?, self.lang());
        let words = Words::new(self.state(), &content);
        let title = clip(content.adventure.opening.name.get(lang), 80);
        let mut lines = vec![words.colon(&title, &clip(&whereabouts(self.state()), 120))];
        lines.extend(self.state().stage.fight.is_some().then(|| words.say("scene.fight")));
        let mut sections = sections(words);
        share(&mut sections);
        lines.extend(sections.iter().filter(|section| !section.items.is_empty()).map(|it| it.line(words)));
        Ok(lines.iter().map(|line| clean(line)).collect::<Vec<_>>().join("\n"))
    }
}

struct Section {
    heading: &'static str,
    /// Its claim on the room, against the others'.
    weight: usize,
    /// Oldest first.
    items: Vec<String>,
    /// How many of the newest items are shown, and their length.
    shown: usize,
    length: usize,
}

fn mourned(words: Words, person: &Acquaintance) -> String {
    words.aside(&person.name, &if person.murdered { words.say("world.word.murdered") } else { String::new() })
}

fn sections(words: Words) -> Vec<Section> {
    let (now, lang) = (words.now, words.lang);
    let (Journal { quests, clues, people, pinned, recent, ending }, scene) =
        (now.journal(lang), now.scene(lang));
    let (active, over): (Vec<_>, Vec<_>) = quests.iter().partition(|task| task.progress == Progress::Active);
    let (dead, living): (Vec<_>, Vec<_>) = people.iter().partition(|person| person.dead);
    let section = |heading, weight, items: Vec<String>| {
        let items = items.iter().map(|item| clip(item, LONGEST_ITEM)).collect();
        Section { heading, weight, items, shown: 0, length: 0 }
    };
    vec![
        section("scene.premise", 1, vec![now.adventure.opening.intro.get(lang).to_owned()]),
        section("scene.ending", 1, ending.into_iter().collect()),
        section("scene.party", 4, party(words)),
        section("scene.purse", 1, vec![words.coins(now.world.coins)]),
        section("scene.carried", 1, scene.carried.into_iter().map(|thing| thing.name).collect()),
        section("scene.place", 1, vec![scene.place.text]),
        section("scene.facing", 1, scene.encounter.into_iter().map(|it| it.seen.name).collect()),
        section("scene.quests", 4, active.iter().map(|task| words.colon(&task.name, &task.text)).collect()),
        section("scene.finished", 1, over.iter().map(|task| titled(words, task)).collect()),
        section("scene.pinned", 8, pinned),
        section("scene.met", 3, living.iter().map(|person| introduced(words, person)).collect()),
        section("scene.dead", 2, dead.iter().map(|person| mourned(words, person)).collect()),
        section("scene.clues", 3, clues),
        section("scene.recent", 2, recent),
    ]
}

fn party(words: Words) -> Vec<String> {
    let hero = |hero: &Creature| {
        let build = hero.build()?;
        let (name, class) =
            (words.name(hero.name), words.name(words.now.compendium.classes.get(build.class)?.name));
        let (level, hp, max) = (build.level, hero.hp, hero.max_hp);
        let line = say!(words, "scene.hero", name = name, level = level, class = class, hp = hp, max = max);
        Some(if hero.is_dead() { words.aside(&line, &words.say("scene.deceased")) } else { line })
    };
    words.now.stage.party().filter_map(hero).collect()
}

/// Hands out the room an item at a time, to the section that has had least for its weight.
fn share(sections: &mut [Section]) {
    let mut room = ROOM;
    loop {
        let fitting = sections.iter_mut().filter_map(|section| {
            let next = section.items.iter().rev().nth(section.shown)?.chars().count() + " | ".len();
            (next <= room).then_some((section, next))
        });
        let Some((section, next)) = fitting.min_by_key(|(it, next)| (it.length + next / 4) / it.weight)
        else {
            return;
        };
        (section.shown, section.length, room) = (section.shown + 1, section.length + next, room - next);
    }
}

impl Section {
    fn line(&self, words: Words) -> String {
        let count = self.items.len() - self.shown;
        let mut items = self.items[count..].to_vec();
        items.extend((count > 0).then(|| say!(words, "scene.more", count = count)));
        words.colon(&words.say(self.heading), &items.join(" | "))
    }
}

fn titled(words: Words, task: &Task) -> String {
    words.aside(&task.name, &words.say(&format!("scene.progress.{}", task.progress)))
}

fn introduced(words: Words, person: &Acquaintance) -> String {
    let standing = match person {
        Acquaintance { dead: true, .. } => words.say("scene.deceased"),
        Acquaintance { in_party: true, .. } => words.say("scene.in_party"),
        Acquaintance { attitude, .. } => words.term(attitude),
    };
    words.aside(&person.name, &standing)
}

/// The people and the quests as they now stand, one a line. The ledger has only how they were.
pub(super) fn known(words: Words) -> Vec<String> {
    let journal = words.now.journal(words.lang);
    let people = journal.people.iter().map(|person| words.colon(&introduced(words, person), &person.text));
    let quests = journal.quests.iter().map(|task| words.colon(&titled(words, task), &task.text));
    people.chain(quests).rev().map(|line| clean(&line)).collect()
}
