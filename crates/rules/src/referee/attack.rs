//! An attack roll, from its Advantage to what rides on its hit.

use smallvec::SmallVec;

use super::Referee;
use super::d20::D20;
use super::doing::Doing;
use crate::stage::{Occasion, Tally, Who};
use crate::{Aim, Attack, Condition, Cover, Edge, Event, Feet, Hit, Knack, Mark, Moment, Per, Stat, Strike};

impl Referee<'_> {
    pub(super) fn attack_roll(&mut self, attack: &Attack, doing: &Doing, target: Who) {
        let (user, mut doing) = (doing.user, doing.for_one());
        let thrown_or_shot = doing.power.is_some_and(|it| self.stage.is_from_afar(user, it, target));
        let melee = attack.melee || !thrown_or_shot;
        doing.occasion.marks -=
            Mark::Melee | Mark::Ranged | Mark::Critical | Mark::Advantage | Mark::Disadvantage;
        doing.occasion.marks |= Mark::Attack | if melee { Mark::Melee } else { Mark::Ranged };
        if let Some(item) =
            doing.power.and_then(|it| it.ammunition).filter(|_| !melee && self.stage[user].is_hero())
        {
            self.spend(user, item, 1, Per::Fight);
        }

        let mut warning = self.fire(Moment::Targeted, target, Some(user), &doing.occasion);
        warning.join(self.fire_around(Moment::AllyTargeted, target, user, &doing.occasion));
        if warning.counter {
            return self.emit(Event::Countered { who: self.id(user), power: doing.name });
        }
        let target = warning.redirect.unwrap_or(target);
        let mut tally = self.tally_attack(attack, &doing, target);
        tally.edges |= warning.edges;
        let d20 = self.d20(user, attack.bonus.unwrap_or(doing.potency.attack), &tally);
        doing.occasion.marks.extend(
            d20.edge.map(|it| if it == Edge::Advantage { Mark::Advantage } else { Mark::Disadvantage }),
        );

        let hit = self.judge(d20, &tally, &mut doing, target);
        self.fire(Moment::Attacks, user, Some(target), &doing.occasion);
        match hit {
            Hit::Miss => self.miss(attack, &doing, target),
            Hit::Hit | Hit::Critical => self.hit(attack, &doing, target),
        }
    }

    fn tally_attack(&self, attack: &Attack, doing: &Doing, target: Who) -> Tally {
        use Condition::*;
        let (stage, user, occasion) = (&*self.stage, doing.user, &doing.occasion);
        let (attacker, defender, gap) = (&stage[user], &stage[target], stage.gap(user, target));
        let mut tally = Tally::default();
        stage.tally(&mut tally, Stat::Attack, occasion.between(user, target));
        stage.tally(&mut tally, Stat::Attacked, occasion.between(target, user));
        self.lean_if(&mut tally, [&attack.advantage_if, &attack.disadvantage_if], doing, target);

        let exposed =
            !defender.conditions().is_disjoint(Paralyzed | Petrified | Restrained | Stunned | Unconscious);
        tally.lean(Edge::Advantage, exposed || !stage.sees(target, user));
        tally
            .lean(if gap <= Feet::SQUARE { Edge::Advantage } else { Edge::Disadvantage }, defender.is(Prone));
        let hampered =
            !attacker.conditions().is_disjoint(Poisoned | Prone | Restrained) || stage.is_daunted(user);
        let held_by_another = attacker.is(Grappled) && !stage.is_held_by(user, target);
        tally.lean(Edge::Disadvantage, hampered || held_by_another || !stage.sees(user, target));
        if occasion.marks.contains(Mark::Ranged) {
            let far = doing.power.is_some_and(|power| power.long.is_some() && gap > power.range);
            tally.lean(Edge::Disadvantage, far || stage.is_crowded(user));
        }
        tally
    }

    /// Announces the roll, lets both sides try to turn it, and marks a Critical Hit.
    fn judge(&mut self, mut d20: D20, tally: &Tally, doing: &mut Doing, target: Who) -> Hit {
        let (user, who) = (doing.user, self.id(doing.user));
        let cover =
            self.stage.cover(user, target).filter(|_| !doing.occasion.marks.contains(Mark::IgnoresCover));
        let (mut ac, mut hit) = self.weigh_roll(d20, cover, doing, target);
        let opportunity = doing.occasion.marks.contains(Mark::Opportunity);
        let (roll, edge, power) = (d20.roll, d20.edge, doing.name);
        self.emit(Event::Attacked(Strike {
            who,
            target: self.id(target),
            power,
            roll,
            edge,
            ac,
            cover,
            hit,
            opportunity,
        }));
        self.use_up(tally);

        for moment in [Moment::Misses, Moment::HitBy] {
            let mut response = match (moment, hit) {
                (Moment::Misses, Hit::Miss) => self.fire(moment, user, Some(target), &doing.occasion),
                (Moment::HitBy, Hit::Hit | Hit::Critical) => {
                    self.fire(moment, target, Some(user), &doing.occasion)
                }
                _ => continue,
            };
            if moment == Moment::HitBy && !response.used {
                response = self.fire_around(Moment::FoeHits, user, user, &doing.occasion);
            }
            if response.counter {
                self.emit(Event::Countered { who, power });
                return Hit::Miss;
            }
            if response.used {
                let (before, roll);
                (before, (d20, roll)) = ((ac, d20.total), self.turn_roll(user, d20, &response));
                (ac, hit) = self.weigh_roll(d20, cover, doing, target);
                hit = if response.succeed { hit.max(Hit::Hit) } else { hit };
                if response.touches_the_roll() || before != (ac, d20.total) {
                    self.emit(Event::Turned {
                        who,
                        roll,
                        total: d20.total,
                        against: ac,
                        success: hit != Hit::Miss,
                    });
                }
            }
        }
        hit
    }

    /// The AC to beat and how the roll fares against it.
    fn weigh_roll(&self, d20: D20, cover: Option<Cover>, doing: &mut Doing, target: Who) -> (i32, Hit) {
        let (stage, user, occasion) = (&*self.stage, doing.user, &mut doing.occasion);
        let defender = &stage[target];
        let ac = stage.ac_of(occasion.between(target, user)) + Cover::bonus(cover);
        let natural = d20.face >= stage.modified(Stat::Critical, 20, occasion.between(user, target));
        let helpless = !defender.conditions().is_disjoint(Condition::Paralyzed | Condition::Unconscious);
        let hit = if !natural && (d20.face == 1 || d20.total < ac) {
            Hit::Miss
        } else if (natural || helpless && stage.gap(user, target) <= Feet::SQUARE)
            && !defender.has(Knack::NoCriticals)
        {
            Hit::Critical
        } else {
            Hit::Hit
        };
        // No bonus turns a natural 1 or 20, so nothing is wasted on trying.
        occasion.margin = if natural || d20.face == 1 { i32::MAX } else { (d20.total - ac).abs() };
        occasion.marks -= Mark::Critical;
        occasion.marks.extend((hit == Hit::Critical).then_some(Mark::Critical));
        (ac, hit)
    }

    fn hit(&mut self, attack: &Attack, doing: &Doing, target: Who) {
        let user = doing.user;
        let mut own = self.gather(&attack.hit, doing, target);
        let occasion = Occasion { kinds: own.blow.kinds(), ..doing.occasion };
        let riders = self.cued(Moment::Hits, user);
        let mut riding = SmallVec::<[_; 1]>::new();
        for known in &riders {
            let Some(rider) = self.set_off(user, known, Some(target), Some(target), &occasion) else {
                continue;
            };
            let on = if known.power.aim == Aim::Myself { user } else { target };
            let mut gathered = self.gather(&known.power.effects, &rider, on);
            own.blow.join(std::mem::take(&mut gathered.blow));
            riding.push((gathered, rider, on));
        }

        let dealt = self.deal(&mut own.blow, doing, target, false);
        let damage = self.land(&dealt, target, doing, false);
        let older = self.stage.serial;
        self.run_rest(&own, doing, target, damage);
        for (gathered, rider, on) in &riding {
            self.running.push((user, rider.name.id()));
            self.run_rest(gathered, rider, *on, damage);
            self.running.pop();
        }
        self.test_statuses(Moment::Hits, user, older);
        self.fire(Moment::Struck, target, Some(user), &Occasion { damage: damage.unwrap_or(0), ..occasion });
    }

    fn miss(&mut self, attack: &Attack, doing: &Doing, target: Who) {
        if doing.occasion.marks.contains(Mark::Cantrip) && self.stage[doing.user].has(Knack::PotentCantrips) {
            let mut blow = self.gather(&attack.hit, doing, target).blow;
            let dealt = self.deal(&mut blow, doing, target, false);
            self.land(&dealt, target, doing, true);
        }
        if !attack.miss.is_empty() {
            // What grazes on a miss gains nothing from what adds to a hit.
            let mut grazing = *doing;
            grazing.occasion = Occasion { power: doing.occasion.power, ..Occasion::NONE };
            self.run(&attack.miss, &grazing, target);
        }
        self.fire(Moment::MissedBy, target, Some(doing.user), &doing.occasion);
    }
}
