//! The words for what the rules refuse: what was wrong, and what would work.

use indexmap::IndexSet;
use rules::names::Unmatched;
use rules::{Compendium, Creature, Hindrance, Id, Lang, Name, Refusal, Seconds, Stage, Unfit};

use super::Voice;
use crate::describe::{Describer, names_in};
use crate::{Error, fight::heading_in_chinese, text::clean};

/// `stage` is ready, and as it was before the call.
pub(crate) fn refuse(refusal: &Refusal, stage: &Stage, lang: Lang) -> Error {
    let voice = Voice { lang };
    voice.refuse(Refuser { stage, voice, lang }.explain(refusal))
}

/// The refusal of a spell that exists, but that the hero cannot cast.
pub(crate) fn unprepared(
    hero: &Creature,
    name: &str,
    unmatched: &Unmatched,
    compendium: &Compendium,
    voice: Voice,
) -> Option<Error> {
    let (_, spell) =
        compendium.spells.named(name).ok().filter(|_| hero.find_power(name, |it| it.is_spell()).is_err())?;
    let fault = |_: &str| {
        say!(voice, "refusal.unprepared", who = voice.name(hero.name), spell = voice.name(spell.name))
    };
    Some(voice.refuse(voice.unmatched(unmatched, fault, "refusal.choose", |id| voice.power(Some(hero), id))))
}

impl Voice {
    pub(crate) fn refuse(self, words: String) -> Error {
        Error::refused(self.spaced(clean(&words)))
    }

    /// `unknown` is the sentence for a name that fits nothing, and `offer` the one that lists the nearest.
    pub(crate) fn unmatched(
        self,
        unmatched: &Unmatched,
        unknown: impl FnOnce(&str) -> String,
        offer: &str,
        call: impl Fn(Id) -> String,
    ) -> String {
        match unmatched {
            Unmatched::Unknown { name, nearest } => self.offering(unknown(name), offer, nearest, call),
            Unmatched::Ambiguous { name, candidates } => self.offering(
                say!(self, "refusal.ambiguous", name = name),
                "refusal.choose",
                candidates,
                call,
            ),
        }
    }

    /// English offers ids, which are as easy to read as names and surer to be understood.
    fn offering(self, fault: String, offer: &str, choices: &[Id], call: impl Fn(Id) -> String) -> String {
        let choice = |&id: &Id| if self.lang == Lang::En { id.to_string() } else { call(id) };
        let choices = IndexSet::<_>::from_iter(choices.iter().copied());
        let offer =
            (!choices.is_empty()).then(|| say!(self, offer, choices = self.list(choices.iter().map(choice))));
        self.join("space", [fault].into_iter().chain(offer))
    }
}

struct Refuser<'a> {
    stage: &'a Stage,
    voice: Voice,
    lang: Lang,
}

