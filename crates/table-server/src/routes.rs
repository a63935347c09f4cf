//! What the table answers over HTTP. `mcp::http::serve` puts its guard before all of it.

use std::{convert::Infallible, fs, sync::Arc, time::Duration};

use askama::Template;
use axum::{
    Json, Router,
    extract::{Query, State},
    http::{StatusCode, header},
    middleware::map_response,
    response::{Html, IntoResponse, Response, Sse, sse::Event},
    routing::{get, post},
};
use campaign::Seq;
use futures::{Stream, stream};
use mcp::Server;
use serde::Deserialize;

use crate::{Questions, Unanswered, chronicle, page::Page};

/// How often an open page has the ledger's size looked at. Other processes write it, and tell nobody.
const GLANCE: Duration = Duration::from_millis(20);

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
                      connect-src 'self'; form-action 'none'; base-uri 'none'; frame-ancestors 'none'";

const STYLE: &str = concat!(
    include_str!("../assets/base.css"),
    include_str!("../assets/table.css"),
    include_str!("../assets/battle.css")
);

type Table = State<Arc<Questions>>;
/// A status, and words for a person.
type Failure = (StatusCode, String);

#[derive(Deserialize)]
struct Moment {
    at: Option<Seq>,
}

#[derive(Deserialize)]
struct Reply {
    id: u64,
    answer: String,
}

/// The page at `/`, and `ask_human` at `/mcp`.
pub fn router(questions: Arc<Questions>, timeout: Duration) -> Router {
    let server = Server::new(questions.campaign().clone(), crate::tools(questions.clone(), timeout));
    let file =
        |kind: &'static str, text: &'static str| get(async move || ([(header::CONTENT_TYPE, kind)], text));
    Router::new()
        .route("/", get(page))
        .route("/table.css", file("text/css; charset=utf-8", STYLE))
        .route("/table.js", file("text/javascript; charset=utf-8", include_str!("../assets/table.js")))
        .route("/icon.svg", file("image/svg+xml", include_str!("../assets/icon.svg")))
        .route("/changes", get(changes))
        .route("/answer", post(answer))
        .layer(map_response(restrict))
        // The chronicle is made to be a file, and carries a policy of its own.
        .route("/chronicle", get(whole_story))
        .with_state(questions)
        .merge(mcp::http::router(server))
}

async fn restrict(response: Response) -> impl IntoResponse {
    let headers = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    (headers, response)
}

async fn page(State(questions): Table, Query(Moment { at }): Query<Moment>) -> Result<Html<String>, Failure> {
    let table = questions.campaign().tabletop(at).map_err(failure)?;
    let waiting = questions.watch().borrow().clone();
    Page::new(&table, &waiting).render().map(Html).map_err(failure)
}

async fn whole_story(State(questions): Table) -> Result<Html<String>, Failure> {
    let written = tokio::task::spawn_blocking(move || chronicle::write(questions.campaign(), &|_, _| ()));
    Ok(Html(written.await.map_err(failure)?.map_err(failure)?.html))
}

/// One event at once, and another whenever the ledger or the queue has changed.
async fn changes(State(questions): Table) -> Sse<impl Stream<Item = Result<Event, Infallible>>> {
    Sse::new(stream::unfold((questions.watch(), None), move |(mut queue, seen)| {
        let ledger = questions.campaign().dir().join(ledger::files::LEDGER);
        let stamp = move || Some(fs::metadata(&ledger).map(|file| (file.len(), file.modified().ok())).ok());
        async move {
            while stamp() == seen && tokio::time::timeout(GLANCE, queue.changed()).await.is_err() {}
            Some((Ok(Event::default().data("changed")), (queue, stamp())))
        }
    }))
}

/// It takes JSON alone, which no page of another origin can send unasked.
async fn answer(
    State(questions): Table,
    Json(Reply { id, answer }): Json<Reply>,
) -> Result<StatusCode, Failure> {
    match questions.answer(id, &answer) {
        Ok(_) => Ok(StatusCode::NO_CONTENT),
        Err(error @ Unanswered::Gone(_)) => Err((StatusCode::GONE, error.to_string())),
        Err(error @ Unanswered::NotRecorded(_)) => Err((StatusCode::UNPROCESSABLE_ENTITY, error.to_string())),
    }
}

fn failure(error: impl ToString) -> Failure {
    (StatusCode::INTERNAL_SERVER_ERROR, error.to_string())
}
