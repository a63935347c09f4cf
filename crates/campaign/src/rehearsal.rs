//! Campaigns in memory, for tests: their dice can be scripted and their scene set by hand.

use std::sync::Arc;

use dice::Scripted;
use ledger::Memory;

use crate::{Campaign, Command, Entry, Result, Setup, State, campaign::lang_of, error::Worded};

impl Campaign {
    /// A new campaign that leaves no file behind.
    pub fn in_memory(setup: Setup) -> Result<Self> {
        let campaign = Self::on(Arc::new(Memory::default()));
        campaign.create(setup)?;
        Ok(campaign)
    }

    /// Makes the dice of the next calls show these faces.
    ///
    /// # Panics
    /// In a campaign on disk, which must replay from its seed.
    pub fn script(&self, faces: impl IntoIterator<Item = u32>) {
        self.require_rehearsal();
        *self.script.lock() = Some(Scripted::new(faces));
    }

    /// What has become of the script.
    pub fn scripted(&self) -> Scripted {
        self.script.lock().clone().unwrap_or_default()
    }

    /// Sets the scene of a test by hand.
    ///
    /// # Panics
    /// In a campaign on disk, where only events change the state.
    pub fn arrange(&self, change: impl FnOnce(&mut State)) -> Result<()> {
        self.require_rehearsal();
        let mut writer = self.ledger.write().map_err(|error| self.word(error))?;
        let mut present = writer.projection().present.clone();
        present.state.ready(&*self.content(writer.header(), lang_of(&writer))?);
        change(Arc::make_mut(&mut present.state));
        let entry = Entry::new(writer.pages().head().seq.next(), Command::Arrange);
        writer.commit(&Entry { restored: Some(present), ..entry }, |_| ()).worded(lang_of(&writer))
    }

    fn require_rehearsal(&self) {
        assert!(self.dir().as_os_str().is_empty(), "only a campaign in memory can be staged");
    }
}
