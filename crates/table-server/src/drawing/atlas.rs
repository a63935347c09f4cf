//! The map of places. An adventure gives no coordinates, so it is drawn as a transit map is: a place on each
//! row, the longest way straight down, and the others branching off it.

use std::collections::{BTreeSet, HashMap, VecDeque};

use world::Charted;

const ROW: usize = 30;
const LANE: usize = 36;
/// Room on the left for the roads that close a loop.
const MARGIN: usize = 44;
/// Room on the right for a name.
const LABEL: usize = 210;

pub struct Atlas<'a> {
    pub width: usize,
    pub height: usize,
    pub spots: Vec<Spot<'a>>,
    pub roads: Vec<Road>,
}

pub struct Spot<'a> {
    pub place: &'a Charted,
    pub x: usize,
    pub y: usize,
    /// The row of the place from which the shortest way leads here.
    parent: Option<usize>,
}

pub struct Road {
    pub path: String,
    /// Whether the party has been to both ends.
    pub known: bool,
}

impl<'a> Atlas<'a> {
    pub fn new(places: &'a [Charted]) -> Self {
        let (roots, branches) = shortest_ways(places);
        let mut pending: Vec<_> = roots.into_iter().rev().map(|root| (root, MARGIN, None)).collect();
        let mut spots = Vec::new();
        while let Some((place, x, parent)) = pending.pop() {
            let row = spots.len();
            spots.push(Spot { place: &places[place], x, y: row * ROW + ROW / 2, parent });
            let lanes = [x].into_iter().chain(std::iter::repeat(x + LANE));
            pending.extend(branches[place].iter().zip(lanes).map(|(&next, x)| (next, x, Some(row))));
        }
        let width = spots.iter().map(|spot| spot.x).max().unwrap_or(0) + LABEL;
        Self { width, height: spots.len() * ROW, roads: roads(&spots), spots }
    }
}

impl Spot<'_> {
    /// The whole name is the label's tooltip.
    pub fn label(&self) -> String {
        let name = &self.place.name;
        world::clip(name, if name.is_ascii() { 26 } else { 13 })
    }
}

/// The places that no known road leads to, and for each place those that it leads on to, the largest branch first.
fn shortest_ways(places: &[Charted]) -> (Vec<usize>, Vec<Vec<usize>>) {
    let mut unreached: HashMap<_, _> =
        places.iter().enumerate().map(|(number, it)| (it.id, number)).collect();
    let (mut roots, mut reached, mut branches) = (Vec::new(), Vec::new(), vec![Vec::new(); places.len()]);
    for first in places {
        let mut queue = VecDeque::from_iter(unreached.remove(&first.id));
        roots.extend(queue.front());
        while let Some(place) = queue.pop_front() {
            branches[place] = places[place].exits.iter().filter_map(|to| unreached.remove(to)).collect();
            queue.extend(&branches[place]);
            reached.push(place);
        }
    }
    let mut sizes = vec![1_usize; places.len()];
    for &place in reached.iter().rev() {
        branches[place].sort_by_key(|&next: &usize| std::cmp::Reverse((sizes[next], next)));
        sizes[place] += branches[place].iter().map(|&next| sizes[next]).sum::<usize>();
    }
    (roots, branches)
}

fn roads(spots: &[Spot]) -> Vec<Road> {
    let rows: HashMap<_, _> = spots.iter().enumerate().map(|(row, spot)| (spot.place.id, row)).collect();
    let mut pairs = BTreeSet::new();
    for (from, spot) in spots.iter().enumerate() {
        let exits = spot.place.exits.iter().filter_map(|to| rows.get(to));
        pairs.extend(exits.map(|&to| (from.min(to), from.max(to))));
    }
    let road = |(upper, lower): (usize, usize)| {
        let (from, to @ &Spot { x, y, .. }) = (&spots[upper], &spots[lower]);
        let onward = if to.parent == Some(upper) {
            format!("V{}Q{} {y} {x} {y}", y - ROW / 2, from.x)
        } else {
            format!("C0 {} 0 {y} {x} {y}", from.y)
        };
        Road {
            path: format!("M{} {}{onward}", from.x, from.y),
            known: from.place.visited && to.place.visited,
        }
    };
    let mut roads: Vec<_> = pairs.into_iter().map(road).collect();
    // Where roads run together, the known one is drawn on top.
    roads.sort_by_key(|road| road.known);
    roads
}
