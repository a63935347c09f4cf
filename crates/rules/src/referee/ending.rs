//! The end of a fight.

use super::Referee;
use crate::stage::{Occasion, Who};
use crate::{Condition, Creature, Ending, Ends, Event, Id, Knack, Lasting, Life, Moment, Out, Per, Side};

/// A fight in which nobody has been hurt for so many rounds is a stalemate, and so is one that runs so long.
const QUIET_ROUNDS: u32 = 10;
const LAST_ROUND: u32 = 100;

fn still_fights(creature: &Creature) -> bool {
    creature.is_standing() && !creature.is(Condition::Petrified)
}

impl Referee<'_> {
    pub(super) fn outcome(&self) -> Option<Ending> {
        let (fight, creatures) = (self.stage.fight.as_ref()?, &self.stage.creatures);
        let stands = |side| {
            creatures.iter().any(|it| it.fights_for() == side && still_fights(it) && !it.is_summoned())
        };
        let bleeding = || !fight.mercy && creatures.iter().any(|it| matches!(it.life, Life::Dying { .. }));
        let weary = fight.round > LAST_ROUND || fight.round > fight.last_blow + QUIET_ROUNDS;
        match (stands(Side::Party), stands(Side::Foes)) {
            (true, false) => Some(Ending::Victory),
            (false, _) if self.party_is_fleeing() => Some(Ending::Flight),
            (false, _) if weary || !bleeding() => Some(Ending::Defeat),
            _ => weary.then_some(Ending::Stalemate),
        }
    }

    /// A hero has got away, and no player is left on the field.
    pub(super) fn party_is_fleeing(&self) -> bool {
        let party = self.stage.party();
        party.clone().any(|hero| hero.out == Some(Out::Fled))
            && !party.clone().any(|it| it.orders.player && it.is_standing())
    }

    /// Tidies up after a deed, and ends the fight if that decided it.
    pub(super) fn settle(&mut self) {
        self.drop_idle_concentration();
        match self.outcome() {
            Some(ending) => self.end_fight(ending),
            None if self.stage.fight.is_none() => self.clear_away(),
            None => {}
        }
    }

    pub fn end_fight(&mut self, ending: Ending) {
        let Some(fight) = &self.stage.fight else { return };
        self.ended = Some((ending, fight.round));
        for who in self.stage.everyone() {
            if self.stage[who].side == Side::Party {
                self.fire(Moment::FightEnd, who, None, &Occasion::NONE);
                self.gather_ammunition(who);
            } else {
                self.end_concentration(who);
            }
        }
        let leaving: Vec<Id> = self.stage.foes().map(|foe| foe.id).collect();
        self.end_zones(|patch| !patch.spread.follows() || leaving.contains(&patch.source));
        // Twice, since what ends may leave something behind that is just as brief.
        for _ in 0..2 {
            self.end_statuses_of_all(|stage, bearer, lasting| {
                stage[bearer].side == Side::Party && lasts_only_a_fight(lasting)
            });
        }

        let overcome = |foe: &&Creature| foe.is_dead() || matches!(ending, Ending::Victory | Ending::Parley);
        let xp = self.stage.foes().filter(overcome).map(|foe| foe.xp).sum();
        let slain =
            self.stage.creatures.iter().filter(|it| !it.is_hero() && it.is_dead()).map(|it| it.id).collect();
        self.emit(Event::FightEnded { ending, slain });
        self.award_xp(xp);
        for who in self.stage.everyone() {
            self.stand_up(who);
            self.refresh(who, Per::Fight);
        }
        self.match_zones();
        self.drop_idle_concentration();
    }

    /// Half of what was shot is found again, and all that was thrown.
    fn gather_ammunition(&mut self, who: Who) {
        let creature = &self.stage[who];
        let is_shot = |item: Id| {
            creature.powers().any(|it| it.power.ammunition == Some(item) && !it.power.reach.is_some())
        };
        let shot = creature.spent.iter().filter(|spent| spent.per == Per::Fight && is_shot(spent.pool));
        for (item, used) in shot.map(|spent| (spent.pool, spent.used)).collect::<Vec<_>>() {
            self.carry(who, item, (used / 2 - used).into(), true);
        }
    }

    /// Outside a fight, what has vanished leaves the stage.
    pub(super) fn clear_away(&mut self) {
        while let Some(gone) = self.stage.creatures.iter().find(|it| it.out == Some(Out::Vanished)) {
            self.emit(Event::Left(gone.id));
        }
    }
}

/// Whatever a few more turns would shake off.
fn lasts_only_a_fight(lasting: &Lasting) -> bool {
    let status = &lasting.status;
    let each_turn = Moment::TurnStart | Moment::TurnEnd;
    !matches!(lasting.ends, Ends::Never | Ends::At(_))
        || status.escape.is_some()
        || status.save_ends.as_ref().is_some_and(|save| !save.moments().is_disjoint(each_turn))
        || !status.ends_on.is_disjoint(each_turn | Moment::SourceFalls) && !lasting.binds
        || status.conditions.contains(Condition::Grappled)
        || !status
            .grants
            .knacks
            .is_disjoint(Knack::Swallowed | Knack::Absent | Knack::Dominated | Knack::Flees)
}
