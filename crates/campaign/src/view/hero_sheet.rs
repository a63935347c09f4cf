//! A hero's whole character sheet, in the campaign's language.

use enumset::EnumSet;
use rules::{Ability, Among, Build, Cost, Creature, Effect, Held, Id, Known, Paid, Skill};
use serde::Serialize;

use crate::hero::Party;
use crate::{Reading, Result, Voice};

#[derive(Clone, Debug, Serialize)]
pub struct HeroSheet {
    pub id: Id,
    pub name: String,
    /// Level, species, class and background.
    pub title: String,
    pub hp: i32,
    pub max_hp: i32,
    pub ac: i32,
    pub xp: u32,
    pub abilities: Vec<Score>,
    /// Everything in words, the figures above included. No section is empty.
    pub sections: Vec<Section>,
    #[serde(skip)]
    voice: Voice,
}

#[derive(Clone, Debug, Serialize)]
pub struct Score {
    pub name: String,
    pub score: u8,
    pub modifier: i32,
    pub save: i32,
}

#[derive(Clone, Debug, Serialize)]
pub struct Section {
    /// The same in every language: `vitals`, `scores`, `saves`, `skills`, `attacks`, `uses`, `spells`, `features`,
    /// `narrated`, `equipped` or `carried`.
    pub id: &'static str,
    pub title: String,
    pub entries: Vec<String>,
}

impl Reading<'_> {
    pub fn hero_sheets(&self) -> Result<Vec<HeroSheet>> {
        let content = self.content()?;
        let party = Party::new(self.state(), &content);
        Ok(party.stage.party().filter_map(|hero| Some(party.sheet(hero, hero.build()?))).collect())
    }
}

impl HeroSheet {
    pub fn text(&self) -> String {
        let voice = self.voice;
        let section = |Section { id, title, entries }: &Section| match *id {
            "vitals" => voice.list(entries.clone()),
            "attacks" | "spells" | "narrated" => format!("{title}\n  {}", entries.join("\n  ")),
            _ => voice.colon(title, &voice.list(entries.clone())),
        };
        let lines =
            [voice.colon(&self.name, &self.title)].into_iter().chain(self.sections.iter().map(section));
        lines.collect::<Vec<_>>().join("\n")
    }
}

