//! Runs a list of effects on one target.

use smallvec::SmallVec;

use super::Referee;
use super::damage::Blow;
use super::doing::{Doing, Pass};
use crate::stage::{Case, Occasion, Who};
use crate::{Burst, Effect, Event, Feet, Gait, Handful, If, Potency, Row};

/// A list of effects, sorted into its damage and the rest.
#[derive(Default)]
pub(super) struct Gathered<'e> {
    pub blow: Blow,
    rest: SmallVec<[&'e Effect; 4]>,
}

fn deals_damage(effects: &[Effect]) -> bool {
    effects.iter().any(|effect| match effect {
        Effect::Damage(_) => true,
        Effect::If(fork) => deals_damage(&fork.then) || deals_damage(&fork.otherwise),
        _ => false,
    })
}

/// Whether an effect happens once for a use of a power, however many it catches.
fn happens_once(effect: &Effect) -> bool {
    use Effect::*;
    matches!(
        effect,
        Zone(_)
            | MoveZone(_)
            | Summon(_)
            | ToSelf(_)
            | ToSource(_)
            | ToHeld(_)
            | EndThis
            | Narrate(_)
            | Once(_)
            | ShareHealing(_)
    )
}

impl Referee<'_> {
    pub(super) fn run(&mut self, effects: &[Effect], doing: &Doing, target: Who) {
        if let ([only @ (Effect::Attack(_) | Effect::Save(_))], Pass::First | Pass::Later) =
            (effects, doing.pass)
        {
            return self.run_one(only, doing, target);
        }
        let mut gathered = self.gather(effects, doing, target);
        let dealt = self.deal(&mut gathered.blow, doing, target, false);
        let damage = self.land(&dealt, target, doing, false);
        self.run_rest(&gathered, doing, target, damage);
    }

    pub(super) fn gather<'e>(&self, effects: &'e [Effect], doing: &Doing, target: Who) -> Gathered<'e> {
        let mut gathered = Gathered::default();
        self.gather_into(&mut gathered, effects, doing, target);
        gathered
    }

    fn gather_into<'e>(
        &self,
        gathered: &mut Gathered<'e>,
        effects: &'e [Effect],
        doing: &Doing,
        target: Who,
    ) {
        for effect in effects {
            let skipped = match doing.pass {
                Pass::First => false,
                Pass::Later => happens_once(effect),
                Pass::Empty => !happens_once(effect) && !matches!(effect, Effect::If(_) | Effect::OneOf(_)),
            };
            match effect {
                _ if skipped => {}
                Effect::Damage(damage) => {
                    gathered.blow.add(damage.kind, self.handful(&damage.amount, doing, target))
                }
                // Any other test waits for the blow, since it may ask what the blow did.
                Effect::If(fork) if deals_damage(std::slice::from_ref(effect)) => {
                    self.gather_into(gathered, self.branch(fork, doing, target), doing, target);
                }
                Effect::OneOf(choices) => {
                    let wished = choices.iter().find(|choice| self.wish.names(doing.user, choice.name.id()));
                    let effects = wished.or(choices.first()).map_or(&[][..], |choice| &choice.effects);
                    self.gather_into(gathered, effects, doing, target);
                }
                _ => gathered.rest.push(effect),
            }
        }
    }

    /// `damage` is what the blow did, if there was one.
    pub(super) fn run_rest(&mut self, gathered: &Gathered, doing: &Doing, target: Who, damage: Option<i32>) {
        let after;
        let doing = match damage {
            Some(damage) if !gathered.rest.is_empty() => {
                let potency = Potency { damage, ..doing.potency };
                after = Doing { potency, occasion: Occasion { damage, ..doing.occasion }, ..*doing };
                &after
            }
            _ => doing,
        };
        for effect in &gathered.rest {
            self.run_one(effect, doing, target);
        }
    }

    fn branch<'e>(&self, fork: &'e If, doing: &Doing, target: Who) -> &'e [Effect] {
        let occasion = &self.response.leaves(&doing.occasion);
        if self.stage.holds(&fork.test, Case { occasion, ..doing.case(target) }) {
            &fork.then
        } else {
            &fork.otherwise
        }
    }

    /// The effects that go on whatever has become of the target.
    fn run_one(&mut self, effect: &Effect, doing: &Doing, target: Who) {
        let user = doing.user;
        match effect {
            Effect::If(fork) => self.run(self.branch(fork, doing, target), doing, target),
            Effect::Random(rows) => self.run_random(rows, doing, target),
            Effect::Burst(burst) => self.run_burst(burst, doing, target),
            Effect::Use(step) => self.run_step(step, doing, target),
            Effect::Once(effects) => self.run(effects, &doing.for_one(), target),
            Effect::ShareHealing(amount) => self.share_healing(amount, doing),
            Effect::ToSelf(effects) => {
                let other = (target != user).then_some(target).or(doing.other);
                self.run(effects, &Doing { other, ..doing.for_one() }, user);
            }
            Effect::ToSource(effects) => {
                if let Some(source) = doing.source.and_then(|source| self.stage.who(source)) {
                    self.run(effects, &doing.for_one(), source);
                }
            }
            Effect::ToHeld(effects) => {
                for held in self.held_by(user) {
                    self.run(effects, &doing.for_one(), held);
                }
            }
            Effect::EndThis => {
                doing.lasting.into_iter().for_each(|(bearer, number)| self.end_status(bearer, number))
            }
            Effect::Zone(zone) => self.lay_zone(zone, doing, target),
            Effect::MoveZone(feet) => self.move_zone(*feet, doing, target),
            Effect::Summon(summon) => self.summon(summon, doing, target),
            Effect::Revive(within) => self.revive(*within, doing, target),
            Effect::Narrate(text) => {
                self.emit(Event::Narrated { power: doing.name, text: Some(text.clone()) })
            }
            _ if self.respond(effect, doing, target) => {}
            _ if self.stage[target].is_dead() || self.stage[target].out.is_some() => {}
            _ => self.run_on_the_living(effect, doing, target),
        }
    }

    fn run_on_the_living(&mut self, effect: &Effect, doing: &Doing, target: Who) {
        match effect {
            Effect::Attack(attack) => self.attack_roll(attack, doing, target),
            Effect::Save(save) => self.force_save(save, doing, target),
            Effect::Check(check) => {
                let dc = self.dc(Some(&check.dc), doing, target);
                let success = self.skill_check(doing.user, check.skill, dc, &doing.occasion).success;
                self.run(if success { &check.success } else { &check.fail }, doing, target);
            }
            Effect::Heal(amount) => self.heal_by(amount, doing, target),
            Effect::TempHp(amount) => self.offer_temp_hp(amount, doing, target),
            Effect::Inflict(condition) => self.inflict(*condition, doing, target),
            Effect::Apply(status) => self.bestow(self.lasting(status, doing, target), doing, target),
            Effect::End(words) => words.iter().for_each(|&word| _ = self.lift(target, word)),
            Effect::EndOne(words) => _ = words.iter().any(|&word| self.lift(target, word)),
            Effect::BreakConcentration => self.end_concentration(target),
            Effect::Dispel => self.dispel(doing, target),
            Effect::Exhaust(levels) => self.exhaust(target, *levels),
            Effect::Stabilize => self.stabilize(target),
            Effect::Drop => self.drop_to_zero(target, doing),
            Effect::Die => self.die(target),
            Effect::Push(feet) => self.shove(target, doing.user, *feet, Gait::Pushed),
            Effect::Pull(feet) => self.shove(target, doing.user, *feet, Gait::Pulled),
            Effect::Teleport(feet) => self.teleport(target, *feet),
            Effect::Move(movement) => self.move_at_once(movement, doing, target),
            Effect::Movement(amount) => {
                let feet = Feet::clamped(self.count(amount, doing, target));
                self.rebudget(target, |budget| budget.extra_movement = budget.extra_movement + feet);
                self.wish.afoot = true;
            }
            Effect::ExtraAction => {
                self.rebudget(target, |it| it.extra_actions = it.extra_actions.saturating_add(1))
            }
            Effect::Restore { pool, amount } => {
                let points = self.count(amount, doing, target);
                self.restore(target, *pool, points);
            }
            Effect::Give { item, count } => {
                let count = self.count(count, doing, target).max(0);
                self.carry(target, *item, count.into(), false);
            }
            Effect::Hide => self.hide(target),
            Effect::Search => self.search(target),
            Effect::Escape => self.escape(doing.user, target),
            Effect::Split => self.split(doing.user),
            Effect::ShortRest => self.take_short_rest(target),
            _ => {}
        }
    }

    fn run_random(&mut self, rows: &[Row], doing: &Doing, target: Who) {
        let sides = rows.iter().fold(0u16, |sides, row| sides.saturating_add(row.weight.get().into()));
        let mut left = self.roll_for(doing.user, doing.name, &Handful::of((sides > 0).into(), sides, 0));
        let hit = rows.iter().find(|row| {
            left -= i32::from(row.weight.get());
            left <= 0
        });
        if let Some(row) = hit {
            self.run(&row.effects, doing, target);
        }
    }

    fn run_burst(&mut self, burst: &Burst, doing: &Doing, centre: Who) {
        let stage = &*self.stage;
        let near =
            |&who: &Who| who == centre || stage.fight.is_some() && stage.gap(centre, who) <= burst.radius;
        let fits = |&who: &Who| {
            let case = Case { other: Some(who), ..doing.case(who) };
            stage[who].is_present() && stage.holds(&burst.only, case)
        };
        let mut caught: SmallVec<[Who; 8]> = stage.everyone().filter(near).filter(fits).collect();
        caught.sort_by_key(|&who| (who != centre, stage.gap(centre, who)));
        if let Some(most) = &burst.most {
            caught.truncate(self.count(most, doing, centre).max(0) as usize);
        }
        self.run_on_each(&burst.effects, doing, &caught);
    }

    pub(super) fn run_on_each(&mut self, effects: &[Effect], doing: &Doing, targets: &[Who]) {
        let outer = std::mem::take(&mut self.shared);
        match targets {
            [] => self.run(effects, &Doing { pass: Pass::Empty, ..*doing }, doing.user),
            [first, later @ ..] => {
                self.run(effects, doing, *first);
                for &target in later {
                    self.run(effects, &Doing { pass: Pass::Later, ..*doing }, target);
                }
            }
        }
        self.shared = outer;
    }
}
