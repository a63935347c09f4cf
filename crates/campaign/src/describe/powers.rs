//! The words for a power: what it takes, whom it reaches and what it does.

use rules::{Aim, Area, Effect, Feet, Known, Per, Power, Spend, StatBlock};

use super::Describer;

impl Describer<'_> {
    /// `Bite (attack; reach 5 ft): +4 to hit (hit: 1d6+2 piercing damage)`
    pub fn power(self, power: &Power) -> String {
        let voice = self.voice;
        let heading = voice.aside(&voice.name(power.name), &self.terms(power));
        voice.colon(&heading, &self.workings(power))
    }

    /// The same, inside the brackets of another.
    pub(super) fn inner_power(self, power: &Power) -> String {
        format!("[{}]", self.power(power))
    }

    /// `+5 to hit, 1d8+3 slashing damage`: an attack's bonus and its first damage.
    pub fn gist(self, known: &Known, block: &StatBlock) -> String {
        let owned = self.owned(known.potency, block.scores);
        let (mut bonus, mut damage) = (None, None);
        Effect::walk(&known.power.effects, &mut |effect| match effect {
            Effect::Attack(attack) => bonus = bonus.or(attack.bonus).or(Some(known.potency.attack)),
            Effect::Damage(_) => damage = damage.or(Some(effect)),
            _ => {}
        });
        let bonus = bonus.map(|bonus| self.with("to_hit", format!("{bonus:+}")));
        let damage = damage.map(|damage| owned.effects(std::slice::from_ref(damage)));
        self.voice.spaced(self.voice.join("pause", bonus.into_iter().chain(damage)))
    }

    fn workings(self, power: &Power) -> String {
        self.voice.join("semicolon", [self.effects_of(power), self.narrated(power.narrated.as_ref())])
    }

    /// A duration that stands among its terms is not said again of each effect.
    pub(super) fn effects_of(self, power: &Power) -> String {
        let duration = power.duration.filter(|_| !states_its_duration(power));
        Self { duration, ..self }.effects(&power.effects)
    }

    pub(super) fn terms(self, power: &Power) -> String {
        let voice = self.voice;
        let cost = match power.takes {
            Some(time) => self.length(time),
            None if power.cost.is_none() && !power.on.is_empty() => String::new(),
            None => voice.word("cost", power.cost()),
        };
        let lasts = power.duration.filter(|_| states_its_duration(power));
        let key = if power.concentration { "concentration" } else { "lasts" };
        let terms = [
            cost,
            self.flag(power.ritual, "ritual"),
            self.with_any("on", voice.any(voice.words("moment", power.on))),
            self.flag(power.optional, "optional"),
            self.with_any("if", self.when(&power.when)),
            self.limit(power.uses.as_ref().map(|uses| self.amount(uses)), power.per, power.recharge),
            self.spend(power.spend.as_ref()),
            self.reach(power),
            self.targets(power),
            lasts.map(|span| self.with(key, self.length(span))).unwrap_or_default(),
        ];
        voice.join("semicolon", terms)
    }

    pub(super) fn limit(self, uses: Option<String>, per: Option<Per>, recharge: Option<u8>) -> String {
        match (recharge, per.or(uses.as_ref().map(|_| Per::LongRest))) {
            (Some(6), _) => self.with("recharge", 6),
            (Some(lowest), _) => self.with("recharge", format!("{lowest}-6")),
            (None, Some(per)) => self.with(&format!("uses.{per}"), uses.as_deref().unwrap_or("1")),
            (None, None) => String::new(),
        }
    }

    pub(super) fn spend(self, spend: Option<&Spend>) -> String {
        let Some(Spend { pool, amount }) = spend else { return String::new() };
        let pool = self.called(*pool);
        let spent = match amount {
            Some(amount) if self.is_in_words(amount) => self.voice.aside(&pool, &self.amount(amount)),
            Some(amount) => format!("{pool} ×{}", self.amount(amount)),
            None => pool,
        };
        self.with("spend", spent)
    }

    fn reach(self, power: &Power) -> String {
        let reach = power.reach.is_some().then(|| self.with("reach", power.reach));
        let range = power.range.is_some().then(|| self.range(power.range, power.long));
        let reach = self.voice.any(reach.into_iter().chain(range));
        self.voice.join("pause", [reach].into_iter().chain(power.area.map(|area| self.area(area))))
    }

    pub(super) fn range(self, range: Feet, long: Feet) -> String {
        self.with("range", if long.is_some() { format!("{range}/{long}") } else { range.to_string() })
    }

    pub(super) fn area(self, Area { shape, size, width, chosen, grows }: Area) -> String {
        let notes = [
            width.map(|width| self.with("wide", width)),
            grows.map(|feet| self.with("grows", feet)),
            chosen.then(|| self.say("chosen")),
        ];
        self.voice.join(
            "pause",
            [self.with(&format!("shape.{shape}"), size)].into_iter().chain(notes.into_iter().flatten()),
        )
    }

    fn targets(self, power: &Power) -> String {
        let aim = match power.aim {
            Aim::Ally | Aim::OtherAlly | Aim::Fallen => self.voice.word("describe.aim", power.aim),
            Aim::Foe | Aim::Myself => String::new(),
        };
        let most = power.targets.as_ref().map(|most| self.with("targets", self.amount(most)));
        let repeat = power.repeat.as_ref().map(|times| self.with("repeat", self.amount(times)));
        let only = self.with_any("only", self.when_aimed(&power.only));
        self.voice.join("pause", [aim].into_iter().chain(most).chain(repeat).chain([only]))
    }
}

fn states_its_duration(power: &Power) -> bool {
    power.concentration || power.level.is_some()
}
