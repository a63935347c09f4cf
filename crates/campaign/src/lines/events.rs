//! The words for each event of the rules.

use rules::{Creature, Event, Feet, Gait, Id, Life, Light, Name, Orders, RollId, Spent};

use super::teller::{Role, Tail, Teller};
use crate::hero::is_due;

/// What the rules call the lesser of Savage Attacker's two rolls.
const SPARE_ROLL: &str = "lower-roll-set-aside";

impl Teller<'_> {
    pub(super) fn follow(&mut self, event: &Event) {
        let (voice, lang) = (self.voice, self.lang);
        match *event {
            Event::Joined(ref creature) => self.joined(creature),
            Event::Left(who) if self.role(who).level > 0 => self.does(who, voice.say("does.leave")),
            Event::Rebuilt { who, ref build } => self.rebuilt(who, build),
            Event::Ordered { who, ref orders } => self.ordered(who, orders),
            Event::Carries { who, item, change, quiet: false, .. } => {
                let item = voice.counted(&self.item(item), change.unsigned_abs());
                self.does(who, say!(self, if change < 0 { "does.lose" } else { "does.gain" }, item = item));
            }
            Event::Equipped { who, item, equipped } => {
                let key = if equipped { "does.equip" } else { "does.unequip" };
                self.does(who, say!(self, key, item = self.item(item)));
            }
            Event::Earned { who, xp } => self.earned(who, xp),
            Event::Rested { long } => {
                self.tell([voice.word("fight.rested", if long { "long" } else { "short" })])
            }

            Event::FightBegan { light: light @ (Light::Dim | Light::Dark), .. } => {
                self.tell([say!(self, "fight.began_in", light = voice.word("light", light))]);
            }
            Event::FightBegan { .. } => self.tell([voice.say("fight.began")]),
            Event::Initiative { who, roll: Some(roll), total, place, .. } => {
                self.ranked(who, roll, total, place)
            }
            Event::RoundBegan(round) => {
                self.under_way = true;
                self.tell([say!(self, "fight.round", round = round)]);
            }
            Event::TurnBegan(_) => {
                (self.striker, self.using) = (None, None);
                self.end_with(Tail::Closed);
            }
            Event::Moved { who, feet, gait, .. } if gait != Gait::Placed => self.moved(who, gait, feet),
            Event::Out { who, how } => self.does(who, voice.word("does.out", how)),
            Event::FightEnded { ending, .. } => {
                self.under_way = false;
                self.tell([voice.word("fight.ended", ending)]);
            }

            Event::Used { who, power, ref targets, spell, slot, .. } => {
                self.used(who, power, targets, spell, slot)
            }
            Event::Spent { who, spent } => self.spent(who, spent),
            Event::Attacked(ref strike) => self.attacked(strike),
            Event::Tested(ref trial) => self.tested(trial),
            Event::Turned { who, roll, total, against, success } => {
                let key = if success { "fight.turned.success" } else { "fight.turned.failure" };
                self.tell([say!(self, key, name = self.name(who), total = total, against = against)]);
                self.show(roll, "");
            }
            Event::Rolled { power, roll, .. } if power.id().as_str() == SPARE_ROLL => {
                self.show(Some(roll), &voice.say("fight.spare_roll"));
            }
            Event::Rolled { who, power, roll } if self.striker == Some(who) => {
                self.show(Some(roll), &voice.name(power));
            }
            Event::Rolled { who, power, roll } => {
                let total = self.scene.rolls.get(roll.0 as usize).map_or(0, |roll| roll.rolled.total);
                let key = if self.using == Some((who, power)) { "does.roll_bare" } else { "does.roll" };
                self.does(who, say!(self, key, total = total, power = power.get(lang)));
                self.show(Some(roll), "");
            }
            Event::Recharge { who, power, roll, ready } => {
                self.of_power(if ready { "fight.recharged" } else { "fight.not_recharged" }, who, power);
                self.show(Some(roll), "");
            }
            Event::Countered { who, power } => self.of_power("fight.countered", who, power),
            Event::Unaffected { who, power } => {
                self.does(who, say!(self, "does.shrug", power = power.get(lang)))
            }
            Event::Narrated { power, text: Some(ref text) } => {
                self.tell_once(say!(self, "fight.narrated", power = power.get(lang), text = text.get(lang)));
            }
            Event::Narrated { power, .. } => {
                self.tell_once(say!(self, "fight.no_effect", power = power.get(lang)))
            }

            Event::Damaged(ref wound) => self.damaged(wound),
            Event::Healed { who, roll, amount, hp } => {
                let hp = self.hp(who, hp);
                self.does(who, voice.aside(&say!(self, "does.heal", amount = amount), &hp));
                self.show(roll, "");
            }
            Event::TempHp { who, roll, temp_hp } => {
                self.does(who, say!(self, "does.temp_hp", temp_hp = temp_hp));
                self.show(roll, "");
            }
            Event::Hp { who, hp, max_hp } => {
                self.role(who).max_hp = max_hp;
                let hp = self.hp(who, hp);
                self.does(who, say!(self, "does.hp", hp = hp));
            }
            Event::Life { who, life } => self.life(who, life),
            Event::Prone { who, prone } if self.role(who).life == Life::Up => {
                self.does(who, voice.say(if prone { "does.fall_prone" } else { "does.stand" }));
            }
            Event::Exhaustion { who, level: 0 } => self.does(who, voice.say("does.recover")),
            Event::Exhaustion { who, level } => self.does(who, say!(self, "does.tire", level = level)),

            Event::StatusBegan { who, ref lasting } => self.status_began(who, lasting),
            Event::StatusEnded { who, number, name, quiet: false } => self.status_ended(who, number, name),
            Event::ConcentrationEnded { who, spell } => self.concentration_ended(who, spell),
            Event::ZoneBegan(ref patch) => self.of_zone("fight.zone.began", patch.name),
            Event::ZoneMoved { name, .. } => self.of_zone("fight.zone.moved", name),
            Event::ZoneEnded { name, .. } => self.of_zone("fight.zone.ended", name),

            Event::Left(_)
            | Event::Carries { .. }
            | Event::TimePassed(_)
            | Event::Initiative { .. }
            | Event::Budget { .. }
            | Event::Moved { .. }
            | Event::Prone { .. }
            | Event::StatusEnded { .. }
            | Event::Concentrates { .. } => {}
        }
    }

    fn joined(&mut self, creature: &Creature) {
        *self.role(creature.id) = Role::of(creature);
        let key = match creature.side {
            _ if creature.is_hero() => "does.join_party",
            rules::Side::Foes if self.under_way => "does.join_fight",
            // The line of the initiative names them.
            rules::Side::Foes => return,
            rules::Side::Party => "does.appear",
        };
        self.does(creature.id, self.voice.say(key));
    }

    fn ordered(&mut self, who: Id, orders: &Orders) {
        let (voice, earlier) = (self.voice, std::mem::replace(&mut self.role(who).orders, orders.clone()));
        if earlier.player != orders.player {
            self.does(who, voice.say(if orders.player { "does.obey.player" } else { "does.obey.engine" }));
        }
        if earlier.withheld != orders.withheld || earlier.player == orders.player {
            let hero = self.scene.after.stage.creature(who);
            let powers = voice.all(orders.withheld.iter().map(|&power| voice.power(hero, power)));
            let key = if powers.is_empty() { "does.withhold_nothing" } else { "does.withhold" };
            self.does(who, say!(self, key, powers = powers));
        }
    }

    /// What is spent shows in its use, and what a rest restores needs no word. The slots that a power gives back do.
    fn spent(&mut self, who: Id, Spent { pool, used, .. }: Spent) {
        let regained = self.role(who).spent.insert(pool, used).unwrap_or(0) - used;
        if let Some(level) = pool.as_str().strip_prefix("slot-").filter(|_| regained > 0)
            && let (Some(user), tail @ Tail::Used(..)) = self.tail()
            && user == who
        {
            let slots = say!(self, "fight.slot", slot = level);
            self.does(who, say!(self, "does.regain_slots", slots = format!("{slots} ×{regained}")));
            self.end_with(tail);
        }
    }

    fn earned(&mut self, who: Id, xp: u32) {
        let mut earners = vec![who];
        if let (_, Tail::Earned(share, earlier)) = self.tail()
            && share == xp
        {
            earners.splice(..0, earlier);
            let names = self.voice.all(earners.iter().map(|&hero| self.name(hero)));
            self.amend(say!(self, "fight.earned_each", names = names, xp = xp));
            self.last().subject = None;
        } else {
            self.end_with(Tail::Closed);
            self.does(who, say!(self, "does.earn", xp = xp));
        }
        self.end_with(Tail::Earned(xp, earners));
    }

    pub(super) fn tell_of_levels(&mut self) {
        let newly_due = |hero: &&Creature| {
            let before = self.scene.before.stage.creature(hero.id);
            is_due(hero) && before.is_some_and(|before| before.xp < hero.xp && !is_due(before))
        };
        let names = self.scene.after.stage.party().filter(newly_due).map(|hero| self.name(hero.id));
        let names = self.voice.all(names);
        self.tell((!names.is_empty()).then(|| say!(self, "fight.level_waiting", names = names)));
    }

    fn ranked(&mut self, who: Id, roll: RollId, total: i32, place: usize) {
        let mut order = match self.tail() {
            (_, Tail::Order(order)) => order,
            _ => {
                self.tell([String::new()]);
                Vec::new()
            }
        };
        order.insert(place.min(order.len()), (who, total));
        order.sort_by_key(|&(_, total)| -total);
        let rank = |&(who, total): &(Id, i32)| self.voice.aside(&self.name(who), &total.to_string());
        self.amend(say!(self, "fight.initiative", order = self.voice.list(order.iter().map(rank))));
        self.show(Some(roll), &crate::text::clean(&self.name(who)));
        self.end_with(Tail::Order(order));
    }

    fn moved(&mut self, who: Id, gait: Gait, mut feet: Feet) {
        let voice = self.voice;
        let clause = |feet| say!(voice, format!("does.move.{gait}"), feet = voice.feet(feet));
        match self.tail() {
            (subject, Tail::Walk(same, so_far)) if subject == Some(who) && same == gait => {
                feet = feet + so_far;
                self.amend(clause(feet));
            }
            _ if feet.is_some() => self.does(who, clause(feet)),
            _ => return,
        }
        self.end_with(Tail::Walk(gait, feet));
    }

    fn item(&self, item: Id) -> String {
        self.voice.item(&self.scene.content.compendium, item)
    }

    fn of_power(&mut self, key: &str, who: Id, power: Name) {
        self.tell([say!(self, key, name = self.name(who), power = power.get(self.lang))]);
    }

    fn of_zone(&mut self, key: &str, zone: Name) {
        self.tell([say!(self, key, zone = zone.get(self.lang))]);
    }
}
