use super::{Budget, Creature, Event, Fight, Gait, Origin, Out, Side, Stage};
use crate::{Gear, Id, Per, Seconds};

impl Stage {
    /// The only way in which a stage changes. It keeps the books, holds no rule and rolls nothing.
    pub fn apply(&mut self, event: &Event) {
        match event {
            Event::Joined(creature) => self.creatures.push(Creature::clone(creature)),
            Event::Left(who) => self.creatures.retain(|creature| creature.id != *who),
            Event::Rebuilt { who, build } => self.change(*who, |it| {
                it.origin = Origin::Hero(build.clone());
                it.cache.sheet = None;
            }),
            Event::Ordered { who, orders } => self.change(*who, |it| it.orders = orders.clone()),
            &Event::Carries { who, item, count, .. } => self.change(who, |it| it.carry(item, count)),
            &Event::Equipped { who, item, equipped } => self.change(who, |it| {
                it.gear.iter_mut().filter(|gear| gear.item == item).for_each(|gear| gear.equipped = equipped);
                it.cache.sheet = None;
            }),
            &Event::Earned { who, xp } => self.change(who, |it| it.xp = it.xp.saturating_add(xp)),
            &Event::TimePassed(time) => self.clock = self.clock + time,
            &Event::Rested { long } => self.rested = long.then_some(self.clock).or(self.rested),

            Event::FightBegan { field, light, mercy } => {
                let (field, light, mercy, order) = (field.clone(), *light, *mercy, Vec::new());
                self.fight =
                    Some(Fight { round: 0, turn: None, turns: 0, order, last_blow: 0, light, mercy, field });
            }
            &Event::Initiative { who, total, place, .. } => {
                self.in_fight(|fight| fight.order.insert(place.min(fight.order.len()), (who, total)));
            }
            &Event::RoundBegan(round) => {
                self.in_fight(|fight| fight.round = round);
                self.clock = self.clock + Seconds::ROUND.times((round > 1).into());
            }
            &Event::TurnBegan(who) => self.begin_turn(who),
            &Event::Budget { who, budget } => self.change(who, |it| it.budget = budget),
            &Event::Moved { who, to, aloft, feet, gait } => self.change(who, |it| {
                (it.at, it.aloft) = (to, aloft);
                if matches!(gait, Gait::Walked | Gait::Flew) {
                    it.budget.moved = it.budget.moved + feet;
                }
            }),
            &Event::Out { who, how } => self.change(who, |it| it.out = Some(how)),
            Event::FightEnded { .. } => self.end_fight(),

            &Event::Spent { who, spent } => self.change(who, |it| {
                it.spent.retain(|earlier| earlier.pool != spent.pool);
                it.spent.extend((spent.used > 0).then_some(spent));
            }),
            Event::Damaged(wound) => {
                self.change(wound.who, |it| (it.hp, it.temp_hp) = (wound.hp, wound.temp_hp));
                self.in_fight(|fight| {
                    fight.last_blow = if wound.total > 0 { fight.round } else { fight.last_blow }
                });
            }
            &Event::Healed { who, hp, .. } => self.change(who, |it| it.hp = hp),
            &Event::TempHp { who, temp_hp, .. } => self.change(who, |it| it.temp_hp = temp_hp),
            &Event::Hp { who, hp, max_hp } => self.change(who, |it| (it.hp, it.max_hp) = (hp, max_hp)),
            &Event::Life { who, life } => self.affect(who, |it| it.life = life),
            &Event::Prone { who, prone } => self.affect(who, |it| it.prone = prone),
            &Event::Exhaustion { who, level } => self.affect(who, |it| it.exhaustion = level),

            Event::StatusBegan { who, lasting } => {
                self.serial = lasting.number;
                self.affect(*who, |it| it.lastings.push(*lasting.clone()));
            }
            &Event::StatusEnded { who, number, .. } => {
                self.affect(who, |it| it.lastings.retain(|lasting| lasting.number != number));
            }
            &Event::Concentrates { who, on } => self.change(who, |it| it.concentration = Some(on)),
            &Event::ConcentrationEnded { who, .. } => self.change(who, |it| it.concentration = None),
            Event::ZoneBegan(patch) => {
                self.serial = patch.number;
                self.zones.push(*patch.clone());
            }
            &Event::ZoneMoved { number, to, .. } => {
                self.zones.iter_mut().filter(|it| it.number == number).for_each(|it| it.spread.to = to);
            }
            &Event::ZoneEnded { number, .. } => self.zones.retain(|patch| patch.number != number),

            Event::Used { .. }
            | Event::Attacked(_)
            | Event::Tested(_)
            | Event::Turned { .. }
            | Event::Rolled { .. }
            | Event::Recharge { .. }
            | Event::Countered { .. }
            | Event::Unaffected { .. }
            | Event::Narrated { .. } => {}
        }
    }

    fn change(&mut self, who: Id, change: impl FnOnce(&mut Creature)) {
        self.creatures.iter_mut().find(|creature| creature.id == who).map(change);
    }

    /// A change that bears on a creature's conditions, or on its form.
    fn affect(&mut self, who: Id, change: impl FnOnce(&mut Creature)) {
        self.change(who, |creature| {
            let reshaping = |it: &Creature| it.lastings.iter().filter(|lasting| lasting.reshapes()).count();
            let before = reshaping(creature);
            change(creature);
            if reshaping(creature) != before {
                creature.cache.sheet = None;
            }
            creature.sum_up();
        });
    }

    fn in_fight(&mut self, change: impl FnOnce(&mut Fight)) {
        self.fight.as_mut().map(change);
    }

    fn begin_turn(&mut self, who: Id) {
        self.in_fight(|fight| (fight.turn, fight.turns) = (Some(who), fight.turns + 1));
        for creature in &mut self.creatures {
            let own = creature.id == who;
            creature.spent.retain(|spent| !(spent.per == Per::Turn || own && spent.per == Per::Round));
            if own {
                creature.budget = Budget::default();
            }
        }
    }

    fn end_fight(&mut self) {
        self.fight = None;
        let stays =
            |it: &Creature| it.side == Side::Party && it.is_summoned() && it.out != Some(Out::Vanished);
        self.creatures.retain(|creature| creature.is_hero() || stays(creature));
        for creature in &mut self.creatures {
            (creature.out, creature.budget, creature.at, creature.aloft) = Default::default();
            creature.spent.retain(|spent| spent.per > Per::Fight);
        }
    }
}

impl Event {
    /// Whether `Stage::ready` may have work to do after it.
    pub(crate) fn may_change_a_sheet(&self) -> bool {
        use Event::*;
        matches!(
            self,
            Joined(_)
                | Rebuilt { .. }
                | Carries { .. }
                | Equipped { .. }
                | StatusBegan { .. }
                | StatusEnded { .. }
        )
    }
}

impl Creature {
    fn carry(&mut self, item: Id, count: u32) {
        self.repacked = true;
        match self.gear.iter_mut().find(|gear| gear.item == item) {
            Some(gear) if count > 0 => return gear.count = count,
            Some(_) => self.gear.retain(|gear| gear.item != item),
            None => self.gear.push(Gear { item, count, equipped: false }),
        }
        self.cache.sheet = None;
    }
}
