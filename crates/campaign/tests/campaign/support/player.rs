//! A player who does a bit of everything.

use campaign::{Campaign, Command, State};
use rules::Lang;

use super::{Luck, load, roll, save};

/// A command that is usually, but not always, allowed.
pub fn choose(_state: &State, luck: &mut Luck) -> Command {
    match luck.below(8) {
        0 => Command::Undo { count: luck.pick(&[1, 1, 2]) },
        1 => save(luck.pick(&["camp", "洞口"])),
        2 => load(luck.pick(&["camp", "洞口"])),
        3 => Command::SetLanguage { lang: luck.pick(&[Lang::En, Lang::ZhTw]) },
        _ => roll(luck.pick(&["d20+2", "4d6kh3", "2d6!"])),
    }
}

/// Plays on until the ledger has this many entries.
pub fn play(campaign: &Campaign, entries: u64, luck: &mut Luck) {
    while let Some(reading) = Some(campaign.read().unwrap()).filter(|reading| reading.seq().0 < entries) {
        if let Err(error) = campaign.act(choose(reading.state(), luck), None) {
            assert_eq!(error.kind, campaign::ErrorKind::Refused, "{error}");
        }
    }
}