impl Party<'_> {
    fn sheet(self, hero: &Creature, build: &Build) -> HeroSheet {
        let (voice, scores) = (self.voice, hero.block().scores);
        let score = |ability: Ability| Score {
            name: voice.word("score", ability),
            score: scores[ability],
            modifier: scores.modifier(ability),
            save: hero.save_bonus(ability),
        };
        let abilities: Vec<Score> = EnumSet::all().iter().map(score).collect();
        let scored =
            |it: &Score| voice.aside(&format!("{} {}", it.name, it.score), &format!("{:+}", it.modifier));
        let skill = |&skill: &Skill| format!("{} {:+}", voice.word("skill", skill), hero.skill_bonus(skill));
        let features = build.features(self.compendium);
        let sections = [
            ("vitals", self.vitals(hero, build)),
            ("scores", abilities.iter().map(scored).collect()),
            ("saves", abilities.iter().map(|it| format!("{} {:+}", it.name, it.save)).collect()),
            ("skills", hero.block().skills.keys().map(skill).collect()),
            ("attacks", hero.powers().filter_map(|known| self.attack(hero, known)).collect()),
            ("uses", self.uses(hero)),
            ("spells", self.spells(hero)),
            ("features", features.iter().filter_map(|held| self.feature(held)).collect()),
            ("narrated", self.narrated(hero)),
            ("equipped", self.gear(hero, true)),
            ("carried", self.gear(hero, false)),
        ];
        let section = |(id, entries): (&'static str, Vec<String>)| {
            let entries: Vec<String> = entries.into_iter().map(|entry| voice.spaced(entry)).collect();
            (!entries.is_empty()).then(|| Section { id, title: voice.word("sheet", id), entries })
        };
        HeroSheet {
            id: hero.id,
            name: voice.name(hero.name),
            title: self.title(build),
            hp: hero.hp,
            max_hp: hero.max_hp,
            ac: self.stage.ac(hero),
            xp: hero.xp,
            abilities,
            sections: sections.into_iter().filter_map(section).collect(),
            voice,
        }
    }

    fn vitals(self, hero: &Creature, build: &Build) -> Vec<String> {
        let (voice, block) = (self.voice, hero.block());
        let figure = |key: &str, figure: String| format!("{} {figure}", voice.word("sheet", key));
        let next = Build::xp_for(build.level + 1).map(|needed| format!("/{needed}")).unwrap_or_default();
        let hit_dice = format!("{}d{}", hero.hit_dice_left(), block.hit_die.unwrap_or_default());
        let darkvision = block.senses.darkvision;
        let figures = [
            Some(figure("hp", format!("{}/{}", hero.hp, hero.max_hp))),
            (hero.temp_hp > 0).then(|| figure("temp_hp", hero.temp_hp.to_string())),
            Some(figure("ac", self.stage.ac(hero).to_string())),
            Some(figure("speed", voice.feet(self.stage.speed(hero)))),
            Some(figure("initiative", format!("{:+}", self.stage.initiative_bonus(hero)))),
            Some(figure("proficiency", format!("{:+}", block.proficiency()))),
            Some(figure("perception", hero.passive(Skill::Perception).to_string())),
            darkvision.is_some().then(|| figure("darkvision", voice.feet(darkvision))),
            Some(figure("hit_dice", hit_dice)),
            Some(figure("xp", format!("{}{next}", hero.xp))),
        ];
        figures.into_iter().flatten().chain(voice.words("condition", hero.conditions())).collect()
    }

    fn attack(self, hero: &Creature, known: &Known) -> Option<String> {
        let (voice, power) = (self.voice, &known.power);
        let chosen = known.is_chosen() && !known.is_spell();
        let [Effect::Attack(attack), ..] = &power.effects[..] else { return None };
        let mut damage = None;
        Effect::walk(&attack.hit, &mut |effect| {
            if let Effect::Damage(dealt) = effect {
                damage = damage.or(Some(dealt));
            }
        });
        let damage = damage.filter(|_| chosen)?;
        let dice = damage.amount.handful(|quantity| known.potency.value(quantity, &hero.block().scores));
        let kind = damage.kind.map(|kind| voice.word("damage", kind)).unwrap_or_default();
        let range = power.range.is_some().then(|| format!("{}/{}", power.range, voice.feet(power.long)));
        let cost = (known.cost != Cost::Attack).then(|| voice.word("cost", known.cost));
        let bonus = self.stage.attack_bonus(hero, known, attack);
        let figures = [say!(self, "sheet.to_hit", bonus = format!("{bonus:+}")), format!("{dice} {kind}")];
        Some(voice.colon(&voice.name(power.name), &voice.list(figures.into_iter().chain(range).chain(cost))))
    }

    /// What is left of each pool, and of each power that a rest brings back.
    fn uses(self, hero: &Creature) -> Vec<String> {
        let pools = hero.sheet().pools.iter().map(|&(name, size, _)| (name, name.id(), size));
        let limits = hero.powers().filter_map(|known| {
            let limit =
                known.limit.filter(|limit| limit.per >= rules::Per::ShortRest && limit.pool == known.id())?;
            Some((known.power.name, limit.pool, limit.uses))
        });
        let left =
            |(name, pool, size)| format!("{} {}/{size}", self.voice.name(name), size - hero.used(pool));
        pools.chain(limits).map(left).collect()
    }

    fn spells(self, hero: &Creature) -> Vec<String> {
        let voice = self.voice;
        let spells = || hero.powers().filter(|known| known.is_spell());
        let usual = spells().find(|known| known.paid == Paid::Slots).or(spells().next());
        let figures = usual.map(|it| {
            say!(self, "sheet.casting", dc = it.potency.dc, bonus = format!("{:+}", it.potency.attack))
        });
        let level = |level: u8| {
            let mut names: Vec<String> = Vec::new();
            for known in spells().filter(|known| known.power.level == Some(level)) {
                let ritual =
                    if known.paid == Paid::Ritual { voice.say("sheet.ritual") } else { String::new() };
                let name = voice.aside(&voice.name(known.power.name), &ritual);
                names.extend((!names.contains(&name)).then_some(name));
            }
            let slots = hero.block().slots.get(usize::from(level).wrapping_sub(1)).copied().unwrap_or(0);
            let left = say!(self, "sheet.slots", left = hero.slots_left(level), slots = slots);
            let heading =
                say!(self, if level == 0 { "sheet.cantrips" } else { "sheet.level" }, level = level);
            let heading = voice.aside(&heading, if slots > 0 { &left } else { "" });
            (slots > 0 || !names.is_empty()).then(|| voice.colon(&heading, &voice.list(names)))
        };
        figures.into_iter().chain((0..=9).filter_map(level)).collect()
    }

    fn feature(self, held: &Held) -> Option<String> {
        let picks = match held.among() {
            Some(among @ (Among::Mastery(_) | Among::Form(_) | Among::Book(_))) => {
                self.voice.picks(self.compendium, among, held.picks)
            }
            _ => String::new(),
        };
        (held.is_shown() || !picks.is_empty())
            .then(|| self.voice.aside(&self.voice.name(held.feature.name), &picks))
    }

    fn narrated(self, hero: &Creature) -> Vec<String> {
        let traits = hero.block().traits.iter().filter_map(|it| Some((it.name?, it.narrated.as_ref()?)));
        let items = hero.gear.iter().filter_map(|gear| self.compendium.items.get(gear.item));
        let items = items.filter_map(|item| Some((item.name, item.narrated.as_ref()?)));
        let line = |(name, words): (_, &rules::Text)| {
            self.voice.colon(&self.voice.name(name), &crate::text::clean(words.get(self.lang)))
        };
        traits.chain(items).map(line).collect()
    }

    fn gear(self, hero: &Creature, equipped: bool) -> Vec<String> {
        let gear = hero.gear.iter().filter(|gear| gear.equipped == equipped && gear.count > 0);
        gear.map(|gear| self.voice.counted(&self.voice.item(self.compendium, gear.item), gear.count.into()))
            .collect()
    }
}
