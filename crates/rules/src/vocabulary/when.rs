use std::fmt::{self, Display};
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::{Condition, CreatureType, DamageType, Mark, School, Size};
use crate::{Ability, Id, Skill};

/// A test such as `melee and other size-at-most large and not other undead`.
///
/// `or` binds tighter than `and`. An empty test holds.
#[derive(Clone, Debug, Default, PartialEq, SerializeDisplay, DeserializeFromStr)]
pub struct When {
    written: Box<str>,
    /// One clause of each group must hold.
    pub groups: Box<[Box<[Clause]>]>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clause {
    pub not: bool,
    pub fact: Fact,
}

words! {
    /// `self` has the trait or uses the power; `other` is its target, its attacker or whoever set it off.
    pub enum Subject { Own, Other }
}

/// Something about the roll or blow in hand, or about one of the two creatures in it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fact {
    Of(Subject, About),
    /// `melee`, `spell`, `critical`
    Is(Mark),
    /// `dex`: the ability of the roll.
    Ability(Ability),
    Skill(Skill),
    /// `fire`: the blow has damage of this type.
    Damage(DamageType),
    School(School),
    /// `against poisoned`: a save to avoid or end it.
    Against(Condition),
    /// `power eldritch-blast`
    Power(Id),
    /// `within 5`: the two are no farther apart.
    Within(i32),
    /// `damage-at-least 15`
    DamageAtLeast(i32),
    /// `slot-at-least 4`: the level of the spell in hand.
    SlotAtLeast(i32),
    /// `level-at-least 5`: the user's level.
    LevelAtLeast(i32),
    /// `margin-under 5`: the roll hit, missed or failed by less than this.
    MarginUnder(i32),
    /// `in-fight`
    InFight,
    /// `first-round`
    FirstRound,
    /// `sunlight`
    Sunlight,
    /// `shadow`: dim light or darkness.
    Shadow,
}

/// What can be asked of a creature, after `self` or `other`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum About {
    /// `other prone`
    Condition(Condition),
    /// `other undead`
    Type(CreatureType),
    /// `other tag elf`: its stat block has this tag.
    Tag(Id),
    /// `self has rage`: it bears this status.
    Has(Id),
    /// `other marked hex`: it bears this status, from the other of the two.
    Marked(Id),
    /// `other immune exhaustion`
    Immune(Condition),
    /// `other size-at-most large`
    SizeAtMost(Size),
    /// `other hp-at-most 100`
    HpAtMost(i32),
    /// `other int-at-most 4`, and so for each ability score.
    ScoreAtMost(Ability, i32),
    /// `self moved 20`: at least so far, this turn.
    Moved(i32),
    /// `self attacked light`: it took the Attack action this turn, with such an attack (`attack` is any).
    Attacked(Mark),
    /// `bloodied`: at half its hit points or fewer.
    Bloodied,
    /// `hurt`: below its maximum.
    Hurt,
    /// `down`: at 0 hit points.
    Down,
    /// `held`: Grappled by the other of the two.
    Held,
    /// `holding`: it grapples someone.
    Holding,
    /// `flanked`: an ally of the other of the two is within 5 feet of it, and not Incapacitated.
    Flanked,
    /// `ally`: on the same side as the other of the two.
    Ally,
    /// `source`: it gave the status that asks.
    Source,
    /// `sees`: it can see the other of the two.
    Sees,
    /// `bigger`: more than one size larger than the other of the two.
    Bigger,
    /// `aloft`
    Aloft,
    /// `concentrating`
    Concentrating,
    /// `acting`: it is its turn.
    Acting,
    /// `keen`: it perceives the other of the two by Blindsight or Truesight.
    Keen,
    /// `self spent slot-2`: some of this pool is spent.
    Spent(Id),
}

impl FromStr for When {
    type Err = String;

