//! The words for a test such as `melee and not other undead`.

use rules::{About, Clause, Fact, Subject, When};

use super::Describer;

impl Describer<'_> {
    /// Whom a clause is about is left out where the clause before it has said so.
    pub fn when(self, when: &When) -> String {
        let (voice, mut last) = (self.voice, "");
        let mut worded = |&Clause { not, fact }: &Clause| {
            let (who, state) = self.fact(fact);
            let subject = if std::mem::replace(&mut last, who) == who {
                String::new()
            } else {
                voice.word("when.who", who)
            };
            voice.join(
                "space",
                [subject, say!(self, if not { "when.is_not" } else { "when.is" }, state = state)],
            )
        };
        let groups: Vec<String> =
            when.groups.iter().map(|group| voice.join("or", group.iter().map(&mut worded))).collect();
        voice.join(if when.groups.iter().all(|group| group.len() == 1) { "while" } else { "besides" }, groups)
    }

    /// Whom or what a fact is about, and what it says of them.
    fn fact(self, fact: Fact) -> (&'static str, String) {
        let voice = self.voice;
        let (who, (key, it)) = match fact {
            Fact::Of(Subject::Own, about) => ("own", self.about(about)),
            Fact::Of(Subject::Other, about) => ("other", self.about(about)),
            Fact::Is(mark) => ("roll", ("bare", voice.word("when.mark", mark))),
            Fact::Ability(ability) => ("roll", ("based_on", voice.word("ability", ability))),
            Fact::Skill(skill) => ("roll", ("based_on", voice.word("skill", skill))),
            Fact::Damage(kind) => ("damage", ("plain", voice.word("damage", kind))),
            Fact::School(school) => ("spell", ("plain", voice.word("school", school))),
            Fact::Against(condition) => ("roll", ("against", voice.word("condition", condition))),
            Fact::Power(power) => ("roll", ("made_with", self.called(power))),
            Fact::Within(feet) => ("other", ("within", feet.to_string())),
            Fact::DamageAtLeast(amount) => ("damage", ("at_least", amount.to_string())),
            Fact::SlotAtLeast(level) => ("spell", ("slot_at_least", level.to_string())),
            Fact::LevelAtLeast(level) => ("own", ("level_at_least", level.to_string())),
            Fact::MarginUnder(margin) => ("roll", ("margin_under", margin.to_string())),
            Fact::InFight => ("own", ("in_fight", String::new())),
            Fact::FirstRound => ("own", ("first_round", String::new())),
            Fact::Sunlight => ("own", ("sunlight", String::new())),
            Fact::Shadow => ("own", ("shadow", String::new())),
        };
        (who, say!(self, format!("when.{key}"), it = it))
    }

    fn about(self, about: About) -> (&'static str, String) {
        let voice = self.voice;
        let bare = |key| (key, String::new());
        match about {
            About::Condition(condition) => ("condition", voice.word("condition", condition)),
            About::Type(kind) => ("kind", voice.word("type", kind)),
            About::Tag(tag) => ("tag", self.called(tag)),
            About::Has(status) => ("has", self.called(status)),
            About::Marked(status) => ("marked", self.called(status)),
            About::Immune(condition) => ("immune", voice.word("condition", condition)),
            About::SizeAtMost(size) => ("size_at_most", voice.word("size", size)),
            About::HpAtMost(hp) => ("hp_at_most", hp.to_string()),
            About::ScoreAtMost(ability, score) => {
                ("score_at_most", format!("{} {score}", voice.word("ability", ability)))
            }
            About::Moved(feet) => ("moved", feet.to_string()),
            About::Attacked(mark) => ("attacked", voice.word("mark", mark)),
            About::Spent(pool) => ("spent", self.called(pool)),
            About::Bloodied => bare("bloodied"),
            About::Hurt => bare("hurt"),
            About::Down => bare("down"),
            About::Held => bare("held"),
            About::Holding => bare("holding"),
            About::Flanked => bare("flanked"),
            About::Ally => bare("ally"),
            About::Source => bare("source"),
            About::Sees => bare("sees"),
            About::Bigger => bare("bigger"),
            About::Aloft => bare("aloft"),
            About::Concentrating => bare("concentrating"),
            About::Acting => bare("acting"),
            About::Keen => bare("keen"),
        }
    }
}
