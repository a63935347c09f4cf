use std::collections::BTreeSet;

use rules::{Effect, Id, Power, Quantity};

fn spell(id: &str) -> Power {
    Power::clone(srd::compendium().spells.get(Id::new(id)).unwrap())
}

#[test]
fn all_339_spells_have_a_header_and_a_chinese_name_of_their_own() {
    let mut chinese = BTreeSet::new();
    for (id, spell) in srd::compendium().spells.iter() {
        assert_eq!(id, spell.id());
        assert!(spell.level.is_some() && spell.school.is_some(), "{id}");
        assert!(!spell.classes.is_empty() && !spell.components.is_empty(), "{id}");
        assert!(!spell.concentration || spell.duration.is_some(), "{id}");
        assert!(chinese.insert(spell.name.text().zh.clone().unwrap()), "{id}");
    }
    assert_eq!(chinese.len(), 339);
}

#[test]
fn every_spell_runs_or_is_narrated_in_both_languages() {
    for (id, spell) in srd::compendium().spells.iter() {
        match &spell.narrated {
            Some(summary) => assert!(summary.zh.is_some(), "{id}"),
            None => assert!(!spell.effects.is_empty(), "{id}"),
        }
    }
}

#[test]
fn dice_grow_with_the_slot_and_the_cantrip_tier() {
    let cases = [
        ("fireball", Quantity::Upcast, 2, "10d6"),
        ("cure-wounds", Quantity::Upcast, 1, "4d8"),
        ("disintegrate", Quantity::Upcast, 1, "13d6+40"),
        ("fire-bolt", Quantity::Tier, 3, "3d10"),
        ("eldritch-blast", Quantity::Tier, 2, "1d10"),
    ];
    for (id, quantity, value, expected) in cases {
        let mut rolled = Vec::new();
        Effect::walk(&spell(id).effects, &mut |effect| match effect {
            Effect::Damage(rules::Damage { amount, .. }) | Effect::Heal(amount) => {
                rolled.push(amount.handful(|asked| if asked == quantity { value } else { 0 }).to_string());
            }
            _ => {}
        });
        assert_eq!(rolled, [expected], "{id}");
    }
}
