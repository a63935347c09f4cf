//! The live table page, the chronicle and questions to people.

mod ask_human;
pub mod chronicle;
mod drawing;
mod narration;
mod page;
mod questions;
mod routes;
mod words;

pub use ask_human::{DEFAULT_TIMEOUT, tools};
pub use questions::{Question, Questions, Unanswered};
pub use routes::router;

rust_i18n::i18n!("locales", fallback = "en");
