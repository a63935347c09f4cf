//! The start of a fight, and reinforcements.

use std::cmp::Reverse;
use std::sync::Arc;

use smallvec::SmallVec;

use super::Referee;
use crate::stage::{Occasion, Who};
use crate::{
    Ability, Condition, Creature, Edge, Event, Feet, Field, Gait, Ground, Id, Light, MOST_CREATURES, Moment,
    Name, Origin, Refusal, Side, Space, Square, Stat, Text, Tile,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Encounter {
    pub foes: Vec<Foe>,
    /// Without it, one is laid out from `ground`.
    pub field: Option<Field>,
    pub ground: Ground,
    pub light: Light,
    pub surprised: Option<Side>,
    /// The fight is lost as soon as the last hero falls, and nobody is left to bleed.
    pub mercy: bool,
}

/// A monster, or a person who fights with a monster's stat block.
#[derive(Clone, Debug, PartialEq)]
pub struct Foe {
    pub monster: Id,
    pub name: Option<Name>,
    pub id: Option<Id>,
    pub hp: Option<i32>,
    pub xp: Option<u32>,
    pub side: Side,
    /// Heroes whom the engine plays knock it out rather than kill it.
    pub spared: bool,
}

impl Foe {
    pub fn of(monster: Id) -> Self {
        Self { monster, name: None, id: None, hp: None, xp: None, side: Side::Foes, spared: false }
    }
}

impl Referee<'_> {
    /// Starts a fight, or joins the running one, and plays on to a player's decision.
    pub fn start_fight(&mut self, encounter: &Encounter) -> Result<(), Refusal> {
        self.muster(encounter)?;
        if self.stage.turn().is_none() {
            self.play_on();
        }
        Ok(())
    }

    /// Places everyone and rolls initiative, but begins no turn.
    pub fn muster(&mut self, encounter: &Encounter) -> Result<(), Refusal> {
        self.deploy(encounter)?;
        self.roll_initiative(encounter.surprised);
        Ok(())
    }

    pub(crate) fn deploy(&mut self, encounter: &Encounter) -> Result<(), Refusal> {
        if self.stage.creatures.len() + encounter.foes.len() > MOST_CREATURES {
            return Err(Refusal::TooManyCreatures { most: MOST_CREATURES });
        }
        if self.stage.fight.is_none() {
            self.open_field(encounter)?;
        }
        for foe in &encounter.foes {
            let numbered =
                encounter.foes.iter().filter(|it| (it.monster, it.name) == (foe.monster, foe.name)).count()
                    > 1;
            let creature = self.make(foe, numbered)?;
            self.bring_on(creature, self.start_of(foe.side))?;
        }
        Ok(())
    }

    fn open_field(&mut self, encounter: &Encounter) -> Result<(), Refusal> {
        let fights_on = |side| encounter.foes.iter().any(|foe| foe.side == side);
        if !fights_on(Side::Foes) {
            return Err(Refusal::NobodyToFight);
        }
        if !fights_on(Side::Party) && !self.stage.party().any(Creature::is_standing) {
            return Err(Refusal::NobodyStanding);
        }
        let blocks = encounter.foes.iter().filter_map(|foe| self.compendium.stat_block(foe.monster));
        let sides = blocks
            .map(|it| it.size.squares())
            .chain(self.stage.creatures.iter().map(|it| it.space().side.into()));
        let (filled, widest) =
            sides.fold((0, 1), |(filled, widest), side| (filled + side * side, side.max(widest)));
        let field = encounter
            .field
            .clone()
            .unwrap_or_else(|| Field::lay_out(encounter.ground, filled, widest as i16));
        self.emit(Event::FightBegan {
            field: Arc::new(field),
            light: encounter.light,
            mercy: encounter.mercy,
        });
        for who in self.stage.everyone() {
            let (creature, placed) = (&self.stage[who], |other: Who| other < who);
            let start = Space { at: self.start_of(Side::Party), side: creature.space().side };
            let to = self.stage.room_near(start, placed).ok_or(Refusal::NoRoom { monster: creature.id })?;
            self.emit(Event::Moved {
                who: creature.id,
                to,
                aloft: false,
                feet: Feet::NONE,
                gait: Gait::Placed,
            });
        }
        Ok(())
    }

    fn start_of(&self, side: Side) -> Square {
        let tile = if side == Side::Party { Tile::Party } else { Tile::Foes };
        self.stage.fight.as_ref().map_or(Square::default(), |fight| fight.field.start(tile))
    }

    /// Several of a kind are numbered: `goblin-warrior-2`.
    pub(super) fn make(&self, foe: &Foe, numbered: bool) -> Result<Creature, Refusal> {
        let unknown = || {
            self.compendium
                .monsters
                .find(foe.monster.as_str())
                .map_or_else(Refusal::NoSuchMonster, |_| Refusal::NobodyToFight)
        };
        let block = self.compendium.stat_block(foe.monster).ok_or_else(unknown)?;
        let name = foe.name.unwrap_or(block.name);
        let plain = foe.id.or(foe.name.map(Name::id)).unwrap_or(foe.monster);
        let with_number = |number: usize| Id::new(&format!("{plain}-{number}"));
        let is_free = |id: Id| self.stage.creature(id).is_none();
        let (id, name) = if !numbered && is_free(plain) && is_free(with_number(1)) {
            (plain, name)
        } else {
            let first = if is_free(plain) { 1 } else { 2 };
            let number = (first..).find(|&number| is_free(with_number(number))).unwrap_or(first);
            let Text { en, zh } = name.text();
            (
                with_number(number),
                Text { en: format!("{en} {number}"), zh: zh.as_ref().map(|zh| format!("{zh}{number}")) }
                    .into(),
            )
        };
        let mut creature =
            Creature::new(id, name, Origin::Monster(foe.monster), foe.side, i32::from(block.hp).max(1));
        creature.hp = foe.hp.map_or(creature.hp, |hp| hp.max(1));
        (creature.max_hp, creature.xp) = (creature.max_hp.max(creature.hp), foe.xp.unwrap_or(block.xp));
        creature.spared = foe.spared;
        Ok(creature)
    }

    pub(super) fn bring_on(&mut self, mut creature: Creature, near: Square) -> Result<Who, Refusal> {
        let Origin::Monster(monster) = creature.origin else { return Err(Refusal::InFight) };
        if self.stage.creatures.len() >= MOST_CREATURES {
            return Err(Refusal::TooManyCreatures { most: MOST_CREATURES });
        }
        if self.stage.fight.is_some() {
            let side = self.compendium.stat_block(monster).map_or(1, |block| block.size.squares() as i16);
            creature.at = self
                .stage
                .room_near(Space { at: near, side }, |_| true)
                .ok_or(Refusal::NoRoom { monster })?;
        }
        self.emit(Event::Joined(Box::new(creature)));
        Ok(Who(self.stage.creatures.len() as u16 - 1))
    }

    /// Everyone who is not yet in the order rolls. Ties go to the higher Dexterity, then to the heroes.
    pub(super) fn roll_initiative(&mut self, surprised: Option<Side>) {
        let in_order = |who: &Who| {
            self.stage.fight.iter().flat_map(|fight| &fight.order).any(|(id, _)| *id == self.id(*who))
        };
        let newcomers: SmallVec<[Who; 16]> = self.stage.everyone().filter(|who| !in_order(who)).collect();
        for &who in &newcomers {
            let creature = &self.stage[who];
            let summoner =
                creature.lastings.iter().find(|it| it.binds).and_then(|it| self.stage.who(it.source));
            match summoner {
                Some(summoner) => self.follow_in_order(who, summoner),
                None if creature.is_dead() => self.follow_in_order(who, who),
                None => self.take_place(who, surprised == Some(creature.side)),
            }
        }
        for who in newcomers {
            self.fire(Moment::Initiative, who, None, &Occasion::NONE);
        }
        if !self.stage.zones.is_empty() {
            self.match_zones();
        }
    }

    fn take_place(&mut self, who: Who, surprised: bool) {
        let occasion = Occasion { ability: Some(Ability::Dex), ..Occasion::NONE };
        let (creature, mut tally) =
            (&self.stage[who], self.tally_check(who, Stat::Initiative | Stat::Check, &occasion));
        tally.lean(Edge::Disadvantage, surprised || creature.is(Condition::Incapacitated));
        tally.lean(Edge::Advantage, creature.is(Condition::Invisible));
        let d20 = self.d20(who, creature.initiative_bonus(), &tally);
        let rank = |it: &Creature, total: i32| (total, it.block().scores[Ability::Dex], Reverse(it.side));
        let own = rank(&self.stage[who], d20.total);
        let is_slower = |&(id, total): &(Id, i32)| {
            total <= d20.total
                && self.stage.creature(id).is_some_and(|it| !it.is_summoned() && rank(it, total) < own)
        };
        let order = self.stage.fight.as_ref().map_or(&[][..], |fight| &fight.order);
        let place = order.iter().position(is_slower).unwrap_or(order.len());
        self.emit(Event::Initiative {
            who: self.id(who),
            roll: Some(d20.roll),
            edge: d20.edge,
            total: d20.total,
            place,
        });
        self.use_up(&tally);
    }
}
