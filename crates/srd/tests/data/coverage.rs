//! Writes `docs/coverage.md` from the data.

use std::collections::BTreeMap;
use std::{env, fs};

use rules::{Compendium, Name, Power, StatBlock};
use serde_json::{Value, json};

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/coverage.md");
/// What stands above this line is written by hand.
const MARKER: &str = "<!-- The rest of this page is generated. -->\n";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Runs {
    Whole,
    InPart,
    Narrated,
}

const COLUMNS: [(Runs, &str); 3] =
    [(Runs::Whole, "Run whole"), (Runs::InPart, "Run in part"), (Runs::Narrated, "Narrated")];

/// The entries of one spell level or Challenge Rating.
struct Rank {
    label: String,
    entries: Vec<(Name, Runs)>,
}

fn narrates(written: &Value) -> bool {
    match written {
        Value::Object(fields) => {
            fields.iter().any(|(key, value)| key == "narrated" || key == "narrate" || narrates(value))
        }
        Value::Array(values) => values.iter().any(narrates),
        _ => false,
    }
}

fn spell_runs(spell: &Power) -> Runs {
    match (spell.effects.is_empty(), narrates(&json!(spell))) {
        (true, _) => Runs::Narrated,
        (false, true) => Runs::InPart,
        (false, false) => Runs::Whole,
    }
}

fn monster_runs(monster: &StatBlock, all: &Compendium) -> Runs {
    let spells = monster.casting.iter().flat_map(|casting| &casting.spells);
    let powers: Vec<_> = monster.powers.iter().chain(spells.filter_map(|&id| all.spells.get(id))).collect();
    if !narrates(&json!([monster.traits, powers])) {
        Runs::Whole
    } else if powers.iter().all(|power| power.effects.is_empty()) {
        Runs::Narrated
    } else {
        Runs::InPart
    }
}

fn ranked(entries: impl Iterator<Item = (u32, Name, Runs)>, label: fn(u32) -> String) -> Vec<Rank> {
    let mut ranks = BTreeMap::new();
    for (key, name, runs) in entries {
        let rank = ranks.entry(key).or_insert_with(|| Rank { label: label(key), entries: Vec::new() });
        rank.entries.push((name, runs));
    }
    ranks.into_values().collect()
}

fn names(entries: &[(Name, Runs)], wanted: Runs) -> Vec<&'static str> {
    entries.iter().filter(|&&(_, runs)| runs == wanted).map(|(name, _)| name.text().en.as_str()).collect()
}

fn row(label: &str, entries: &[(Name, Runs)]) -> String {
    let counts = COLUMNS.map(|(runs, _)| names(entries, runs).len().to_string());
    format!("| {label} | {} | {} |\n", counts.join(" | "), entries.len())
}

fn counts(title: &str, ranks: &[Rank]) -> String {
    let headings = COLUMNS.map(|(_, heading)| heading).join(" | ");
    let rows: String = ranks.iter().map(|rank| row(&rank.label, &rank.entries)).collect();
    let all: Vec<_> = ranks.iter().flat_map(|rank| rank.entries.clone()).collect();
    let total = row("**All**", &all);
    format!("\n## {title}\n\n| | {headings} | All |\n|---|--:|--:|--:|--:|\n{rows}{total}")
}

fn lists(title: &str, ranks: &[Rank]) -> String {
    let mut text = format!("\n## {title} by name\n");
    for rank in ranks {
        text += &format!("\n### {}\n\n", rank.label);
        for (runs, heading) in COLUMNS {
            let names = names(&rank.entries, runs);
            if !names.is_empty() {
                text += &format!("- **{heading}:** {}\n", names.join(", "));
            }
        }
    }
    text
}

fn generated(all: &Compendium) -> String {
    let spells =
        all.spells.iter().map(|(_, spell)| (spell.level.unwrap().into(), spell.name, spell_runs(spell)));
    let spells =
        ranked(spells, |level| if level == 0 { "Cantrips".into() } else { format!("Level {level}") });
    let monsters = all
        .monsters
        .iter()
        .map(|(_, monster)| ((monster.cr * 8.0) as u32, monster.name, monster_runs(monster, all)));
    let monsters = ranked(monsters, |eighths| match eighths {
        1..8 => format!("CR 1/{}", 8 / eighths),
        _ => format!("CR {}", eighths / 8),
    });
    [counts, lists].iter().map(|part| part("Spells", &spells) + &part("Monsters", &monsters)).collect()
}

#[test]
fn the_coverage_page_is_current() {
    let published = fs::read_to_string(PAGE).unwrap().replace("\r\n", "\n");
    let (preface, _) = published.split_once(MARKER).unwrap();
    let page = format!("{preface}{MARKER}{}", generated(&srd::compendium()));
    if env::var_os("BLESS").is_some() {
        return fs::write(PAGE, page).unwrap();
    }
    assert!(
        published == page,
        "run `BLESS=1 cargo test -p dungeon-srd coverage` to rewrite docs/coverage.md"
    );
}

#[test]
fn a_narrated_choice_deep_in_a_spell_keeps_it_from_counting_as_whole() {
    let all = srd::compendium();
    let runs = ["cure-wounds", "command", "augury"].map(|id| spell_runs(all.spells.get(id.into()).unwrap()));
    assert_eq!(runs, [Runs::Whole, Runs::InPart, Runs::Narrated]);
}
