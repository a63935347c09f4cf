//! Wrong usage, and `dungeon completions`.

use crate::support::Folder;

#[test]
fn wrong_usage_exits_with_status_two() {
    let folder = Folder::empty();
    for arguments in [&[][..], &["dance"], &["completions"], &["completions", "bash", "--loud"]] {
        assert_eq!(folder.run(arguments).status, Some(2), "{arguments:?}");
    }
}

#[test]
fn completions_know_the_commands_and_options() {
    for shell in ["bash", "zsh", "fish", "PowerShell"] {
        let script = Folder::empty().run(&["completions", shell]).ok();
        assert!(script.contains("completions") && script.contains("game"), "{shell}");
    }
}
