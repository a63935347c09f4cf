//! The numbered choices.

use anyhow::Result;
use campaign::view::{Choice, Course, Leads};
use campaign::{Reading, Voice};
use rules::{Creature, names};
use serde_json::json;

use super::{Order, page, say};
use crate::output::{STRONG, paint};

/// Where any fight is allowed, these are offered, from the gentlest up.
const SPARRING: [(u32, &str); 6] =
    [(1, "giant-rat"), (1, "goblin-warrior"), (2, "wolf"), (3, "skeleton"), (1, "ghoul"), (1, "ogre")];
/// With more choices than this, those about one person or thing are folded into one.
const LONG: usize = 9;

#[derive(Clone)]
pub struct Entry {
    pub label: String,
    pub order: Order,
}

pub fn entries(reading: &Reading) -> Result<Vec<Entry>> {
    let (stage, lang) = (&reading.state().stage, reading.lang());
    let courses = reading.courses()?.into_iter().map(Entry::of_course);
    if stage.fight.is_some() {
        return Ok(courses.collect());
    }
    if !stage.party().any(Creature::is_standing) {
        let own = |word: &str| Entry { label: say(word, lang), order: Order::Own(vec![word.into()]) };
        let wait = Entry {
            label: say("wait", lang),
            order: Order::Call("rest".into(), json!({ "kind": "wait", "hours": 4 })),
        };
        let wait = stage.party().any(|hero| !hero.is_dead()).then_some(wait);
        return Ok(wait.into_iter().chain(["undo", "load", "newgame"].map(own)).collect());
    }
    let mut entries = promotions(reading);
    entries.extend(bouts(reading)?);
    let mut choices = reading.choices()?;
    // What can be said to a companion is always there, so it makes way for what is new.
    choices.sort_by_key(|choice| stage.party().any(|hero| choice.arguments["target"] == hero.id.as_str()));
    entries.extend(folded(choices));
    entries.extend(courses);
    Ok(entries)
}

pub fn show(entries: &[Entry]) -> Result<()> {
    (1..).zip(entries).try_for_each(|(number, Entry { label, order })| {
        let more = if matches!(order, Order::Menu(_)) { " …" } else { "" };
        page::set(&format!(" {} {label}{more}", paint(STRONG, format!("{number:>2}"))), anstyle::Style::new())
    })
}

/// The one entry, at any depth, whose label has all of these words.
pub fn search(entries: &[Entry], typed: &str) -> Option<Order> {
    let typed = names::fold(typed);
    let fits = |entry: &&Entry| {
        let label = names::fold(&entry.label);
        let has = |word: &str| {
            if word.is_ascii() { label.split('-').any(|it| it == word) } else { label.contains(word) }
        };
        typed.split('-').all(has)
    };
    match entries.iter().filter(fits).collect::<Vec<_>>()[..] {
        [only] => Some(only.order.clone()),
        [] => {
            let deeper = entries.iter().filter_map(|entry| match &entry.order {
                Order::Menu(entries) => Some(entries.clone()),
                _ => None,
            });
            let deeper: Vec<_> = deeper.flatten().collect();
            if deeper.is_empty() { None } else { search(&deeper, &typed) }
        }
        ref several => Some(Order::Menu(several.iter().copied().cloned().collect())),
    }
}

impl Entry {
    fn of_course(Course { label, leads }: Course) -> Self {
        let order = match leads {
            Leads::To(command) => Order::of(&command),
            Leads::Further(courses) => Order::Menu(courses.into_iter().map(Self::of_course).collect()),
        };
        Self { label, order }
    }
}

fn promotions(reading: &Reading) -> Vec<Entry> {
    let voice = Voice { lang: reading.lang() };
    let entry = |hero: &Creature| Entry {
        label: voice.colon(&voice.name(hero.name), &say("level_up", voice.lang)),
        order: Order::Call("level_up".into(), json!({ "who": hero.id })),
    };
    reading.state().stage.party().filter(|hero| campaign::hero::is_due(hero)).map(entry).collect()
}

fn bouts(reading: &Reading) -> Result<Vec<Entry>> {
    let (content, voice) = (reading.content()?, Voice { lang: reading.lang() });
    let bout = |&(count, id): &(u32, &str)| {
        let foes = voice.counted(&voice.name(content.compendium.monsters.get(id.into())?.name), count.into());
        let order = Order::Call("start_combat".into(), json!({ "monsters": [format!("{count} {id}")] }));
        Some(Entry { label: voice.colon(&say("fight", voice.lang), &foes), order })
    };
    Ok(SPARRING.iter().filter(|_| content.adventure.opening.budget == Some(false)).filter_map(bout).collect())
}

/// `Mara: ask about the cellar` and `Mara: buy a drink` become one choice, `Mara`, that leads to both.
fn folded(choices: Vec<Choice>) -> Vec<Entry> {
    let entry = |choice: &Choice, label: &str| Entry {
        label: label.trim().to_owned(),
        order: Order::Call(choice.tool.into(), choice.arguments.clone()),
    };
    let parts = |choice: &Choice| {
        let parts = choice
            .label
            .split_once([':', '：'])
            .filter(|_| choice.tool == "interact" && choices.len() > LONG);
        parts.map(|(owner, offer)| (owner.to_owned(), offer.to_owned()))
    };
    let owner = |choice: &Choice| parts(choice).map(|(owner, _)| owner);
    let group = |group: &[Choice]| match (group, owner(&group[0])) {
        ([_, _, ..], Some(label)) => {
            let offers = group.iter().filter_map(|choice| Some(entry(choice, &parts(choice)?.1)));
            Entry { label, order: Order::Menu(offers.collect()) }
        }
        _ => entry(&group[0], &group[0].label),
    };
    choices.chunk_by(|one, next| owner(one).is_some() && owner(one) == owner(next)).map(group).collect()
}
