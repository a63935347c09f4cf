//! Class features, species' traits and feats.

use rules::{Feature, Style};

use super::Describer;

impl Describer<'_> {
    /// A feature as it is first had, and then as later levels of its class change it.
    pub fn feature(self, feature: &Feature) -> Vec<String> {
        let mut lists = self.compendium.classes.iter().map(|(_, class)| &class.features);
        let siblings = lists.find(|list| list.iter().any(|it| std::ptr::eq(it, feature)));
        let later =
            siblings.into_iter().flatten().filter(|it| it.name == feature.name && it.level > feature.level);
        let mut lines = vec![self.voice.name(feature.name)];
        for version in [feature].into_iter().chain(later) {
            lines.extend((version.level > 1).then(|| self.with("from_level", version.level)));
            lines.extend(self.benefits(version));
        }
        lines
    }

    fn benefits(self, feature: &Feature) -> Vec<String> {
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
        lines.push(self.flag(!feature.armor.is_empty() || !feature.weapons.is_empty(), "trains"));
        lines.extend(feature.item_cost.map(|cost| self.with("item_cost", voice.word("cost", cost))));
        lines.push(self.with_any("prepared", voice.list(self.each_called(&feature.spells))));
        lines.extend(feature.free_casts.as_ref().map(|uses| self.with("free_casts", self.amount(uses))));
        lines.extend(feature.casting.iter().map(|casting| self.casting(casting)));
        lines.extend(feature.choice.as_ref().map(|_| self.say("choice")));
        let parts = feature.features.iter().map(|part| voice.name(part.name));
        lines.push(self.with_any("contains", voice.list(parts)));
        lines
    }

    fn style(self, style: &Style) -> String {
        let key = if style.unarmed { "unarmed_style" } else { "style" };
        let die = style.die.map(|sides| self.with("style_die", sides)).unwrap_or_default();
        self.voice.join("pause", [self.with(key, self.voice.word("ability", style.ability)), die])
    }
}
