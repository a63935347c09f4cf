use std::collections::BTreeSet;

use rules::{Cost, Id};

#[test]
fn the_srd_has_330_monsters_each_with_a_chinese_name_of_its_own() {
    let all = srd::compendium();
    let names: BTreeSet<_> = all.monsters.names().filter_map(|(_, name)| name.zh.clone()).collect();
    assert_eq!((all.monsters.names().count(), names.len()), (330, 330));
    assert_eq!(all.monsters.find("巨鼠"), Ok(Id::new("giant-rat")));
}

#[test]
fn every_power_and_trait_is_translated_and_either_runs_or_is_narrated() {
    for (id, monster) in srd::compendium().monsters.iter() {
        assert_eq!(monster.name.id(), id);
        for power in &monster.powers {
            assert!(power.name.text().zh.is_some(), "{id}: {:?}", power.name);
            assert!(!power.effects.is_empty() || power.narrated.is_some(), "{id}: {:?}", power.name);
        }
        for quality in &monster.traits {
            assert!(quality.name.is_some_and(|name| name.text().zh.is_some()), "{id}: {:?}", quality.name);
            assert!(quality.narrated.iter().all(|line| line.zh.is_some()), "{id}: {:?}", quality.name);
        }
    }
}

#[test]
fn no_monster_has_two_powers_of_one_name() {
    for (id, monster) in srd::compendium().monsters.iter() {
        let names: BTreeSet<_> = monster.powers.iter().map(|power| power.id()).collect();
        assert_eq!(names.len(), monster.powers.len(), "{id}");
    }
}

#[test]
fn a_monster_has_legendary_actions_only_if_it_has_uses_for_them() {
    for (id, monster) in srd::compendium().monsters.iter() {
        let legendary = monster.powers.iter().any(|power| power.cost() == Cost::Legendary);
        assert_eq!(legendary, monster.legendary > 0, "{id}");
    }
}
