use super::{Keeper, Result};
use crate::adventure::{self, Attitude};
use crate::command::{Pause, Rest};
use crate::{Refusal, Remark};

impl Keeper<'_> {
    pub(super) fn rest(&mut self, &Rest { kind, hours }: &Rest) -> Result {
        self.at_peace()?;
        match kind {
            Pause::Short => self.try_rest(adventure::Rest::Short),
            Pause::Long => self.try_rest(adventure::Rest::Long),
            Pause::Wait => {
                self.pass_minutes(60 * u32::from(hours.unwrap_or(1)))?;
                self.wake();
                Ok(())
            }
        }
    }

    fn try_rest(&mut self, rest: adventure::Rest) -> Result {
        let (now, place) = (self.now(), self.world.place);
        let threatens = |&id: &_| now.attitude(id) == Attitude::Hostile && now.is_on_guard(id);
        if let Some(enemy) = now.people().into_iter().find(threatens) {
            return Err(Refusal::EnemyNear { enemy });
        }
        if !self.anyone_stands() {
            return Err(Refusal::NobodyStands);
        }
        self.wander()?;
        if self.world.facing.is_some() || self.world.place != place || !self.anyone_stands() {
            self.remark(Remark::Interrupted);
            return Ok(());
        }
        self.sleep(rest)
    }

    /// A rest that the story gives is never refused: the party waits until it can have one.
    pub(super) fn grant_rest(&mut self, rest: adventure::Rest) -> Result {
        if self.in_fight() || !self.anyone_stands() {
            return Ok(());
        }
        match self.sleep(rest) {
            Err(Refusal::Rules(rules::Refusal::RestedRecently { wait })) => {
                self.pass_time(wait)?;
                self.sleep(rest)
            }
            slept => slept,
        }
    }

    fn sleep(&mut self, rest: adventure::Rest) -> Result {
        self.referee("rest", |referee| match rest {
            adventure::Rest::Short => referee.short_rest(),
            adventure::Rest::Long => referee.long_rest(),
        })?;
        self.wake();
        Ok(())
    }

    fn wake(&mut self) {
        self.renew_tries();
        self.remark(Remark::Later);
    }
}
