//! Gathers what happens into lines. What one creature does in a row becomes one sentence.

use std::collections::HashMap;

use rules::{Creature, Feet, Gait, Id, Lang, Life, Name, Orders, RollId, Strike};

use super::{Scene, Voice};
use crate::Roll;
use crate::text::{WORKINGS, clean};

/// More clauses than this in one sentence are hard to follow.
pub(super) const MOST_CLAUSES: usize = 3;

pub(super) struct Teller<'a> {
    pub scene: &'a Scene<'a>,
    pub voice: Voice,
    pub lang: Lang,
    /// Whether the order of a running fight is settled, so that a newcomer is news.
    pub under_way: bool,
    /// Who has hit, and is yet to deal the damage.
    pub striker: Option<Id>,
    /// Who last used a power this turn, and which.
    pub using: Option<(Id, Name)>,
    roles: HashMap<Id, Role>,
    lines: Vec<Line>,
    shown: Vec<bool>,
}

/// A creature as it is at the event being told. It may have left the stage by the end of the call.
#[derive(Clone, Default)]
pub(super) struct Role {
    pub name: Name,
    pub max_hp: i32,
    pub life: Life,
    pub level: u8,
    pub orders: Orders,
    /// The AC that the last attack on it showed, which the next need not repeat.
    pub shown_ac: Option<i32>,
    /// How much of each pool is used.
    pub spent: HashMap<Id, i32>,
    /// The conditions of each of its statuses, by the status's number.
    pub conditions: Vec<(u32, Vec<rules::Condition>)>,
}

#[derive(Default)]
pub(super) struct Line {
    /// Whom the clauses are about. Without one, they are whole sentences.
    pub subject: Option<Id>,
    pub clauses: Vec<String>,
    pub workings: Vec<String>,
    pub tail: Tail,
    /// The clause that tells the hit points left, and how it reads once a later blow has told them instead.
    pub without_hp: Option<(usize, String)>,
}

/// What the last clause of a line is, where the next event may add to it.
#[derive(Clone, Default)]
pub(super) enum Tail {
    #[default]
    Open,
    Closed,
    Walk(Gait, Feet),
    /// A power, and the slot that it took.
    Used(Name, Option<u8>),
    Blow(Blow),
    /// A blow whose damage is told.
    Dealt(Strike),
    DeathSave,
    /// A verb, its object, and all of whom they are said.
    Shared(&'static str, String, Vec<Id>),
    Order(Vec<(Id, i32)>),
    Earned(u32, Vec<Id>),
}

#[derive(Clone)]
pub(super) struct Blow {
    pub strike: Strike,
    pub riders: Vec<Name>,
    pub slot: Option<u8>,
    /// The blow before it, where that has the same target and shares its sentence.
    pub follows: Option<Strike>,
}

impl Role {
    /// Those of these conditions that none of its statuses gives it.
    pub fn not_held(&self, mut conditions: Vec<rules::Condition>) -> Vec<rules::Condition> {
        conditions.retain(|condition| self.conditions.iter().all(|(_, held)| !held.contains(condition)));
        conditions
    }

    pub fn of(creature: &Creature) -> Self {
        let conditions = |it: &rules::Lasting| (it.number, it.status.conditions.iter().collect());
        Self {
            name: creature.name,
            max_hp: creature.max_hp,
            life: creature.life,
            level: creature.build().map_or(0, |build| build.level),
            orders: creature.orders.clone(),
            shown_ac: None,
            spent: creature.spent.iter().map(|it| (it.pool, it.used)).collect(),
            conditions: creature.lastings.iter().map(conditions).collect(),
        }
    }
}

impl<'a> Teller<'a> {
    pub fn new(scene: &'a Scene<'a>) -> Self {
        let stage = &scene.before.stage;
        Self {
            scene,
            voice: Voice { lang: scene.lang },
            lang: scene.lang,
            under_way: stage.fight.is_some(),
            striker: None,
            using: None,
            roles: stage.creatures.iter().map(|creature| (creature.id, Role::of(creature))).collect(),
            lines: Vec::new(),
            shown: vec![false; scene.rolls.len()],
        }
    }

