//! Geometry for the templates' SVG. Nothing here writes markup.

mod atlas;
mod board;
mod charts;

pub use atlas::Atlas;
pub use board::{Board, Token};
pub use charts::{Curve, Spread};
