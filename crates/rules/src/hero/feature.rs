use enumset::EnumSet;
use serde::Deserialize;
use serde_with::{As, OneOrMany, Same};

use crate::{Ability, Amount, Casting, Cost, Id, Name, School, Skill, Training, Trait, WeaponGroup};

/// What a class, species, background or feat gives. A later feature of the same name replaces an earlier.
#[serde_with::apply(_ => #[serde(default)])]
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Feature {
    #[serde_with(skip_apply)]
    pub name: Name,
    /// The lowest level that has it.
    pub level: u8,
    /// Of a feat: the kind that a choice asks for, such as `origin`.
    pub kind: Option<Id>,
    /// Of a feat: another that must be had.
    pub requires: Option<Id>,
    /// Of a feat: one of these scores must be 13 or more.
    pub requires_score: EnumSet<Ability>,

    pub grants: Trait,
    pub choice: Option<Pick>,
    /// While the hero bears a status of this feature's name, one pick of that choice can be changed.
    pub reopens: Option<Id>,
    pub features: Vec<Feature>,
    pub feats: Vec<Id>,

    pub skills: EnumSet<Skill>,
    /// Half the Proficiency Bonus goes to every other skill.
    pub dabbles: bool,
    pub armor: EnumSet<Training>,
    pub weapons: Vec<WeaponGroup>,
    /// Tools that the hero is proficient with.
    pub tools: Vec<Id>,
    /// Added to the hit point maximum.
    pub hp: Amount,
    /// A Climb Speed or Swim Speed equal to the hero's Speed.
    pub climbs: bool,
    pub swims: bool,

    /// The attacks of the Attack action.
    pub attacks: Option<u8>,
    pub style: Option<Style>,
    /// The off-hand attack adds its ability modifier to its damage.
    pub full_off_hand: bool,
    /// What using an item costs, instead of an action.
    pub item_cost: Option<Cost>,

    /// Always prepared, as are the spells of its choice.
    pub spells: Vec<Id>,
    /// How often each of those can be cast without a slot between long rests.
    pub free_casts: Option<Amount>,
    /// Any other way of casting.
    pub casting: Vec<Casting>,
}

/// A way of fighting with some weapons. Its ability and die are used where they are the better.
#[serde_with::apply(Option => #[serde(default)], bool => #[serde(default)])]
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Style {
    pub weapons: Vec<WeaponGroup>,
    pub ability: Ability,
    pub die: Option<u16>,
    /// It covers the Unarmed Strike too, and works only without armour or a shield.
    pub unarmed: bool,
}

/// A choice, which goes by the id of its feature.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pick {
    pub of: Among,
    /// One number, or one for each level.
    #[serde(with = "As::<OneOrMany<Same>>")]
    pub count: Vec<u8>,
    /// Only these, if any are listed.
    #[serde(default)]
    pub from: Vec<Id>,
    #[serde(default)]
    pub changes: Changes,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Among {
    /// Feats of these kinds.
    Feat(Vec<Id>),
    /// Each pick adds 1 to a score, and the same score can be picked twice.
    Ability,
    Skill,
    Expertise,
    Mastery(WeaponGroup),
    /// Spells for the spellbook, whose rituals need not be prepared.
    Book(SpellFilter),
    Spell(SpellFilter),
    /// Beasts that cannot fly, up to the Challenge Rating given for each level. They become the `form` of the
    /// statuses that the feature's powers apply.
    Form(Vec<f32>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SpellFilter {
    /// The class whose list it is on.
    pub list: Option<Id>,
    /// Without it, any level that the hero has slots for.
    pub level: Option<u8>,
    pub school: Option<School>,
    pub ritual: bool,
    pub in_book: bool,
}

words! {
    /// How many picks can be taken back, and when. What a long rest allows, a new level allows too.
    #[derive(Default)]
    pub enum Changes { #[default] Never, OnePerLevel, OnePerRest, AllPerRest }
}

impl Pick {
    pub fn count_at(&self, level: u8) -> usize {
        super::class::at_level(&self.count, level).map_or(0, |&count| count.into())
    }
}
