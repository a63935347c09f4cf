use rules::Id;
use world::adventure::Path;
use world::{Event, Invention, Kind, Progress, Remark, Whereabouts};

use super::{Words, time};

/// An event may touch what the party has not yet seen. Of that it says nothing.
pub(crate) fn lines(words: Words, event: &Event) -> Vec<String> {
    let (now, lang) = (words.now, words.lang);
    match event {
        Event::Arrived { place, first, .. } => {
            let arrived = say!(words, "world.arrived", name = words.called(*place));
            [arrived].into_iter().chain(first.then(|| now.described(*place, lang))).collect()
        }
        Event::Remarked(Remark::Began) => {
            let opening = &now.adventure.opening;
            vec![opening.name.get(lang).to_owned(), opening.intro.get(lang).to_owned()]
        }
        Event::Remarked(Remark::Offered { paths }) => offered(words, paths),
        Event::Remarked(remark) => vec![remarked(words, remark)],
        event => belongings(words, event).or_else(|| plot(words, event)).into_iter().collect(),
    }
}

fn belongings(words: Words, event: &Event) -> Option<String> {
    Some(match *event {
        Event::Gained { coins, purse } => {
            say!(words, "world.gained", coins = words.coins(coins), purse = words.coins(purse))
        }
        Event::Paid { coins, purse } => {
            say!(words, "world.paid", coins = words.coins(coins), purse = words.coins(purse))
        }
        Event::Moved { thing, to } => {
            let key = match to {
                Whereabouts::Carried => "world.thing.carried",
                Whereabouts::At(_) => "world.thing.left",
                Whereabouts::Gone => "world.thing.gone",
            };
            say!(words, key, name = words.called(thing))
        }
        _ => return None,
    })
}

fn plot(words: Words, event: &Event) -> Option<String> {
    let (now, lang) = (words.now, words.lang);
    let name = |id: Id| words.called(id);
    let about = |key: &str, id: Id| say!(words, key, name = name(id), text = now.described(id, lang));
    Some(match *event {
        Event::Told { ref text } => text.get(lang).to_owned(),
        Event::Learnt { clue } => {
            say!(words, "world.learnt", text = now.adventure.clues[&clue].text.get(lang))
        }
        Event::Progressed { quest, progress } => task(words, &format!("world.quest.{progress}"), quest)?,
        Event::Regards { person, attitude } if now.knows(person) => {
            say!(words, "world.regards", name = name(person), attitude = words.term(attitude))
        }
        Event::Died { person } if now.knows(person) => about("world.died", person),
        Event::Murdered { person } => about("world.murdered", person),
        Event::Witnessed { person } => about("world.witnessed", person),
        Event::Obliged { person, owes: true } => about("world.obliged", person),
        Event::Robbed { person } => about("world.robbed", person),
        Event::Found { path: Path(thing, None) } if now.knows(thing) => about("world.found.thing", thing),
        Event::Found { path: Path(from, Some(to)) } if now.knows(from) && now.knows(to) => {
            say!(words, "world.found.way", from = name(from), to = name(to))
        }
        Event::Opened { way: Path(_, Some(to)), key: Some(key) } => {
            say!(words, "world.opened.key", key = name(key), to = name(to))
        }
        Event::Opened { way: Path(from, Some(to)), .. } if now.knows(from) && now.knows(to) => {
            say!(words, "world.opened.way", to = name(to))
        }
        Event::Faced { encounter: Some(encounter) } => about("world.faced", encounter),
        Event::Cleared { encounter, seen: true } => about("world.cleared", encounter),
        Event::Ended { ending } => {
            let ending = &now.adventure.endings[&ending];
            say!(words, "world.ended", name = ending.name.get(lang), text = ending.text.get(lang))
        }
        Event::Remembered { ref fact, pinned } => {
            say!(words, if pinned { "world.pinned" } else { "world.remembered" }, fact = fact)
        }
        Event::Invented { id, what: Invention { kind: Kind::Place { .. }, .. } } => {
            say!(words, "world.invented.place", name = name(id))
        }
        Event::Invented { id, what: Invention { kind: Kind::Person { .. }, .. } } => {
            about("world.invented.person", id)
        }
        _ => return None,
    })
}

fn task(words: Words, key: &str, quest: Id) -> Option<String> {
    let task = words.now.task(quest, words.lang)?;
    let text = if task.progress == Progress::Active { task.text } else { String::new() };
    Some(say!(words, key, name = task.name, text = text))
}

