//! A creature's stat block, as its statuses leave it: in another form, drained, grown or shrunk.

use std::sync::Arc;

use enumset::EnumSet;

use super::{Creature, Origin};
use crate::{Build, Compendium, Knack, Scores, Size, StatBlock};

impl Creature {
    pub(super) fn derive_block(&self, compendium: &Compendium) -> Arc<StatBlock> {
        let mut block = self.block_of_its_form(compendium);
        let steps: i32 = self.in_force().map(|lasting| i32::from(lasting.status.grows)).sum();
        if steps != 0 {
            let place = (block.size as i32 + steps).clamp(0, Size::Gargantuan as i32);
            Arc::make_mut(&mut block).size = EnumSet::all().iter().nth(place as usize).unwrap_or_default();
        }
        block
    }

    fn block_of_its_form(&self, compendium: &Compendium) -> Arc<StatBlock> {
        // A monster that has left the compendium stays in its campaign, with nothing to fight with.
        let printed = |id| compendium.stat_block(id).cloned().unwrap_or_default();
        let own = match &self.origin {
            Origin::Hero(build) => {
                let build = Build { scores: self.drained(build.scores), ..Build::clone(build) };
                Arc::new(build.stat_block(self.name, &self.gear, compendium))
            }
            Origin::Monster(id) => {
                let mut block = printed(*id);
                if self.drained(block.scores) != block.scores {
                    Arc::make_mut(&mut block).scores = self.drained(block.scores);
                }
                block
            }
        };
        let Some(form) = self.form().map(printed) else { return own };
        Arc::new(match self.build().filter(|_| self.source_of(Knack::KeepsMind).is_some()) {
            Some(build) => build.in_shape_of(&form, compendium),
            None => StatBlock {
                level: own.level,
                hit_die: own.hit_die,
                kind: own.kind,
                ..StatBlock::clone(&form)
            },
        })
    }

    fn drained(&self, mut scores: Scores) -> Scores {
        for lasting in &self.lastings {
            if let Some(drain) = &lasting.status.drains {
                scores[drain.ability] = scores[drain.ability].saturating_sub(lasting.drained);
            }
        }
        scores
    }
}
