//! What a power is good for, and roughly how good, so that the engine can choose among them.

use enumset::EnumSet;

use super::Potency;
use crate::{Aim, Amount, Condition, DamageType, Effect, Feet, Id, Knack, Power, Scores, Status, Trait};

/// In percent: how often an attack hits, and how often a save fails.
const HITS: i32 = 65;
const FAILS: i32 = 55;
/// For how many rounds a lasting benefit is reckoned to count.
const ROUNDS: i32 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Purpose {
    Harm,
    Heal,
    Boost,
    /// The engine does not choose it by worth.
    #[default]
    Other,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Appraisal {
    pub purpose: Purpose,
    /// In tenths of a hit point, for one target.
    pub worth: i32,
    /// The same, for a target who has its conditions already or is immune to them.
    pub bare_worth: i32,
    pub damage: EnumSet<DamageType>,
    pub conditions: EnumSet<Condition>,
    /// The name of the status that it leaves, since a second one is worth nothing.
    pub leaves: Option<Id>,
    /// How near its target must be, without Disadvantage for range.
    pub reach: Feet,
}

struct Appraiser<'a> {
    potency: &'a Potency,
    scores: &'a Scores,
    power: &'a Power,
    found: Appraisal,
    heals: bool,
    hinders: bool,
}

impl Appraisal {
    pub fn of(power: &Power, potency: &Potency, scores: &Scores) -> Self {
        let mut appraiser =
            Appraiser { potency, scores, power, found: Self::default(), heals: false, hinders: true };
        let times = power.repeat.as_ref().map_or(1, |repeat| appraiser.average(repeat));
        let worth = appraiser.worth(&power.effects).saturating_mul(times);
        appraiser.hinders = false;
        let bare_worth = appraiser.worth(&power.effects).saturating_mul(times);
        let purpose = match power.aim {
            _ if worth <= 0 || power.takes.is_some() => Purpose::Other,
            Aim::Foe if !power.is_personal() => Purpose::Harm,
            Aim::Fallen => Purpose::Other,
            _ if appraiser.heals => Purpose::Heal,
            _ => Purpose::Boost,
        };
        let reach = if power.long.is_some() { power.range.max(power.reach) } else { power.farthest() };
        Self { purpose, worth, bare_worth, reach, ..appraiser.found }
    }
}

impl Appraiser<'_> {
    fn average(&self, amount: &Amount) -> i32 {
        self.potency.average(amount, self.scores).clamp(0, 10_000)
    }

    /// What a creature of this rank does in a round, by which a hindrance is measured.
    fn round(&self) -> i32 {
        60 * (self.potency.pb - 1).max(1)
    }

    fn worth(&mut self, effects: &[Effect]) -> i32 {
        effects.iter().map(|effect| self.one(effect)).sum::<i32>().min(1_000_000)
    }

    fn one(&mut self, effect: &Effect) -> i32 {
        match effect {
            Effect::Attack(attack) => self.worth(&attack.hit) * HITS / 100,
            Effect::Save(save) => {
                self.worth(&save.fail) * if save.half { (100 + FAILS) / 2 } else { FAILS } / 100
            }
            Effect::Damage(damage) => {
                self.found.damage.extend(damage.kind);
                self.average(&damage.amount).max(1) * 10
            }
            Effect::Heal(amount) | Effect::ShareHealing(amount) => {
                self.heals = true;
                self.average(amount).max(5) * 10
            }
            Effect::TempHp(amount) => self.average(amount) * 5,
            Effect::Inflict(condition) => self.hindrance((*condition).into()),
            // A caster is worth more than the beast that it could become.
            Effect::Apply(status) if status.grants.knacks.contains(Knack::KeepsMind) => {
                -self.round() * ROUNDS
            }
            Effect::Apply(status) => self.status(status),
            Effect::Drop | Effect::Die => self.round() * 3,
            Effect::ExtraAction => self.round(),
            Effect::Summon(_) => self.round() * ROUNDS,
            Effect::Zone(zone) => {
                let powers = zone.powers.iter().map(|power| self.worth(&power.effects)).max();
                powers.unwrap_or(0) * 3 / 2
            }
            Effect::If(fork) => self.worth(&fork.then).midpoint(self.worth(&fork.otherwise)),
            Effect::OneOf(choices) => choices.first().map_or(0, |first| self.worth(&first.effects)),
            Effect::Random(rows) => {
                rows.iter().map(|row| self.worth(&row.effects)).sum::<i32>() / rows.len().max(1) as i32
            }
            Effect::Burst(burst) => self.worth(&burst.effects),
            Effect::ToHeld(effects) => self.worth(effects),
            Effect::ToSelf(effects) if !self.power.is_routine() => {
                let heals = self.heals;
                let worth = self.worth(effects) / 2;
                self.heals = heals;
                worth
            }
            _ => 0,
        }
    }

    fn hindrance(&mut self, conditions: EnumSet<Condition>) -> i32 {
        use Condition::*;
        self.found.conditions |= conditions;
        let percent = |condition| match condition {
            Paralyzed | Petrified | Unconscious => 400,
            Stunned | Incapacitated => 250,
            Restrained | Blinded => 150,
            Frightened | Poisoned | Invisible | Exhaustion => 60,
            Charmed | Prone | Grappled => 30,
            Deafened => 0,
        };
        conditions.iter().filter(|_| self.hinders).map(percent).max().unwrap_or(0) * self.round() / 100
    }

    fn status(&mut self, status: &Status) -> i32 {
        self.found.leaves.get_or_insert(status.name.unwrap_or(self.power.name).id());
        self.hindrance(status.conditions) + self.grants(&status.grants)
    }

    fn grants(&mut self, grants: &Trait) -> i32 {
        use crate::Stat::*;
        let telling = Attack | Attacked | Damage | Ac | DamageTaken;
        let modifiers = grants.modifiers.iter().any(|it| !it.once && !it.to.is_disjoint(telling));
        let compels = Knack::Flees | Knack::Dominated | Knack::Berserk | Knack::NoActions | Knack::Absent;
        let powers = grants.powers.iter().map(|power| self.worth(&power.effects)).max().unwrap_or(0);
        i32::from(modifiers) * self.round() / 2
            + i32::from(!grants.knacks.is_disjoint(compels)) * self.round() * ROUNDS
            + powers
    }
}
