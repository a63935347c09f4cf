//! Every trial runs beside a twin that suffers no mishap, and must end with the twin's ledger.

use std::collections::HashSet;

use campaign::{Campaign, Command, ErrorKind, Result, Setup};
use ledger::{Disk, Durability, files};

use crate::support::{
    FakeDisk, Luck, MISHAPS, Mishap, act, assert_verifies_and_replays, attack, load, player, roll, save,
    start_combat, transcript,
};

/// Strikes at each operation of `deed` in each way. A deed that fails is tried again, as a caller would.
///
/// `precious` must be in some file at all times, and `holds` is asked once the deed is done.
fn strike_everywhere(
    start: &FakeDisk,
    deed: impl Fn(&Campaign) -> Result<()>,
    precious: &[&[u8]],
    holds: impl Fn(&FakeDisk),
) {
    let mut strikes = 0;
    for (round, mishap) in (0..).zip(MISHAPS) {
        for operation in 0.. {
            println!("{mishap:?} at operation {operation}, round {round}");
            let disk = start.fork(Luck::new(round << 32 | u64::from(operation)));
            disk.cue(mishap, operation);
            let answer = deed(&disk.campaign());
            if !disk.restart() {
                break;
            }
            strikes += 1;
            let is_kept = |bytes: &&[u8]| {
                disk.contents().values().any(|file| memchr::memmem::find(file, bytes).is_some())
            };
            assert!(precious.iter().all(is_kept));
            if answer.is_err() {
                deed(&disk.campaign()).unwrap();
            }
            disk.cut_power();
            assert!(precious.iter().all(is_kept));
            holds(&disk);
        }
    }
    assert!(strikes > 50, "only {strikes} strikes");
}

fn ends_like_its_twin(start: &FakeDisk, deed: impl Fn(&Campaign) -> Result<()>, precious: &[&[u8]]) {
    let play_on = |disk: &FakeDisk| {
        let campaign = disk.campaign();
        act(&campaign, roll("d20"));
        transcript(&campaign)
    };
    let twin = start.fork(Luck::new(0));
    deed(&twin.campaign()).unwrap();
    let expected = play_on(&twin);
    strike_everywhere(start, deed, precious, |disk| {
        assert_eq!(play_on(disk), expected);
        assert_verifies_and_replays(&disk.campaign());
    });
}

/// A short campaign, all of it safely on the disk.
fn begun() -> FakeDisk {
    let disk = FakeDisk::new(Luck::new(0));
    let campaign = disk.campaign();
    campaign.create(Setup::arena()).unwrap();
    for command in [save("camp"), roll("d20"), start_combat(&["zombie"]), roll("2d6")] {
        act(&campaign, command);
    }
    disk.contents().iter().for_each(|(name, bytes)| disk.write(name, bytes, Durability::Synced).unwrap());
    disk.sync_folder("").unwrap();
    disk
}

fn call(command: Command) -> impl Fn(&Campaign) -> Result<()> {
    move |campaign| campaign.act(command.clone(), Some("the call")).map(drop)
}

fn edit(disk: &FakeDisk, file: &str, change: impl FnOnce(String) -> String) -> Vec<u8> {
    let bytes = change(String::from_utf8(disk.contents()[file].clone()).unwrap()).into_bytes();
    disk.write(file, &bytes, Durability::Synced).unwrap();
    bytes
}

#[test]
fn an_action_happens_once() {
    ends_like_its_twin(&begun(), call(attack("zombie")), &[]);
}

#[test]
fn a_bare_roll_happens_once() {
    ends_like_its_twin(&begun(), call(roll("3d8")), &[]);
}

#[test]
fn an_undo_happens_once() {
    ends_like_its_twin(&begun(), call(Command::Undo { count: 1 }), &[]);
}

#[test]
fn an_entry_whose_line_end_an_editor_removed_outlives_the_next_commit() {
    let disk = begun();
    edit(&disk, files::LEDGER, |ledger| ledger.trim_end().to_owned());
    ends_like_its_twin(&disk, call(roll("3d8")), &[]);
}

#[test]
fn a_repair_keeps_the_torn_line_and_the_edit() {
    let disk = begun();
    edit(&disk, files::LEDGER, |ledger| ledger + "{\"seq\":6,\"half");
    let edited = edit(&disk, files::STATE, |state| state.replace("\"en\"", "\"zh-TW\""));
    ends_like_its_twin(&disk, call(load("camp")), &[b"{\"seq\":6,\"half", &edited]);
}