impl Refuser<'_> {
    fn explain(&self, refusal: &Refusal) -> String {
        let (voice, lang) = (self.voice, self.lang);
        let about = |key: &str, who: Id| say!(self, key, who = self.name(who));
        match *refusal {
            Refusal::NoSuchCreature(ref unmatched) => {
                let unknown = |name: &str| say!(self, "refusal.no_creature", name = name);
                let call = |id| heading_in_chinese(id).map_or_else(|| self.name(id), str::to_owned);
                voice.unmatched(unmatched, unknown, "refusal.choose", call)
            }
            Refusal::NoSuchMonster(ref unmatched) => {
                let unknown = |name: &str| say!(self, "refusal.no_monster", name = name);
                voice.unmatched(unmatched, unknown, "refusal.nearest", |id| self.called(id))
            }
            Refusal::NoSuchPower { who, ref unmatched } => {
                let unknown = |name: &str| say!(self, "refusal.no_power", who = self.name(who), name = name);
                voice.unmatched(unmatched, unknown, "refusal.choose", |id| self.power(who, id))
            }
            Refusal::NoFight => voice.say("refusal.no_fight"),
            Refusal::InFight => voice.say("refusal.in_fight"),
            Refusal::NobodyToFight => voice.say("refusal.nobody_to_fight"),
            Refusal::NobodyStanding => voice.say("refusal.nobody_standing"),
            Refusal::TooManyCreatures { most } => say!(self, "refusal.too_many_creatures", most = most),
            Refusal::NoRoom { monster } => say!(self, "refusal.no_room", monster = self.called(monster)),
            Refusal::PartyFull { most } => say!(self, "refusal.party_full", most = most),
            Refusal::NameTaken(who) => say!(self, "refusal.name_taken", name = self.name(who)),
            Refusal::NotItsTurn { who, turn } => {
                say!(self, "refusal.not_its_turn", who = self.name(who), turn = self.name(turn))
            }
            Refusal::Dead(who) => self.or_another(about("refusal.dead", who)),
            Refusal::Incapacitated(who) => self.or_another(about("refusal.incapacitated", who)),
            Refusal::Cannot { who, power, ref why } => self.cannot(who, power, why),
            Refusal::BadTarget { power, target, ref why, ref choices } => {
                let (power, target, why) = (power.get(lang), self.name(target), self.unfit(target, why));
                self.or_target(
                    say!(self, "refusal.bad_target", power = power, target = target, why = why),
                    choices,
                )
            }
            Refusal::NeedsTarget { power, ref choices } => {
                self.or_target(say!(self, "refusal.needs_target", power = power.get(lang)), choices)
            }
            Refusal::TooManyTargets { power, most } => {
                say!(self, "refusal.too_many_targets", power = power.get(lang), most = most)
            }
            Refusal::OutOfReach { who, power, target, distance, range, movement } => say!(
                self,
                "refusal.out_of_reach",
                who = self.name(who),
                power = power.get(lang),
                target = self.name(target),
                distance = voice.feet(distance),
                range = voice.feet(range),
                movement = voice.feet(movement),
            ),
            Refusal::CannotMove { who, held: Some(rules::Condition::Frightened), .. } => {
                about("refusal.afraid", who)
            }
            Refusal::CannotMove { who, held: Some(condition), .. } => {
                say!(
                    self,
                    "refusal.held",
                    who = self.name(who),
                    condition = voice.word("condition", condition)
                )
            }
            Refusal::CannotMove { who, movement, .. } if movement.is_some() => {
                say!(self, "refusal.no_way", who = self.name(who), movement = voice.feet(movement))
            }
            Refusal::CannotMove { who, .. } => about("refusal.no_movement", who),
            Refusal::CannotFly(who) => about("refusal.cannot_fly", who),
            Refusal::NotCarried { who, item, has } => {
                let key = if has == 0 { "refusal.not_carried" } else { "refusal.too_few_carried" };
                say!(self, key, who = self.name(who), item = self.called(item), has = has)
            }
            Refusal::TooHurtToRest => voice.say("refusal.too_hurt_to_rest"),
            Refusal::RestedRecently { wait } => {
                let hours = Seconds::HOUR.times(wait.0.div_ceil(Seconds::HOUR.0));
                say!(self, "refusal.rested_recently", wait = voice.time(hours))
            }
        }
    }

    fn cannot(&self, who: Id, power: Name, why: &Hindrance) -> String {
        let (voice, user) = (self.voice, self.stage.creature(who));
        let reason = match *why {
            Hindrance::Spent(cost) => say!(self, "refusal.why.spent", cost = voice.word("cost", cost)),
            Hindrance::UsedUp(per) => say!(self, "refusal.why.used_up", when = voice.word("per", per)),
            Hindrance::TooFew { pool, .. } if pool == power.id() => voice.say("refusal.why.none_left"),
            Hindrance::TooFew { pool, needed } => {
                say!(self, "refusal.why.too_few", pool = voice.power(user, pool), needed = needed)
            }
            Hindrance::NoItem(item) => say!(self, "refusal.why.no_item", item = self.called(item)),
            Hindrance::TooSlow => voice.say("refusal.why.too_slow"),
            Hindrance::CannotCast => voice.say("refusal.why.cannot_cast"),
            Hindrance::SecondSlot => voice.say("refusal.why.second_slot"),
            Hindrance::NoSlot { ref left } if left.is_empty() => voice.say("refusal.why.no_slot"),
            Hindrance::NoSlot { ref left } => {
                say!(self, "refusal.why.other_slot", levels = voice.any(left.iter().map(u8::to_string)))
            }
            Hindrance::Triggered { optional: true } => voice.say("refusal.why.rider"),
            Hindrance::Triggered { optional: false } => voice.say("refusal.why.triggered"),
            Hindrance::Unmet(ref test) => self.unmet(test, &self.name(who), &voice.say("when.who.other")),
            Hindrance::InPlainSight => voice.say("refusal.why.in_plain_sight"),
            Hindrance::NotMelee => voice.say("refusal.why.not_melee"),
            Hindrance::NotHeld => voice.say("refusal.why.not_held"),
        };
        let fault =
            say!(self, "refusal.cannot", who = self.name(who), power = power.get(self.lang), why = reason);
        let Some(user) = user.filter(|_| matches!(why, Hindrance::Spent(_))) else { return fault };
        let options = self.stage.options(user).into_iter().map(|known| known.id());
        let mut options: Vec<Id> = options.filter(|&id| id != power.id()).collect();
        options.extend(self.stage.movement_left(user).is_some().then(|| Id::new("move")));
        let call =
            |id: Id| if id.as_str() == "move" { voice.say("refusal.move") } else { self.power(who, id) };
        voice.offering(fault, "refusal.possible", &options, call) + &voice.say("refusal.or_end_turn")
    }

    fn unfit(&self, target: Id, why: &Unfit) -> String {
        let user = self.stage.turn().map_or_else(|| self.voice.say("when.who.user"), |who| self.name(who));
        let key = match why {
            Unfit::Dead => "refusal.unfit.dead",
            Unfit::Alive => "refusal.unfit.alive",
            Unfit::Gone => "refusal.unfit.gone",
            Unfit::Itself => "refusal.unfit.itself",
            Unfit::Charmer => "refusal.unfit.charmer",
            Unfit::Excluded(test) => return self.unmet(test, &user, &self.name(target)),
        };
        self.voice.say(key)
    }

    fn unmet(&self, test: &str, user: &str, other: &str) -> String {
        let powers = self.stage.party().flat_map(Creature::powers).map(|known| &*known.power);
        let pools = self.stage.party().flat_map(|hero| &hero.sheet().pools).map(|pool| pool.0);
        let (compendium, names) = (srd::compendium(), Vec::from_iter(pools.chain(names_in(powers))));
        let describer = Describer::new(&compendium, self.lang).naming(&names);
        say!(
            self,
            "refusal.why.unmet",
            test = describer.when_between(&test.parse().unwrap_or_default(), user, other)
        )
    }

    /// The rules do not say which campaign they refuse in, so a homebrew entry goes by its id.
    fn called(&self, id: Id) -> String {
        Describer::new(&srd::compendium(), self.lang).called(id)
    }

    /// A form goes by its id among the riders, and by its name in the compendium.
    fn power(&self, who: Id, id: Id) -> String {
        let name = self.voice.power(self.stage.creature(who), id);
        if name == id.as_str() { self.called(id) } else { name }
    }

    fn or_target(&self, fault: String, choices: &[Id]) -> String {
        self.voice.offering(fault, "refusal.choose", choices, |id| self.name(id))
    }

    fn or_another(&self, fault: String) -> String {
        let is_able =
            |hero: &&Creature| hero.can_act() && self.stage.turn().is_none_or(|turn| turn == hero.id);
        let able: Vec<Id> = self.stage.party().filter(is_able).map(|hero| hero.id).collect();
        self.voice.offering(fault, "refusal.able", &able, |id| self.name(id))
    }

    fn name(&self, who: Id) -> String {
        self.stage.creature(who).map_or_else(|| who.to_string(), |it| it.name.get(self.lang).to_owned())
    }
}
