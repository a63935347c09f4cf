//! `dungeon doctor`

mod hosts;
mod servers;

use std::{
    borrow::Cow,
    env,
    path::{self, Path, PathBuf},
};

use anyhow::{Result, ensure};
use campaign::Campaign;
use rust_i18n::t;
use serde::Serialize;
use serde_json::json;

use crate::{
    Options,
    kit::{Kit, Standing},
    output::{self, BAD, FAINT, Failed, GOOD},
};

#[derive(clap::Args)]
pub struct Args {
    /// The campaign folder [default: the working directory]
    #[arg(value_hint = clap::ValueHint::DirPath)]
    dir: Option<PathBuf>,
    /// Bring the agents, skills, hooks and deny rules up to date, keeping your edits
    #[arg(long)]
    fix: bool,
    /// Print the configuration with which another MCP host plays this campaign
    #[arg(long, value_name = "HOST", ignore_case = true, conflicts_with = "fix")]
    config: Option<hosts::Host>,
}

#[derive(Serialize)]
struct Finding {
    verdict: Verdict,
    /// What was found and, for a problem, how to mend it.
    text: String,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Verdict {
    Sound,
    Note,
    Problem,
}

impl Verdict {
    fn of(self, text: impl Into<Cow<'static, str>>) -> Finding {
        Finding { verdict: self, text: text.into().into_owned() }
    }
}

pub fn run(args: Args, options: &Options) -> Result<()> {
    let dir = Options::folder(args.dir)?;
    let campaign = Campaign::at(path::absolute(options.game_in(&dir))?);
    let (program, lang) = (env::current_exe()?, campaign.lang());
    let locale = lang.code();
    if let Some(host) = args.config {
        anstream::eprintln!("{}", t!("doctor.config", locale = locale, file = host.file()));
        return output::print(host.configuration(&program, campaign.dir())?);
    }
    if args.fix {
        Kit::refuse_home(&dir, lang)?;
    }
    let mut findings = vec![on_path(&program, locale), claude_code(locale)];
    findings.extend(servers::NAMES.map(|name| match servers::count_tools(&program, name, campaign.dir()) {
        Ok(count) => Verdict::Sound.of(t!("doctor.server", locale = locale, name = name, count = count)),
        Err(cause) => {
            Verdict::Problem.of(t!("doctor.server_mute", locale = locale, name = name, cause = cause))
        }
    }));
    findings.extend(kit(&dir, args.fix, locale)?);
    findings.extend(ledger(&campaign, locale));

    let sound = findings.iter().all(|finding| finding.verdict != Verdict::Problem);
    options.report(&json!({ "sound": sound, "findings": findings }), || {
        let line = |Finding { verdict, text }: &Finding| match verdict {
            Verdict::Sound => format!("{} {text}", output::paint(GOOD, "✓")),
            Verdict::Note => format!("{} {text}", output::paint(FAINT, "·")),
            Verdict::Problem => format!("{} {text}", output::paint(BAD, "✗")),
        };
        findings.iter().map(line).collect::<Vec<_>>().join("\n")
    })?;
    ensure!(sound, Failed);
    Ok(())
}

/// `dungeon play` sees to `PATH` itself, so this matters only to a bare `claude`.
fn on_path(program: &Path, locale: &str) -> Finding {
    let folder = program.parent().unwrap_or(program).display();
    match which::which("dungeon") {
        Ok(found) if found.canonicalize().ok() == program.canonicalize().ok() => {
            Verdict::Sound.of(t!("doctor.on_path", locale = locale))
        }
        Ok(other) => Verdict::Note.of(t!(
            "doctor.other_on_path",
            locale = locale,
            other = other.display(),
            folder = folder
        )),
        Err(_) => Verdict::Problem.of(t!("doctor.off_path", locale = locale, folder = folder)),
    }
}

fn claude_code(locale: &str) -> Finding {
    match which::which("claude") {
        Ok(_) => Verdict::Sound.of(t!("doctor.claude", locale = locale)),
        Err(_) => Verdict::Note.of(t!("doctor.no_claude", locale = locale)),
    }
}

fn kit(dir: &Path, fix: bool, locale: &str) -> Result<Vec<Finding>> {
    let mut kit = Kit::at(dir);
    let mut findings = Vec::new();
    for file in kit.inspect() {
        if fix {
            kit.refresh(&file)?;
        }
        let (verdict, key, cause) = match (&file.standing, fix) {
            (Standing::Current, _) => continue,
            (Standing::Unreadable(cause), _) => (Verdict::Problem, "doctor.unreadable", cause.as_str()),
            (Standing::Missing, false) => (Verdict::Problem, "doctor.missing", ""),
            (Standing::Behind(_) | Standing::Clashing, false) => (Verdict::Problem, "doctor.behind", ""),
            (Standing::Missing | Standing::Behind(_), true) => (Verdict::Sound, "doctor.refreshed", ""),
            (Standing::Clashing, true) => (Verdict::Note, "doctor.clashing", ""),
        };
        findings.push(verdict.of(t!(key, locale = locale, path = file.path, cause = cause)));
    }
    let silenced = kit.silencing_hooks().map(|path| t!("doctor.hooks_off", locale = locale, path = path));
    findings.extend(silenced.map(|text| Verdict::Problem.of(text)));
    if findings.is_empty() {
        findings.push(Verdict::Sound.of(t!("doctor.kit", locale = locale)));
    }
    Ok(findings)
}

fn ledger(campaign: &Campaign, locale: &str) -> Vec<Finding> {
    let report = match campaign.verify(&|_, _| ()) {
        Ok(report) => report,
        Err(error) => return vec![Verdict::Problem.of(error.to_string())],
    };
    let sound = report.passed().then(|| t!("doctor.ledger", locale = locale, count = report.entries));
    let problems = report.problems.into_iter().map(|text| Verdict::Problem.of(text));
    let notes = report.notes.into_iter().map(|text| Verdict::Note.of(text));
    sound.map(|text| Verdict::Sound.of(text)).into_iter().chain(problems).chain(notes).collect()
}
