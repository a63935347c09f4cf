//! What a hero can do now, as a menu for play with no DM. Only what the rules would allow is listed.

use std::sync::Arc;

use rules::{Ability, Aim, Compendium, Creature, Effect, Id, Known, Name, Stage};

use super::means::{Means, is_follow_up};
use crate::describe::Describer;
use crate::fight::{self, Attack, Cast, Command, Manner, Move, Use};
use crate::{Reading, Result, Voice};

/// A menu offers only the nearest creatures. The rest can be named.
const NEAREST: usize = 6;

#[derive(Clone, Debug)]
pub struct Course {
    pub label: String,
    pub leads: Leads,
}

#[derive(Clone, Debug)]
pub enum Leads {
    To(Command),
    Further(Vec<Course>),
}

impl Reading<'_> {
    /// In a fight, the turn in hand; otherwise the spells and items of the players' heroes.
    pub fn courses(&self) -> Result<Vec<Course>> {
        let (content, stage, voice) = (self.content()?, &self.state().stage, Voice { lang: self.lang() });
        let compendium = &content.compendium;
        if let Some(hero) = stage.turn().and_then(|turn| stage.creature(turn)) {
            return Ok(Planner { stage, compendium, voice, hero }.turn());
        }
        let players = stage.party().filter(|hero| hero.orders.player && hero.can_act());
        let at_ease = |hero: &Creature| {
            let label = say!(voice, "menu.at_ease", name = voice.name(hero.name));
            further(
                label,
                [Means::Spell, Means::Feature, Means::Item]
                    .map(|means| Planner { stage, compendium, voice, hero }.powers(means))
                    .concat(),
            )
        };
        Ok(players.filter_map(at_ease).collect())
    }

    /// Whether the rules would let this command begin.
    pub fn allows(&self, command: &Command) -> bool {
        self.content()
            .is_ok_and(|content| fight::is_allowed(&self.state().stage, &content.compendium, command))
    }
}

fn further(label: String, courses: Vec<Course>) -> Option<Course> {
    (!courses.is_empty()).then_some(Course { label, leads: Leads::Further(courses) })
}

/// A choice of one is no choice: it is told beside the label.
fn narrowed(label: String, mut courses: Vec<Course>) -> Option<Course> {
    match &mut courses[..] {
        [only] if only.label.is_empty() => Some(Course { label, ..only.clone() }),
        [only] => Some(Course { label: format!("{label} → {}", only.label), ..only.clone() }),
        _ => further(label, courses),
    }
}

struct Planner<'a> {
    stage: &'a Stage,
    compendium: &'a Compendium,
    voice: Voice,
    hero: &'a Creature,
}

impl<'a> Planner<'a> {
    /// The first course always presses the fight on.
    fn turn(&self) -> Vec<Course> {
        let say = |key: &str| self.voice.word("menu", key);
        let mut courses: Vec<Course> = self
            .nearest(Aim::Foe)
            .filter_map(|foe| self.cantrip(foe).or_else(|| self.plain_attack(foe)))
            .collect();
        let end = Course { label: say("end_turn"), leads: Leads::To(Command::EndTurn) };
        if courses.is_empty() {
            courses.push(self.charge().unwrap_or_else(|| end.clone()));
        }
        courses.extend(further(say("weapons"), self.powers(Means::Weapon)));
        courses.extend(further(say("spells"), self.powers(Means::Spell)));
        match self.powers(Means::Feature) {
            few if few.len() <= 3 => courses.extend(few),
            many => courses.extend(further(say("features"), many)),
        }
        courses.extend(further(say("items"), self.powers(Means::Item)));
        courses.extend(further(say("actions"), self.powers(Means::Common)));
        courses.extend(further(say("move"), self.moves()));
        courses.extend((courses[0].label != end.label).then_some(end));
        courses
    }

    fn allowed(&self, label: String, command: Command) -> Option<Course> {
        fight::is_allowed(self.stage, self.compendium, &command)
            .then(|| Course { label: self.voice.spaced(label), leads: Leads::To(command) })
    }

    fn nearest(&self, aim: Aim) -> impl Iterator<Item = &'a Creature> + use<'a> {
        let is_foe = |it: &Creature| it.fights_for() != self.hero.fights_for();
        let fits =
            |it: &&Creature| if aim == Aim::Foe { is_foe(it) && it.is_standing() } else { !is_foe(it) };
        let mut creatures: Vec<&Creature> = self.stage.creatures.iter().filter(fits).collect();
        creatures.sort_by_key(|it| (self.stage.distance(self.hero, it), it.hp));
        creatures.into_iter().take(NEAREST)
    }

    /// The farthest-reaching cantrip that does harm, for a hero who is better at magic than at arms.
    fn cantrip(&self, foe: &Creature) -> Option<Course> {
        let (voice, scores) = (self.voice, self.hero.block().scores);
        let at_arms = scores.modifier(Ability::Str).max(scores.modifier(Ability::Dex));
        let serves = |known: &&Arc<Known>| {
            let mut harms = false;
            Effect::walk(&known.power.effects, &mut |effect| harms |= matches!(effect, Effect::Damage(_)));
            harms && known.power.level == Some(0) && known.potency.modifier > at_arms
        };
        let cantrip = self.hero.powers().filter(serves).max_by_key(|known| known.power.range)?;
        let label = voice
            .aside(&say!(voice, "menu.attack", name = voice.name(foe.name)), &voice.name(cantrip.power.name));
        self.allowed(label, self.command(cantrip, [foe.id].into_iter(), Manner::default()))
    }

