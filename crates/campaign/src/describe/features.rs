//! Class features, species' traits and feats.

use indexmap::{IndexMap, IndexSet};
use rules::{Among, Feature, Name, Pick, Style, Training, WeaponGroup};

use super::Describer;

impl Describer<'_> {
    /// A feature as each class that has it gives it, or else as it stands.
    pub fn feature(self, feature: &Feature) -> Vec<String> {
        let (voice, name) = (self.voice, self.voice.name(feature.name));
        let mut classes = IndexMap::<Vec<String>, Vec<Name>>::new();
        for (_, class) in self.compendium.classes.iter() {
            let lines = self.by_level(class.features.iter().filter(|it| it.name == feature.name));
            if !lines.is_empty() {
                classes.entry(lines).or_default().push(class.name);
            }
        }
        if classes.is_empty() {
            return [vec![name], self.by_level([feature].into_iter())].concat();
        }
        let heading = |classes: Vec<Name>| {
            voice.aside(&name, &voice.list(classes.into_iter().map(|it| voice.name(it))))
        };
        classes.into_iter().flat_map(|(lines, classes)| [vec![heading(classes)], lines].concat()).collect()
    }

    /// The first version of a feature, and then what each later one changes.
    fn by_level<'f>(self, versions: impl Iterator<Item = &'f Feature>) -> Vec<String> {
        let mut lines = IndexSet::new();
        for version in versions {
            lines.extend((version.level > 1).then(|| self.with("from_level", version.level)));
            lines.extend(self.benefits(version));
        }
        lines.into_iter().collect()
    }

    pub(super) fn benefits(self, feature: &Feature) -> Vec<String> {
        let voice = self.voice;
        let mut lines: Vec<String> = feature.style.iter().map(|style| self.style(style)).collect();
        lines.extend(self.trait_lines(&feature.grants));
        lines.extend(feature.attacks.map(|attacks| self.with("attacks", attacks)));
        lines.push(self.with_any("skills", voice.list(voice.words("skill", feature.skills))));
        lines.extend((!feature.hp.0.is_empty()).then(|| self.with("max_hp", self.signed(&feature.hp))));
        lines.push(self.flag(feature.dabbles, "dabbles"));
        lines.push(self.flag(feature.full_off_hand, "full_off_hand"));
        lines.push(self.flag(feature.climbs, "climbs"));
        lines.push(self.flag(feature.swims, "swims"));
        lines.push(self.flag(feature.reopens.is_some(), "reopens"));
        let armor = feature.armor.iter().map(|training| match training {
            Training::Shield => self.say("shields"),
            _ => voice.say(&format!("word.{training}-armor")),
        });
        lines.push(self.with_any("armor_training", voice.list(armor)));
        let weapons = feature.weapons.iter().map(|group| self.weapon_group(group));
        lines.push(self.with_any("weapon_training", voice.list(weapons)));
        lines.push(self.with_any("tools", voice.list(self.each_called(&feature.tools))));
        lines.push(
            self.with_any("feats", voice.picks(self.compendium, &Among::Feat(Vec::new()), &feature.feats)),
        );
        lines.extend(feature.item_cost.map(|cost| self.with("item_cost", voice.word("cost", cost))));
        lines.push(self.with_any("prepared", voice.list(self.each_called(&feature.spells))));
        lines.extend(feature.free_casts.as_ref().map(|uses| self.with("free_casts", self.amount(uses))));
        lines.extend(feature.casting.iter().map(|casting| self.casting(casting)));
        lines.extend(feature.choice.as_ref().map(|pick| self.choice(pick, feature.level)));
        let parts = feature.features.iter().map(|part| voice.name(part.name));
        lines.push(self.with_any("contains", voice.list(parts)));
        lines
    }

    /// `Choose 3 (4 from level 4): kinds of weapon`, for a choice that is first had at `level`.
    pub(super) fn choice(self, pick: &Pick, level: u8) -> String {
        let (voice, first) = (self.voice, level.max(1));
        let levels =
            (first + 1..=pick.count.len() as u8).filter(|&it| pick.count_at(it) != pick.count_at(it - 1));
        let later = levels.map(|it| say!(self, "describe.count_from", count = pick.count_at(it), level = it));
        let count = voice.aside(&pick.count_at(first).to_string(), &voice.join("pause", later));
        say!(self, "describe.choose", count = count, options = self.options(pick))
    }

    fn options(self, Pick { of, from, .. }: &Pick) -> String {
        let (voice, all) = (self.voice, self.compendium);
        match of {
            _ if !from.is_empty() => voice.picks(all, of, from),
            Among::Feat(kinds) => {
                let feats =
                    all.feats.iter().filter(|(_, it)| it.kind.is_some_and(|kind| kinds.contains(&kind)));
                voice.list(feats.map(|(_, feat)| voice.name(feat.name)))
            }
            Among::Spell(filter) => {
                let spells =
                    self.say(if filter.level == Some(0) { "among.cantrips" } else { "among.spells" });
                let limits = [
                    filter.list.and_then(|id| all.classes.get(id)).map(|class| voice.name(class.name)),
                    filter.level.filter(|&it| it > 0).map(|it| say!(self, "view.spell_level", level = it)),
                    filter.school.map(|school| voice.word("school", school)),
                    filter.ritual.then(|| self.say("ritual")),
                ];
                voice.aside(&spells, &voice.list(limits.into_iter().flatten()))
            }
            Among::Ability => self.say("among.ability"),
            Among::Skill => self.say("among.skill"),
            Among::Expertise => self.say("among.expertise"),
            Among::Mastery(_) => self.say("among.mastery"),
            Among::Book(_) => self.say("among.book"),
            Among::Form(_) => self.say("among.form"),
        }
    }

    fn weapon_group(self, &WeaponGroup { category, is, item }: &WeaponGroup) -> String {
        let voice = self.voice;
        let category = category.map(|category| voice.word("describe.weapons_of", category));
        let weapons =
            item.map(|item| self.called(item)).or(category).unwrap_or_else(|| self.say("all_weapons"));
        voice.aside(&weapons, &voice.list(voice.words("mark", is)))
    }

    fn style(self, style: &Style) -> String {
        let key = if style.unarmed { "unarmed_style" } else { "style" };
        let die = style.die.map(|sides| self.with("style_die", sides)).unwrap_or_default();
        self.voice.join("pause", [self.with(key, self.voice.word("ability", style.ability)), die])
    }
}
