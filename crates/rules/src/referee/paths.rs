//! Finds a way across the field: the shortest, or a longer one that provokes nothing.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use smallvec::SmallVec;

use crate::stage::Who;
use crate::{Condition, Feet, Field, Knack, Size, Space, Square, Stage, Terrain};

pub(super) const DIRECTIONS: [(i16, i16); 8] =
    [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1)];
/// The detour, in steps, that is worth making to avoid an Opportunity Attack or a harmful zone.
const DETOUR: u16 = 6;
/// After so many squares, a search asks whether what it looks for exists.
const PATIENCE: u32 = 24;

/// Each square of a way, with what it costs to enter.
pub(super) type Path = SmallVec<[(Square, Feet); 16]>;

#[derive(Clone, Copy, Default)]
struct Cell {
    /// Somebody stands here; and they let nobody pass; and passing them is slow.
    taken: bool,
    barred: bool,
    slow: bool,
    /// The direction that led here, counted from 1.
    via: u8,
    steps: u16,
    effort: u16,
}

struct Search<'s> {
    stage: &'s Stage,
    field: &'s Field,
    who: Who,
    start: Space,
    cells: Vec<Cell>,
    /// Those who would strike as it leaves their reach, with that reach in steps.
    threats: SmallVec<[(Space, i32); 8]>,
    dreaded: SmallVec<[Space; 1]>,
    careful: bool,
    sure_footed: bool,
}

impl Stage {
    /// The way to the nearest free space where nothing is `lacking`, or else to where least is.
    ///
    /// `lacking` never overstates the steps still needed. No way is longer than `limit`.
    pub(super) fn route(&self, who: Who, limit: Feet, careful: bool, lacking: impl Fn(Space) -> i32) -> Path {
        let Some(fight) = &self.fight else { return Path::new() };
        Search::new(self, &fight.field, who, careful).run(limit.squares() as u16, lacking)
    }

    /// Whether a space has no wall in it, nor any of those who count.
    pub(super) fn is_free(&self, space: Space, counts: impl Fn(Who) -> bool) -> bool {
        let in_the_way =
            |who: Who| self[who].space().steps_to(space) == 0 && self[who].is_present() && counts(who);
        self.is_open(space) && !self.everyone().any(in_the_way)
    }

    fn is_open(&self, space: Space) -> bool {
        self.fight.as_ref().is_some_and(|fight| {
            space.squares().all(|it| fight.field.tile(it).is_passable() && !self.is_solid(it))
        })
    }

    /// The free space nearest to this one, if possible on the same side of any wall, and in the same rank.
    pub(super) fn room_near(&self, wanted: Space, counts: impl Fn(Who) -> bool) -> Option<Square> {
        let field = &self.fight.as_ref()?.field;
        let ring = |radius: i16| {
            let offsets = (-radius..=radius).flat_map(move |x| (-radius..=radius).map(move |y| (x, y)));
            offsets.filter(move |&(x, y)| x.abs().max(y.abs()) == radius)
        };
        let nearest = |in_sight: bool| {
            (0..field.width.max(field.height)).find_map(|radius| {
                let spaces = ring(radius).map(|offset| (offset, wanted.moved_to(wanted.at.plus(offset))));
                let free = spaces.filter(|&(_, it)| {
                    self.is_free(it, &counts) && !(in_sight && self.is_walled_off(wanted, it))
                });
                free.min_by_key(|&((x, y), _)| (x.abs(), y.abs())).map(|(_, space)| space.at)
            })
        };
        nearest(true).or_else(|| nearest(false))
    }
}

impl<'s> Search<'s> {
    fn new(stage: &'s Stage, field: &'s Field, who: Who, careful: bool) -> Self {
        let mover = &stage[who];
        let mut cells = vec![Cell::default(); field.width as usize * field.height as usize];
        for other in stage.everyone().filter(|&other| other != who && stage[other].is_present()) {
            let (it, own, theirs) = (&stage[other], mover.block().size, stage[other].block().size);
            let slow = !stage.are_allies(who, other) && theirs != Size::Tiny && it.aloft == mover.aloft;
            let gives_way = it.is(Condition::Incapacitated) || (own as u8).abs_diff(theirs as u8) >= 2;
            let barred = slow && !gives_way && !mover.has(Knack::Slippery);
            for place in it.space().squares().filter_map(|square| field.place_of(square)) {
                cells[place] = Cell { taken: true, barred, slow, ..Cell::default() };
            }
        }
        let threats = if careful { stage.threats_to(who) } else { SmallVec::new() };
        let dreaded = mover.sources_of(Condition::Frightened).filter_map(|id| stage.creature(id));
        Self {
            threats: threats.into_iter().map(|(foe, reach)| (stage[foe].space(), reach)).collect(),
            dreaded: dreaded.filter(|it| it.is_present()).map(|it| it.space()).collect(),
            sure_footed: mover.has(Knack::SureFooted) || stage.fly_speed(who) > 0,
            start: mover.space(),
            stage,
            field,
            who,
            cells,
            careful,
        }
    }

    fn cell(&mut self, square: Square) -> &mut Cell {
        &mut self.cells[square.1 as usize * self.field.width as usize + square.0 as usize]
    }