    fn from_str(written: &str) -> Result<Self, String> {
        let lower = written.to_lowercase();
        let words: Vec<&str> = lower.split_whitespace().collect();
        if words.is_empty() {
            return Ok(Self::default());
        }
        let read = |words: &[&str]| {
            clause(words).ok_or_else(|| format!("`{}` is no test that the engine knows", words.join(" ")))
        };
        let group = |words: &[&str]| words.split(|&word| word == "or").map(read).collect();
        let groups = words.split(|&word| word == "and").map(group).collect::<Result<_, _>>()?;
        Ok(Self { written: words.join(" ").into(), groups })
    }
}

fn clause(words: &[&str]) -> Option<Clause> {
    let (not, words) = words.strip_prefix(&["not"]).map_or((false, words), |rest| (true, rest));
    let fact = match *words {
        ["self", ref rest @ ..] => Fact::Of(Subject::Own, about(rest)?),
        ["other", ref rest @ ..] => Fact::Of(Subject::Other, about(rest)?),
        ["against", condition] => Fact::Against(condition.parse().ok()?),
        ["power", id] => Fact::Power(Id::new(id)),
        ["within", feet] => Fact::Within(feet.parse().ok()?),
        ["damage-at-least", amount] => Fact::DamageAtLeast(amount.parse().ok()?),
        ["slot-at-least", level] => Fact::SlotAtLeast(level.parse().ok()?),
        ["level-at-least", level] => Fact::LevelAtLeast(level.parse().ok()?),
        ["margin-under", margin] => Fact::MarginUnder(margin.parse().ok()?),
        ["in-fight"] => Fact::InFight,
        ["first-round"] => Fact::FirstRound,
        ["sunlight"] => Fact::Sunlight,
        ["shadow"] => Fact::Shadow,
        [word] => (word.parse().map(Fact::Is))
            .or_else(|_| word.parse().map(Fact::Ability))
            .or_else(|_| word.parse().map(Fact::Skill))
            .or_else(|_| word.parse().map(Fact::Damage))
            .or_else(|_| word.parse().map(Fact::School))
            .ok()?,
        _ => return None,
    };
    Some(Clause { not, fact })
}

fn about(words: &[&str]) -> Option<About> {
    Some(match *words {
        ["tag", id] => About::Tag(Id::new(id)),
        ["has", id] => About::Has(Id::new(id)),
        ["marked", id] => About::Marked(Id::new(id)),
        ["immune", condition] => About::Immune(condition.parse().ok()?),
        ["size-at-most", size] => About::SizeAtMost(size.parse().ok()?),
        ["hp-at-most", hp] => About::HpAtMost(hp.parse().ok()?),
        ["moved", feet] => About::Moved(feet.parse().ok()?),
        ["attacked", mark] => About::Attacked(mark.parse().ok()?),
        ["spent", pool] => About::Spent(Id::new(pool)),
        [ability, score] => {
            About::ScoreAtMost(ability.strip_suffix("-at-most")?.parse().ok()?, score.parse().ok()?)
        }
        ["bloodied"] => About::Bloodied,
        ["hurt"] => About::Hurt,
        ["down"] => About::Down,
        ["held"] => About::Held,
        ["holding"] => About::Holding,
        ["flanked"] => About::Flanked,
        ["ally"] => About::Ally,
        ["source"] => About::Source,
        ["sees"] => About::Sees,
        ["bigger"] => About::Bigger,
        ["aloft"] => About::Aloft,
        ["concentrating"] => About::Concentrating,
        ["acting"] => About::Acting,
        ["keen"] => About::Keen,
        [word] => word.parse().map(About::Condition).or_else(|_| word.parse().map(About::Type)).ok()?,
        _ => return None,
    })
}

impl Display for When {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.written)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn or_binds_tighter_than_and() {
        let when: When = "finesse or ranged and not other undead".parse().unwrap();
        assert_eq!(when.groups.iter().map(|group| group.len()).collect::<Vec<_>>(), [2, 1]);
        let undead = Fact::Of(Subject::Other, About::Type(CreatureType::Undead));
        assert_eq!(when.groups[1][0], Clause { not: true, fact: undead });
    }

    #[test]
    fn an_unknown_clause_is_named() {
        let fault = "melee and other tasty".parse::<When>().unwrap_err();
        assert!(fault.contains("`other tasty`"), "{fault}");
    }
}
