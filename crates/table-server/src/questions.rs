//! The one queue of questions that wait for a person.

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering},
};

use campaign::{Campaign, Command, Consultation, Outcome};
use jiff::Timestamp;
use rules::names::fold;
use rust_i18n::t;
use tokio::sync::{mpsc, watch};

/// Nobody answers more than this before the first has timed out.
pub(crate) const MOST_WAITING: usize = 100;

pub struct Questions {
    campaign: Arc<Campaign>,
    waiting: watch::Sender<Vec<Question>>,
    next_id: AtomicU64,
}

#[derive(Clone)]
pub struct Question {
    pub id: u64,
    pub text: String,
    pub choices: Vec<String>,
    call_id: Option<String>,
    asker: mpsc::UnboundedSender<Outcome>,
}

/// Why an answer was not taken, in the campaign's language.
#[derive(Debug, thiserror::Error)]
pub enum Unanswered {
    #[error("{0}")]
    Gone(String),
    /// The question still waits.
    #[error(transparent)]
    NotRecorded(#[from] campaign::Error),
}

/// A question's place in the queue. However the asker stops waiting, dropping this withdraws the question.
pub(crate) struct Place<'a> {
    questions: &'a Questions,
    id: u64,
    pub answer: mpsc::UnboundedReceiver<Outcome>,
}

impl Questions {
    pub fn new(campaign: Arc<Campaign>) -> Arc<Self> {
        // Ids follow the clock, so a page left open over a restart cannot answer another question.
        let next_id = Timestamp::now().as_millisecond().unsigned_abs().into();
        Arc::new(Self { campaign, waiting: watch::Sender::default(), next_id })
    }

    pub fn campaign(&self) -> &Arc<Campaign> {
        &self.campaign
    }

    /// The queue, oldest first, as it changes.
    pub fn watch(&self) -> watch::Receiver<Vec<Question>> {
        self.waiting.subscribe()
    }

    /// Commits the answer, and only then tells the asker. Of two people who answer at once, the first counts.
    pub fn answer(&self, id: u64, reply: &str) -> Result<Outcome, Unanswered> {
        let mut recorded = None;
        self.waiting.send_if_modified(|waiting| {
            let Some(place) = waiting.iter().position(|question| question.id == id) else { return false };
            let Ok(outcome) = recorded.insert(waiting[place].record(&self.campaign, reply)) else {
                return false;
            };
            waiting.remove(place).asker.send(outcome.clone()).ok();
            true
        });
        let gone =
            || Unanswered::Gone(t!("question.gone", locale = self.campaign.lang().code()).into_owned());
        Ok(recorded.ok_or_else(gone)??)
    }

    /// `None` if the queue is full.
    pub(crate) fn ask(
        &self,
        text: String,
        choices: Vec<String>,
        call_id: Option<String>,
    ) -> Option<Place<'_>> {
        let (asker, answer) = mpsc::unbounded_channel();
        let id = self.next_id.fetch_add(1, Ordering::Relaxed);
        let joined = self.waiting.send_if_modified(|waiting| {
            let has_room = waiting.len() < MOST_WAITING;
            waiting.extend(has_room.then_some(Question { id, text, choices, call_id, asker }));
            has_room
        });
        joined.then(|| Place { questions: self, id, answer })
    }
}

impl Question {
    fn record(&self, campaign: &Campaign, reply: &str) -> campaign::Result<Outcome> {
        let consultation =
            Consultation { question: self.text.clone(), answer: self.meant_by(reply).to_owned() };
        campaign.act(Command::Consult(consultation), self.call_id.as_deref())
    }

    /// The choice that a reply spells or numbers. Anything else is the person's own words.
    fn meant_by<'a>(&'a self, reply: &'a str) -> &'a str {
        let folded = fold(reply);
        let exact = self.choices.iter().find(|choice| *choice == reply.trim());
        let spelt = || self.choices.iter().find(|choice| !folded.is_empty() && fold(choice) == folded);
        let number = folded.parse::<usize>().ok().filter(|_| reply.trim().starts_with(char::is_numeric));
        let numbered = || self.choices.get(number?.checked_sub(1)?);
        exact.or_else(spelt).or_else(numbered).map_or(reply, String::as_str)
    }
}

impl Drop for Place<'_> {
    fn drop(&mut self) {
        self.questions.waiting.send_modify(|waiting| waiting.retain(|question| question.id != self.id));
    }
}
