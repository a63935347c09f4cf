//! `dungeon table`: the page and `ask_human`.

use std::{
    io::{BufRead, BufReader, Write},
    net::TcpStream,
};

use serde_json::{Value, json};

use crate::support::{Folder, Listening, whole};

const HOST: &str = "Host: localhost";

struct Table {
    http: Listening,
    folder: Folder,
}

impl Table {
    fn open(folder: Folder, options: &[&str]) -> Self {
        Self { http: Listening::start(folder.command(&["table"]).args(options)), folder }
    }

    fn post(&self, path: &str, headers: &[&str], body: Value) -> TcpStream {
        self.http.post(path, &[&[HOST], headers].concat(), body)
    }

    fn ask_in(&self, session: &str, id: usize, question: &str) -> TcpStream {
        self.http.call_in(session, id, "ask_human", json!({ "question": question }))
    }

    fn ask(&self, call_id: &str, arguments: Value) -> TcpStream {
        self.http.call_with_id(Some(call_id), &[HOST], "ask_human", arguments)
    }

    /// The id and the text of each question on the page, as soon as there are this many.
    fn waiting(&self, count: usize) -> Vec<(u64, String)> {
        let changes = self.http.send("GET /changes", &[HOST], "");
        changes.set_read_timeout(Some(std::time::Duration::from_mins(1))).unwrap();
        let events = BufReader::new(changes).lines().map(Result::unwrap).filter(|it| it.starts_with("data:"));
        let question = |label: &str| {
            let (id, text) = label.split_once("</label>").unwrap().0.split_once("\">").unwrap();
            (id.parse().unwrap(), text.to_owned())
        };
        let on_page =
            |_| Vec::from_iter(self.http.get("/").split("<label for=\"reply-").skip(1).map(question));
        events.map(on_page).find(|questions| questions.len() == count).unwrap()
    }

    fn answer(&self, id: u64, answer: &str) -> String {
        whole(self.post("/answer", &[], json!({ "id": id, "answer": answer })))
    }

    fn await_line(&mut self, text: &str) {
        assert!(self.http.terminal.any(|line| line.unwrap().contains(text)), "{text}");
    }

    fn type_line(&mut self, line: &str) {
        writeln!(self.http.server.stdin.as_mut().unwrap(), "{line}").unwrap();
    }
}

fn result(stream: TcpStream) -> Value {
    let response = whole(stream);
    let line = response.lines().find(|line| line.contains("\"result\"")).expect(&response);
    serde_json::from_str::<Value>(line.trim_start_matches("data:")).unwrap()["result"].take()
}

fn answer_of(stream: TcpStream) -> Value {
    result(stream)["structuredContent"]["answer"].take()
}

#[test]
fn twenty_questions_at_once_from_four_clients_each_get_their_own_answer() {
    let table = Table::open(Folder::arena(), &[]);
    let clients = [(); 4].map(|()| table.http.session());
    let ask = |number: usize| table.ask_in(&clients[number % 4], 1 + number / 4, &format!("Door {number}?"));
    let asked: Vec<_> = (0..20).map(ask).collect();
    for (id, question) in table.waiting(20).iter().rev() {
        table.answer(*id, &question.replace("Door", "Key"));
    }
    for (number, stream) in asked.into_iter().enumerate() {
        assert_eq!(answer_of(stream), format!("Key {number}?"));
    }
    assert_eq!(table.folder.entries().len(), 21);
    table.folder.run(&["verify"]).ok();
    table.folder.run(&["replay"]).ok();
}

#[test]
fn the_terminal_takes_questions_in_order_and_a_choice_by_its_number() {
    let mut table = Table::open(Folder::arena(), &[]);
    let first = table.ask("a", json!({ "question": "Which way?", "choices": ["Left", "Right"] }));
    table.await_line("2. Right");
    let second = table.ask("b", json!({ "question": "How far?", "choices": ["A mile"] }));
    assert_eq!(table.waiting(2)[1].1, "How far?");
    table.type_line(" ２\r");
    table.await_line("How far?");
    table.type_line("-1");
    assert_eq!([first, second].map(answer_of), ["Right", "-1"]);
}

