//! Whole entries, as lines: a stat block, a spell, an item.

use enumset::EnumSet;
use rules::{Ability, Armor, Casting, Item, Mastery, Paid, Power, Sheet, StatBlock, Training, Weapon};
use world::Coins;

use super::Describer;
use crate::lines::world::coins;

impl Describer<'_> {
    pub fn monster(self, sheet: &Sheet) -> Vec<String> {
        let (voice, block) = (self.voice, &*sheet.block);
        let kind = voice.join("space", [voice.word("size", block.size), voice.word("type", block.kind)]);
        let cr = if block.cr > 0.0 && block.cr < 1.0 {
            format!("1/{}", (1.0 / block.cr).round())
        } else {
            block.cr.to_string()
        };
        let mut lines = vec![
            voice.colon(
                &voice.name(block.name),
                &say!(self, "describe.monster", kind = kind, cr = cr, xp = block.xp),
            ),
            say!(self, "describe.vitals", ac = block.ac, hp = block.hp, speed = self.speeds(block)),
        ];
        lines.extend(self.abilities(block));
        lines.extend((block.legendary > 0).then(|| self.with("legendary", block.legendary)));
        lines.extend(self.talents(sheet));
        lines
    }

    fn speeds(self, block: &StatBlock) -> String {
        let speed = block.speed;
        let others =
            [("fly", speed.fly), ("swim", speed.swim), ("climb", speed.climb), ("burrow", speed.burrow)];
        let walk = [self.voice.feet(speed.walk), self.distances(others), self.flag(speed.hover, "hover")];
        self.voice.list(walk)
    }

    fn distances(self, kinds: [(&str, rules::Feet); 4]) -> String {
        self.voice.list(
            kinds.into_iter().filter(|(_, feet)| feet.is_some()).map(|(key, feet)| self.with(key, feet)),
        )
    }

    /// Scores, saves, skills, senses and defences.
    pub fn abilities(self, block: &StatBlock) -> Vec<String> {
        let (voice, senses) = (self.voice, block.senses);
        let score = |it| {
            format!("{} {} ({:+})", voice.word("score", it), block.scores[it], block.scores.modifier(it))
        };
        let saves = block.saves.iter().map(|(it, bonus)| format!("{} {bonus:+}", voice.word("score", it)));
        let skills = block.skills.iter().map(|(it, bonus)| format!("{} {bonus:+}", voice.word("skill", it)));
        let senses = self.distances([
            ("darkvision", senses.darkvision),
            ("blindsight", senses.blindsight),
            ("tremorsense", senses.tremorsense),
            ("truesight", senses.truesight),
        ]);
        let StatBlock { resist, immune, vulnerable, immune_to, .. } = *block;
        let defences =
            self.gifts(&rules::Trait { resist, immune, vulnerable, immune_to, ..Default::default() });
        vec![
            voice.list(EnumSet::<Ability>::all().iter().map(score)),
            self.with_any("saves", voice.list(saves)),
            self.with_any("skills", voice.list(skills)),
            self.with_any("senses", senses),
            self.with_any("defences", defences),
        ]
    }

    /// Its traits, powers and spells, at its own numbers.
    fn talents(self, sheet: &Sheet) -> Vec<String> {
        let block = &*sheet.block;
        let at_its_numbers = |power: &Power| {
            let known = sheet.powers.iter().find(|known| known.id() == power.id());
            known.map_or(self, |known| self.owned(known.potency, block.scores))
        };
        let mut lines = Vec::new();
        for it in &block.traits {
            lines.extend(it.powers.first().map_or(self, |power| at_its_numbers(power)).trait_lines(it));
        }
        lines.extend(block.powers.iter().map(|power| at_its_numbers(power).power(power)));
        lines.extend(block.casting.iter().map(|casting| self.casting(casting)));
        lines
    }

    pub(super) fn casting(self, casting: &Casting) -> String {
        let voice = self.voice;
        let limit =
            self.limit(casting.uses.as_ref().map(|uses| self.amount(uses)), casting.per, casting.recharge);
        let free = limit.is_empty() && casting.paid == Paid::Innately;
        let terms = [
            casting.cost.map(|cost| voice.word("cost", cost)),
            casting.dc.map(|dc| self.with("dc", dc)),
            casting.attack.map(|bonus| self.with("to_hit", format!("{bonus:+}"))),
            casting.level.map(|level| self.with("at_level", level)),
            (free && casting.spend.is_none() && casting.consumes.is_none()).then(|| self.say("at_will")),
            Some(limit),
            Some(self.spend(casting.spend.as_ref())),
        ];
        let heading = voice.aside(&self.say("spells"), &voice.join("semicolon", terms.into_iter().flatten()));
        voice.colon(&heading, &voice.list(self.each_called(&casting.spells)))
    }

    pub fn spell(self, spell: &Power) -> Vec<String> {
        let voice = self.voice;
        let school = spell.school.map(|school| voice.word("school", school)).unwrap_or_default();
        let rank = match spell.level {
            Some(0) | None => self.with("cantrip", school),
            Some(level) => say!(self, "describe.spell", level = level, school = school),
        };
        let class =
            |&id| self.compendium.classes.get(id).map_or_else(|| self.called(id), |it| voice.name(it.name));
        let components: Vec<String> =
            spell.components.iter().map(|it| it.to_string().to_uppercase()).collect();
        vec![
            voice.colon(
                &voice.name(spell.name),
                &voice.aside(&rank, &voice.list(spell.classes.iter().map(class))),
            ),
            self.with("casting", voice.join("semicolon", [self.terms(spell), components.join(", ")])),
            self.with_any("effect", self.effects_of(spell)),
            self.with_any("longer", voice.list(spell.longer.iter().map(|&span| self.span(span)))),
            self.narrated(spell.narrated.as_ref()),
        ]
    }

    pub fn item(self, item: &Item) -> Vec<String> {
        let voice = self.voice;
        let base = item.base.and_then(|base| self.compendium.items.get(base)).map_or(item, |base| base);
        let kind = [
            item.rarity.map(|rarity| voice.word("describe.rarity", rarity)),
            item.attunement.then(|| self.say("attunement")),
            item.user.map(|user| voice.word("describe.user", user)),
            (item.price > 0).then(|| coins(Coins(item.price), self.lang)),
        ];
        let mut lines = vec![voice.colon(&voice.name(item.name), &voice.list(kind.into_iter().flatten()))];
        lines.extend(item.weapon.iter().chain(&base.weapon).take(1).flat_map(|weapon| self.weapon(weapon)));
        lines.extend(item.armor.or(base.armor).map(|armor| self.armor(armor)));
        let bonus = if base.weapon.is_some() { "weapon_bonus" } else { "armor_bonus" };
        lines.extend((item.bonus != 0).then(|| self.with(bonus, format!("{:+}", item.bonus))));
        let score =
            |(ability, score)| self.with("raises", format!("{} {score}", voice.word("ability", ability)));
        lines.extend(item.scores.iter().map(score));
        lines.extend(item.grants.iter().flat_map(|grants| self.trait_lines(grants)));
        lines.extend(item.powers.iter().map(|power| self.power(power)));
        lines.extend(item.casting.iter().map(|casting| self.casting(casting)));
        let contents =
            item.contains.iter().map(|(&id, &count)| voice.counted(&self.called(id), count.into()));
        lines
            .extend([self.with_any("contains", voice.list(contents)), self.narrated(item.narrated.as_ref())]);
        lines
    }

    fn weapon(self, weapon: &Weapon) -> Vec<String> {
        let voice = self.voice;
        let terms = [
            Some(self.effects(&[rules::Effect::Damage(weapon.damage.clone())])),
            weapon.two_hands.as_ref().map(|amount| self.with("two_hands", self.amount(amount))),
            weapon.range.is_some().then(|| self.range(weapon.range, weapon.long)),
            Some(voice.list(voice.words("mark", weapon.is))),
        ];
        let terms = voice.join("semicolon", terms.into_iter().flatten());
        let mastery = weapon.mastery.and_then(|id| self.compendium.masteries.get(id)).map(|mastery| {
            self.with("mastery", voice.aside(&voice.name(mastery.name), &self.mastered(mastery)))
        });
        [voice.colon(&voice.word("describe.weapon", weapon.category), &terms)]
            .into_iter()
            .chain(mastery)
            .collect()
    }

    pub fn mastery(self, mastery: &Mastery) -> Vec<String> {
        let voice = self.voice;
        let has_it =
            |item: &Item| item.weapon.as_ref().is_some_and(|it| it.mastery == Some(mastery.name.id()));
        let weapons = self.compendium.items.iter().filter(|(_, item)| has_it(item));
        vec![
            voice.colon(&voice.name(mastery.name), &self.say("weapon_mastery")),
            self.mastered(mastery),
            self.with_any("weapons", voice.list(weapons.map(|(_, item)| voice.name(item.name)))),
        ]
    }

    fn mastered(self, mastery: &Mastery) -> String {
        let parts = [
            self.with_any("hit", self.effects(&mastery.hit)),
            self.with_any("miss", self.effects(&mastery.miss)),
            self.flag(mastery.second_target, "second_target"),
            self.flag(mastery.free_off_hand, "free_off_hand"),
        ];
        self.voice.join("semicolon", parts)
    }

    fn armor(self, Armor { training, ac, strength, noisy }: Armor) -> String {
        let strength =
            (strength > 0 && training != Training::Shield).then(|| self.with("strength", strength));
        let parts = [self.with(&format!("armor.{training}"), ac)].into_iter().chain(strength);
        self.voice.join("semicolon", parts.chain([self.flag(noisy, "noisy")]))
    }
}