    fn is_taken(&self, space: Space) -> bool {
        space.squares().any(|square| self.field.place_of(square).is_some_and(|place| self.cells[place].taken))
    }

    /// The steps and the effort that one move takes, if it is allowed.
    fn step(&self, from: Space, to: Space) -> Option<(u16, u16)> {
        let mut difficult = false;
        for square in to.squares() {
            let (cell, tile) = (&self.cells[self.field.place_of(square)?], self.field.tile(square));
            if cell.barred || !tile.is_passable() {
                return None;
            }
            difficult |= cell.slow || tile.is_difficult();
        }
        let cuts_a_corner = self.field.is_sheltered()
            && [Square(from.at.0, to.at.1), Square(to.at.0, from.at.1)]
                .iter()
                .any(|&it| !self.stage.is_open(to.moved_to(it)));
        if cuts_a_corner || self.dreaded.iter().any(|&it| to.steps_to(it) < from.steps_to(it)) {
            return None;
        }
        let mut dangers = self
            .threats
            .iter()
            .filter(|&&(foe, reach)| from.steps_to(foe) <= reach && to.steps_to(foe) > reach)
            .count();
        for patch in self.stage.zones.iter().filter(|patch| self.stage.spread_of(patch).touches(to)) {
            if patch.zone.is.contains(Terrain::Solid) {
                return None;
            }
            difficult |= patch.zone.is.contains(Terrain::Difficult);
            dangers += usize::from(
                self.careful && !patch.zone.powers.is_empty() && self.stage.concerns(patch, self.who),
            );
        }
        let steps = 1
            + u16::from(difficult && !self.sure_footed)
            + u16::from(self.stage[self.who].is(Condition::Prone));
        Some((steps, steps + dangers as u16 * DETOUR))
    }

    fn run(mut self, limit: u16, lacking: impl Fn(Space) -> i32) -> Path {
        let start = self.start;
        if self.field.place_of(start.at).is_none() {
            return Path::new();
        }
        if let Some(path) = self.beeline(limit, &lacking) {
            return path;
        }
        let mut best = (lacking(start), start.at);
        let (mut visited, mut attainable) = (0, 0);
        let mut frontier = BinaryHeap::with_capacity(32);
        frontier.push(Reverse((0, best.0, 0, start.at)));
        while let Some(Reverse((_, lacks, _, at))) = frontier.pop() {
            let (from, here) = (start.moved_to(at), *self.cell(at));
            if lacks < best.0 && !self.is_taken(from) {
                best = (lacks, at);
            }
            visited += 1;
            if visited == PATIENCE {
                attainable = self.least_lacking(&lacking);
            }
            if best.0 <= attainable {
                break;
            }
            for (via, direction) in (1..).zip(DIRECTIONS) {
                let to = start.moved_to(at.plus(direction));
                let Some(known) = self.field.place_of(to.at).map(|place| self.cells[place]) else { continue };
                if to.at == start.at || known.via > 0 && known.effort <= here.effort + 1 {
                    continue;
                }
                let Some((steps, effort)) = self.step(from, to) else { continue };
                let (steps, effort) = (here.steps + steps, here.effort.saturating_add(effort));
                if steps <= limit && (known.via == 0 || effort < known.effort) {
                    *self.cell(to.at) = Cell { via, steps, effort, ..known };
                    let lacks = lacking(to);
                    frontier.push(Reverse((i32::from(effort) + lacks, lacks, via, to.at)));
                }
            }
        }
        self.way_back(best.1)
    }

    /// A foe who is surrounded cannot be reached, and to learn that by searching takes the whole field.
    fn least_lacking(&self, lacking: impl Fn(Space) -> i32) -> i32 {
        let mut least = None;
        for space in self.field.squares().map(|square| self.start.moved_to(square)) {
            let lacks = lacking(space).max(0);
            if least.is_none_or(|least| lacks < least) && !self.is_taken(space) {
                least = Some(lacks);
            }
        }
        least.unwrap_or(0)
    }

    /// Most ways are straight and clear, and no search could better one on which each step gains.
    fn beeline(&self, limit: u16, lacking: impl Fn(Space) -> i32) -> Option<Path> {
        let (mut path, mut here) = (Path::new(), self.start);
        for left in (0..Some(lacking(here)).filter(|&steps| steps <= limit.into())?).rev() {
            let mut onward = DIRECTIONS.iter().map(|&direction| here.moved_to(here.at.plus(direction)));
            here = onward.find(|&to| {
                lacking(to) == left && self.step(here, to) == Some((1, 1)) && (left > 0 || !self.is_taken(to))
            })?;
            path.push((here.at, Feet::SQUARE));
        }
        Some(path)
    }

    fn way_back(&mut self, mut at: Square) -> Path {
        let mut path = Path::new();
        while at != self.start.at {
            let via = self.cell(at).via;
            let (x, y) = DIRECTIONS[usize::from(via) - 1];
            let (from, to) = (self.start.moved_to(at.plus((-x, -y))), self.start.moved_to(at));
            path.push((at, Feet::of_squares(self.step(from, to).map_or(1, |(steps, _)| steps.into()))));
            at = from.at;
        }
        path.reverse();
        path
    }
}
