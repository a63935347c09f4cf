//! The words for attacks, tests, wounds and healing.

use rules::{Harm, Hit, Id, Life, Name, Seconds, Strike, Test, Trial, Wound};

use super::teller::{Blow, MOST_CLAUSES, Tail, Teller};

impl Teller<'_> {
    pub(super) fn used(&mut self, who: Id, power: Name, targets: &[Id], spell: bool, slot: Option<u8>) {
        if let (_, Tail::Blow(mut blow)) = self.tail()
            && blow.strike.who == who
            && blow.strike.hit != Hit::Miss
            && !spell
            && targets.iter().all(|&target| target == blow.strike.target)
        {
            blow.riders.push(power);
            self.amend(self.blow(&blow));
            return self.end_with(Tail::Blow(blow));
        }
        self.using = Some((who, power));
        let mut others: Vec<Id> = Vec::new();
        for &target in targets {
            others.extend((!others.contains(&target)).then_some(target));
        }
        let key = match (spell, others.is_empty()) {
            (true, true) => "does.cast",
            (true, false) => "does.cast_on",
            (false, true) if self.scene.content.compendium.actions.get(power.id()).is_some() => "does.act",
            (false, true) => "does.use",
            (false, false) => "does.use_on",
        };
        let targets = self.voice.all(others.iter().map(|&target| self.name(target)));
        let clause = say!(self, key, power = power.get(self.lang), targets = targets);
        let is_ritual = spell && slot.is_none() && self.was_ritual(power);
        let price = if is_ritual { self.voice.say("fight.ritual") } else { self.slot(slot) };
        self.does(who, self.voice.aside(&clause, &price));
        self.end_with(Tail::Used(power, slot));
    }

    /// Of a spell that took no slot: the clock tells a ritual from an innate casting.
    fn was_ritual(&self, spell: Name) -> bool {
        let (before, after) = (self.scene.before.stage.clock, self.scene.after.stage.clock);
        let may_be = self.scene.content.compendium.spells.get(spell.id()).is_some_and(|spell| spell.ritual);
        may_be && !self.under_way && after >= before + Seconds::MINUTE.times(10)
    }

    fn slot(&self, slot: Option<u8>) -> String {
        slot.map(|slot| say!(self, "fight.slot", slot = slot)).unwrap_or_default()
    }

    pub(super) fn attacked(&mut self, &strike: &Strike) {
        let (voice, mut blow) = (self.voice, Blow { strike, riders: Vec::new(), slot: None, follows: None });
        let kind = |it: &Strike| (it.who, it.target, it.opportunity);
        match self.tail() {
            (_, Tail::Dealt(last) | Tail::Blow(Blow { strike: last, .. }))
                if kind(&last) == kind(&strike) && self.last().clauses.len() < MOST_CLAUSES =>
            {
                blow.follows = Some(last);
                let clause = self.blow(&blow);
                self.last().clauses.push(clause);
            }
            // The attack names the spell, so its casting need not.
            (by, Tail::Used(power, slot)) if by == Some(strike.who) && power == strike.power => {
                blow.slot = slot;
                self.amend(self.blow(&blow));
            }
            _ => self.does(strike.who, self.blow(&blow)),
        }
        self.striker = (strike.hit != Hit::Miss).then_some(strike.who);
        let is_news = self.role(strike.target).shown_ac.replace(strike.ac) != Some(strike.ac);
        let ac = is_news.then(|| say!(self, "fight.ac", ac = strike.ac));
        let edge = strike.edge.map(|edge| voice.word("edge", edge));
        let cover = strike.cover.map(|cover| voice.word("cover", cover));
        self.show(Some(strike.roll), &voice.join("pause", ac.into_iter().chain(edge).chain(cover)));
        self.end_with(Tail::Blow(blow));
    }

    fn blow(&self, Blow { strike, riders, slot, follows }: &Blow) -> String {
        let voice = self.voice;
        let manner = match follows {
            None => "strike",
            Some(last) if last.power != strike.power || !riders.is_empty() => "then_with",
            Some(last) if last.hit != strike.hit => "then",
            Some(_) => "again",
        };
        let power = voice.all([strike.power].iter().chain(riders).map(|it| it.get(self.lang).to_owned()));
        let note = if strike.opportunity { voice.say("fight.opportunity") } else { self.slot(*slot) };
        let (target, power) = (self.name(strike.target), voice.aside(&power, &note));
        say!(self, format!("does.{manner}.{}", strike.hit), target = target, power = power)
    }

    pub(super) fn tested(&mut self, &Trial { who, test, roll, edge, total, dc, success }: &Trial) {
        let voice = self.voice;
        let is_death_save = matches!(test, Test::DeathSave);
        let test = match test {
            Test::Save(ability) => say!(self, "fight.test.save", name = voice.word("ability", ability)),
            Test::Check(ability) => say!(self, "fight.test.check", name = voice.word("ability", ability)),
            Test::Skill(skill) => say!(self, "fight.test.check", name = voice.word("skill", skill)),
            Test::Concentration => voice.say("fight.test.concentration"),
            Test::DeathSave => voice.say("fight.test.death_save"),
            Test::Morale => voice.say("fight.test.morale"),
        };
        let edge = edge.map(|edge| voice.word("edge", edge));
        // A search has no DC that it could show.
        if dc == 0 {
            self.does(who, say!(self, "does.total", test = test, total = total));
            return self.show(roll, &edge.unwrap_or_default());
        }
        let verdict = if success { "pass" } else { "fail" };
        let key = format!("does.{verdict}{}", if roll.is_some() { "" } else { "_outright" });
        self.does(who, say!(self, key, test = test));
        self.show(roll, &voice.join("pause", [say!(self, "fight.dc", dc = dc)].into_iter().chain(edge)));
        if is_death_save {
            self.end_with(Tail::DeathSave);
        }
    }

    pub(super) fn damaged(&mut self, wound: &Wound) {
        let voice = self.voice;
        self.striker = None;
        let last = wound.harms.len().saturating_sub(1);
        let harm =
            voice.all(wound.harms.iter().enumerate().map(|(place, harm)| self.harm(harm, place == last)));
        let harm = if harm.is_empty() { voice.say("fight.no_harm") } else { harm };
        let max_hp = self.role(wound.who).max_hp;
        let lessened = [
            wound.halved.then(|| voice.say("fight.halved")),
            (wound.softened > 0).then(|| say!(self, "fight.softened", amount = wound.softened)),
        ];
        let left = [
            (wound.hp > 0).then(|| say!(self, "fight.hp_left", hp = wound.hp, max_hp = max_hp)),
            (wound.temp_hp > 0).then(|| say!(self, "fight.temp_hp", temp_hp = wound.temp_hp)),
        ];
        let noted = |left: &[Option<String>]| {
            voice.aside(&harm, &voice.join("pause", lessened.iter().chain(left).flatten().cloned()))
        };
        match self.tail() {
            (_, Tail::Blow(blow)) if blow.strike.target == wound.who => {
                self.dealt(&blow, noted(&left), noted(&[]))
            }
            _ => self.does(wound.who, say!(self, "does.take", harm = noted(&left))),
        }
        wound.harms.iter().flat_map(|harm| &harm.rolls).for_each(|&roll| self.show(Some(roll), ""));
    }

    /// Of several blows in a sentence, only the last that does harm tells the hit points left.
    fn dealt(&mut self, blow: &Blow, with_hp: String, without_hp: String) {
        let key = if blow.strike.hit == Hit::Miss { "does.graze" } else { "does.deal" };
        let [with_hp, without_hp] =
            [with_hp, without_hp].map(|harm| say!(self, key, blow = self.blow(blow), harm = harm));
        self.amend(with_hp);
        let line = self.last();
        if let Some((earlier, clause)) = line.without_hp.replace((line.clauses.len() - 1, without_hp)) {
            line.clauses[earlier] = clause;
        }
        line.tail = Tail::Dealt(blow.strike);
    }

    /// Chinese says "damage" once, after the last.
    fn harm(&self, harm: &Harm, is_last: bool) -> String {
        let voice = self.voice;
        let key = if is_last { "fight.harm" } else { "fight.harm_and" };
        let amount = say!(self, key, amount = harm.amount, kind = voice.word("damage", harm.kind));
        let defence = harm.defence.map(|defence| voice.word("defence", defence));
        voice.join("pause", [amount].into_iter().chain(defence))
    }

    /// `3/11 HP`
    pub(super) fn hp(&mut self, who: Id, hp: i32) -> String {
        let max_hp = self.role(who).max_hp;
        say!(self, "fight.hp", hp = hp, max_hp = max_hp)
    }

    pub(super) fn life(&mut self, who: Id, life: Life) {
        let voice = self.voice;
        let clause = match (std::mem::replace(&mut self.role(who).life, life), life) {
            (_, Life::Dead { .. }) => voice.say("does.die"),
            (Life::Dead { .. }, _) => voice.say("does.revive"),
            (_, Life::Up) => voice.say("does.wake"),
            (_, Life::Stable) => voice.say("does.stabilize"),
            (Life::Up, Life::Dying { .. }) => voice.say("does.drop"),
            (_, Life::Dying { successes, failures }) => {
                let tally = say!(self, "fight.tally", successes = successes, failures = failures);
                let has_rolled = matches!(self.tail(), (Some(saver), Tail::DeathSave) if saver == who);
                let save = if has_rolled { self.last().clauses.pop() } else { None };
                voice.aside(&save.unwrap_or_else(|| voice.say("does.linger")), &tally)
            }
        };
        self.does(who, clause);
    }
}