#[test]
fn a_recovery_keeps_the_original_and_spends_the_lost_tickets() {
    let disk = begun();
    let original = edit(&disk, files::LEDGER, |ledger| ledger.replacen("\"d20\"", "\"d30\"", 1));
    ends_like_its_twin(&disk, |campaign| campaign.recover().map(drop), &[&original]);
}

#[test]
fn a_new_campaign_is_whole_or_absent() {
    let create = |campaign: &Campaign| match campaign.create(Setup::arena()) {
        Err(exists) if exists.kind == ErrorKind::Refused => campaign.mend().map(drop),
        created => created.map(drop),
    };
    ends_like_its_twin(&FakeDisk::new(Luck::new(0)), create, &[]);
}

#[test]
fn a_new_game_never_loses_the_old_one() {
    let disk = begun();
    let old = disk.contents();
    let setup = Setup { seed: Some("another".into()), ..Setup::arena() };
    let precious = [files::LEDGER, files::SEED, files::ADVENTURE, files::ROLLS].map(|file| &old[file][..]);
    ends_like_its_twin(&disk, |campaign| campaign.newgame(setup.clone()).map(drop), &precious);
}

#[test]
fn the_first_roll_in_an_empty_folder_happens_once() {
    strike_everywhere(&FakeDisk::new(Luck::new(0)), call(roll("d20")), &[], |disk| {
        assert_eq!(act(&disk.campaign(), roll("d6")).seq.0, 2);
        assert_verifies_and_replays(&disk.campaign());
    });
}

/// One campaign, struck again and again, also in the midst of repairs.
fn marathon(seed: u64, crashes: u32) {
    let mut luck = Luck::new(seed);
    let (disk, twin) = (FakeDisk::new(luck.clone()), Campaign::in_memory(Setup::arena()).unwrap());
    let mut campaign = disk.campaign();
    campaign.create(Setup::arena()).unwrap();
    let (mut suffered, mut calls) = (0, 0);
    while suffered < crashes {
        calls += 1;
        let (command, id) =
            (player::choose(twin.read().unwrap().state(), &mut luck), format!("call {calls}"));
        let answer = loop {
            let mishap = luck.pick(&MISHAPS);
            disk.cue(mishap, luck.below(28) as u32);
            let answer = campaign.act(command.clone(), Some(&id));
            let struck = disk.restart();
            if struck && matches!(mishap, Mishap::PowerCut | Mishap::Kill) {
                suffered += 1;
                campaign = disk.campaign();
            }
            if answer.is_ok() || !struck {
                break answer;
            }
        };
        let expected = twin.act(command, Some(&id));
        let lines =
            |answer: Result<campaign::Outcome>| answer.map(|it| (it.seq, it.lines)).map_err(|it| it.kind);
        assert_eq!(lines(answer), lines(expected), "seed {seed}, {id}");
    }
    act(&campaign, roll("d20"));
    act(&twin, roll("d20"));
    assert_eq!(transcript(&campaign), transcript(&twin), "seed {seed}");
    assert_verifies_and_replays(&campaign);
    assert_logged_once(&disk);
}

/// `rolls.log` is never synced, so only a line that a power cut has zeroed may be missing.
fn assert_logged_once(disk: &FakeDisk) {
    let log = String::from_utf8(disk.contents()[files::ROLLS].clone()).unwrap();
    let whole = log
        .lines()
        .filter(|line| !line.contains('\0') && line.rsplit(' ').next().unwrap().matches(':').count() == 2);
    let logged: Vec<_> = whole
        .filter(|line| line.rsplit(':').next().unwrap().len() == 2)
        .map(|line| line[..8].to_owned())
        .collect();
    let campaign = disk.campaign();
    let rolls: Vec<_> = campaign.read().unwrap().entries().flat_map(|entry| entry.unwrap().rolls).collect();
    let (rolled, distinct): (HashSet<_>, HashSet<_>) =
        (rolls.iter().map(|roll| roll.ticket.to_string()).collect(), logged.iter().cloned().collect());
    assert_eq!((rolled.len(), distinct.len()), (rolls.len(), logged.len()), "a ticket came twice");
    assert!(distinct.is_subset(&rolled) && (log.contains('\0') || distinct == rolled));
}

#[test]
fn crashes_at_random_lose_and_double_nothing() {
    marathon(0, 150);
}

#[test]
#[ignore = "the full trial"]
fn ten_thousand_crashes_lose_and_double_nothing() {
    (100..150).for_each(|seed| marathon(seed, 200));
}
