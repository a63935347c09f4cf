//! The table page and `ask_human`, over HTTP, and in a browser.

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::Command,
    time::Duration,
};

use serde_json::json;

use crate::{
    campaigns::Campaigns,
    report::{heading, row, sample, show, timed},
    support::{BINARY, Folder, Listening, REPOSITORY, Run, whole},
};

pub const COMMAND: &str = "table";
const HOST: &[&str] = &["Host: localhost"];

pub fn report(campaigns: &Campaigns) {
    heading("The table (medians)", &["", "new", &campaigns.long_label]);
    let tables = campaigns.both().map(|folder| (folder, Listening::start(&mut folder.command(&[COMMAND]))));
    let each = |label, time: &dyn Fn(&Folder, &Listening) -> Duration| {
        row(label, tables.iter().map(|(folder, table)| show(time(folder, table))));
    };
    let time_get =
        |table: &Listening, path| sample(|| timed(|| assert!(table.get(path).contains(" 200 OK"))).1);
    each("the page", &|_, table| time_get(table, "/"));
    each("the page at entry 2", &|_, table| time_get(table, "/?at=2"));
    each("from a `roll` to a page that shows it", &time_roll);
    each("`ask_human`, answered at once", &|_, table| time_question(table));
}

pub fn report_browser(python: &Path, campaigns: &Campaigns) {
    heading("The pages in Chromium (medians)", &["", "new", &campaigns.long_label]);
    let script = format!("{REPOSITORY}/tests/browser/timing.py");
    let [new, long] = campaigns
        .both()
        .map(|folder| Run::of(Command::new(python).arg(&script).arg(BINARY).arg(folder.path()), "").json());
    for label in new.as_object().unwrap().keys() {
        row(label, [&new, &long].map(|times| show(Duration::from_secs_f64(times[label].as_f64().unwrap()))));
    }
}

/// The page as a browser fetches it, after each change.
fn pages(table: &Listening) -> impl Iterator<Item = String> {
    let changes = BufReader::new(table.send("GET /changes", HOST, "")).lines().map(Result::unwrap);
    changes.filter(|line| line.starts_with("data:")).map(|_| table.get("/"))
}

fn time_roll(folder: &Folder, table: &Listening) -> Duration {
    let (mut client, mut pages, mut count) = (folder.serve(&["dice"]), pages(table), 0);
    pages.next();
    let mut roll = || {
        count += 1;
        let purpose = format!("Omen {count} of the night");
        client.call("roll", json!({ "dice": "d20", "purpose": purpose }));
        pages.find(|page| page.contains(&purpose)).unwrap();
    };
    sample(|| timed(&mut roll).1)
}

fn time_question(table: &Listening) -> Duration {
    let mut pages = pages(table);
    let mut ask = || {
        let asked = table.call(HOST, "ask_human", json!({ "question": "Left or right?" }));
        let id = |page: String| page.split_once("\"reply-")?.1.split_once('"')?.0.parse::<u64>().ok();
        whole(table.post("/answer", HOST, json!({ "id": pages.find_map(id).unwrap(), "answer": "Left" })));
        assert!(whole(asked).contains("Left"));
    };
    sample(|| timed(&mut ask).1)
}
