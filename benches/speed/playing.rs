//! What a player waits for in every turn, beside the floor.

use std::{fs, time::Duration};

use serde_json::json;

use crate::{
    campaigns::{Campaigns, Round, START, fight, load},
    floor,
    report::{heading, median, ratio, row, sample, show, timed},
    support::{Client, Folder},
};

/// The three servers take turns, so that a busy moment of the machine slows them alike.
const BOUTS: usize = 200;
const ROLLS_IN_A_BOUT: usize = 10;

struct Player<'a> {
    folder: &'a Folder,
    client: Client,
    rolls: Vec<Duration>,
    rounds: Vec<Round>,
}

impl<'a> Player<'a> {
    fn new(folder: &'a Folder) -> Self {
        Self { folder, client: folder.serve(&[]), rolls: Vec::new(), rounds: Vec::new() }
    }

    fn play_bout(&mut self, bout: usize) {
        load(self.folder, START);
        // Dice depend on how many actions have rolled before them.
        for _ in 0..bout % 20 {
            self.client.call("check", json!({ "skill": "athletics", "difficulty": "easy" }));
        }
        self.rounds.extend(fight(&mut self.client, "zombie"));
        self.rolls.extend(time_rolls(&mut self.client));
    }

    fn roll(&self) -> Duration {
        median(self.rolls.iter().copied())
    }

    fn round(&self) -> Duration {
        median(self.rounds.iter().map(|round| round.time))
    }

    fn round_bytes(&self) -> String {
        let bytes = || self.rounds.iter().map(|round| round.bytes);
        format!("{} bytes, at most {}", median(bytes()), bytes().max().unwrap())
    }
}

pub fn report(campaigns: &Campaigns) {
    let (mut floor_client, mut floors) = (floor::connect(&campaigns.new), Vec::new());
    let mut players = campaigns.both().map(Player::new);
    for bout in 0..BOUTS {
        floors.extend(time_rolls(&mut floor_client));
        players.iter_mut().for_each(|player| player.play_bout(bout));
    }
    let floor = median(floors);
    let over_floor = |time| format!("{} ({} the floor)", show(time), ratio(time, floor));

    heading("Playing (medians)", &["", "new", &campaigns.long_label]);
    let each = |label, cell: &dyn Fn(&Player) -> String| row(label, players.iter().map(cell));
    each("start to `tools/list`", &|player| show(sample(|| time_start(|| player.folder.serve(&[])))));
    each("a committed `roll`", &|player| over_floor(player.roll()));
    each("a committed round, one hero against three", &|player| over_floor(player.round()));
    each("that round's result", &|player| player.round_bytes());
    each("peak memory", &|player| peak_memory(&player.client));
    let [new, long] = &players;
    println!("\nThe floor, an empty MCP call with one synced append: {}.", show(floor));
    println!("A round of the long campaign takes {} that of the new.", ratio(long.round(), new.round()));
    let weight = |servers| campaigns.new.serve(servers).weight_of_tools();
    println!("Tool definitions: {} bytes; dice and combat {}.", weight(&[]), weight(&["dice", "combat"]));
}

pub fn time_rolls(client: &mut Client) -> [Duration; ROLLS_IN_A_BOUT] {
    [(); ROLLS_IN_A_BOUT].map(|()| timed(|| client.call("roll", json!({ "dice": "d20+2" }))).1)
}

pub fn time_start(connect: impl FnOnce() -> Client) -> Duration {
    let list = || {
        let mut client = connect();
        (client.tools(), client)
    };
    timed(list).1
}

pub fn peak_memory(client: &Client) -> String {
    let status = fs::read_to_string(format!("/proc/{}/status", client.server.id())).unwrap_or_default();
    let kib = status.split_whitespace().skip_while(|word| *word != "VmHWM:").nth(1);
    kib.map_or("Linux only".to_owned(), |kib| format!("{:.1} MiB", kib.parse::<f64>().unwrap() / 1024.0))
}
