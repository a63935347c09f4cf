use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    thread,
};

use serde_json::Value;
use tempfile::TempDir;

use super::{BINARY, Client};

/// A temporary working directory for the binary, with or without a campaign in its `game`.
pub struct Folder(TempDir);

impl Folder {
    pub fn empty() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// A campaign made by `dungeon new` with these options.
    #[track_caller]
    pub fn campaign(options: &[&str]) -> Self {
        let folder = Self::empty();
        folder.run(&[&["new", "."], options].concat()).ok();
        folder
    }

    /// The arena and its fighter, in English, always with the same dice.
    #[track_caller]
    pub fn arena() -> Self {
        Self::campaign(&["--adventure", "arena", "--seed", "test", "--lang", "en"])
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn game(&self) -> PathBuf {
        self.path().join("game")
    }

    #[track_caller]
    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path().join(file)).unwrap()
    }

    #[track_caller]
    pub fn ledger(&self) -> String {
        self.read("game/ledger.jsonl")
    }

    #[track_caller]
    pub fn entries(&self) -> Vec<Value> {
        self.ledger().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Writes a file, and the folders that lead to it.
    pub fn write(&self, file: &str, contents: impl AsRef<[u8]>) {
        let path = self.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    /// The binary, about to run here, unaffected by the developer's language or Claude Code session.
    pub fn command(&self, arguments: &[&str]) -> Command {
        self.program(BINARY, arguments)
    }

    /// The binary, about to be run here by a shell that has first set `limits`.
    pub fn limited(&self, limits: &str, arguments: &[&str]) -> Command {
        let script = format!(r#"{limits} && exec "$@""#);
        let mut shell = self.program("/bin/sh", &[&["-c", &script, "sh", BINARY], arguments].concat());
        shell.env("POSIXLY_CORRECT", "1");
        shell
    }

    fn program(&self, program: &str, arguments: &[&str]) -> Command {
        let mut command = Command::new(program);
        command.args(arguments).current_dir(self.path());
        command.env_remove("CLAUDE_PROJECT_DIR").env_remove("CLICOLOR_FORCE").env_remove("LANGUAGE");
        command.env("LC_ALL", "en_US.UTF-8");
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        self.run_with_input(arguments, "")
    }

    pub fn run_with_input(&self, arguments: &[&str], input: &str) -> Run {
        Run::of(&mut self.command(arguments), input)
    }

    /// The name of every command that the help lists.
    pub fn commands(&self) -> Vec<String> {
        let help = self.run(&["-h"]).ok();
        let rows = help.lines().skip_while(|line| *line != "Commands:").skip(1);
        let names = rows.map_while(|row| row.split_whitespace().next());
        names.filter(|name| *name != "help").map(str::to_owned).collect()
    }

    /// The structured result of a tool, through `dungeon call`.
    #[track_caller]
    pub fn call(&self, tool: &str, arguments: Value) -> Value {
        self.run(&["call", tool, &arguments.to_string()]).json()
    }

    /// The words with which a tool refuses, through `dungeon call`.
    #[track_caller]
    pub fn refusal(&self, tool: &str, arguments: Value) -> String {
        self.run(&["call", tool, &arguments.to_string()]).refused()
    }

    /// A client of `dungeon serve` with these server names and options.
    pub fn serve(&self, options: &[&str]) -> Client {
        Client::connect(&mut self.command(&[&["serve"], options].concat()))
    }
}

/// A finished process.
#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn of(command: &mut Command, input: &str) -> Self {
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let output = thread::scope(|scope| {
            // A process may rightly end before it has read everything.
            scope.spawn(move || stdin.write_all(input.as_bytes()).ok());
            child.wait_with_output().unwrap()
        });
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    /// Standard output, after exit status 0.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, Some(0), "{self:#?}");
        self.stdout
    }

    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.ok()).unwrap()
    }

    /// Standard error, after exit status 1.
    #[track_caller]
    pub fn refused(self) -> String {
        assert_eq!(self.status, Some(1), "{self:#?}");
        self.stderr
    }
}
