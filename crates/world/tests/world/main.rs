//! Adventures as their authors meet them. Play is tested through the tools, in `world-server`.

mod check;
mod schema;
