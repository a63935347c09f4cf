//! Play goes on after damage, and no ticket that was lost with it is ever given out again.

use ledger::{Cut, Seq};
use rules::Lang;
use rust_i18n::t;
use serde::Deserialize;

use crate::{Campaign, Command, Entry, Outcome, Result, Roll, books::Books, campaign::notices};

/// No roll takes fewer bytes of the ledger, so lost bytes bound the tickets that can no longer be read.
const SMALLEST_ROLL: usize = 20;

impl Campaign {
    /// Cuts a damaged ledger back to its last sound entry and keeps the original. `None` if it is sound.
    pub fn recover(&self) -> Result<Option<Outcome>> {
        let mut made = None;
        let writer = self.ledger.recover(|cut| {
            let entry = mark(cut.sound.next(), lost_tickets(&cut), cut.projection.lang(cut.header));
            made.insert(entry).clone()
        });
        Ok(writer.map_err(|error| self.word(error))?.zip(made).map(|(writer, entry)| {
            Outcome::new(entry, writer.projection().present.state.clone(), notices(&writer))
        }))
    }
}

pub(crate) fn mark(seq: Seq, tickets: u32, lang: Lang) -> Entry {
    let line = t!("core.recovered", locale = lang.code(), seq = seq.previous());
    Entry { lines: vec![line.into_owned()], ..Entry::new(seq, Command::Recover { tickets }) }
}

fn lost_tickets(cut: &Cut<Books>) -> u32 {
    #[derive(Deserialize)]
    struct Rolls {
        rolls: Vec<Roll>,
    }

    let readable =
        cut.lost.rsplit(|&byte| byte == b'\n').filter_map(|line| serde_json::from_slice(line).ok());
    let newest = readable.filter_map(|Rolls { mut rolls }| rolls.pop()).next();
    let known =
        newest.map_or(0, |roll| cut.seed.number_of(roll.ticket).saturating_sub(cut.projection.tickets));
    known.saturating_add((cut.lost.len() / SMALLEST_ROLL) as u32)
}
