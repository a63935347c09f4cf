//! Distance, cover and who can see whom.

use enumset::EnumSet;

use super::{Cover, Creature, Light, Occasion, Patch, Space, Spread, Square, Stage, Who};
use crate::{Condition, Feet, Knack, Stat, Terrain};

/// How high a flier is when it is aloft: beyond any weapon's reach, within any bow's range.
pub(crate) const ALTITUDE: Feet = Feet(15);
/// How far a torch or a spell of light reaches, dim light included.
const TORCHLIGHT: Feet = Feet(40);

/// The squares strictly between two. Where the line runs along a border, `lean` picks the side.
fn between(from: Square, to: Square, lean: i32) -> impl Iterator<Item = Square> {
    let (across, down) = (i32::from(to.0 - from.0), i32::from(to.1 - from.1));
    let steps = across.abs().max(down.abs());
    let part = move |whole: i32, step: i32| (2 * whole * step + steps - lean).div_euclid(2 * steps) as i16;
    (1..steps).map(move |step| from.plus((part(across, step), part(down, step))))
}

impl Stage {
    pub fn distance(&self, one: &Creature, other: &Creature) -> Feet {
        if self.fight.is_none() || one.has(Knack::Swallowed) || other.has(Knack::Swallowed) {
            return Feet::NONE;
        }
        let height = if one.aloft == other.aloft { Feet::NONE } else { ALTITUDE };
        one.space().gap(other.space()).max(height)
    }

    #[inline]
    pub(crate) fn gap(&self, one: Who, other: Who) -> Feet {
        self.distance(&self[one], &self[other])
    }

    /// Whether nothing of one can touch the other, however near it is.
    pub(crate) fn are_apart(&self, one: Who, other: Who) -> bool {
        let away = |who: Who, from: Who| {
            let it = &self[who];
            it.has(Knack::Absent)
                || it.has(Knack::Swallowed) && it.source_of(Knack::Swallowed) != Some(self[from].id)
        };
        one != other && (away(one, other) || away(other, one))
    }

    /// Where a zone lies now.
    pub fn spread_of(&self, patch: &Patch) -> Spread {
        let maker = self.creature(patch.source).filter(|_| patch.spread.follows());
        maker.map_or(patch.spread, |maker| Spread { from: maker.space(), ..patch.spread })
    }

    pub fn terrain(&self, square: Square) -> EnumSet<Terrain> {
        let over =
            |patch: &&Patch| !patch.zone.is.is_empty() && self.spread_of(patch).touches(square.space());
        self.zones.iter().filter(over).flat_map(|patch| patch.zone.is).collect()
    }

    /// Whether a zone anywhere makes such terrain, which is seldom.
    pub(crate) fn has_terrain(&self, kinds: impl Into<EnumSet<Terrain>>) -> bool {
        let kinds = kinds.into();
        self.zones.iter().any(|patch| !patch.zone.is.is_disjoint(kinds))
    }

    pub(crate) fn is_solid(&self, square: Square) -> bool {
        self.has_terrain(Terrain::Solid) && self.terrain(square).contains(Terrain::Solid)
    }

    /// The most that any one obstacle gives: degrees of cover do not add up.
    fn shelter(&self, from: Space, to: Space, bodies: impl Fn(Square) -> bool) -> Option<Cover> {
        let field = &self.fight.as_ref()?.field;
        let start = from.nearest(to.at);
        let end = to.nearest(start);
        let cover = |square: Square| {
            if self.is_solid(square) {
                Some(Cover::Total)
            } else {
                field.tile(square).cover().or(bodies(square).then_some(Cover::Half))
            }
        };
        let along = |lean: i32| between(start, end, lean).filter_map(cover).max();
        along(0).and_then(|first| along(1).map(|second| first.min(second)))
    }

