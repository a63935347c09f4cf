//! Checks the hash chain, the seed, the adventure's copy and `state.json`. It writes nothing.

use ledger::{Chain, Fault};
use rules::Lang;
use rust_i18n::t;
use serde::Serialize;

use crate::{Campaign, Error, Result, books::Books, error::Worded, notice::fault_of_state};

/// Told how much of some long work is done, and how much there is.
pub type Progress<'a> = &'a (dyn Fn(u64, u64) + Sync);

#[derive(Clone, Debug, Default, Serialize)]
pub struct Verification {
    /// How many entries the chain holds for.
    pub entries: u64,
    /// The hash of the last of them, which vouches for all before it.
    pub hash: String,
    /// The first line of the ledger that is damaged.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub damaged_line: Option<u64>,
    /// What is wrong, and how to mend it.
    pub problems: Vec<String>,
    /// What a crash may leave behind, and the next action mends.
    pub notes: Vec<String>,
}

impl Verification {
    pub fn passed(&self) -> bool {
        self.problems.is_empty()
    }
}

impl Campaign {
    pub fn verify(&self, progress: Progress) -> Result<Verification> {
        let lang = self.lang();
        let (header, pages) = self.ledger.inspect().worded(lang)?;
        let chain = pages.check(|position| {
            if position.seq == position.seq.checkpoint() {
                progress(position.end, pages.head().end);
            }
        });
        let Chain { sound, damage } = chain.worded(lang)?;
        let mut report =
            Verification { entries: sound.seq.0, hash: sound.hash.to_string(), ..Default::default() };

        let seed = self.ledger.seed(&header).err();
        let adventure = header.adventure.and_then(|_| self.ledger.adventure(&header).err());
        report.damaged_line = damage.as_ref().map(|&(line, _)| line);
        let damage = damage.map(|(line, damage)| ledger::Error::Damaged { line, damage });
        let errors = [damage, seed, adventure].into_iter().flatten();
        report.problems.extend(errors.map(|error| Error::of_ledger(error, lang).to_string()));
        if report.damaged_line.is_none() {
            self.verify_present(&mut report, lang)?;
        }
        Ok(report)
    }

    fn verify_present(&self, report: &mut Verification, lang: Lang) -> Result<()> {
        let (opened, locale) = (self.ledger.open().worded(lang)?, lang.code());
        let rebuilt: Books = opened.pages().project(opened.pages().head().seq).worded(lang)?;
        if rebuilt != *opened.projection() {
            report.problems.push(t!("core.verify.state_differs", locale = locale).into_owned());
        }
        if let Some(fault) = opened.fault() {
            let finding = t!("core.verify.fault", locale = locale, fault = fault_of_state(fault, lang));
            let list = if matches!(fault, Fault::Edited | Fault::Foreign) {
                &mut report.problems
            } else {
                &mut report.notes
            };
            list.push(finding.into_owned());
        }
        if opened.is_torn() {
            report.notes.push(t!("core.verify.torn", locale = locale).into_owned());
        }
        Ok(())
    }
}
