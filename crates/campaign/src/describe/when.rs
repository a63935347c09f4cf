//! The words for a test such as `melee and not other undead`.

use rules::{About, Clause, Fact, Id, Mark, Subject, When};

use super::Describer;

/// What is said of someone or something: a message, and the alternatives that fill its blank.
struct Claim {
    subject: String,
    /// The second of the two creatures, where the subject is one of them.
    counterpart: String,
    not: bool,
    key: String,
    any: Vec<String>,
}

impl Describer<'_> {
    /// A test on a power, whose other creature is whoever sets it off.
    pub fn when(self, when: &When) -> String {
        self.when_between(when, &self.who("user"), &self.who("other"))
    }

    pub fn when_aimed(self, when: &When) -> String {
        self.when_between(when, &self.who("user"), &self.who("target"))
    }

    pub fn who(self, role: &str) -> String {
        self.voice.word("when.who", role)
    }

    /// A subject is left out where the claim before it has named the same.
    pub fn when_between(self, when: &When, own: &str, other: &str) -> String {
        let (voice, groups) = (self.voice, self.claims(when, own, other));
        let mut last = "";
        let mut worded = Vec::new();
        for group in &groups {
            let claims = group.iter().map(|claim| {
                let is_named = std::mem::replace(&mut last, &claim.subject) == claim.subject;
                let subject = if is_named { String::new() } else { claim.subject.clone() };
                voice.join("space", [subject, self.predicate(claim)])
            });
            worded.push(voice.join("or", claims));
        }
        let has_alternatives = groups.iter().any(|group| group.len() > 1 || group[0].any.len() > 1);
        voice.join(if has_alternatives { "besides" } else { "while" }, worded)
    }

    /// `is acid or is fire` becomes `is acid or fire`, and `is not acid and is not fire` its denial.
    fn claims(self, when: &When, own: &str, other: &str) -> Vec<Vec<Claim>> {
        let group = |clauses: &[Clause]| {
            let mut claims: Vec<Claim> = clauses.iter().map(|&it| self.claim(it, own, other)).collect();
            claims.dedup_by(|next, kept| !kept.not && kept.absorb(next));
            claims
        };
        let mut groups: Vec<Vec<Claim>> = when.groups.iter().map(|clauses| group(clauses)).collect();
        groups.dedup_by(|next, kept| match (&mut kept[..], &mut next[..]) {
            ([kept], [next]) => kept.not && kept.absorb(next),
            _ => false,
        });
        groups
    }

    fn predicate(self, Claim { counterpart, not, key, any, .. }: &Claim) -> String {
        let small = |word| self.voice.word(if *not { "when.no" } else { "when.yes" }, word);
        say!(
            self,
            format!("when.{key}"),
            it = self.voice.any(any.iter().cloned()),
            other = counterpart,
            is = small("is"),
            has = small("has"),
            can = small("can"),
            with = small("with"),
            not = small("not"),
        )
    }

    fn claim(self, Clause { not, fact }: Clause, own: &str, other: &str) -> Claim {
        let voice = self.voice;
        let claim = |subject: &str, counterpart: &str, (key, it): (&str, String)| Claim {
            subject: subject.to_owned(),
            counterpart: counterpart.to_owned(),
            not,
            key: key.to_owned(),
            any: vec![it],
        };
        let of = |thing: &str, key: &str, it: String| claim(&self.who(thing), "", (key, it));
        let of_own = |key: &str| claim(own, other, (key, String::new()));
        match fact {
            Fact::Of(Subject::Own, about) => claim(own, other, self.about(about)),
            Fact::Of(Subject::Other, about) => claim(other, own, self.about(about)),
            Fact::Is(mark) => of("roll", &format!("mark.{mark}"), String::new()),
            Fact::Ability(ability) => of("roll", "based_on", voice.word("ability", ability)),
            Fact::Skill(skill) => of("roll", "based_on", voice.word("skill", skill)),
            Fact::Against(condition) => of("roll", "against", voice.word("condition", condition)),
            Fact::Power(power) => of("roll", "made_with", self.called(power)),
            Fact::MarginUnder(margin) => of("roll", "margin_under", margin.to_string()),
            Fact::Damage(kind) => of("damage", "plain", voice.word("damage", kind)),
            Fact::DamageAtLeast(amount) => of("damage", "at_least", amount.to_string()),
            Fact::School(school) => of("spell", "plain", voice.word("school", school)),
            Fact::SlotAtLeast(level) => of("spell", "slot_at_least", level.to_string()),
            Fact::Within(feet) => claim(other, own, ("within", feet.to_string())),
            Fact::LevelAtLeast(level) => claim(own, other, ("level_at_least", level.to_string())),
            Fact::InFight => of_own("in_fight"),
            Fact::FirstRound => of_own("first_round"),
            Fact::Sunlight => of_own("sunlight"),
            Fact::Shadow => of_own("shadow"),
        }
    }

    /// A hero is tagged with what it wears and carries, and any creature with its kin.
    fn tagged(self, tag: Id) -> (&'static str, String) {
        match tag.as_str() {
            "shield" => ("wears", self.voice.say("word.shield")),
            worn if worn.ends_with("armor") => ("wears", self.called(tag)),
            _ if self.compendium.items.get(tag).is_some() => ("carries", self.called(tag)),
            _ => ("kind", self.called(tag)),
        }
    }

    fn about(self, about: About) -> (&'static str, String) {
        let voice = self.voice;
        let bare = |key| (key, String::new());
        match about {
            About::Condition(condition) => ("condition", voice.word("condition", condition)),
            About::Type(kind) => ("kind", voice.word("type", kind)),
            About::Tag(tag) => self.tagged(tag),
            About::Has(status) => ("has", self.called(status)),
            About::Marked(status) => ("marked", self.called(status)),
            About::Immune(condition) => ("immune", voice.word("condition", condition)),
            About::SizeAtMost(size) => ("size_at_most", voice.word("size", size)),
            About::HpAtMost(hp) => ("hp_at_most", hp.to_string()),
            About::ScoreAtMost(ability, score) => {
                ("score_at_most", format!("{} {score}", voice.word("ability", ability)))
            }
            About::Moved(feet) => ("moved", feet.to_string()),
            About::Attacked(Mark::Attack) => bare("attacked"),
            About::Attacked(mark) => ("attacked_with", voice.word("mark", mark)),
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

impl Claim {
    /// Takes over the alternatives of a claim that is otherwise the same, and says whether it was.
    fn absorb(&mut self, next: &mut Self) -> bool {
        let is_same = (&self.subject, self.not, &self.key) == (&next.subject, next.not, &next.key);
        if is_same {
            self.any.append(&mut next.any);
        }
        is_same
    }
}
