//! Campaigns in memory, for tests: their dice can be scripted and their scene set by hand.

use std::sync::Arc;

use dice::Scripted;
use ledger::Memory;

use crate::{
    Campaign, Command, Entry, Result, Setup, State, campaign::lang_of, entry::Present, error::Worded,
};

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
        let mut state = self.read()?.state().clone();
        change(&mut state);
        self.restage(state)
    }

    /// Not generic, so that a crate which arranges a scene does not compile the ledger again.
    fn restage(&self, state: State) -> Result<()> {
        let mut writer = self.ledger.write().map_err(|error| self.word(error))?;
        let present = Present { state: Arc::new(state), ..writer.projection().present };
        let entry = Entry::new(writer.pages().head().seq.next(), Command::Arrange);
        writer.commit(&Entry { restored: Some(present), ..entry }, |_| ()).worded(lang_of(&writer))
    }

    fn require_rehearsal(&self) {
        assert!(self.dir().as_os_str().is_empty(), "only a campaign in memory can be staged");
    }
}
