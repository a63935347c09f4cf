//! A hero's weapons and Unarmed Strike, as powers.

use std::sync::Arc;

use super::armor::test;
use super::build::picked;
use super::derive::Hero;
use super::gear::Carried;
use super::{Among, Style};
use crate::{
    Ability, Amount, Attack, Cost, Damage, DamageType, Effect, Feet, Handful, If, Mark, Mastery, Moment,
    Name, Per, Power, Text, Use, Weapon,
};

/// A weapon in the hands of one hero.
struct Wielded<'a> {
    carried: &'a Carried<'a>,
    weapon: &'a Weapon,
    ability: Ability,
    /// The die of a style, to roll if it is better than the weapon's.
    die: Option<u16>,
    mastery: Option<&'a Mastery>,
}

impl Hero<'_> {
    pub fn attacks(&self) -> Vec<Arc<Power>> {
        let weapons: Vec<Wielded> = self.carried.iter().filter_map(|carried| self.wield(carried)).collect();
        let off_hand = self.off_hand(&weapons);
        let mut powers = Vec::new();
        for wielded in &weapons {
            let mut power = self.strike(wielded, true);
            // The off-hand attack needs another Light weapon than the one that attacked before it.
            if off_hand
                .is_some_and(|off| off.carried.gear == wielded.carried.gear && off.carried.gear.count == 1)
            {
                power.is.remove(Mark::Light);
            }
            powers.push(power);
        }
        powers.push(self.unarmed_strike());
        powers.extend(off_hand.map(|wielded| self.off_hand_attack(wielded)));
        powers.extend(weapons.iter().flat_map(|wielded| self.second_target(wielded)).flatten());
        powers.extend(self.holds());
        powers.into_iter().map(Arc::new).collect()
    }

    fn styles(&self) -> impl Iterator<Item = &Style> {
        let styles = self.features.iter().filter_map(|held| held.feature.style.as_ref());
        styles.filter(|style| !style.unarmed || self.is_unarmored())
    }

    fn wield<'a>(&'a self, carried: &'a Carried) -> Option<Wielded<'a>> {
        let weapon = carried.weapon?;
        let covers = |style: &&Style| style.weapons.iter().any(|group| group.holds(carried.plain, weapon));
        let style = self.styles().find(covers);
        let abilities = [
            (carried.is(Mark::Melee) || carried.is(Mark::Finesse)).then_some(Ability::Str),
            (carried.is(Mark::Ranged) || carried.is(Mark::Finesse)).then_some(Ability::Dex),
            style.map(|style| style.ability),
        ];
        let mastered =
            picked(&self.features, |among| matches!(among, Among::Mastery(_))).any(|id| id == carried.plain);
        let mastery = weapon.mastery.filter(|_| mastered).and_then(|id| self.compendium.masteries.get(id));
        Some(Wielded {
            carried,
            weapon,
            ability: self.best(abilities.into_iter().flatten()),
            die: style.and_then(|style| style.die),
            mastery: mastery.map(AsRef::as_ref),
        })
    }

    fn is_proficient(&self, wielded: &Wielded) -> bool {
        let trained = self.features.iter().flat_map(|held| &held.feature.weapons);
        let lent = self.working().flat_map(|carried| &carried.item.weapons);
        trained.chain(lent).any(|group| group.holds(wielded.carried.plain, wielded.weapon))
    }

    /// An attack with a weapon. Unless it is `full`, only a negative modifier goes to its damage.
    fn strike(&self, wielded: &Wielded, full: bool) -> Power {
        let Wielded { carried, weapon, ability, mastery, .. } = *wielded;
        let modifier = self.scores.modifier(ability);
        let plus = carried.item.bonus + if full { modifier } else { modifier.min(0) };
        let blow = |dice: &Amount| blow(dice, wielded.die, plus, weapon.damage.kind);
        let mut is = (weapon.is - Mark::Melee - Mark::Ranged) | Mark::Weapon;
        let mut hit = vec![blow(&weapon.damage.amount)];
        if let Some(dice) = weapon.two_hands.as_ref().filter(|_| !self.has_shield()) {
            is |= Mark::TwoHanded;
            let then = vec![blow(dice)];
            hit = if carried.is(Mark::Thrown) {
                vec![Effect::If(Box::new(If { test: test("melee"), then, otherwise: hit }))]
            } else {
                then
            };
        }
        let typed =
            |effects: &[Effect]| effects.iter().map(|effect| typed(effect, weapon)).collect::<Vec<_>>();
        hit.extend(mastery.map(|mastery| typed(&mastery.hit)).unwrap_or_default());
        let too_weak = if carried.is(Mark::Melee) { "self str-at-most 12" } else { "self dex-at-most 12" };
        let proficiency = if self.is_proficient(wielded) { self.proficiency } else { 0 };
        let attack = Attack {
            bonus: Some(modifier + proficiency + carried.item.bonus),
            disadvantage_if: carried.is(Mark::Heavy).then(|| test(too_weak)),
            hit,
            miss: mastery.map(|mastery| typed(&mastery.miss)).unwrap_or_default(),
            ..Attack::default()
        };
        Power {
            name: carried.item.name,
            cost: Some(Cost::Attack),
            when: test(if carried.is(Mark::TwoHanded) && self.has_shield() {
                "not self tag shield"
            } else {
                ""
            }),
            ammunition: weapon.ammunition.or(carried.is(Mark::Thrown).then_some(carried.gear.item)),
            reach: Feet::of_squares(i32::from(carried.is(Mark::Melee)) + i32::from(carried.is(Mark::Reach))),
            range: weapon.range,
            long: weapon.long,
            ability: Some(ability),
            is,
            effects: vec![Effect::Attack(Box::new(attack))],
            ..Power::default()
        }
    }

    fn unarmed_style(&self) -> (Ability, Option<u16>) {
        let style = self.styles().find(|style| style.unarmed);
        let ability = self.best([Ability::Str].into_iter().chain(style.map(|style| style.ability)));
        (ability, style.and_then(|style| style.die))
    }

    fn unarmed_strike(&self) -> Power {
        let (ability, die) = self.unarmed_style();
        let modifier = self.scores.modifier(ability);
        let hit = vec![blow(&1.into(), die, modifier, Some(DamageType::Bludgeoning))];
        let attack = Attack { bonus: Some(modifier + self.proficiency), hit, ..Attack::default() };
        Power {
            name: unarmed_strike(),
            cost: Some(Cost::Attack),
            reach: Feet::SQUARE,
            ability: Some(ability),
            is: Mark::Unarmed.into(),
            effects: vec![Effect::Attack(Box::new(attack))],
            ..Power::default()
        }
    }

    /// Grappling and shoving, for a hero whose style does them with another ability than Strength.
    fn holds(&self) -> Vec<Power> {
        let (ability, _) = self.unarmed_style();
        if ability == Ability::Str {
            return Vec::new();
        }
        let actions = self.compendium.actions.iter().map(|(_, action)| action);
        let holds =
            actions.filter(|action| action.cost() == Cost::Attack && action.ability == Some(Ability::Str));
        holds.map(|hold| Power { ability: Some(ability), ..Power::clone(hold) }).collect()
    }

    /// The Light weapon to attack with after the first: an equipped one if there is one, and a quick one if possible.
    fn off_hand<'w, 'a>(&self, weapons: &'w [Wielded<'a>]) -> Option<&'w Wielded<'a>> {
        let light = weapons.iter().filter(|wielded| wielded.carried.is(Mark::Light) && !self.has_shield());
        let kinds = light.clone().count();
        let spare = light.enumerate().filter(|&(place, Wielded { carried, .. })| {
            carried.gear.count > 1 || kinds > 1 && (place > 0 || !carried.gear.equipped)
        });
        let (_, wielded) = spare.min_by_key(|(place, wielded)| {
            let is_quick = wielded.mastery.is_some_and(|mastery| mastery.free_off_hand);
            (!wielded.carried.gear.equipped, !is_quick, *place == 0)
        })?;
        Some(wielded)
    }

    fn off_hand_attack(&self, wielded: &Wielded) -> Power {
        let full = self.features.iter().any(|held| held.feature.full_off_hand);
        let free = wielded.mastery.is_some_and(|mastery| mastery.free_off_hand);
        Power {
            name: titled("Off-hand", "副手", wielded.carried.item.name),
            cost: Some(if free { Cost::Free } else { Cost::Bonus }),
            per: free.then_some(Per::Turn),
            when: test("self attacked light"),
            ..self.strike(wielded, full)
        }
    }

    /// The attack on a second creature, and the power that sets it off.
    fn second_target(&self, wielded: &Wielded) -> Option<[Power; 2]> {
        let mastery = wielded.mastery.filter(|mastery| mastery.second_target)?.name;
        let weapon = wielded.carried.item.name;
        let swing = Power {
            name: titled("Sweeping", "橫掃的", weapon),
            cost: Some(Cost::Part),
            ..self.strike(wielded, false)
        };
        let trigger = Power {
            name: mastery,
            per: Some(Per::Turn),
            on: Moment::DealsDamage.into(),
            when: test(&format!("melee and power {}", weapon.id())),
            effects: vec![Effect::Use(Box::new(Use {
                any: vec![swing.id()],
                beside: true,
                ..Use::default()
            }))],
            ..Power::default()
        };
        Some([swing, trigger])
    }
}

pub(crate) fn unarmed_strike() -> Name {
    Text { en: "Unarmed Strike".into(), zh: Some("徒手打擊".into()) }.into()
}

fn blow(dice: &Amount, die: Option<u16>, plus: i32, kind: Option<DamageType>) -> Effect {
    let own = dice.handful(|_| 0);
    let better = die.map(|sides| Handful::of(1, sides, 0)).filter(|die| die.highest() > own.highest());
    let mut handful = better.unwrap_or(own);
    handful.plus += plus;
    Effect::Damage(Damage { amount: Amount::from(&handful), kind })
}

fn typed(effect: &Effect, weapon: &Weapon) -> Effect {
    match effect {
        Effect::Damage(Damage { amount, kind: None }) => {
            Effect::Damage(Damage { amount: amount.clone(), kind: weapon.damage.kind })
        }
        other => other.clone(),
    }
}

fn titled(en: &str, zh: &str, weapon: Name) -> Name {
    let weapon = weapon.text();
    Text { en: format!("{en} {}", weapon.en), zh: weapon.zh.as_ref().map(|weapon| format!("{zh}{weapon}")) }
        .into()
}
