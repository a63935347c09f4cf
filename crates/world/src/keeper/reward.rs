//! What the DM may grant, and its caps.

use rules::Id;

use super::{Keeper, Result};
use crate::budget::{Threat, budget};
use crate::command::{Prize, Reward, Size};
use crate::invented::Kind;
use crate::{Coins, Event, Refusal, Remark, clip};

/// How many major rewards of treasure a party may have at one level, and of XP in one day.
const MAJOR_TREASURES: u32 = 3;
const MAJOR_FEATS: u32 = 2;
const LONGEST_REASON: usize = 120;

impl Keeper<'_> {
    pub(super) fn reward(&mut self, Reward { kind, size, reason, item, quest, .. }: &Reward) -> Result {
        let (level, day) = (self.now().level(), self.now().time().day);
        let reason = clip(reason.trim(), LONGEST_REASON);
        let key = Id::new(&format!(
            "{kind} {} {reason}",
            item.as_deref().map(|name| clip(name, LONGEST_REASON)).unwrap_or_default()
        ));
        let granted = &self.world.granted;
        if reason.is_empty() {
            return Err(Refusal::Blank);
        } else if granted.reasons.contains(&key) {
            return Err(Refusal::AlreadyRewarded);
        }
        let (mut treasure, mut xp) = self.granted_so_far();
        self.remark(Remark::RuledReward { size: *size, reason });
        quest.as_deref().map_or(Ok(()), |name| self.finish_own_quest(name))?;
        let (most, item) = (size.treasure(level), item.as_deref().ok_or(Refusal::WhichItem));
        match kind {
            Prize::Coins => {
                spend(&mut treasure, most, level)?;
                self.gain(most);
            }
            Prize::Item => {
                let item = self.now().item_named(item?)?;
                spend(&mut treasure, self.price_within(item, most)?, level)?;
                self.receive(item, 1)?;
            }
            Prize::Keepsake => {
                let keepsake = self.invent(item?, "", Kind::Keepsake)?;
                self.receive(keepsake, 1)?;
            }
            Prize::Xp => {
                let left = (MAJOR_FEATS * Size::Major.xp(level)).saturating_sub(xp);
                if size.xp(level) > left {
                    return Err(Refusal::XpSpent { left });
                }
                xp += size.xp(level);
                self.award_each(size.xp(level))?;
            }
        }
        self.emit(Event::Granted { level, treasure, day, xp, reason: key });
        Ok(())
    }

    /// The event that would count a stolen item against the cap, as a major reward at most.
    pub(super) fn grant_of_loot(&self, item: Id) -> Result<Event> {
        let (level, day) = (self.now().level(), self.now().time().day);
        let (mut treasure, xp) = self.granted_so_far();
        spend(&mut treasure, self.price_within(item, Size::Major.treasure(level))?, level)?;
        Ok(Event::Granted { level, treasure, day, xp, reason: item })
    }

    /// The treasure of this level, and the XP of this day.
    fn granted_so_far(&self) -> (Coins, u32) {
        let granted = &self.world.granted;
        let treasure = if granted.level == self.now().level() { granted.treasure } else { Coins(0) };
        (treasure, if granted.day == self.now().time().day { granted.xp } else { 0 })
    }

    fn price_within(&self, item: Id, most: Coins) -> Result<Coins> {
        self.now().list_price(item).filter(|&price| price <= most).ok_or(Refusal::TooPrecious { item, most })
    }
}

fn spend(granted: &mut Coins, worth: Coins, level: u8) -> Result {
    let left = Coins(Size::Major.treasure(level).times(MAJOR_TREASURES).0.saturating_sub(granted.0));
    granted.0 += worth.0;
    if worth > left { Err(Refusal::TreasureSpent { left }) } else { Ok(()) }
}

impl Size {
    /// At level 1, a major reward is the price of a Potion of Healing.
    fn treasure(self, level: u8) -> Coins {
        let gold = match self {
            Self::Minor => 2,
            Self::Moderate => 15,
            Self::Major => 50,
        };
        Coins(100).times(gold * u32::from(level).pow(2))
    }

    /// For each hero. A major feat is worth a hard fight.
    fn xp(self, level: u8) -> u32 {
        match self {
            Self::Minor => budget([level], Threat::Low) / 2,
            Self::Moderate => budget([level], Threat::Low),
            Self::Major => budget([level], Threat::High),
        }
    }
}
