//! Bare rolls, tickets and repeated calls.

use std::fs;

use campaign::{Campaign, ErrorKind, Seq, Setup};
use tempfile::TempDir;

use crate::support::{act, assert_verifies_and_replays, roll, save};

#[test]
fn a_ticket_of_any_age_leads_to_its_roll_and_a_made_up_one_to_none() {
    let campaign = Campaign::in_memory(Setup::arena()).unwrap();
    let outcomes: Vec<_> = (0..300).map(|_| act(&campaign, roll("d100"))).collect();
    let reading = campaign.read().unwrap();
    for outcome in [0, 126, 127, 128, 255, 256, 299].map(|index| &outcomes[index]) {
        let roll = &outcome.rolls[0];
        assert_eq!(reading.find_roll(roll.ticket).unwrap(), Some((outcome.seq, roll.clone())));
    }
    assert_eq!(reading.find_roll("3f9a0c21".parse().unwrap()).unwrap(), None);
}

#[test]
fn every_entry_is_found_by_its_number() {
    let campaign = Campaign::in_memory(Setup::arena()).unwrap();
    let outcomes: Vec<_> = (1..200).map(|count| act(&campaign, roll(&format!("{count}d6")))).collect();
    let reading = campaign.read().unwrap();
    assert!(outcomes.iter().all(|outcome| reading.entry(outcome.seq).unwrap().lines == outcome.lines));
    for missing in [0, 201] {
        assert!(reading.entry(Seq(missing)).unwrap_err().to_string().contains("no entry"));
    }
}

#[test]
fn a_call_id_is_remembered_for_32_calls() {
    let campaign = Campaign::in_memory(Setup::arena()).unwrap();
    let call = |id: u32| campaign.act(roll("d20"), Some(&id.to_string())).unwrap().seq;
    let first = call(0);
    (1..32).for_each(|id| assert!(call(id) > first));
    assert_eq!(call(0), first);
    call(32);
    assert!(call(0) > first);
}

#[test]
fn a_folder_of_bare_rolls_leaves_a_foreign_state_alone() {
    let folder = TempDir::new().unwrap();
    let (campaign, state) = (Campaign::at(folder.path()), folder.path().join("state.json"));
    fs::write(&state, "{\"hp\": 7}").unwrap();
    (0..130).for_each(|_| drop(act(&campaign, roll("d20"))));

    assert_eq!(campaign.act(save("camp"), None).unwrap_err().kind, ErrorKind::NoCampaign);
    assert!(campaign.create(Setup::arena()).unwrap_err().to_string().contains("state.json"));
    assert!(campaign.newgame(Setup::arena()).is_err() && campaign.mend().unwrap().is_empty());
    assert_verifies_and_replays(&campaign);
    assert_eq!(fs::read_to_string(state).unwrap(), "{\"hp\": 7}");
}

#[test]
fn a_campaign_can_begin_where_there_were_only_bare_rolls() {
    let folder = TempDir::new().unwrap();
    let campaign = Campaign::at(folder.path());
    let ticket = act(&campaign, roll("d20")).rolls[0].ticket.to_string();
    assert!(campaign.create(Setup::arena()).unwrap().notices.concat().contains("old/"));
    act(&campaign, roll("d20"));
    assert_verifies_and_replays(&campaign);
    assert!(fs::read_to_string(folder.path().join("rolls.log")).unwrap().starts_with(&ticket));
}
