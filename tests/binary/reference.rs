//! The manual's pages of tools and commands are made from the code.

use std::{env, fs, path::Path};

use campaign::Campaign;
use mcp::{Tool, schema::Field};
use table_server::{DEFAULT_TIMEOUT, Questions};

use crate::support::{Folder, REPOSITORY};

const REWRITE: &str = "BLESS=1 cargo test --test binary reference";

const TOOLS_PREFACE: &str = "\
# Tools

What a DM can call. `dungeon call TOOL JSON` runs a tool of dice, combat or world from the shell.

- A result is complete both as text and as `structuredContent`.
- A refusal is an `isError` result that says what was wrong and what would work. It changes nothing.
- An unknown field is refused. `null` and `\"\"` count as left out.
- Numbers, booleans and lists may arrive as strings: `\"3\"`, `\"true\"`, `\"wolf, ogre\"`.
- A text takes up to 4,000 characters, and a list up to 100 items.
- A call that repeats a recent `_meta[\"claudecode/toolUseId\"]` gets the first result and does not act again.
";

const COMMANDS_PREFACE: &str = "\
# Commands

The exit status is 0 for success, 1 for a refusal or a failed check, and 2 for wrong usage.
";

/// Where the part of the help begins that is the same for every command.
const SHARED_OPTIONS: &str = "Options of every command:";

fn assert_current(page: &str, sections: impl IntoIterator<Item = String>) {
    let notice = format!("<!-- Made from the code. To rewrite it: {REWRITE} -->\n");
    let wanted = [notice].into_iter().chain(sections).collect::<Vec<_>>().join("\n");
    let path = Path::new(REPOSITORY).join(page);
    if env::var_os("BLESS").is_some() {
        fs::write(&path, &wanted).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap() == wanted, "{page} is out of date. Run: {REWRITE}");
}

fn tool_section(tool: &Tool) -> String {
    let row = |Field { name, kind, required, description }: &Field| {
        let required = if *required { " (required)" } else { "" };
        let notes = description.as_deref().unwrap_or_default().replace('|', "\\|");
        format!("| `{name}`{required} | {kind} | {notes} |\n")
    };
    let table = match tool.fields() {
        [] => String::new(),
        fields => format!(
            "\n| field | value | notes |\n|---|---|---|\n{}",
            String::from_iter(fields.iter().map(row))
        ),
    };
    let read_only = if tool.read_only { " (read-only)" } else { "" };
    format!("### `{}`{read_only}\n\n{}\n{table}", tool.name, tool.description)
}

#[test]
fn the_page_of_tools_is_current() {
    let mut sections = vec![TOOLS_PREFACE.to_owned()];
    for (server, tools) in [
        ("dice", dice_server::tools()),
        ("combat", combat_server::tools()),
        ("world", world_server::tools()),
        ("table", table_server::tools(Questions::new(Campaign::at("").into()), DEFAULT_TIMEOUT)),
    ] {
        sections.push(format!("## The {server} server\n"));
        sections.extend(tools.iter().map(tool_section));
    }
    assert_current("docs/tools.md", sections);
}

#[test]
fn the_page_of_commands_is_current() {
    let folder = Folder::empty();
    let block = |help: &str| format!("```text\n{}\n```\n", help.trim_end());
    let mut sections = vec![COMMANDS_PREFACE.to_owned(), block(&folder.run(&["-h"]).ok())];
    for command in folder.commands() {
        let help = folder.run(&[&command, "-h"]).ok();
        let own = help.split("\n\n").filter(|part| !part.starts_with(SHARED_OPTIONS));
        sections.push(format!("## `{command}`\n\n{}", block(&own.collect::<Vec<_>>().join("\n\n"))));
    }
    assert_current("docs/commands.md", sections);
}
