//! Starts a ledger. It appears whole, with its first entry, or not at all.

use crate::{
    Error, FORMAT, Header, Ledger, Notice, Position, Projection, Result, Seed, Seq, Writer, aside, files,
    ledger::adventure_hash, line, projection::Fields, writer::replace_snapshot,
};

/// What a new ledger starts from.
pub struct Founding<'a, E> {
    pub seed: &'a Seed,
    /// The campaign's copy of its adventure. A ledger of bare rolls has none.
    pub adventure: Option<&'a str>,
    pub entry: &'a E,
    /// If set, a campaign that is here makes way, and takes these further files with it.
    pub replace: Option<&'a [&'a str]>,
}

impl<P: Projection> Ledger<P> {
    pub fn create(&self, founding: &Founding<P::Entry>) -> Result<Writer<'_, P>> {
        let Founding { seed, adventure, entry, .. } = *founding;
        let (disk, lock) = (self.disk(), self.lock()?);
        let leaving = self.leaving(founding)?;

        let header = Header {
            format: FORMAT,
            dice: P::DICE.to_owned(),
            seed: seed.hash(),
            adventure: adventure.map(adventure_hash),
        };
        let (mut projection, mut first) = (P::default(), Vec::new());
        projection.apply(entry);
        let fields = Fields::new(Seq::FIRST, &header, entry, &projection);
        let head = line::seal(&mut first, 0, &Position::START, &fields);

        // All is drafted before anything moves, so that a full disk leaves an earlier campaign in place.
        let mut drafts = vec![(files::SEED, seed.file())];
        drafts.extend(adventure.map(|text| (files::ADVENTURE, text.into())));
        drafts.push((files::LEDGER, first));
        drafts.iter().try_for_each(|(file, bytes)| disk.draft(file, bytes, aside::durability(file)))?;

        let archived = leaving.map(|files| aside::archive(disk, &files)).transpose()?;
        for (file, bytes) in drafts {
            if let Some(stray) = disk.read(file)?.filter(|stray| *stray != bytes) {
                aside::keep(disk, file, &stray)?;
            }
            disk.publish(file)?;
            aside::sync_name(disk, file)?;
        }
        if adventure.is_some() {
            replace_snapshot(disk, head, &projection);
        }
        self.writer(lock, archived.map(|kept| Notice::Archived { kept }).into_iter().collect())
    }

    /// The files that leave with the ledger that is here, if there is one.
    ///
    /// A campaign gives way only when asked to, and a ledger of bare rolls to any campaign.
    fn leaving<'a>(&self, founding: &Founding<'a, P::Entry>) -> Result<Option<Vec<&'a str>>> {
        let has_ledger = self.disk().find(files::LEDGER)?.is_some();
        let rolls_only = has_ledger && self.inspect().is_ok_and(|(header, _)| header.adventure.is_none());
        let is_campaign = founding.adventure.is_some();
        if let Some(further) = founding.replace.filter(|_| has_ledger && !rolls_only) {
            Ok(Some([&[files::SEED, files::ADVENTURE, files::STATE, files::ROLLS], further].concat()))
        } else if has_ledger && !(rolls_only && is_campaign) {
            Err(Error::InTheWay(files::LEDGER))
        } else if is_campaign && self.disk().find(files::STATE)?.is_some() {
            Err(Error::InTheWay(files::STATE))
        } else {
            Ok(has_ledger.then(|| vec![files::SEED]))
        }
    }
}
