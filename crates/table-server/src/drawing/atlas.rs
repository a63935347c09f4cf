//! The map of places. An adventure gives no coordinates, so places lie in rows by their distance from the first.

use std::collections::{BTreeSet, HashMap};

use world::Charted;

const MOST_IN_A_ROW: usize = 4;
const COLUMN: usize = 140;
const ROW: usize = 78;
/// In characters of Latin width. The whole name is the label's tooltip.
const LONGEST_LABEL: usize = 22;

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
}

pub struct Road {
    pub path: String,
    /// Whether the party has been to both ends.
    pub known: bool,
}

impl<'a> Atlas<'a> {
    pub fn new(places: &'a [Charted]) -> Self {
        let layers = layers(places);
        let rows: Vec<_> = layers.iter().flat_map(|layer| layer.chunks(MOST_IN_A_ROW)).collect();
        let width = rows.iter().map(|row| row.len()).max().unwrap_or(0).max(3) * COLUMN;
        let mut spots = Vec::new();
        for (depth, row) in rows.iter().enumerate() {
            spots.extend(row.iter().enumerate().map(|(column, place)| Spot {
                place,
                x: width * (2 * column + 1) / (2 * row.len()),
                // Staggered, so that long names do not meet.
                y: depth * ROW + 24 + column % 2 * 16,
            }));
        }
        Self { width, height: rows.len() * ROW + 4, roads: roads(&spots), spots }
    }
}

impl Spot<'_> {
    pub fn label(&self) -> String {
        let name = &self.place.name;
        world::clip(name, if name.is_ascii() { LONGEST_LABEL } else { LONGEST_LABEL / 2 })
    }
}

/// Breadth first. A place that no known road leads to begins a layer of its own.
fn layers(places: &[Charted]) -> Vec<Vec<&Charted>> {
    let mut unplaced: HashMap<_, _> = places.iter().map(|place| (place.id, place)).collect();
    let mut layers = Vec::new();
    for first in places {
        let mut layer = Vec::from_iter(unplaced.remove(&first.id));
        while !layer.is_empty() {
            let next = layer.iter().flat_map(|it| &it.exits).filter_map(|to| unplaced.remove(to)).collect();
            layers.push(std::mem::replace(&mut layer, next));
        }
    }
    layers
}

fn roads(spots: &[Spot]) -> Vec<Road> {
    let numbers: HashMap<_, _> = spots.iter().enumerate().map(|(number, it)| (it.place.id, number)).collect();
    let mut pairs = BTreeSet::new();
    for (from, spot) in spots.iter().enumerate() {
        pairs.extend(
            spot.place.exits.iter().filter_map(|to| numbers.get(to)).map(|&to| (from.min(to), from.max(to))),
        );
    }
    let road = |(from, to): (usize, usize)| {
        let (from, to) = (&spots[from], &spots[to]);
        let (x, y) = (from.x.midpoint(to.x), from.y.midpoint(to.y));
        // A bend keeps a road clear of a place that lies between its ends.
        let (x, y) =
            if from.y.abs_diff(to.y) < ROW / 2 { (x, y - 24) } else { (x.midpoint(to.x) + 22, y - 16) };
        let path = format!("M{} {}Q{x} {y} {} {}", from.x, from.y, to.x, to.y);
        Road { path, known: from.place.visited && to.place.visited }
    };
    pairs.into_iter().map(road).collect()
}
