//! The order of turns, and what happens as each begins and ends.

use std::sync::Arc;

use smallvec::SmallVec;

use super::Referee;
use crate::stage::{Occasion, Who};
use crate::{Cost, Ending, Ends, Event, Handful, Id, Knack, Known, Life, Moment, Per, Side};

impl Referee<'_> {
    /// Ends the player's turn if its action is spent, and plays on to the next decision.
    pub fn conclude(&mut self, hold: bool) {
        self.settle();
        let Some(who) = self.acting() else { return };
        let creature = &self.stage[who];
        let about_to_move = self.wish.afoot && self.stage.movement_of(who).is_some();
        let open = hold || about_to_move || creature.has_action() || creature.budget.attacks_left > 0;
        if !open || !self.awaits_player(who) {
            self.end_turn();
        }
    }

    pub fn end_turn(&mut self) {
        self.wish = Default::default();
        if let Some(who) = self.acting() {
            self.finish_turn(who);
        }
        self.play_on();
    }

    /// Plays a fight that has no players to its end, from wherever it stands.
    pub(crate) fn play_out(mut self, surprised: Option<Side>) -> (Ending, u32) {
        self.roll_initiative(surprised);
        if let Some(who) = self.acting() {
            self.play(who);
        }
        self.end_turn();
        self.ended.unwrap_or((Ending::Stalemate, 0))
    }

    pub(super) fn acting(&self) -> Option<Who> {
        self.stage.who(self.stage.turn()?)
    }

    fn awaits_player(&self, who: Who) -> bool {
        let creature = &self.stage[who];
        let compelled =
            !creature.summary().knacks.is_disjoint(Knack::Flees | Knack::Approaches | Knack::Berserk);
        creature.orders.player && creature.can_act() && creature.fights_for() == Side::Party && !compelled
    }

    /// Plays turn after turn, until one is a player's or the fight is over.
    pub(super) fn play_on(&mut self) {
        while let Some(who) = self.next_turn() {
            self.start_turn(who);
            if self.outcome().is_none() {
                if self.awaits_player(who) {
                    return;
                }
                self.play(who);
            }
            self.finish_turn(who);
        }
    }

    fn next_turn(&mut self) -> Option<Who> {
        let fight = self.stage.fight.as_ref()?;
        let mut place = fight.turn.and_then(|turn| fight.order.iter().position(|&(id, _)| id == turn));
        loop {
            if let Some(ending) = self.outcome() {
                self.end_fight(ending);
            }
            let fight = self.stage.fight.as_ref()?;
            let next = place.map(|place| place + 1).filter(|&next| next < fight.order.len());
            let (id, _) = *fight.order.get(*place.insert(next.unwrap_or(0)))?;
            if next.is_none() {
                self.emit(Event::RoundBegan(fight.round + 1));
            }
            match self.stage.who(id) {
                Some(who) if !self.stage[who].is_dead() && self.stage[who].out.is_none() => return Some(who),
                // What the fallen left behind runs out when their turn would have come.
                _ => self.expire_at_start(id, true),
            }
        }
    }

    fn expire_at_start(&mut self, turn: Id, skipped: bool) {
        let now = self.stage.clock;
        self.expire(|ends, source| match ends {
            Ends::TurnStart(whose) => whose == turn,
            Ends::TurnEnd(whose, _) => skipped && whose == turn,
            Ends::At(time) => time < now || time == now && source == turn,
            Ends::Never | Ends::ThisTurn => false,
        });
    }

    fn start_turn(&mut self, who: Who) {
        self.emit(Event::TurnBegan(self.id(who)));
        self.expire_at_start(self.id(who), false);
        self.recharge(who);
        if let Life::Dying { .. } = self.stage[who].life {
            self.death_save(who);
        }
        self.fire(Moment::TurnStart, who, None, &Occasion::NONE);
        self.zones_act(Moment::TurnStart, who);
        self.fire_around(Moment::OtherTurnStart, who, who, &Occasion::NONE);
    }

    fn recharge(&mut self, who: Who) {
        let spent = self.stage[who].spent.iter().filter(|spent| spent.per == Per::Recharge);
        for pool in spent.map(|spent| spent.pool).collect::<SmallVec<[_; 2]>>() {
            let counted = |known: &&Arc<Known>| known.limit.is_some_and(|limit| limit.pool == pool);
            let Some(known) = self.stage[who].powers().find(counted) else { continue };
            let (power, needs) =
                (known.power.name, known.limit.and_then(|limit| limit.recharge).unwrap_or(6));
            let roll = self.roll(&Handful::of(1, 6, 0));
            let ready = roll.total >= needs.into();
            self.emit(Event::Recharge { who: self.id(who), power, roll: roll.id.unwrap_or_default(), ready });
            self.restore(who, pool, if ready { i32::MAX } else { 0 });
        }
    }

    fn finish_turn(&mut self, who: Who) {
        if self.outcome().is_some() {
            return;
        }
        self.fire(Moment::TurnEnd, who, None, &Occasion::NONE);
        self.zones_act(Moment::TurnEnd, who);
        self.fire_around(Moment::OtherTurnEnd, who, who, &Occasion::NONE);
        let (id, turns) = (self.id(who), self.stage.fight.as_ref().map_or(0, |fight| fight.turns));
        self.expire(|ends, _| match ends {
            Ends::TurnEnd(whose, made) => whose == id && made < turns,
            _ => ends == Ends::ThisTurn,
        });
        self.drop_idle_concentration();
        for other in self.stage.everyone().filter(|&other| other != who) {
            if self.stage[other].block().legendary > 0
                && self.stage[other].can_act()
                && !self.stage[other].orders.player
            {
                self.use_the_best(other, Cost::Legendary.into(), &mut Default::default());
            }
        }
    }
}
