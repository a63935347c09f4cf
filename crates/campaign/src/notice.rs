//! Tells the player what was repaired.

use ledger::{Fault, Notice};
use rules::Lang;
use rust_i18n::t;

use crate::error::describe;

pub(crate) fn word(notice: &Notice, lang: Lang) -> String {
    let locale = lang.code();
    match notice {
        Notice::Rebuilt { fault, kept: None } => {
            t!("core.notice.rebuilt", locale = locale, fault = fault_of_state(*fault, lang))
        }
        Notice::Rebuilt { fault, kept: Some(kept) } => {
            t!("core.notice.kept", locale = locale, fault = fault_of_state(*fault, lang), kept = kept)
        }
        Notice::Torn { kept } => t!("core.notice.torn", locale = locale, kept = kept),
        Notice::Cut { line, damage, kept, .. } => {
            t!("core.notice.cut", locale = locale, line = line, why = describe(damage, lang), kept = kept)
        }
        Notice::Archived { kept } => t!("core.notice.archived", locale = locale, kept = kept),
    }
    .into_owned()
}

pub(crate) fn fault_of_state(fault: Fault, lang: Lang) -> String {
    let key = match fault {
        Fault::Missing => "core.fault.missing",
        Fault::Empty => "core.fault.empty",
        Fault::Stale => "core.fault.stale",
        Fault::Edited => "core.fault.edited",
        Fault::Foreign => "core.fault.foreign",
    };
    t!(key, locale = lang.code()).into_owned()
}
