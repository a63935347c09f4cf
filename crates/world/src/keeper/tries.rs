//! A check that has failed stands until something changes.

use rules::Edge;

use super::d20::Test;
use super::{Keeper, Result};
use crate::adventure::Dc;
use crate::state::Try;
use crate::{Event, Refusal};

impl Keeper<'_> {
    pub(super) fn attempt(&mut self, attempt: Try, test: Test, dc: Dc, edge: Option<Edge>) -> Result<bool> {
        self.try_once(attempt, |keeper| Ok(keeper.roll(test, Some(dc), edge)? >= dc.into()))
    }

    pub(super) fn try_once(
        &mut self,
        attempt: Try,
        roll: impl FnOnce(&mut Self) -> Result<bool>,
    ) -> Result<bool> {
        if self.world.spent_tries.contains(&attempt) {
            return Err(Refusal::AlreadyTried);
        }
        let passed = roll(self)?;
        if !passed {
            self.emit(Event::Spent { attempt });
        }
        Ok(passed)
    }

    pub(super) fn renew_tries(&mut self) {
        if !self.world.spent_tries.is_empty() {
            self.emit(Event::TriesRenewed);
        }
    }
}
