//! `dungeon play`

use std::{
    env,
    ffi::OsString,
    io::{self, IsTerminal},
    iter,
    path::{self, Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, bail, ensure};
use campaign::{Campaign, ErrorKind};
use rules::Lang;
use rust_i18n::t;

use crate::{
    Options,
    choices::Choices,
    console,
    kit::{self, Kit},
    output::{self, Failed},
    table,
};

#[derive(clap::Args)]
pub struct Args {
    /// The campaign folder; a campaign begins there if it has none [default: the working directory]
    #[arg(value_hint = clap::ValueHint::DirPath, conflicts_with = "game")]
    dir: Option<PathBuf>,
    /// Play in the console, without a model
    #[arg(long)]
    console: bool,
    /// Also open the table page, and let the DM put questions to it
    #[arg(long, value_name = "ADDR", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = table::ADDRESS)]
    table: Option<String>,
    /// Passed on to Claude Code, such as `-- --model opus`
    #[arg(last = true, value_name = "CLAUDE_ARGS")]
    passed_on: Vec<OsString>,
}

pub fn run(args: Args, options: &Options) -> Result<()> {
    let dir = Options::folder(args.dir)?;
    let game = options.game_in(&dir);
    // The kit's servers and hooks look for `game` in the folder, so another place means the console.
    let wants_dm =
        !args.console && options.game.is_none() && io::stdin().is_terminal() && io::stdout().is_terminal();
    let claude = wants_dm.then(|| which::which("claude").ok()).flatten();

    let campaign = Campaign::at(&game);
    if claude.is_some() {
        Kit::refuse_home(&dir, campaign.lang())?;
    }
    if campaign.read().is_err_and(|error| error.kind == ErrorKind::NoCampaign) {
        campaign.create(Choices::default().setup()?)?;
    }
    let lang = campaign.lang();
    let ask_human = args.table.map(|address| table::open_for_dm(&game, address)).transpose()?;
    let Some(claude) = claude else {
        if wants_dm {
            output::print(output::paint(output::FAINT, t!("play.no_claude", locale = lang.code())))?;
        }
        return console::run(&Options { game: Some(game), json: options.json });
    };
    let mut command = claude_code(&claude, &dir, lang)?;
    command.args(ask_human);
    let status = command.args(args.passed_on).status().with_context(|| claude.display().to_string())?;
    ensure!(status.success(), Failed);
    Ok(())
}

/// Claude Code as the DM of `dir`, with no servers but the game's.
fn claude_code(claude: &Path, dir: &Path, lang: Lang) -> Result<Command> {
    let mut kit = Kit::at(dir);
    // Without these the DM would have no tools or no guards. The greeting tells of any other.
    if let Some(path) = kit.install()?.into_iter().find(|path| [kit::SERVERS, kit.settings].contains(path)) {
        bail!(t!("kit.not_current", locale = lang.code(), path = path));
    }
    let own_folder = env::current_exe()?.with_file_name("");
    let inherited = env::var_os("PATH").unwrap_or_default();
    let mut command = Command::new(path::absolute(claude)?);
    command
        .current_dir(dir)
        .env("PATH", env::join_paths(iter::once(own_folder).chain(env::split_paths(&inherited)))?);
    // No opening prompt: Claude Code would send it before the servers' tools had arrived.
    command.args(["--mcp-config", kit::SERVERS, "--strict-mcp-config", "--settings", kit.settings]);
    Ok(command)
}
