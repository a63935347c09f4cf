//! A disk with no room, and a folder that is read-only.
#![cfg(unix)]

use std::{
    fs::{self, Permissions},
    os::unix::{
        fs::{MetadataExt, PermissionsExt},
        process::CommandExt,
    },
    process::Command,
};

use serde_json::json;

use crate::support::{BINARY, Folder, Run};

const NOBODY: u32 = 65_534;

#[test]
fn an_entry_that_does_not_fit_on_the_disk_is_refused_and_uses_no_dice() {
    let (folder, twin) = (Folder::arena(), Folder::arena());
    let before = folder.ledger();
    let roll = json!({ "dice": "d20", "purpose": "a long one ".repeat(100) });
    // The limit on a file's size, in blocks of 512 bytes, falls within the entry.
    let limit = format!("trap '' XFSZ; ulimit -f {}", before.len() / 512 + 1);

    let words = Run::of(&mut folder.limited(&limit, &["call", "roll", &roll.to_string()]), "").refused();
    assert!(words.contains("no room on the disk"), "{words}");
    assert_eq!(folder.ledger(), before);
    assert_eq!(folder.call("roll", roll.clone()), twin.call("roll", roll));
}

#[test]
fn a_read_only_campaign_can_be_read_and_says_why_it_cannot_be_played() {
    let folder = Folder::arena();
    let permit = |path, mode| fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
    fs::read_dir(folder.game()).unwrap().for_each(|file| permit(file.unwrap().path(), 0o444));
    permit(folder.game(), 0o555);
    permit(folder.path().to_owned(), 0o755);
    // Permissions do not bind root, and another user may not be able to reach the binary where it was built.
    let is_root = folder.path().metadata().unwrap().uid() == 0;
    Run::of(Command::new("cp").arg(BINARY).arg(folder.path()), "").ok();
    let run = |arguments: &[&str]| {
        let mut command = Command::new("./dungeon");
        command.current_dir(folder.path()).env_clear();
        Run::of(if is_root { command.uid(NOBODY) } else { &mut command }.args(arguments), "")
    };

    let words = run(&["save", "camp"]).refused();
    assert!(words.contains("read-only"), "{words}");
    for command in ["log", "verify", "replay"] {
        run(&[command]).ok();
    }
    permit(folder.game(), 0o755);
}
