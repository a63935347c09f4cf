use std::{fmt::Display, io};

use ledger::{Damage, files};
use rules::Lang;
use rust_i18n::t;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why nothing was done, in the player's language.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{words}")]
pub struct Error {
    pub kind: ErrorKind,
    words: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// The command is wrong, or the rules forbid it.
    Refused,
    NoCampaign,
    /// The campaign's files cannot be read, written or trusted.
    Files,
}

impl Error {
    pub fn refused(words: impl Display) -> Self {
        Self { kind: ErrorKind::Refused, words: words.to_string() }
    }

    /// Repairs are told of once, so a call that made some and then failed must still do so.
    pub(crate) fn after(self, notices: &[String]) -> Self {
        Self { words: [notices, &[self.words]].concat().join("\n"), ..self }
    }

    pub(crate) fn of_ledger(error: ledger::Error, lang: Lang) -> Self {
        use ledger::Error as Ledger;

        let locale = lang.code();
        let kind = match error {
            Ledger::NoLedger => ErrorKind::NoCampaign,
            Ledger::InTheWay(_) | Ledger::NoEntry(_) => ErrorKind::Refused,
            _ => ErrorKind::Files,
        };
        let words = match error {
            Ledger::NoLedger => t!("core.files.no_campaign", locale = locale),
            Ledger::LedgerLost => t!("core.files.ledger_lost", locale = locale),
            Ledger::InTheWay(files::LEDGER) => t!("core.files.exists", locale = locale),
            Ledger::InTheWay(file) => t!("core.files.in_the_way", locale = locale, file = file),
            Ledger::NoSeed => t!("core.files.no_seed", locale = locale),
            Ledger::WrongSeed => t!("core.files.wrong_seed", locale = locale),
            Ledger::WrongAdventure => t!("core.files.wrong_adventure", locale = locale),
            Ledger::NewerFormat(found) => {
                t!("core.files.newer_format", locale = locale, found = found, known = ledger::FORMAT)
            }
            Ledger::UnknownDice(dice) => {
                t!("core.files.unknown_dice", locale = locale, dice = crate::text::clean(&dice))
            }
            Ledger::NoEntry(seq) => t!("core.files.no_entry", locale = locale, seq = seq),
            Ledger::Unreadable { line, cause } => {
                t!("core.files.unreadable", locale = locale, line = line, cause = crate::text::clean(&cause))
            }
            Ledger::Damaged { line: 1, damage } => {
                t!("core.files.first_damaged", locale = locale, why = describe(&damage, lang))
            }
            Ledger::Damaged { line, damage } => {
                t!("core.files.damaged", locale = locale, line = line, why = describe(&damage, lang))
            }
            Ledger::Busy(wait) => t!("core.files.busy", locale = locale, seconds = wait.as_secs()),
            Ledger::Io { file, cause } => {
                let key = match cause.kind() {
                    io::ErrorKind::StorageFull
                    | io::ErrorKind::QuotaExceeded
                    | io::ErrorKind::FileTooLarge => "core.files.full",
                    io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => {
                        "core.files.denied"
                    }
                    _ => "core.files.failed",
                };
                t!(key, locale = locale, file = file, cause = cause)
            }
        };
        Self { kind, words: words.into_owned() }
    }
}

pub(crate) fn describe(damage: &Damage, lang: Lang) -> String {
    let locale = lang.code();
    match damage {
        Damage::Garbled => t!("core.damage.garbled", locale = locale),
        Damage::OutOfOrder { expected, found } => {
            t!("core.damage.out_of_order", locale = locale, expected = expected, found = found)
        }
        Damage::Altered => t!("core.damage.altered", locale = locale),
    }
    .into_owned()
}

/// Puts an error of the ledger into the player's words.
pub(crate) trait Worded<T> {
    fn worded(self, lang: Lang) -> Result<T>;
}

impl<T> Worded<T> for ledger::Result<T> {
    fn worded(self, lang: Lang) -> Result<T> {
        self.map_err(|error| Error::of_ledger(error, lang))
    }
}
