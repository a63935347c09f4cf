//! What the MCP servers share: schemas, arguments, errors and transports.
//!
//! A [`Tool`] is declared once. A [`Server`] offers a list of them to MCP clients, to `dungeon call` and to
//! the console.

mod answer;
mod arguments;
pub mod http;
mod prompts;
mod protocol;
mod resources;
pub mod schema;
mod server;
pub mod stdio;
mod tool;

pub use answer::{Answer, Refusal, Result};
pub use server::Server;
pub use tool::{Call, Nothing, Tool};

/// How to run a game, for the model of a host that has no DM agent.
const DM_INSTRUCTIONS: &str = include_str!("../words/dm.md");

/// Runs a future on this thread alone, which keeps a client's pipelined calls in order.
pub fn block_on<T>(future: impl Future<Output = T>) -> T {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    let runtime = runtime.expect("the system should provide an event queue");
    let output = runtime.block_on(future);
    // A pending read of standard input cannot be cancelled, so waiting for it would hang the exit.
    runtime.shutdown_background();
    output
}