    fn plain_attack(&self, foe: &Creature) -> Option<Course> {
        let voice = self.voice;
        let weapon = self.stage.weapon_for(self.hero.id, foe.id).ok()?;
        let follow_ups = self
            .hero
            .powers()
            .filter(|known| is_follow_up(known) && known.limit.is_none_or(|it| it.per <= rules::Per::Round));
        let follow_ups = follow_ups.filter(|known| known.spend.is_none()).map(|known| Some(known.power.name));
        follow_ups.chain([None]).find_map(|then: Option<Name>| {
            let weapons = voice
                .all([voice.power(Some(self.hero), weapon)].into_iter().chain(then.map(|it| voice.name(it))));
            let label = voice.aside(&say!(voice, "menu.attack", name = voice.name(foe.name)), &weapons);
            let manner =
                Manner { then: then.iter().map(|it| it.id().to_string()).collect(), ..Manner::default() };
            self.allowed(label, Command::Attack(Attack { target: foe.id.to_string(), weapon: None, manner }))
        })
    }

    fn charge(&self) -> Option<Course> {
        let foe = self.nearest(Aim::Foe).next()?;
        let manner = Manner { then: vec![format!("move {}", foe.id)], ..Manner::default() };
        let label = say!(self.voice, "menu.charge", name = self.voice.name(foe.name));
        self.allowed(label, Command::Use(Use { name: "dash".into(), targets: Vec::new(), manner }))
    }

    fn powers(&self, means: Means) -> Vec<Course> {
        let mut options = self.stage.options(self.hero);
        options.retain(|known| Means::of(known, self.hero, self.compendium) == means);
        options.sort_by_key(|known| known.power.level);
        let describer = Describer::new(self.compendium, self.voice.lang);
        let course = |known: &Known| {
            let mut label = self.voice.option(self.hero, known);
            if known.is_attack() {
                label = self.voice.colon(&label, &describer.gist(known, self.hero.block()));
            }
            narrowed(label, self.manners(known, means))
        };
        options.into_iter().filter_map(|known| course(known)).collect()
    }

    /// The ways to use a power: plainly, with each choice or rider that it takes, or keeping the turn open.
    fn manners(&self, known: &Known, means: Means) -> Vec<Course> {
        let voice = self.voice;
        let who = self.stage.fight.is_none().then(|| self.hero.id.to_string());
        let plain = Manner { who, ..Manner::default() };
        let with = |name: Name| Manner { with: vec![name.id().to_string()], ..plain.clone() };
        let choices = known.power.choices();
        let choices =
            choices.iter().filter_map(|&it| narrowed(voice.name(it), self.targets(known, &with(it))));
        let mut courses: Vec<Course> = choices.collect();
        if courses.is_empty() {
            courses = self.targets(known, &plain);
        }
        if means == Means::Weapon {
            let riders = self.hero.powers().filter(|it| it.power.optional).map(|it| it.power.name);
            let mercy = self.hero.riders(known.id()).into_iter().take(known.power.reach.is_some().into());
            let riders = riders.chain(mercy).map(|it| (format!("+ {}", voice.name(it)), with(it)));
            let held = (voice.say("menu.hold"), Manner { hold: true, ..plain.clone() });
            courses.extend(
                riders.chain([held]).filter_map(|(label, it)| narrowed(label, self.targets(known, &it))),
            );
        }
        courses
    }

    fn targets(&self, known: &Known, manner: &Manner) -> Vec<Course> {
        let (voice, power) = (self.voice, &known.power);
        let aimed = |targets: &[&Creature]| {
            let label = voice.all(targets.iter().map(|it| voice.name(it.name)));
            self.allowed(label, self.command(known, targets.iter().map(|it| it.id), manner.clone()))
        };
        if power.is_personal() {
            return aimed(&[]).into_iter().collect();
        }
        let candidates = self.nearest(power.aim).filter_map(|it| Some((it, aimed(&[it])?)));
        let (fit, mut courses): (Vec<&Creature>, Vec<Course>) = candidates.unzip();
        if power.targets.is_some() || power.repeat.is_some() || power.area.is_some() {
            courses.splice(..0, (2..=fit.len()).rev().find_map(|count| aimed(&fit[..count])));
        }
        courses
    }

    fn command(&self, known: &Known, targets: impl Iterator<Item = Id>, manner: Manner) -> Command {
        let (name, targets) = (known.id().to_string(), targets.map(|id| id.to_string()).collect::<Vec<_>>());
        match Means::of(known, self.hero, self.compendium) {
            Means::Weapon => Command::Attack(Attack { target: targets.concat(), weapon: Some(name), manner }),
            Means::Spell => Command::Cast(Cast { spell: name, targets, slot: None, manner }),
            Means::Feature | Means::Item | Means::Common => Command::Use(Use { name, targets, manner }),
        }
    }

    fn moves(&self) -> Vec<Course> {
        let voice = self.voice;
        let go =
            |label, to: &str| self.allowed(label, Command::Move(Move { to: to.into(), ..Move::default() }));
        let apart =
            self.nearest(Aim::Foe).filter(|foe| self.stage.distance(self.hero, foe) > rules::Feet::SQUARE);
        let towards =
            apart.map(|foe| go(say!(voice, "menu.toward", name = voice.name(foe.name)), foe.id.as_str()));
        let headings = [
            ("stand", self.hero.prone),
            ("away", true),
            ("cover", true),
            ("up", !self.hero.aloft),
            ("down", self.hero.aloft),
            ("flee", true),
        ];
        let headings =
            headings.into_iter().filter(|&(_, fits)| fits).map(|(to, _)| go(voice.word("menu", to), to));
        towards.chain(headings).flatten().collect()
    }
}