    pub(crate) fn is_walled_off(&self, from: Space, to: Space) -> bool {
        let bare = !self.has_terrain(Terrain::Solid)
            && self.fight.as_ref().is_none_or(|fight| !fight.field.is_sheltered());
        !bare && self.shelter(from, to, |_| false) == Some(Cover::Total)
    }

    pub(crate) fn cover(&self, attacker: Who, target: Who) -> Option<Cover> {
        let (from, to) = (&self[attacker], &self[target]);
        if self.distance(from, to) <= Feet::SQUARE {
            return None;
        }
        let shields =
            |it: &Creature, square| it.space().contains(square) && it.is_present() && !it.prone && !it.aloft;
        let bodies = |square| !from.aloft && !to.aloft && self.creatures.iter().any(|it| shields(it, square));
        self.shelter(from.space(), to.space(), bodies)
    }

    #[inline]
    pub(crate) fn sees(&self, viewer: Who, seen: Who) -> bool {
        let (one, other) = (&self[viewer], &self[seen]);
        let clear = !self.has_terrain(Terrain::Obscured | Terrain::Dark)
            && self.fight.as_ref().is_none_or(|fight| fight.light != Light::Dark);
        let blind = !one.conditions().is_disjoint(Condition::Blinded | Condition::Unconscious);
        viewer == seen
            || clear && !blind && !other.is(Condition::Invisible)
            || self.makes_out(viewer, seen, blind)
    }

    /// Whether it sees the other in spite of darkness, blindness or invisibility.
    fn makes_out(&self, viewer: Who, seen: Who, blind: bool) -> bool {
        let (one, other) = (&self[viewer], &self[seen]);
        let (senses, gap) = (&one.block().senses, self.distance(one, other));
        let reaches = |sense: Feet| sense.is_some() && gap <= sense;
        if reaches(senses.blindsight) && !one.is(Condition::Unconscious) {
            return true;
        }
        let truly = reaches(senses.truesight);
        let unveiled = truly || one.has(Knack::SeesInvisible) || other.has(Knack::Revealed);
        !blind && (unveiled || !other.is(Condition::Invisible)) && self.light_shows(viewer, seen, truly)
    }

    fn light_shows(&self, viewer: Who, seen: Who, truly: bool) -> bool {
        let Some(fight) = &self.fight else { return true };
        let (from, to) = (self[viewer].at, self[seen].at);
        let on_the_way: EnumSet<Terrain> =
            between(from, to, 0).chain([from, to]).flat_map(|square| self.terrain(square)).collect();
        let pierces_darkness = truly || self[viewer].has(Knack::SeesInDarkness);
        if on_the_way.contains(Terrain::Obscured) || on_the_way.contains(Terrain::Dark) && !pierces_darkness {
            return false;
        }
        let darkvision = self[viewer].block().senses.darkvision.0.into();
        let darkvision = self.modified(Stat::Darkvision, darkvision, Occasion::NONE.between(viewer, None));
        let lights =
            |bearer: Who| self[bearer].has(Knack::ShedsLight) && self.gap(bearer, seen) <= TORCHLIGHT;
        fight.light != Light::Dark
            || pierces_darkness
            || darkvision > 0 && self.gap(viewer, seen) <= Feet::clamped(darkvision)
            || self.terrain(to).contains(Terrain::Lit)
            || self.everyone().any(lights)
    }

    /// Whether a foe who can act and see it stands beside it, which spoils a ranged attack.
    pub(crate) fn is_crowded(&self, who: Who) -> bool {
        self.foes_of(who)
            .any(|foe| self.gap(who, foe) <= Feet::SQUARE && self[foe].can_act() && self.sees(foe, who))
    }

    /// Whether what frightens it is in its line of sight.
    pub(crate) fn is_daunted(&self, who: Who) -> bool {
        let in_sight = |source: Who| {
            self[source].is_present()
                && self.sees(who, source)
                && !self.is_walled_off(self[who].space(), self[source].space())
        };
        self[who].sources_of(Condition::Frightened).any(|id| self.who(id).is_some_and(in_sight))
    }
}
