//! What a call asks of the disk.

use campaign::{Campaign, Command, Setup};
use ledger::{CHECKPOINT_EVERY, files};

use crate::support::{FakeDisk, Luck, act, attack, load, roll, save, start_combat};

fn after_bare_rolls(rolls: u64) -> FakeDisk {
    let disk = FakeDisk::new(Luck::new(0));
    let campaign = disk.campaign();
    campaign.create(Setup::arena()).unwrap();
    (0..rolls).for_each(|_| drop(act(&campaign, roll("d20"))));
    disk
}

#[test]
fn a_call_syncs_once() {
    let disk = after_bare_rolls(1);
    for command in [
        save("camp"),
        roll("d20"),
        start_combat(&["zombie"]),
        attack("zombie"),
        load("camp"),
        Command::Undo { count: 1 },
    ] {
        disk.take_costs();
        act(&disk.campaign(), command);
        assert_eq!(disk.take_costs().1, 1);
    }
}

#[test]
fn a_new_process_reads_no_more_of_a_long_campaign_than_of_a_short_one() {
    let [short, long] = [2, 16].map(|checkpoints| after_bare_rolls(checkpoints * CHECKPOINT_EVERY + 10));
    let deeds: [fn(Campaign); 3] = [
        |campaign| drop(campaign.read().unwrap().last_action().unwrap()),
        |campaign| drop(act(&campaign, roll("d20"))),
        |campaign| drop(act(&campaign, save("camp"))),
    ];
    for deed in deeds {
        let [short, long] = [&short, &long].map(|disk| {
            disk.take_costs();
            deed(disk.campaign());
            disk.take_costs().0
        });
        // Eight times the entries cost three more steps of bisection.
        assert!(long < short * 3 / 2, "{long} bytes against {short}");
    }
    let [short, long] = [short, long].map(|disk| disk.contents()[files::STATE].len());
    assert!(long < short + 10, "{long} bytes against {short}");
}

#[test]
fn loading_a_save_again_reads_no_more_for_what_was_played_before_the_last_load() {
    let [short, long] = [2, 16].map(|checkpoints| {
        let disk = after_bare_rolls(0);
        let campaign = disk.campaign();
        act(&campaign, save("Camp"));
        (0..checkpoints * CHECKPOINT_EVERY).for_each(|_| drop(act(&campaign, roll("d20"))));
        act(&campaign, load("camp"));
        disk.take_costs();
        assert_eq!(act(&campaign, load("CAMP")).lines, act(&campaign, load("Camp")).lines);
        disk.take_costs().0
    });
    assert!(long < short * 2, "{long} bytes against {short}");
}
