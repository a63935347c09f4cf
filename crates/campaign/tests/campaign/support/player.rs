//! A player who does a bit of everything.

use campaign::{Campaign, Command, ErrorKind, State};
use rules::{Id, Lang};
use serde_json::json;

use super::{Luck, attack, command, load, roll, save, start_combat};

/// A command that is usually, but not always, allowed.
pub fn choose(state: &State, luck: &mut Luck) -> Command {
    match luck.below(24) {
        0 | 1 => Command::Undo { count: luck.pick(&[1, 1, 2]) },
        2 => save(luck.pick(&["camp", "洞口"])),
        3 => load(luck.pick(&["camp", "洞口"])),
        4 => Command::SetLanguage { lang: luck.pick(&[Lang::En, Lang::ZhTw]) },
        5..8 => roll(luck.pick(&["d20+2", "4d6kh3", "2d6!"])),
        _ => match state.turn() {
            Some(hero) => fight(state, hero, luck),
            None => explore(state, luck),
        },
    }
}

fn explore(state: &State, luck: &mut Luck) -> Command {
    if let Some(fallen) = state.stage.party().find(|hero| hero.hp == 0) {
        return command(json!({ "adjust": { "who": fallen.id, "change": "revive" } }));
    }
    let world = match luck.below(8) {
        0 => json!({ "rest": { "kind": luck.pick(&["short", "long"]) } }),
        1 => json!({ "remember": { "fact": format!("The gate has {} bars.", luck.below(99)) } }),
        2 => json!({ "check": { "skill": luck.pick(&["athletics", "history"]), "difficulty": "medium" } }),
        _ => {
            let kinds = ["giant-rat", "goblin-warrior", "wolf", "skeleton", "ghoul", "ogre"];
            return start_combat(&[(); 2].map(|()| luck.pick(&kinds)));
        }
    };
    command(json!({ "world": world }))
}

fn fight(state: &State, hero: Id, luck: &mut Luck) -> Command {
    let stage = &state.stage;
    let foes: Vec<_> = stage.foes().filter(|foe| foe.is_standing()).map(|foe| foe.id).collect();
    let options = stage.options(stage.creature(hero).unwrap());
    let spells: Vec<_> = options.iter().filter(|known| known.is_spell()).map(|known| known.id()).collect();
    let deed = match luck.below(8) {
        0 => json!("end-turn"),
        1 => json!({ "move": { "to": "away" } }),
        2..6 if !spells.is_empty() => {
            json!({ "cast": { "spell": luck.pick(&spells), "targets": [luck.pick(&foes)] } })
        }
        _ => return attack(luck.pick(&foes).as_str()),
    };
    command(json!({ "fight": deed }))
}

/// Plays on until the ledger has this many entries.
pub fn play(campaign: &Campaign, entries: u64, luck: &mut Luck) {
    while let Some(reading) = Some(campaign.read().unwrap()).filter(|reading| reading.seq().0 < entries) {
        if let Err(error) = campaign.act(choose(reading.state(), luck), None) {
            assert_eq!(error.kind, ErrorKind::Refused, "{error}");
        }
    }
}
