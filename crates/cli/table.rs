//! `dungeon table`

use std::{
    io::{self, BufRead},
    path::Path,
    sync::{Arc, mpsc},
    thread,
    time::Duration,
};

use anyhow::Result;
use campaign::Campaign;
use rust_i18n::t;
use serde_json::json;
use table_server::{DEFAULT_TIMEOUT, Question, Questions};

use crate::{
    Options,
    output::{self, BAD, FAINT, STRONG, paint},
};

pub const ADDRESS: &str = "127.0.0.1:8420";

#[derive(clap::Args)]
pub struct Args {
    /// The loopback address of the page; `ask_human` is at /mcp beside it
    #[arg(long, value_name = "ADDR", default_value = ADDRESS)]
    http: String,
    /// How long a question waits for its answer
    #[arg(long, value_name = "SECONDS", default_value_t = DEFAULT_TIMEOUT.as_secs())]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=86_400))]
    timeout: u64,
}

pub fn run(Args { http, timeout }: Args, options: &Options) -> Result<()> {
    let questions = Questions::new(options.campaign().into());
    let locale = questions.campaign().read()?.lang().code();
    let url = open(questions.clone(), http, Duration::from_secs(timeout))?;
    options.report(&json!({ "url": url, "mcp": format!("{url}/mcp") }), || {
        let hint = paint(FAINT, t!("table.hint", locale = locale));
        format!("{}\n{hint}", t!("table.open", locale = locale, url = url))
    })?;
    mcp::block_on(attend(&questions))
}

/// Opens the table beside a game. Returns the option that gives Claude Code `ask_human`.
pub fn open_for_dm(game: &Path, address: String) -> Result<String> {
    let questions = Questions::new(Campaign::at(game).into());
    let url = open(questions.clone(), address, DEFAULT_TIMEOUT)?;
    output::print(t!("table.open", locale = questions.campaign().lang().code(), url = url))?;
    let server = json!({ "type": "http", "url": format!("{url}/mcp"), "alwaysLoad": true });
    // One word, so that the option cannot take what is passed on after it for further files.
    Ok(format!("--mcp-config={}", json!({ "mcpServers": { "table": server } })))
}

/// Serves the table from a thread of its own, for as long as the process lives. Returns the page's URL.
fn open(questions: Arc<Questions>, address: String, timeout: Duration) -> Result<String> {
    let (report, opened) = mpsc::channel();
    thread::spawn(move || {
        let serve = async {
            let listener = mcp::http::listen(&address).await?;
            report.send(Ok(format!("http://{}", listener.local_addr()?))).ok();
            anyhow::Ok(mcp::http::serve(listener, table_server::router(questions, timeout)).await?)
        };
        if let Err(error) = mcp::block_on(serve) {
            report.send(Err(error)).ok();
        }
    });
    opened.recv()?
}

/// Shows the oldest question, and takes each line that is typed as the answer to the one shown.
async fn attend(questions: &Questions) -> Result<()> {
    let (mut queue, mut typed, mut shown) = (questions.watch(), typed_lines(), None);
    loop {
        let locale = questions.campaign().lang().code();
        let first = queue.borrow_and_update().first().cloned();
        if first.as_ref().map(|question| question.id) != shown {
            if shown.is_some() {
                output::print(paint(FAINT, t!("table.left", locale = locale)))?;
            }
            shown = first.as_ref().map(|question| question.id);
            if let Some(question) = &first {
                output::print(prompt(question, locale))?;
            }
        }
        tokio::select! {
            changed = queue.changed() => changed?,
            Some(line) = typed.recv() => output::print(match shown.map(|id| questions.answer(id, &line)) {
                None => paint(FAINT, t!("table.no_question", locale = locale)),
                Some(Err(error)) => paint(BAD, error),
                Some(Ok(outcome)) => {
                    shown = None;
                    paint(FAINT, t!("table.recorded", locale = locale, seq = outcome.seq))
                }
            })?,
        }
    }
}

/// The end of input ends only these lines: the page is served on.
fn typed_lines() -> tokio::sync::mpsc::UnboundedReceiver<String> {
    let (keyboard, lines) = tokio::sync::mpsc::unbounded_channel();
    thread::spawn(move || {
        let mut lines = io::stdin().lock().split(b'\n').map_while(Result::ok);
        lines.try_for_each(|line| keyboard.send(String::from_utf8_lossy(&line).into_owned()))
    });
    lines
}

fn prompt(Question { text, choices, .. }: &Question, locale: &str) -> String {
    let choices = (1..).zip(choices).map(|(number, choice)| format!("\n  {number}. {choice}"));
    format!(
        "\n{}{}",
        paint(STRONG, t!("table.asks", locale = locale, question = text)),
        String::from_iter(choices)
    )
}
