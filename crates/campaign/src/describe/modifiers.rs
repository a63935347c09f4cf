//! The words for a change to a roll or a number.

use rules::{Amount, Clause, Fact, Modifier, Stat};

use super::Describer;

impl Describer<'_> {
    /// `Advantage on Dexterity saves`, `Speed halved`, `+2 to AC (if this creature is wearing armour)`
    pub(super) fn modifier(self, it: &Modifier) -> String {
        let (voice, mut when) = (self.voice, it.when.clone());
        let stats = match when.groups.first().and_then(|first| self.kinds_of_roll(it, first)) {
            Some(kinds) => {
                when.groups = when.groups[1..].into();
                kinds
            }
            None => voice.all(voice.words("stat", it.to)),
        };
        let change = |key: &str, it: String| say!(self, format!("describe.{key}"), it = it, stats = stats);
        let is_distance = it.to.is_subset(Stat::Speed | Stat::Fly | Stat::Darkvision | Stat::Range);
        let unit = |amount: &Amount, words| if is_distance { self.in_feet(amount, words) } else { words };
        let changes = [
            it.base.as_ref().map(|base| change("base", unit(base, self.amount(base)))),
            it.add.as_ref().map(|add| change("add", unit(add, self.signed(add)))),
            it.edge.map(|edge| change("edge", voice.word("edge", edge))),
            it.percent.map(|percent| change(scaling(percent), percent.to_string())),
            it.at_least.as_ref().map(|least| change("at_least", unit(least, self.amount(least)))),
            it.becomes.map(|kind| change("becomes", voice.word("damage", kind))),
            it.succeed.map(|yes| change(if yes { "always_succeed" } else { "always_fail" }, String::new())),
        ];
        let test = self.when_between(&when, &self.who("bearer"), &self.who("other"));
        let terms = voice.join("pause", [self.flag(it.once, "once"), self.with_any("if", test)]);
        voice.aside(&voice.join("pause", changes.into_iter().flatten()), &terms)
    }

    /// `Strength saves and checks`, where a test asks for no more than what kind of d20 roll it is.
    fn kinds_of_roll(self, it: &Modifier, test: &[Clause]) -> Option<String> {
        let voice = self.voice;
        let basis = |clause: &Clause| match *clause {
            Clause { not: false, fact: Fact::Ability(ability) } => Some(voice.word("ability", ability)),
            Clause { not: false, fact: Fact::Skill(skill) } => Some(voice.word("skill", skill)),
            _ => None,
        };
        let roll = |stat| match stat {
            Stat::Check => Some(self.say("checks")),
            Stat::Save | Stat::Attack => Some(voice.word("stat", stat)),
            _ => None,
        };
        let rolls = voice.all(it.to.iter().map(roll).collect::<Option<Vec<_>>>()?);
        if let [Clause { not: false, fact: Fact::Against(condition) }] = test {
            return Some(say!(
                self,
                "describe.against",
                rolls = rolls,
                it = voice.word("condition", condition)
            ));
        }
        let bases: Vec<String> = test.iter().map(basis).collect::<Option<_>>()?;
        Some(voice.join("space", [voice.any(bases), rolls]))
    }
}

fn scaling(percent: u16) -> &'static str {
    match percent {
        0 => "zeroed",
        50 => "halved",
        200 => "doubled",
        _ => "scaled",
    }
}
