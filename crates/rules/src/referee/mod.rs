//! The rules in motion: from what a creature means to do, and dice, to events.

mod aiming;
mod attack;
mod concentration;
mod d20;
mod damage;
mod death_saves;
mod deeds;
mod displacement;
mod doing;
mod effects;
mod ending;
mod grapples;
mod healing;
mod hiding;
mod initiative;
mod lifting;
mod morale;
mod movement;
mod opportunity_attacks;
mod own;
mod party;
mod paths;
mod plans;
mod powers;
mod rests;
mod rolls;
mod routines;
mod saves;
mod statuses;
mod summons;
mod tactics;
mod targeting;
mod triggers;
mod turns;
mod walking;
mod weighing;
mod zones;

pub use deeds::Deed;
use dice::{Faces, Rolled};
pub use initiative::{Encounter, Foe};
pub use party::{MOST_HEROES, Recruit};
pub use rolls::Roll;
use smallvec::SmallVec;
pub use walking::Heading;

use crate::stage::Who;
use crate::{Budget, Compendium, DamageType, Ending, Event, Hindrance, Id, Per, Spent, Stage};

/// Decides what happens, and changes the stage by applying each event as it does.
///
/// After a refusal the stage may be half way through a deed, so referee a copy of it.
pub struct Referee<'a> {
    pub events: Vec<Event>,
    pub rolls: Vec<Rolled>,
    stage: &'a mut Stage,
    compendium: &'a Compendium,
    faces: &'a mut dyn Faces,
    recording: bool,
    /// What the player has asked of the deed in hand.
    wish: Wish,
    /// The powers in use, outermost first. None sets itself off.
    running: SmallVec<[(Who, Id); 8]>,
    /// What the powers set off so far have made of the moment in hand.
    response: triggers::Response,
    /// Damage that an area has rolled already.
    shared: Vec<(damage::Blow, damage::Dealt)>,
    /// The blow that is about to land, by type.
    incoming: SmallVec<[(DamageType, i32); 2]>,
    /// Whoever is making a move that provokes nothing.
    unprovoking: Option<Who>,
    /// How the last fight ended, and in which round.
    ended: Option<(Ending, u32)>,
}

#[derive(Default)]
struct Wish {
    who: Option<Who>,
    with: Vec<Id>,
    slot: Option<u8>,
    /// Why the deed turned out to be impossible.
    balked: Option<Hindrance>,
    /// The deed only served to move, so the turn waits for the move.
    afoot: bool,
}

impl Wish {
    fn names(&self, who: Who, id: Id) -> bool {
        self.who == Some(who) && self.with.contains(&id)
    }
}

impl<'a> Referee<'a> {
    pub fn new(stage: &'a mut Stage, compendium: &'a Compendium, faces: &'a mut dyn Faces) -> Self {
        stage.ready(compendium);
        Self {
            events: Vec::new(),
            rolls: Vec::new(),
            stage,
            compendium,
            faces,
            recording: true,
            wish: Wish::default(),
            running: SmallVec::new(),
            response: triggers::Response::default(),
            shared: Vec::new(),
            incoming: SmallVec::new(),
            unprovoking: None,
            ended: None,
        }
    }

    /// The same rules, with no record of events or rolls.
    pub fn unrecorded(self) -> Self {
        Self { recording: false, ..self }
    }

    pub fn stage(&self) -> &Stage {
        self.stage
    }

    #[inline]
    fn emit(&mut self, event: Event) {
        self.stage.apply(&event);
        if event.may_change_a_sheet() {
            self.stage.ready(self.compendium);
        }
        if self.recording {
            self.events.push(event);
        }
    }

    fn id(&self, who: Who) -> Id {
        self.stage[who].id
    }

    fn rebudget(&mut self, who: Who, change: impl FnOnce(&mut Budget)) {
        let mut budget = self.stage[who].budget;
        change(&mut budget);
        if budget != self.stage[who].budget && self.stage.fight.is_some() {
            self.emit(Event::Budget { who: self.id(who), budget });
        }
    }

    /// Spends from a pool, or gives back to it if `points` is negative.
    fn spend(&mut self, who: Who, pool: Id, points: i32, per: Per) {
        let used = self.stage[who].used(pool).saturating_add(points).max(0);
        // Outside a fight no turn ends to bring these back.
        let fleeting = per <= Per::Round && self.stage.fight.is_none();
        if used != self.stage[who].used(pool) && !fleeting {
            self.emit(Event::Spent { who: self.id(who), spent: Spent { pool, used, per } });
        }
    }
}
