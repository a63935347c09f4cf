//! Finds the ids in a book that name nothing. It reads the TOML itself, which alone knows the lines.

use std::collections::BTreeSet;

use toml::de::{DeTable, DeValue};

use crate::toml_file::{Field, each_field};
use crate::{Compendium, Id, Mistake};

/// What an id is meant to name.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
enum Referent {
    Spell,
    Monster,
    Item,
    #[strum(serialize = "shared trait or power")]
    Shared,
    #[strum(serialize = "power, spell or common action of its user")]
    Power,
    #[strum(serialize = "pool of its user")]
    Pool,
}

/// A string in the file, with the keys that lead to it.
struct Word<'t> {
    keys: Vec<&'t str>,
    field: String,
    text: &'t str,
    offset: usize,
}

impl Compendium {
    /// Every id in the text of a book that names nothing. Add the book, and those it leans on, first.
    pub fn dangling(&self, file: &str, text: &str) -> Vec<Mistake> {
        // What is not TOML is for `parse_toml` to report.
        let (document, _) = DeTable::parse_recoverable(text);
        let mut words = Vec::new();
        each_field(document.get_ref(), &mut |Field { path, keys, value, .. }| {
            if let DeValue::String(text) = value.get_ref() {
                words.push(Word {
                    keys: keys.clone(),
                    field: path.clone(),
                    text,
                    offset: value.span().start,
                });
            }
        });
        words.sort_by_key(|word| word.offset);
        let dangles = |word: &Word| {
            let referent = word.referent().filter(|&referent| !self.knows(referent, word, &words))?;
            let message = format!("{}: `{}` is no {referent}", word.field, word.text);
            Some(Mistake::at(file, text, word.offset, message))
        };
        words.iter().filter_map(dangles).collect()
    }

    fn knows(&self, referent: Referent, word: &Word, book: &[Word]) -> bool {
        let id = Id::new(word.text);
        let declared = || self.declared(word, book).contains(&(referent, id));
        match referent {
            Referent::Spell => self.spells.get(id).is_some(),
            Referent::Monster => self.stat_block(id).is_some(),
            Referent::Item => self.items.get(id).is_some(),
            Referent::Shared => self.traits.get(id).is_some() || self.powers.get(id).is_some(),
            // Whoever takes up a shared trait, a power or a feat brings the rest.
            Referent::Power | Referent::Pool if matches!(word.keys[0], "trait" | "power" | "feat") => true,
            Referent::Power if word.keys[0] == "class" && id == crate::hero::unarmed_strike().id() => true,
            Referent::Power => self.actions.get(id).is_some() || declared(),
            Referent::Pool => (1..=9).any(|level| id.as_str() == format!("slot-{level}")) || declared(),
        }
    }

    /// The powers and pools within reach of a word: those of its stat block, or else of its whole book.
    fn declared(&self, word: &Word, book: &[Word]) -> BTreeSet<(Referent, Id)> {
        let in_block = matches!(word.keys[0], "monster" | "conjured");
        let mut declared = BTreeSet::new();
        for other in book.iter().filter(|other| !in_block || other.keys.get(..2) == word.keys.get(..2)) {
            let id = Id::new(other.text);
            match other.keys.strip_suffix(&["en"]).unwrap_or(&other.keys) {
                [.., "powers", "name"] => declared.extend([(Referent::Power, id), (Referent::Pool, id)]),
                [.., "pools", "name"] | [.., "shares"] => declared.extend([(Referent::Pool, id)]),
                [.., "casting", "spells"] => declared.extend([(Referent::Power, id)]),
                [_, _, "has"] => {
                    declared.extend(self.powers.get(id).map(|power| (Referent::Power, power.id())));
                    if let Some(shared) = self.traits.get(id) {
                        declared.extend(shared.powers.iter().map(|power| (Referent::Power, power.id())));
                        declared.extend(shared.pools.iter().map(|pool| (Referent::Pool, pool.name.id())));
                    }
                }
                _ => {}
            }
        }
        declared
    }
}

impl Word<'_> {
    fn referent(&self) -> Option<Referent> {
        Some(match self.keys[..] {
            [.., "casting", "spells"] => Referent::Spell,
            [.., "summon", "monster"] | [.., "form"] => Referent::Monster,
            [.., "give", "item"] | [.., "consumes" | "ammunition"] => Referent::Item,
            [_, _, "has"] => Referent::Shared,
            [.., "use", "any"] => Referent::Power,
            [.., "spend" | "restore", "pool"] => Referent::Pool,
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::{Book, Compendium};

    const WITCH: &str = r#"[monster.witch]
name = "Witch"
ac = 10
hp = 9
scores = [10, 10, 10, 10, 10, 10]
has = ["cackle"]
casting = [{ ability = "wis", spells = ["Sour Milk"] }]
traits = [{ pools = [{ name = "Spite", size = 2, per = "fight" }] }]
powers = [
    { name = "Broom", spend.pool = "spite", consumes = "newt" },
    { name = "Fury", effects = [{ use.any = ["broom", "cackle", "sour-milk"] }] },
    { name = "Call", effects = [{ summon.monster = "toad" }, { apply.form = ["toad"] }] },
]
[monster.toad]
name = "Toad"
ac = 10
hp = 1
scores = [1, 10, 10, 1, 10, 1]
powers = [{ name = "Croak" }]
[power.cackle]
name = "Cackle"
[spell.sour-milk]
name = "Sour Milk"
[item.newt]
name = "Newt"
"#;

    fn dangling(text: &str) -> Vec<String> {
        let mut compendium = Compendium::new(&[]);
        compendium.add(&crate::parse_toml::<Book>("witch.toml", text).unwrap());
        compendium.dangling("witch.toml", text).iter().map(ToString::to_string).collect()
    }

    #[test]
    fn a_book_may_name_its_own_entries() {
        assert_eq!(dangling(WITCH), [""; 0]);
        assert_eq!(dangling(&format!("\u{feff}{}", WITCH.replace('\n', "\r\n"))), [""; 0]);
    }

    #[test]
    fn an_id_that_names_nothing_is_reported_by_line_and_field() {
        for (sound, slip, report) in [
            (
                r#"["cackle"]"#,
                r#"["cackle", "x"]"#,
                "6: monster.witch.has[1]: `x` is no shared trait or power",
            ),
            (r#"Milk"]"#, r#"Milk", "x"]"#, "7: monster.witch.casting[0].spells[1]: `x` is no spell"),
            (r#""spite""#, r#""x""#, "10: monster.witch.powers[0].spend.pool: `x` is no pool of its user"),
            (r#""newt""#, r#""x""#, "10: monster.witch.powers[0].consumes: `x` is no item"),
            (
                r#"= "toad""#,
                r#"= "x""#,
                "12: monster.witch.powers[2].effects[0].summon.monster: `x` is no monster",
            ),
            (
                r#"["toad"]"#,
                r#"["x"]"#,
                "12: monster.witch.powers[2].effects[1].apply.form[0]: `x` is no monster",
            ),
        ] {
            assert_eq!(dangling(&WITCH.replace(sound, slip)), [format!("witch.toml:{report}")]);
        }
    }

    #[test]
    fn a_monster_cannot_use_the_power_of_another() {
        let report = "witch.toml:11: monster.witch.powers[1].effects[0].use.any[0]: `croak` is no power, spell or common action of its user";
        assert_eq!(dangling(&WITCH.replace(r#""broom""#, r#""croak""#)), [report]);
    }
}
