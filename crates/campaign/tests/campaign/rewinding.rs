//! Undo, save and load.

use campaign::{Campaign, Command, Outcome, Setup, State};
use rules::Lang;
use serde_json::json;

use crate::support::{
    act, assert_verifies_and_replays, attack, command, load, refusal, roll, save, start_combat,
};

const UNDO: Command = Command::Undo { count: 1 };

/// The fighter faces a foe that is slow to fall and slow to kill.
fn fighting() -> Campaign {
    let campaign = Campaign::in_memory(Setup::arena()).unwrap();
    act(&campaign, command(json!({ "adjust": { "change": { "max-hp": { "to": 500 } } } })));
    act(&campaign, command(json!({ "adjust": { "change": { "hp": { "to": 500 } } } })));
    act(&campaign, start_combat(&["ogre"]));
    campaign
}

fn state(campaign: &Campaign) -> State {
    campaign.read().unwrap().state().clone()
}

fn faces(outcome: &Outcome) -> Vec<dice::Rolled> {
    outcome.rolls.iter().map(|roll| roll.rolled.clone()).collect()
}

#[test]
fn undo_passes_over_bare_rolls_and_saves_and_each_goes_further_back() {
    let campaign = fighting();
    let start = state(&campaign);
    let first = act(&campaign, attack("ogre")).state;
    for command in [attack("ogre"), roll("d20"), save("camp")] {
        act(&campaign, command);
    }
    assert_eq!(act(&campaign, UNDO).state, first);
    assert_eq!(*act(&campaign, UNDO).state, start);
    assert_verifies_and_replays(&campaign);
}

#[test]
fn undoing_more_than_was_done_is_refused_with_how_much_can_be() {
    let campaign = fighting();
    assert!(refusal(&campaign, Command::Undo { count: 4 }).contains("At most 3"));
    assert_eq!(act(&campaign, Command::Undo { count: 3 }).lines.len(), 3);
    assert!(refusal(&campaign, UNDO).contains("nothing to undo"));
}

#[test]
fn undo_is_no_reroll_whatever_is_spelt_otherwise_or_done_in_between() {
    let campaign = fighting();
    let first = act(&campaign, attack("ogre"));
    let remember = command(json!({ "world": { "remember": { "fact": "The ogre limps." } } }));
    for (detour, target) in [(roll("d20"), " OGRE "), (save("camp"), "食人魔"), (remember, "ｏｇｒｅ")]
    {
        act(&campaign, UNDO);
        act(&campaign, detour);
        let again = act(&campaign, attack(target));
        assert_eq!((faces(&again), &again.state.stage), (faces(&first), &first.state.stage));
        assert!(again.rolls.iter().all(|roll| first.rolls.iter().all(|old| old.ticket != roll.ticket)));
    }
    assert_ne!(faces(&act(&campaign, attack("ogre"))), faces(&first));
}

#[test]
fn a_refused_call_uses_no_dice_and_no_ticket() {
    let (campaign, twin) = (fighting(), fighting());
    refusal(&campaign, attack("dragon"));
    refusal(&campaign, roll("d0"));
    for command in [attack("ogre"), roll("d20")] {
        assert_eq!(act(&campaign, command.clone()).rolls, act(&twin, command).rolls);
    }
}

#[test]
fn an_undo_quotes_the_action_without_its_tickets() {
    let campaign = fighting();
    act(&campaign, attack("ogre"));
    let line = act(&campaign, UNDO).text();
    assert!(line.contains("Ogre") && !line.contains("[R:"), "{line}");
}

#[test]
fn a_load_brings_back_the_state_and_its_dice_and_can_be_undone() {
    let campaign = fighting();
    let saved = act(&campaign, save("Before The Ogre")).state;
    let blow = act(&campaign, attack("ogre"));
    assert_eq!(act(&campaign, load("before the ogre")).state, saved);
    assert_eq!(act(&campaign, UNDO).state, blow.state);
    act(&campaign, load("before-the-ogre"));
    assert_eq!(faces(&act(&campaign, attack("ogre"))), faces(&blow));
    assert_verifies_and_replays(&campaign);
}

#[test]
fn a_save_on_a_path_that_was_taken_back_still_loads_and_the_newest_of_a_name_counts() {
    let campaign = fighting();
    act(&campaign, save("camp"));
    let blow = act(&campaign, attack("ogre"));
    act(&campaign, save("camp"));
    act(&campaign, UNDO);
    assert_eq!(act(&campaign, load("camp")).state, blow.state);
    let reading = campaign.read().unwrap();
    assert_eq!(reading.saves().unwrap().len(), 1);
    let taken_back = reading.told(reading.seq(), 99).unwrap().into_iter().filter(|told| !told.stands);
    assert_eq!(taken_back.map(|told| told.seq.0).collect::<Vec<_>>(), [8], "only the undo");
}

#[test]
fn undo_leaves_the_language_as_the_player_set_it() {
    let campaign = fighting();
    act(&campaign, Command::SetLanguage { lang: Lang::ZhTw });
    let outcome = act(&campaign, UNDO);
    assert!(outcome.state.stage.fight.is_none() && outcome.text().contains("已撤回"));
    assert_eq!(campaign.lang(), Lang::ZhTw);
}

#[test]
fn a_name_that_looks_like_a_path_is_refused_and_an_unknown_one_gets_the_saves() {
    let campaign = fighting();
    for name in ["../x", "C:\\x", "", " - ", &"x".repeat(65)] {
        assert!(refusal(&campaign, save(name)).contains("A save’s name"), "{name}");
    }
    assert!(refusal(&campaign, load("camp")).contains("no saves"));
    act(&campaign, save("洞口"));
    assert!(refusal(&campaign, load("camp")).contains("洞口"));
}
