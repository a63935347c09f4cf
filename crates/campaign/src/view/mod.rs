//! What a campaign shows of itself. The world's views are built only from what `world::Situation` lets out.

mod choices;
mod journal;
mod look;
mod recall;

pub use choices::Choice;
pub(crate) use look::time;
pub use look::{Look, coins, whereabouts};
pub use recall::Recalled;
