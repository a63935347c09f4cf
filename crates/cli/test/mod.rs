//! `dungeon test`

mod case;
mod facts;
mod scene;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use campaign::{Campaign, Setup, text::clean};
use mcp::Server;
use serde::Serialize;
use serde_json::{Value, json};

use crate::output::{BAD, FAINT, Failed, GOOD, paint};
use crate::{Options, serve, text_file};
use case::{Call, Case, File};

#[derive(clap::Args)]
pub struct Args {
    /// Files of cases, or folders of them
    #[arg(value_name = "FILE", required = true, value_hint = clap::ValueHint::AnyPath)]
    paths: Vec<PathBuf>,
}

#[derive(Serialize)]
struct Failure {
    file: PathBuf,
    case: String,
    faults: Vec<String>,
    /// What the calls answered, up to the one that failed.
    lines: Vec<String>,
}

pub fn run(Args { paths }: Args, options: &Options) -> Result<()> {
    let (mut passed, mut failures) = (0, Vec::new());
    for path in paths.iter().map(|path| files_at(path)).collect::<Result<Vec<_>>>()?.concat() {
        let file: File = rules::parse_toml(&path.display().to_string(), &text_file::read(&path)?)?;
        let mut setup = Setup::arena();
        for book in file.homebrew.iter().map(|book| path.with_file_name(book)) {
            let name = format!("homebrew/{}", book.file_name().unwrap_or_default().display());
            setup.adventure.insert(name, text_file::read(&book)?);
        }
        for case in &file.case {
            let (campaign, mut lines) = (Campaign::in_memory(setup.clone())?, Vec::new());
            let faults = play(case, campaign, &mut lines).unwrap_or_else(|error| vec![format!("{error:#}")]);
            if faults.is_empty() {
                passed += 1;
            } else {
                failures.push(Failure { file: path.clone(), case: case.name.clone(), faults, lines });
            }
        }
    }
    options.report(&json!({ "passed": passed, "failed": failures.len(), "failures": failures }), || {
        let tally = format!("{passed} passed, {} failed", failures.len());
        failures.iter().map(Failure::text).collect::<String>()
            + &paint(if failures.is_empty() { GOOD } else { BAD }, tally)
    })?;
    ensure!(failures.is_empty(), Failed);
    Ok(())
}

fn files_at(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let entries = fs::read_dir(path).with_context(|| path.display().to_string())?;
    let mut files = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    files.retain(|file| text_file::is_toml(file));
    files.sort();
    ensure!(!files.is_empty(), "{} holds no .toml file", path.display());
    Ok(files)
}

/// The faults of the first call that has any.
fn play(case: &Case, campaign: Campaign, lines: &mut Vec<String>) -> Result<Vec<String>> {
    if !case.creatures.is_empty() {
        let stage = scene::stage(case, &campaign.read()?.content()?.compendium)?;
        campaign.arrange(|state| state.stage = stage)?;
    }
    ensure!(case.call.iter().any(Call::expects_something), "no call of this case expects anything");
    let server = Server::new(campaign, serve::tools());
    for (number, call) in (1..).zip(&case.call) {
        let faults = call.faults(&server, lines)?;
        if !faults.is_empty() {
            return Ok(faults
                .iter()
                .map(|fault| format!("call {number} ({}): {fault}", call.tool))
                .collect());
        }
    }
    Ok(Vec::new())
}

impl Call {
    fn expects_something(&self) -> bool {
        let lists_nothing = self.expect.is_empty() && self.result.is_empty() && self.says.is_empty();
        !lists_nothing || self.refused.is_some() || self.dice.is_some()
    }

    fn faults(&self, server: &Server, lines: &mut Vec<String>) -> Result<Vec<String>> {
        let campaign = server.campaign();
        let seq = campaign.read()?.seq();
        campaign.script(self.faces.iter().flatten().copied());
        let (text, structured) =
            match (server.call_blocking(&self.tool, self.args.clone().into()), &self.refused) {
                (Ok(answer), None) => (answer.text, answer.structured),
                (Err(refusal), Some(_)) => (refusal.to_string(), Value::Null),
                (Ok(answer), Some(_)) => {
                    return Ok(vec![format!("expected a refusal, got: {}", answer.text)]);
                }
                (Err(refusal), None) => return Ok(vec![format!("refused: {refusal}")]),
            };
        lines.extend(text.lines().map(str::to_owned));

        let reading = campaign.read()?;
        let mut faults =
            self.faces.as_deref().map(|faces| misfits(faces, &campaign.scripted())).unwrap_or_default();
        let unsaid =
            self.says.iter().chain(self.refused.iter().flatten()).filter(|&words| !text.contains(words));
        faults.extend(unsaid.map(|words| format!("expected the words \"{words}\"")));
        if let Some(expected) = &self.dice {
            let rolls = if reading.seq() == seq { Vec::new() } else { reading.entry(reading.seq())?.rolls };
            let dice: Value = rolls.into_iter().map(|roll| roll.rolled.dice).collect();
            facts::compare("dice", &json!(expected), &dice, &mut faults);
        }
        facts::compare("", &json!(self.expect), &facts::of(&reading.state().stage), &mut faults);
        if !self.result.is_empty() {
            facts::compare("result", &json!(self.result), &structured, &mut faults);
        }
        Ok(faults)
    }
}

fn misfits(faces: &[u32], script: &dice::Scripted) -> Vec<String> {
    let fell = faces.len() + script.missing() - script.left_over();
    let count =
        (fell != faces.len()).then(|| format!("faces: expected {} dice to fall, got {fell}", faces.len()));
    let misfits = script
        .misfits()
        .iter()
        .map(|it| format!("faces: die {} is a d{}, which has no {}", it.index + 1, it.sides, it.face));
    count.into_iter().chain(misfits).collect()
}

impl Failure {
    fn text(&self) -> String {
        let title = format!("{} {}: {}\n", paint(BAD, "FAILED"), self.file.display(), clean(&self.case));
        let faults = self.faults.iter().map(|fault| format!("  {}\n", clean(fault)));
        let lines = self.lines.iter().map(|line| paint(FAINT, format!("    {line}")) + "\n");
        [title].into_iter().chain(faults).chain(lines).collect::<String>() + "\n"
    }
}
