//! Goes on from the last sound entry of a damaged ledger.

use crate::{
    Durability, Error, Header, Ledger, Notice, Projection, Result, Seed, Seq, Writer, aside, files, line,
    projection::Fields,
};

/// A ledger that is about to lose all that follows its first damage.
pub struct Cut<'a, P> {
    pub header: &'a Header,
    pub seed: &'a Seed,
    /// The last sound entry, and the projection after it.
    pub sound: Seq,
    pub projection: &'a P,
    pub lost: &'a [u8],
}

impl<P: Projection> Ledger<P> {
    /// Keeps the original aside, then swaps in its sound entries and one that marks the cut. `None` if all are sound.
    pub fn recover(&self, mark: impl FnOnce(Cut<P>) -> P::Entry) -> Result<Option<Writer<'_, P>>> {
        self.source()?;
        let (disk, lock) = (self.disk(), self.lock()?);
        let (header, pages) = self.inspect()?;
        let seed = self.seed(&header)?;
        let chain = pages.check(drop)?;
        let (sound, Some((line, damage))) = (chain.sound, chain.damage) else {
            // An earlier recovery may have died before its rename was safe.
            return aside::sync_name(disk, files::LEDGER).map(|()| None);
        };
        let mut projection = pages.until(sound).project(sound.seq)?;
        // Windows does not rename over a file that is open.
        drop(pages);

        let mut bytes = disk.read(files::LEDGER)?.ok_or(Error::NoLedger)?;
        let kept = aside::keep(disk, files::LEDGER, &bytes)?;
        let lost = &bytes.split_off(sound.end as usize);
        let entry =
            mark(Cut { header: &header, seed: &seed, sound: sound.seq, projection: &projection, lost });
        projection.apply(&entry);
        bytes.push(b'\n');
        line::seal(&mut bytes, 0, &sound, &Fields::new(sound.seq.next(), &header, &entry, &projection));
        disk.replace(files::LEDGER, &bytes, Durability::Synced)?;
        aside::sync_name(disk, files::LEDGER)?;

        let mut writer = self.writer(lock, Vec::new())?;
        // That `state.json` had to follow goes without saying.
        writer.notices = vec![Notice::Cut { line, damage, kept }];
        Ok(Some(writer))
    }
}
