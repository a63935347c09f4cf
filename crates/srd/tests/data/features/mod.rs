//! Heroes' features in play. A d20 shows 10 unless a test says otherwise, and every other die shows 2.

mod arcane;
mod bout;
mod divine;
mod gear;
mod martial;
mod origins;
