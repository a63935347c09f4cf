use super::Referee;
use super::doing::Doing;
use crate::stage::{Occasion, Tally, Who};
use crate::{
    Ability, Amount, Condition, Cover, Edge, Effect, Id, Knack, Mark, Refusal, Save, Stat, Test, Trial, When,
};

impl Referee<'_> {
    pub fn save(&mut self, who: Id, ability: Ability, dc: i32, edge: Option<Edge>) -> Result<Trial, Refusal> {
        let who = self.living(who)?;
        let mut tally = Tally::default();
        tally.edges.extend(edge);
        Ok(self.make_save(who, Test::Save(ability), dc, tally, None, &Occasion::NONE))
    }

    /// `by` is whoever forces the save.
    pub(super) fn make_save(
        &mut self,
        who: Who,
        test: Test,
        dc: i32,
        mut tally: Tally,
        by: Option<Who>,
        occasion: &Occasion,
    ) -> Trial {
        use Condition::*;
        let ability = match test {
            Test::Save(ability) => ability,
            Test::Morale => Ability::Wis,
            _ => Ability::Con,
        };
        let (creature, occasion) = (&self.stage[who], Occasion { ability: Some(ability), ..*occasion });
        self.stage.tally(&mut tally, Stat::Save, occasion.between(who, by));
        if let Some(by) = by {
            self.stage.tally(&mut tally, Stat::TargetSave, occasion.between(by, who));
        }
        let helpless = !creature.conditions().is_disjoint(Paralyzed | Petrified | Stunned | Unconscious);
        if helpless && matches!(ability, Ability::Str | Ability::Dex) {
            tally.succeed = Some(false);
        }
        tally.lean(Edge::Disadvantage, ability == Ability::Dex && creature.is(Restrained));
        self.trial(who, test, creature.save_bonus(ability), dc, &tally, (by, &occasion))
    }

    pub(super) fn force_save(&mut self, save: &Save, doing: &Doing, target: Who) {
        let creature = &self.stage[target];
        let better = |other: &Ability| creature.save_bonus(*other) > creature.save_bonus(save.ability);
        let ability = save.or.filter(better).unwrap_or(save.ability);
        let dc = self.dc(save.dc.as_ref(), doing, target);
        let mut occasion = Occasion { against: Effect::conditions(&save.fail), ..doing.occasion };
        occasion.marks -= Mark::Attack | Mark::Critical | Mark::Advantage | Mark::Disadvantage;

        let mut tally = Tally::default();
        self.lean_if(&mut tally, [&save.advantage_if, &save.disadvantage_if], doing, target);
        if ability == Ability::Dex && doing.spread.is_none() && !occasion.marks.contains(Mark::IgnoresCover) {
            tally.add.plus += Cover::bonus(self.stage.cover(doing.user, target));
        }
        let by = (doing.user != target).then_some(doing.user);
        let trial = self.make_save(target, Test::Save(ability), dc, tally, by, &occasion);

        // Damage behind a save is no part of an attack, so a Critical Hit does not double it.
        let mut doing = Doing { occasion, save: Some(ability), ..doing.for_one() };
        (doing.potency.dc, doing.occasion.margin) = (dc, (dc - trial.total).abs());
        let creature = &self.stage[target];
        let evades =
            save.half && ability == Ability::Dex && creature.has(Knack::Evasion) && creature.can_act();
        let potent =
            occasion.marks.contains(Mark::Cantrip) && self.stage[doing.user].has(Knack::PotentCantrips);
        if !trial.success {
            return self.run_saved(&save.fail, &doing, target, evades, true);
        }
        if (save.half || potent) && !evades {
            self.run_saved(&save.fail, &doing, target, true, false);
        }
        self.run_saved(&save.success, &doing, target, false, true);
    }

    /// Damage under a save is rolled once for all who make it.
    fn run_saved(
        &mut self,
        effects: &[Effect],
        doing: &Doing,
        target: Who,
        halved: bool,
        with_the_rest: bool,
    ) {
        let mut gathered = self.gather(effects, doing, target);
        let dealt = self.deal(&mut gathered.blow, doing, target, true);
        let damage = self.land(&dealt, target, doing, halved);
        if with_the_rest {
            self.run_rest(&gathered, doing, target, damage);
        }
    }

    pub(super) fn dc(&self, given: Option<&Amount>, doing: &Doing, target: Who) -> i32 {
        let usual =
            || self.stage.modified(Stat::Dc, doing.potency.dc, doing.occasion.between(doing.user, target));
        given.map_or_else(usual, |dc| self.handful(dc, doing, target).average())
    }

    /// Applies an effect's own `advantage_if` and `disadvantage_if`.
    pub(super) fn lean_if(&self, tally: &mut Tally, tests: [&Option<When>; 2], doing: &Doing, target: Who) {
        for (test, edge) in tests.into_iter().zip([Edge::Advantage, Edge::Disadvantage]) {
            tally.lean(edge, test.as_ref().is_some_and(|test| self.stage.holds(test, doing.case(target))));
        }
    }
}
