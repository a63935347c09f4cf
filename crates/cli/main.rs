//! The `dungeon` binary. Each command is one file, with an `Args` and a `run`.

mod adjust;
mod adventures;
mod audit;
mod call;
mod check;
mod choices;
mod chronicle;
mod completions;
mod console;
mod doctor;
mod drawing;
mod hook;
mod kit;
mod lang;
mod load;
mod log;
mod new;
mod newgame;
mod notation;
mod odds;
mod options;
mod output;
mod play;
mod progress;
mod recover;
mod replay;
mod roll;
mod save;
mod serve;
mod simulate;
mod status;
mod statusline;
mod table;
mod test;
mod text_file;
mod undo;
mod value;
mod verify;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use options::Options;

rust_i18n::i18n!("crates/cli/locales", fallback = "en");

/// A text RPG in which a language model narrates and a Rust engine referees
#[derive(Parser)]
#[command(name = "dungeon", bin_name = "dungeon", version)]
struct Arguments {
    #[command(flatten)]
    options: Options,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Make a campaign folder; never overwrites one
    New(new::Args),
    /// Start or continue: with Claude Code as the DM, else in the console
    Play(play::Args),
    /// Start over in the same folder; the old campaign is kept, and supplies the defaults
    Newgame(choices::Choices),
    /// Show the heroes' sheets and, in a fight, the battle map
    Status,
    /// Show the latest entries of the ledger
    Log(log::Args),
    /// Take back the last action; doing it again gives the same dice
    Undo(undo::Args),
    /// Name this moment, to come back to it
    Save(save::Args),
    /// Go back to a save, or list the saves
    Load(load::Args),
    /// Overrule the engine, on the record
    Adjust(adjust::Args),
    /// Change the campaign's language
    Lang(lang::Args),
    /// Watch the game on a live page, and answer the DM's questions
    Table(table::Args),
    /// Write the campaign as one HTML file, to keep or to share
    Chronicle(chronicle::Args),
    /// Check the ledger's hash chain, the seed and state.json
    Verify,
    /// Run every command again from the seed, and compare
    Replay(replay::Args),
    /// Go on from the last sound entry of a damaged ledger; keeps the original
    Recover,
    /// Check the installation, the DM's setup and the ledger, and say how to mend them
    Doctor(doctor::Args),
    /// Roll dice, outside any campaign
    Roll(roll::Args),
    /// Show the exact odds of dice
    Odds(odds::Args),
    /// Play a fight thousands of times, for the chances of winning and of dying
    Simulate(simulate::Args),
    /// Serve the tools to an MCP client
    Serve(serve::Args),
    /// Call one tool and print its result
    Call(call::Args),
    /// Find the mistakes in an adventure, by file and line
    Check(check::Args),
    /// Run cases of combat math, with scripted dice
    Test(test::Args),
    /// Answer a hook of Claude Code, whose event is on standard input
    Hook,
    /// Print Claude Code's status line
    Statusline,
    /// Print a completion script for a shell
    Completions(completions::Args),
}

fn main() -> ExitCode {
    let Arguments { options, command } = Arguments::parse();
    output::exit_status(command.run(&options), &options)
}

impl Command {
    fn run(self, options: &Options) -> anyhow::Result<()> {
        match self {
            Self::New(args) => new::run(args, options),
            Self::Status => status::run(options),
            Self::Log(args) => log::run(args, options),
            Self::Undo(args) => undo::run(args, options),
            Self::Save(args) => save::run(args, options),
            Self::Load(args) => load::run(args, options),
            Self::Adjust(args) => adjust::run(args, options),
            Self::Lang(args) => lang::run(args, options),
            Self::Table(args) => table::run(args, options),
            Self::Chronicle(args) => chronicle::run(args, options),
            Self::Verify => verify::run(options),
            Self::Replay(args) => replay::run(args, options),
            Self::Recover => recover::run(options),
            Self::Play(args) => play::run(args, options),
            Self::Newgame(choices) => newgame::run(choices, options),
            Self::Doctor(args) => doctor::run(args, options),
            Self::Roll(args) => roll::run(args, options),
            Self::Odds(args) => odds::run(args, options),
            Self::Simulate(args) => simulate::run(args, options),
            Self::Serve(args) => serve::run(args, options),
            Self::Call(args) => call::run(args, options),
            Self::Check(args) => check::run(args, options),
            Self::Test(args) => test::run(args, options),
            Self::Hook => hook::run(options),
            Self::Statusline => statusline::run(options),
            Self::Completions(args) => completions::run(args),
        }
    }
}
