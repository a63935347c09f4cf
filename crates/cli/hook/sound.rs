//! The optional sound of dice, through the system's player.

use std::{
    env,
    f32::consts::TAU,
    fs,
    path::Path,
    process::{Command, Stdio},
};

use campaign::Entry;

const SAMPLES_A_SECOND: u32 = 22_050;
/// Each bounce of the die: seconds in, and pitch in hertz.
const BOUNCES: [(f32, f32); 6] =
    [(0.0, 2100.0), (0.11, 2600.0), (0.2, 1900.0), (0.27, 2800.0), (0.32, 2300.0), (0.35, 2500.0)];

/// Plays `dice.wav` for a roll if `DUNGEON_SOUND` is 1, without waiting.
/// Silence is no reason to fail a hook.
pub fn rattle(game: &Path, entries: &[Entry]) {
    if entries.iter().all(|entry| entry.rolls.is_empty())
        || env::var_os("DUNGEON_SOUND").is_none_or(|switch| switch != "1")
    {
        return;
    }
    let file = game.join("dice.wav");
    if file.exists() || fs::write(&file, wav()).is_ok() {
        player(&file).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok();
    }
}

fn player(file: &Path) -> Command {
    if cfg!(windows) {
        let mut command = Command::new("powershell");
        command.args(["-NoProfile", "-Command", "(New-Object Media.SoundPlayer $env:DICE).PlaySync()"]);
        command.env("DICE", file);
        return command;
    }
    let mut command = Command::new(if cfg!(target_os = "macos") { "afplay" } else { "aplay" });
    command.arg(file);
    command
}

/// Half a second of 8-bit mono.
fn wav() -> Vec<u8> {
    let length = SAMPLES_A_SECOND / 2 - 1;
    let sample = |index: u32| {
        let now = index as f32 / SAMPLES_A_SECOND as f32;
        let click = |&(start, pitch): &(f32, f32)| {
            let age = (now - start).max(0.0);
            ((TAU * pitch * age).sin() + (TAU * pitch * 1.7 * age).sin()) * (-220.0 * age - 3.0 * start).exp()
        };
        (128.0 + 55.0 * BOUNCES.iter().map(click).sum::<f32>()) as u8
    };
    let rate = SAMPLES_A_SECOND.to_le_bytes();
    let format: [&[u8]; 4] = [b"WAVEfmt \x10\0\0\0\x01\0\x01\0", &rate, &rate, b"\x01\0\x08\0"];
    let header =
        [b"RIFF", &(36 + length).to_le_bytes(), &format.concat()[..], b"data", &length.to_le_bytes()];
    header.concat().into_iter().chain((0..length).map(sample)).collect()
}
