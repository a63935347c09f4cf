//! The words for what a creature has: traits and statuses.

use rules::{Escape, Moment, SaveEnds, Status, Trait};

use super::Describer;

impl Describer<'_> {
    /// All that a trait gives, but for its powers.
    pub fn gifts(self, it: &Trait) -> String {
        let voice = self.voice;
        let pool = |pool: &rules::Pool| {
            voice.aside(
                &voice.name(pool.name),
                &self.limit(Some(self.amount(&pool.size)), Some(pool.per), None),
            )
        };
        let parts = (it.modifiers.iter().map(|modifier| self.modifier(modifier)))
            .chain(voice.words("knack", it.knacks))
            .chain([
                self.with_any("resist", voice.list(voice.words("damage", it.resist))),
                self.with_any("immune", voice.list(voice.words("damage", it.immune))),
                self.with_any("vulnerable", voice.list(voice.words("damage", it.vulnerable))),
                self.with_any("immune", voice.list(voice.words("condition", it.immune_to))),
                voice.all(voice.words("condition", it.conditions)),
            ])
            .chain(it.pools.iter().map(pool))
            .chain([self.narrated(it.narrated.as_ref())]);
        voice.join("semicolon", parts)
    }

    /// A trait's gifts under its name, then a line for each of its powers.
    pub fn trait_lines(self, it: &Trait) -> Vec<String> {
        let name = it.name.map(|name| self.voice.name(name));
        let gifts = Some(self.gifts(it)).filter(|gifts| !gifts.is_empty());
        let gifts =
            gifts.map(|gifts| name.map_or_else(|| gifts.clone(), |name| self.voice.colon(&name, &gifts)));
        gifts.into_iter().chain(it.powers.iter().map(|power| self.power(power))).collect()
    }

    pub(super) fn status(self, status: &Status) -> String {
        let voice = self.voice;
        let gives = [
            voice.all(voice.words("condition", status.conditions)),
            self.with_any("form", voice.any(self.each_called(&status.form))),
            status.max_hp.as_ref().map(|more| self.with("max_hp", self.signed(more))).unwrap_or_default(),
            status
                .drains
                .as_ref()
                .map(|it| format!("{} -{}", voice.word("ability", it.ability), it.amount))
                .unwrap_or_default(),
            self.with_any(
                "sizes",
                if status.grows == 0 { String::new() } else { format!("{:+}", status.grows) },
            ),
            self.gifts(&status.grants),
        ];
        let powers = status.grants.powers.iter().map(|power| self.inner_power(power));
        let gives = voice.join("pause", gives.into_iter().chain(powers));
        let gives = if gives.is_empty() {
            status.name.map_or_else(|| self.say("mark"), |it| voice.name(it))
        } else {
            gives
        };
        let until = status.until.or(self.duration).map(|span| self.span(span));
        let ends = [
            until.unwrap_or_default(),
            self.with_any("ends_on", voice.any(voice.words("moment", status.ends_on))),
            self.flag(status.ends_with_temp_hp, "ends_with_temp_hp"),
            self.flag(status.ends_with_grapple, "ends_with_grapple"),
            status.save_ends.as_ref().map(|save| self.save_ends(save)).unwrap_or_default(),
            status.escape.as_ref().map(|escape| self.way_out(escape)).unwrap_or_default(),
            self.with_any("afterwards", self.effects(&status.then)),
        ];
        voice.aside(&gives, &voice.join("semicolon", ends))
    }

    fn save_ends(self, save: &SaveEnds) -> String {
        let voice = self.voice;
        let moments = if save.on.is_empty() { Moment::TurnEnd.into() } else { save.on };
        let test = save
            .ability
            .map_or_else(|| self.say("same_save"), |it| self.with("save", voice.word("ability", it)));
        let test =
            voice.join("space", [test].into_iter().chain(save.dc.as_ref().map(|dc| self.dc(Some(dc)))));
        let ends =
            say!(self, "describe.save_ends", test = test, when = voice.any(voice.words("moment", moments)));
        let edge = self.flag(save.advantage_when_damaged, "advantage_when_damaged");
        voice.join("pause", [ends, edge, self.with_any("failure", self.effects(&save.fail))])
    }

    fn way_out(self, escape: &Escape) -> String {
        let voice = self.voice;
        if escape.no_check {
            return self.say("action_ends");
        }
        let escape_by = self.with("escape_by", voice.any(voice.words("skill", escape.skills())));
        voice.join("pause", [escape_by, self.dc(escape.dc.as_ref())])
    }
}
