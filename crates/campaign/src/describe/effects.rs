//! The words for each effect.

use rules::{Amount, Attack, Burst, Check, Choice, Effect, Move, Row, Save, Summon, Use, When, Zone};

use super::Describer;

impl Describer<'_> {
    pub fn effects(self, effects: &[Effect]) -> String {
        self.voice.join("pause", effects.iter().map(|effect| self.effect(effect)))
    }

    fn effect(self, effect: &Effect) -> String {
        let voice = self.voice;
        let of = |key: &str, amount: &Amount| self.with(key, self.amount(amount));
        let points = |key: &str, amount: &Amount| {
            if self.is_in_words(amount) { of(&format!("{key}_equal"), amount) } else { of(key, amount) }
        };
        let nested = |key: &str, effects: &[Effect]| voice.aside(&self.say(key), &self.effects(effects));
        match effect {
            Effect::Attack(attack) => self.attack(attack),
            Effect::Save(save) => self.save(save),
            Effect::Check(check) => self.check(check),
            Effect::Damage(damage) => {
                let kind =
                    damage.kind.map_or_else(|| self.say("same_type"), |kind| voice.word("damage", kind));
                say!(self, "describe.damage", amount = self.amount(&damage.amount), kind = kind)
            }
            Effect::Heal(amount) => points("heal", amount),
            Effect::ShareHealing(amount) => of("share_healing", amount),
            Effect::TempHp(amount) => points("temp_hp", amount),
            Effect::Inflict(condition) => {
                let until = self.duration.filter(|_| *condition != rules::Condition::Prone);
                voice.join(
                    "space",
                    [voice.word("condition", condition)].into_iter().chain(until.map(|it| self.span(it))),
                )
            }
            Effect::Apply(status) => self.status(status),
            Effect::End(ids) => self.with("end", voice.all(self.each_called(ids))),
            Effect::EndOne(ids) => self.with("end", voice.any(self.each_called(ids))),
            Effect::EndThis => self.say("end_this"),
            Effect::BreakConcentration => self.say("break_concentration"),
            Effect::Dispel => self.say("dispel"),
            Effect::Exhaust(levels) => self.with("exhaust", format!("{levels:+}")),
            Effect::Stabilize => self.say("stabilize"),
            Effect::Revive(span) => self.with("revive", self.length(*span)),
            Effect::Drop => self.say("drop"),
            Effect::Die => self.say("die"),
            Effect::Push(feet) => self.with("push", feet),
            Effect::Pull(feet) => self.with("pull", feet),
            Effect::Teleport(feet) => self.with("teleport", feet),
            Effect::Move(step) => self.step(step),
            Effect::Movement(feet) if self.is_in_words(feet) => of("movement_equal", feet),
            Effect::Movement(feet) => self.with("movement", self.signed(feet)),
            Effect::ExtraAction => self.say("extra_action"),
            Effect::Restore { pool, amount } => {
                self.with("restore", format!("{} ×{}", self.called(*pool), self.amount(amount)))
            }
            Effect::Give { item, count } => {
                self.with("give", format!("{} ×{}", self.called(*item), self.amount(count)))
            }
            Effect::Zone(zone) => self.zone(zone),
            Effect::MoveZone(feet) => self.with("move_zone", feet),
            Effect::Summon(summon) => self.summon(summon),
            Effect::Use(step) => self.routine(step),
            Effect::If(fork) => {
                let then = if fork.then.is_empty() { self.say("nothing") } else { self.effects(&fork.then) };
                let then = say!(self, "describe.fork", test = self.when_aimed(&fork.test), then = then);
                voice.join("pause", [then, self.with_any("otherwise", self.effects(&fork.otherwise))])
            }
            Effect::Once(effects) => nested("to_first", effects),
            Effect::ToSelf(effects) => nested("to_self", effects),
            Effect::ToSource(effects) => nested("to_source", effects),
            Effect::ToHeld(effects) => nested("to_held", effects),
            Effect::Burst(burst) => self.burst(burst),
            Effect::OneOf(choices) => self.one_of(choices),
            Effect::Random(rows) => self.table(rows),
            Effect::Hide => self.say("hide"),
            Effect::Search => self.say("search"),
            Effect::Escape => self.say("escape"),
            Effect::Soften(amount) => of("soften", amount),
            Effect::Adjust(amount) => self.with("adjust", self.signed(amount)),
            Effect::Reroll => self.say("reroll"),
            Effect::Succeed => self.say("succeed"),
            Effect::Impose(edge) => self.with("impose", voice.word("edge", edge)),
            Effect::Counter => self.say("counter"),
            Effect::Survive(amount) => of("survive", amount),
            Effect::Redirect => self.say("redirect"),
            Effect::Split => self.say("split"),
            Effect::ShortRest => self.say("short_rest"),
            Effect::Narrate(text) => self.narrated(Some(text)),
        }
    }

    fn attack(self, attack: &Attack) -> String {
        let bonus = attack.bonus.or(self.owner.map(|(potency, _)| potency.attack));
        let roll =
            bonus.map_or_else(|| self.say("spell_attack"), |bonus| self.with("to_hit", format!("{bonus:+}")));
        let edges = self.edges(attack.advantage_if.as_ref(), attack.disadvantage_if.as_ref());
        self.outcomes(roll, edges, [("hit", self.effects(&attack.hit)), ("miss", self.effects(&attack.miss))])
    }

    fn save(self, save: &Save) -> String {
        let voice = self.voice;
        let abilities = voice.any(voice.words("ability", [save.ability].into_iter().chain(save.or)));
        let roll = voice.join("space", [self.with("save", abilities), self.dc(save.dc.as_ref())]);
        let success = voice.join("pause", [self.flag(save.half, "half"), self.effects(&save.success)]);
        let edges = self.edges(save.advantage_if.as_ref(), save.disadvantage_if.as_ref());
        self.outcomes(roll, edges, [("failure", self.effects(&save.fail)), ("success", success)])
    }

    fn check(self, Check { skill, dc, success, fail }: &Check) -> String {
        let roll = [self.with("check", self.voice.word("skill", skill)), self.dc(Some(dc))];
        let outcomes = [("success", self.effects(success)), ("failure", self.effects(fail))];
        self.outcomes(self.voice.join("space", roll), String::new(), outcomes)
    }

    /// Empty where it is the DC of whoever casts the spell.
    pub(super) fn dc(self, dc: Option<&Amount>) -> String {
        let own = self.owner.map(|(potency, _)| potency.dc.to_string());
        self.with_any("dc", dc.map(|dc| self.amount(dc)).or(own).unwrap_or_default())
    }

    fn edges(self, advantage: Option<&When>, disadvantage: Option<&When>) -> String {
        let edge = |key, test: Option<&When>| test.map(|test| self.with(key, self.when_aimed(test)));
        self.voice.join(
            "pause",
            edge("advantage_if", advantage).into_iter().chain(edge("disadvantage_if", disadvantage)),
        )
    }

    fn outcomes(self, roll: String, edges: String, outcomes: [(&str, String); 2]) -> String {
        let outcomes = outcomes.map(|(key, effects)| self.with_any(key, effects));
        self.voice.aside(&roll, &self.voice.join("semicolon", [edges].into_iter().chain(outcomes)))
    }

    fn step(self, Move { feet, away, safely }: &Move) -> String {
        let step =
            self.with(if *away { "move_away" } else { "move_in" }, self.in_feet(feet, self.amount(feet)));
        self.voice.join("pause", [step, self.flag(*safely, "safely")])
    }

    fn zone(self, zone: &Zone) -> String {
        let voice = self.voice;
        let area = zone.area.map(|area| self.area(area));
        let until = zone.until.or(self.duration).map(|span| self.span(span));
        let inside =
            zone.inside.as_ref().map(|it| self.with("inside", Self { duration: None, ..self }.status(it)));
        let powers = zone.powers.iter().map(|power| self.inner_power(power));
        let parts =
            area.into_iter().chain(until).chain(voice.words("terrain", zone.is)).chain(inside).chain(powers);
        voice.aside(&self.say("zone"), &voice.join("semicolon", parts))
    }

    fn summon(self, Summon { monster, count, hp, status }: &Summon) -> String {
        let count = count.as_ref().map(|count| format!(" ×{}", self.amount(count))).unwrap_or_default();
        let hp = hp.as_ref().map(|hp| self.with("hp", self.amount(hp)));
        let status = status.as_ref().map(|status| Self { duration: None, ..self }.status(status));
        let notes = self.voice.join("pause", hp.into_iter().chain(status));
        self.voice.aside(&self.with("summon", self.called(*monster) + &count), &notes)
    }

    fn routine(self, Use { any, times, beside }: &Use) -> String {
        let what =
            if any.is_empty() { self.say("any_attack") } else { self.voice.any(self.each_called(any)) };
        let times = times.as_ref().map(|times| format!(" ×{}", self.amount(times))).unwrap_or_default();
        self.voice.aside(&(what + &times), &self.flag(*beside, "beside"))
    }

    fn burst(self, Burst { radius, only, most, effects }: &Burst) -> String {
        let most = most.as_ref().map(|most| self.with("at_most", self.amount(most))).unwrap_or_default();
        let parts = [self.with_any("only", self.when_aimed(only)), most, self.effects(effects)];
        self.voice.aside(&self.with("burst", radius), &self.voice.join("semicolon", parts))
    }

    /// Choices whose effects differ only in the word that names them are described once.
    fn one_of(self, choices: &[Choice]) -> String {
        let (voice, blank) = (self.voice, self.say("the_choice"));
        let each: Vec<_> =
            choices.iter().map(|it| (voice.name(it.name), self.effects(&it.effects))).collect();
        let pattern = |(name, effects): &(String, String)| {
            effects.replace(name, &blank).replace(&name.to_lowercase(), &blank)
        };
        let mut patterns: Vec<String> = each.iter().map(pattern).collect();
        patterns.dedup();
        if let [shared] = &patterns[..] {
            return voice
                .aside(&self.with("one_of", voice.any(each.into_iter().map(|(name, _)| name))), shared);
        }
        let told = |(name, effects): (String, String)| {
            if name == effects { name } else { voice.aside(&name, &effects) }
        };
        self.with("one_of", voice.any(each.into_iter().map(told)))
    }

    fn table(self, rows: &[Row]) -> String {
        let mut sides = 0;
        let mut row = |Row { weight, effects }: &Row| {
            let first = sides + 1;
            sides += u32::from(weight.get());
            let faces = if sides == first { first.to_string() } else { format!("{first}-{sides}") };
            self.voice
                .colon(&faces, &if effects.is_empty() { self.say("nothing") } else { self.effects(effects) })
        };
        let rows = self.voice.join("semicolon", rows.iter().map(&mut row).collect::<Vec<_>>());
        self.voice.aside(&format!("d{sides}"), &rows)
    }
}
