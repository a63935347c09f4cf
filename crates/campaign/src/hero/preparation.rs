use rules::{Build, Creature, Id, Name, Orders, Refusal, Seconds, names};

use super::creation::is_untried;
use super::{Party, Player, Prepare, Step, wishes};
use crate::Result;

/// For how long after a long rest its choices stay open.
const MORNING: Seconds = Seconds::HOUR;

impl Party<'_> {
    pub(super) fn prepare(self, prepare: &Prepare) -> Result<Vec<Step>> {
        let (hero, build) = self.hero(prepare.who.as_deref())?;
        let mut steps = Vec::new();
        if !prepare.spells.is_empty() {
            steps = self.choose_anew(hero, build, &wishes(&prepare.spells))?;
        }
        if prepare.changes_orders() || steps.is_empty() {
            steps.push(Step::Order(hero.id, self.orders(hero, prepare)?));
        }
        Ok(steps)
    }

    fn choose_anew(self, hero: &Creature, build: &Build, wishes: &[String]) -> Result<Vec<Step>> {
        self.at_peace()?;
        let illegal = |illegal| self.illegal(&illegal);
        if self.stage.rested.is_some_and(|woke| self.stage.clock <= woke + MORNING) || is_untried(hero) {
            return Ok(vec![Step::Rebuild(
                hero.id,
                build.prepare(wishes, self.compendium).map_err(illegal)?,
            )]);
        }
        let bears = |status: Id| hero.lastings.iter().any(|lasting| lasting.name.id() == status);
        let features = build.features(self.compendium);
        let reopened = features
            .iter()
            .find_map(|held| Some((held.id(), held.feature.reopens?)).filter(|it| bears(it.0)));
        let (status, choice) = reopened.ok_or_else(|| self.refuse_to(hero, "hero.not_rested"))?;
        let build = build.change_one(choice, wishes, self.compendium).map_err(illegal)?;
        Ok(vec![Step::Rebuild(hero.id, build), Step::End { who: hero.id, status }])
    }

    fn orders(self, hero: &Creature, prepare: &Prepare) -> Result<Orders> {
        let mut orders = hero.orders.clone();
        if let Some(player) = prepare.played_by {
            self.at_peace()?;
            orders.player = player == Player::Person;
            let is_another =
                |other: &Creature| other.id != hero.id && other.orders.player && !other.is_dead();
            if !orders.player && !self.stage.party().any(is_another) {
                return Err(self.refuse_to(hero, "hero.last_player"));
            }
        }
        let powers = self.orderable(hero);
        let find = |name: &String| {
            names::find(name, powers.iter().map(|name| (name.id(), name.text())))
                .map_err(|unmatched| self.refuse(Refusal::NoSuchPower { who: hero.id, unmatched }))
        };
        orders.withheld.extend(prepare.withhold.iter().map(find).collect::<Result<Vec<_>>>()?);
        let allowed = prepare.allow.iter().map(find).collect::<Result<Vec<_>>>()?;
        orders.withheld.retain(|power| !allowed.contains(power));
        orders.withheld.sort();
        orders.withheld.dedup();
        Ok(orders)
    }

    /// What the engine might use for a hero unasked: what a moment sets off, and all else if the engine plays it.
    pub fn orderable(self, hero: &Creature) -> Vec<Name> {
        let is_unasked = |power: &rules::Power| {
            !hero.orders.player
                || !power.on.is_empty() && !power.optional
                || hero.orders.withheld.contains(&power.id())
        };
        let powers = hero.powers().map(|known| &known.power).filter(|power| is_unasked(power));
        let mut names: Vec<Name> =
            powers.map(|power| power.name).chain([Orders::opportunity_attack()]).collect();
        names.sort_by_key(|name| name.id());
        names.dedup_by_key(|name| name.id());
        names
    }
}