#[test]
fn play_goes_on_while_a_question_waits_and_undo_passes_over_its_answer() {
    let table = Table::open(Folder::arena(), &[]);
    let asked = table.ask("a", json!({ "question": "Ready?" }));
    let id = table.waiting(1)[0].0;
    table.folder.call("start_combat", json!({ "monsters": ["giant-rat"] }));
    table.answer(id, "Yes");
    assert_eq!(result(asked)["structuredContent"]["seq"], 3);
    table.folder.run(&["undo"]).ok();
    assert_eq!(table.folder.call("get_state", json!({}))["combat"], Value::Null);
}

#[test]
fn an_empty_answer_leaves_the_question_waiting_and_a_second_answer_is_too_late() {
    let table = Table::open(Folder::arena(), &[]);
    let asked = table.ask("a", json!({ "question": "Ready?" }));
    let id = table.waiting(1)[0].0;
    assert!(table.answer(id, " ").ends_with("The answer is empty."));
    table.answer(id, "Yes");
    assert!(table.answer(id, "No").ends_with("already answered or withdrawn."));
    assert_eq!(answer_of(asked), "Yes");
    assert_eq!(answer_of(table.ask("a", json!({ "question": "Ready?" }))), "Yes", "a retry asks nobody");
    assert_eq!(table.folder.entries().len(), 2);
}

#[test]
fn a_question_that_times_out_says_so_and_leaves_no_trace() {
    let table = Table::open(Folder::arena(), &["--timeout", "1"]);
    let result = result(table.ask("a", json!({ "question": "Anyone?" })));
    assert_eq!(result["isError"], true);
    assert!(result["content"][0]["text"].as_str().unwrap().starts_with("Nobody answered"));
    assert!(!table.http.get("/").contains("Anyone?"));
    assert_eq!(table.folder.entries().len(), 1);
}

#[test]
fn a_question_leaves_the_queue_when_its_asker_cancels_or_hangs_up() {
    let table = Table::open(Folder::arena(), &[]);
    let session = table.http.session();
    let (_cancelled, dropped) =
        (table.ask_in(&session, 7, "One?"), table.ask("a", json!({ "question": "Two?" })));
    table.waiting(2);
    let cancel =
        json!({ "jsonrpc": "2.0", "method": "notifications/cancelled", "params": { "requestId": 7 } });
    whole(table.post("/mcp", &[&session], cancel));
    assert_eq!(table.waiting(1)[0].1, "Two?");
    drop(dropped);
    table.waiting(0);
    assert_eq!(table.folder.entries().len(), 1);
}

#[test]
fn the_page_is_for_this_computer_alone() {
    let table = Table::open(Folder::arena(), &[]);
    assert!(table.http.get("/").contains("content-security-policy: default-src 'none'"));
    for path in ["GET /", "GET /chronicle", "GET /changes", "POST /answer"] {
        for headers in [&["Host: evil.example"][..], &[HOST, "Origin: https://evil.example"]] {
            assert!(
                whole(table.http.send(path, headers, "")).starts_with("HTTP/1.0 403"),
                "{path} {headers:?}"
            );
        }
    }
    assert!(table.folder.run(&["table", "--http", "0.0.0.0:0"]).refused().contains("not a loopback address"));
}

#[test]
fn neither_page_nor_chronicle_tells_what_the_party_has_not_found() {
    let folder = Folder::empty();
    folder.write(
        "tower/adventure.toml",
        r#"
        [adventure]
        name = "The Tower"
        intro = "Dusk."
        start = "hall"
        [place.hall]
        name = "Hall"
        text = "Dust."
        exit.stairs = {}
        [place.stairs]
        name = "Stairs"
        text = "Cobwebs."
        exit.vault = {}
        [place.vault]
        name = "Vault"
        text = "Gold."
        "#,
    );
    folder.run(&["new", ".", "--adventure", "tower", "--hero", "rogue", "--seed", "unspoken"]).ok();
    let table = Table::open(folder, &[]);
    let told =
        |path| ["Stairs", "Cobwebs", "Vault", "unspoken"].map(|word| table.http.get(path).contains(word));
    assert_eq!([told("/"), told("/chronicle")], [[true, false, false, false]; 2]);
    table.folder.call("travel", json!({ "to": "stairs" }));
    assert_eq!([told("/"), told("/chronicle")], [[true, true, true, false]; 2]);
    assert_eq!(told("/?at=1"), [true, false, false, false]);
}

#[test]
fn without_a_campaign_there_is_no_table_and_no_file_is_made() {
    let folder = Folder::empty();
    for command in [&["table", "--http", "127.0.0.1:0"][..], &["chronicle"]] {
        assert!(folder.run(command).refused().contains("dungeon new"));
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}