fn offered(words: Words, paths: &[Path]) -> Vec<String> {
    let (in_sight, actions): (Vec<Path>, Vec<Path>) = paths.iter().partition(|path| path.1.is_none());
    let names = words.list(in_sight.iter().map(|path| words.called(path.0)));
    let in_sight = (!names.is_empty()).then(|| say!(words, "world.in_sight", names = names));
    let possible = actions.chunk_by(|a, b| a.0 == b.0).map(|paths| {
        let actions = words.join("semicolon", paths.iter().map(|&path| action(words, path).to_owned()));
        say!(words, "world.possible", owner = words.called(paths[0].0), actions = actions)
    });
    in_sight.into_iter().chain(possible).collect()
}

fn action<'a>(words: Words<'a>, path: Path) -> &'a str {
    words.now.adventure.action(path).map_or("", |action| action.name.get(words.lang))
}

fn remarked(words: Words, remark: &Remark) -> String {
    let (now, lang) = (words.now, words.lang);
    let about = |key: &str, id: Id| say!(words, key, name = words.called(id));
    match *remark {
        Remark::Began | Remark::Offered { .. } => unreachable!("these take several lines"),
        Remark::Chose { action: path } => words.colon(&words.called(path.0), action(words, path)),
        Remark::Unscripted { target } => about("world.unscripted", target),
        Remark::Repeated => words.say("world.repeated"),
        Remark::TookBack { person } => about("world.took_back", person),
        Remark::Stepped { quest } => task(words, "world.quest.updated", quest).unwrap_or_default(),
        Remark::Stopped { to, ref barrier } => words.stopped(to, barrier),
        Remark::Slipped { guard } => about("world.slipped", guard),
        Remark::Noticed { guard } => about("world.noticed", guard),
        Remark::LockHolds => words.say("world.lock_holds"),
        Remark::NothingFound => words.say("world.nothing_found"),
        Remark::Unmoved { person } => about("world.unmoved", person),
        Remark::Steadfast { person } => about("world.steadfast", person),
        Remark::Together { passed, of } => say!(words, "world.together", passed = passed, of = of),
        Remark::Bloodshed => words.say("world.bloodshed"),
        Remark::WearsOff { condition, after } => {
            say!(
                words,
                "world.wears_off",
                condition = words.word("condition", condition),
                time = words.time(after)
            )
        }
        Remark::Read { person } => {
            say!(
                words,
                "world.read",
                name = words.called(person),
                attitude = words.term(now.attitude(person))
            )
        }
        Remark::Caught { person } => about("world.caught", person),
        Remark::TalkedDown => words.say("world.talked_down"),
        Remark::TalkFailed => words.say("world.talk_failed"),
        Remark::Sneaked => words.say("world.sneaked"),
        Remark::Spotted => words.say("world.spotted"),
        Remark::Retreated => words.say("world.retreated"),
        Remark::Interrupted => words.say("world.interrupted"),
        Remark::Fallen => words.say("world.fallen"),
        Remark::Later => say!(words, "world.now", time = time(now.time(), lang)),
        Remark::Improvised { passed } => words.say(if passed { "world.passed" } else { "world.failed" }),
        Remark::RuledDifficulty { difficulty, dc, ref about } => {
            let key = if about.is_some() { "world.ruled.difficulty_of" } else { "world.ruled.difficulty" };
            let about = about.as_ref().map_or("", |about| about.get(lang));
            say!(words, key, about = about, word = words.term(difficulty), dc = dc)
        }
        Remark::RuledEdge { edge } => say!(words, "world.ruled.edge", word = words.word("edge", edge)),
        Remark::RuledHazard { severity, ref what } => {
            say!(words, "world.ruled.hazard", word = words.term(severity), what = what)
        }
        Remark::RuledReward { size, ref reason } => {
            say!(
                words,
                "world.ruled.reward",
                word = words.say(&format!("world.size.{size}")),
                reason = reason
            )
        }
        Remark::RuledFight { xp, budget } => say!(words, "world.ruled.fight", xp = xp, budget = budget),
        Remark::Dealt { deal, with, goods, coins, purse } => {
            let key = if goods.is_some() { format!("world.dealt.{deal}") } else { "world.dealt.paid".into() };
            let goods = goods.map(|(id, count)| words.counted(&words.called(id), count.into()));
            let (name, coins, purse) = (words.called(with), words.coins(coins), words.coins(purse));
            say!(words, key, name = name, goods = goods.unwrap_or_default(), coins = coins, purse = purse)
        }
        Remark::NoRoom { person } => about("world.no_room", person),
        Remark::Departed { person } => about("world.departed", person),
        Remark::Passable { to } => say!(words, "world.passable", to = words.called(to)),
        Remark::Diced { quiet, .. } => words.say(if quiet { "world.quiet" } else { "fight.rolled" }),
        Remark::CarriedOver => words.say("world.carried_over"),
        Remark::Unplaced { ref what } => say!(words, "world.unplaced", what = what),
    }
}
