//! The closed vocabulary in which monsters, spells, features and items are written.

mod amount;
mod effect;
mod item;
mod kinds;
mod power;
mod span;
mod stat_block;
mod status;
mod when;

pub use amount::{Amount, Damage, Handful, Quantity, Term};
pub use effect::*;
pub use item::*;
pub use kinds::*;
pub use power::*;
pub use span::{Seconds, Span};
pub use stat_block::*;
pub use status::*;
pub use when::{About, Clause, Fact, Subject, When};