    pub fn role(&mut self, who: Id) -> &mut Role {
        self.roles.entry(who).or_insert_with(|| Role { name: who.as_str().into(), ..Role::default() })
    }

    pub fn name(&self, who: Id) -> String {
        self.roles.get(&who).map_or_else(|| who.to_string(), |role| role.name.get(self.lang).to_owned())
    }

    /// Adds whole sentences, each as a line.
    pub fn tell(&mut self, sentences: impl IntoIterator<Item = String>) {
        let line = |sentence| Line { clauses: vec![sentence], ..Line::default() };
        self.lines.extend(sentences.into_iter().map(line));
    }

    pub fn tell_once(&mut self, sentence: String) {
        let is_new = !self.lines.iter().any(|line| line.clauses.contains(&sentence));
        self.tell(is_new.then_some(sentence));
    }

    /// Adds a clause about a creature: to the last sentence if that is about it too, and has room.
    pub fn does(&mut self, who: Id, clause: String) {
        let goes_on = self.lines.last().is_some_and(|line| {
            use Tail::{DeathSave, Open, Shared, Used, Walk};
            let open = matches!(line.tail, Open | Walk(..) | Used(..) | Shared(..) | DeathSave);
            open && line.subject == Some(who) && line.clauses.len() < MOST_CLAUSES
        });
        if !goes_on {
            self.lines.push(Line { subject: Some(who), ..Line::default() });
        }
        self.last().clauses.push(clause);
        self.last().tail = Tail::Open;
    }

    /// The subject and tail of the last line.
    pub fn tail(&self) -> (Option<Id>, Tail) {
        self.lines.last().map_or((None, Tail::Closed), |line| (line.subject, line.tail.clone()))
    }

    pub fn end_with(&mut self, tail: Tail) {
        self.lines.last_mut().into_iter().for_each(|line| line.tail = tail.clone());
    }

    /// Says the last clause anew, now that more is known.
    pub fn amend(&mut self, clause: String) {
        self.last().clauses.pop();
        self.last().clauses.push(clause);
    }

    pub fn last(&mut self) -> &mut Line {
        self.lines.last_mut().expect("a line is begun before it is added to")
    }

    /// Puts a roll, and what it was up against, into the last line's workings, unless it was shown before.
    pub fn show(&mut self, roll: Option<RollId>, against: &str) {
        let Some(place) = roll.map(|RollId(place)| place as usize) else { return };
        if self.shown.get(place) == Some(&false) {
            self.shown[place] = true;
            let working = format!("{} {against}", briefly(&self.scene.rolls[place]));
            self.last().workings.push(working.trim_end().to_owned());
        }
    }

    pub fn finish(mut self) -> Vec<String> {
        if self.shown.contains(&false) {
            self.tell([self.voice.say("fight.rolled")]);
            (0..self.shown.len() as u32).for_each(|place| self.show(Some(RollId(place)), ""));
        }
        let lines = std::mem::take(&mut self.lines);
        lines.into_iter().map(|line| self.write(line)).filter(|line| !line.is_empty()).collect()
    }

    fn write(&self, Line { subject, clauses, workings, .. }: Line) -> String {
        let voice = self.voice;
        let mut story = voice.series("pause", "then", clauses);
        if let Some(who) = subject {
            story = voice.join("space", [self.name(who), story]) + &voice.say("join.stop");
        }
        let story = voice.spaced(clean(&story));
        if workings.is_empty() { story } else { story + WORKINGS + &workings.join("; ") }
    }
}

/// `d20: 18+4 [R:3f9a0c21=22]`, or `d6 [R:77a076c2=5]`. The model pays for each of a round's many rolls, so only the
/// sum gives the modifier, and only the ticket the total.
fn briefly(roll: &Roll) -> String {
    let (notation, sum) = (roll.rolled.dice.replace(' ', ""), roll.rolled.working.replace(' ', ""));
    let (dice, modifier) = notation.split_at(notation.rfind(['+', '-']).unwrap_or(notation.len()));
    match sum.as_str() {
        "" => format!("{notation} {}", roll.tag()),
        _ if sum.ends_with(modifier) => format!("{dice}: {sum} {}", roll.tag()),
        _ => format!("{notation}: {sum} {}", roll.tag()),
    }
}
