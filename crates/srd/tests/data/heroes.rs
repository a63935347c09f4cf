//! The numbers that the engine derives for heroes, against the SRD's tables.

use rules::{Ability, Build, Compendium, Concept, Effect, Gear, Id, Illegal, Paid, Scores, Skill, StatBlock};

fn concept(class: &str, picks: &[&str]) -> Concept {
    Concept { class: class.into(), picks: words(picks), ..Concept::default() }
}

fn words(picks: &[&str]) -> Vec<String> {
    picks.iter().map(ToString::to_string).collect()
}

fn build(all: &Compendium, class: &str, level: u8) -> Build {
    all.ready_hero(class.into(), level).unwrap().build
}

fn picks(build: &Build, choice: &str) -> Vec<&'static str> {
    build.choices[&Id::new(choice)].iter().map(|id| id.as_str()).collect()
}

fn equipped(items: &[&str]) -> Vec<Gear> {
    items.iter().map(|&item| Gear { item: item.into(), count: 1, equipped: true }).collect()
}

fn block(class: &str, level: u8, items: &[&str]) -> StatBlock {
    let all = srd::compendium();
    build(&all, class, level).stat_block("Hero".into(), &equipped(items), &all)
}

/// An attack as a stat block prints it.
fn attack(block: &StatBlock, id: &str) -> String {
    let power = block.powers.iter().find(|power| power.id().as_str() == id).unwrap();
    let [Effect::Attack(attack)] = &power.effects[..] else { panic!("{id} is no attack") };
    let Effect::Damage(damage) = &attack.hit[0] else { panic!("{id} deals no damage") };
    format!("{:+} {damage}", attack.bonus.unwrap())
}

#[test]
fn every_class_species_and_background_makes_a_whole_hero_at_every_level() {
    let all = srd::compendium();
    let backgrounds: Vec<Id> = all.backgrounds.names().map(|(id, _)| id).collect();
    assert_eq!((all.classes.names().count(), all.species.names().count(), backgrounds.len()), (12, 9, 4));
    for (place, (class, _)) in all.classes.names().enumerate() {
        for ((species, _), background) in all.species.names().zip(backgrounds.iter().cycle().skip(place)) {
            let (species, background) = (Some(species.to_string()), Some(background.to_string()));
            let hero =
                all.create_hero(&Concept { species, background, ..concept(class.as_str(), &[]) }, 1).unwrap();
            assert!(hero.gear.iter().all(|gear| all.items.get(gear.item).is_some()), "{:?}", hero.gear);
            let mut build = Ok(hero.build);
            while let Ok(now) = build {
                for held in now.features(&all) {
                    let count = held.feature.choice.as_ref().map_or(0, |choice| choice.count_at(now.level));
                    assert_eq!(held.picks.len(), count, "{} of {now:?}", held.id());
                    assert!(
                        held.feature.spells.iter().all(|&spell| all.spells.get(spell).is_some()),
                        "{held:?}"
                    );
                }
                build = now.level_up(&[], &[], &all);
            }
            assert_eq!(build, Err(Illegal::Level(6)));
        }
    }
}

#[test]
fn what_a_class_prefers_exists() {
    let all = srd::compendium();
    for id in all.classes.iter().flat_map(|(_, class)| class.usual.prefers.iter().copied()) {
        let is_word = id.as_str().parse::<Skill>().is_ok() || id.as_str().parse::<Ability>().is_ok();
        let shelved =
            [all.feats.get(id).is_some(), all.spells.get(id).is_some(), all.items.get(id).is_some()];
        assert!(is_word || shelved.contains(&true) || all.monsters.get(id).is_some(), "{id}");
    }
}

#[test]
fn hit_points_are_the_whole_die_and_then_its_fixed_value() {
    // Each has Constitution 14. The dwarf adds 1 a level, and so does Draconic Resilience from level 3.
    for (class, level, hp) in [
        ("barbarian", 1, 14),
        ("barbarian", 5, 14 + 4 * 9),
        ("fighter", 3, 12 + 2 * 8 + 3),
        ("rogue", 2, 10 + 7),
        ("wizard", 5, 8 + 4 * 6),
        ("sorcerer", 2, 8 + 6),
        ("sorcerer", 3, 8 + 2 * 6 + 3),
    ] {
        assert_eq!(block(class, level, &[]).hp, hp, "{class} {level}");
    }
}

#[test]
fn spell_slots_follow_the_class_table() {
    for (class, level, slots) in [
        ("wizard", 1, &[2][..]),
        ("cleric", 3, &[4, 2]),
        ("bard", 5, &[4, 3, 2]),
        ("paladin", 4, &[3]),
        ("ranger", 5, &[4, 2]),
        ("warlock", 5, &[0, 0, 2]),
        ("fighter", 5, &[]),
    ] {
        assert_eq!(block(class, level, &[]).slots, slots, "{class} {level}");
    }
}

#[test]
fn dexterity_counts_in_full_in_light_armor_up_to_two_in_medium_and_not_in_heavy() {
    for (suit, ac) in
        [("torch", 13), ("studded-leather-armor", 15), ("half-plate-armor", 17), ("plate-armor", 18)]
    {
        assert_eq!(block("ranger", 1, &[suit]).ac, ac, "{suit}");
    }
}

#[test]
fn an_attack_adds_the_ability_that_fits_the_weapon_and_proficiency_if_there_is_any() {
    for (class, level, items, power, printed) in [
        ("fighter", 1, &["greatsword"][..], "greatsword", "+5 2d6+3 slashing"),
        ("fighter", 5, &["greatsword-1"], "greatsword-1", "+8 2d6+5 slashing"),
        ("fighter", 1, &["longsword"], "longsword", "+5 1d10+3 slashing"),
        ("fighter", 1, &["longsword", "shield"], "longsword", "+5 1d8+3 slashing"),
        ("fighter", 1, &["longbow"], "longbow", "+4 1d8+2 piercing"),
        ("fighter", 1, &[], "unarmed-strike", "+5 4 bludgeoning"),
        ("rogue", 1, &["rapier"], "rapier", "+5 1d8+3 piercing"),
        ("rogue", 1, &["flail"], "flail", "+1 1d8+1 bludgeoning"),
        ("rogue", 1, &["dagger", "shortsword"], "off-hand-shortsword", "+5 1d6 piercing"),
        ("wizard", 1, &["club", "sickle"], "off-hand-sickle", "+1 1d4-1 slashing"),
        ("wizard", 1, &["club", "gauntlets-of-ogre-power"], "club", "+6 1d4+4 bludgeoning"),
        ("monk", 1, &["club"], "club", "+5 1d6+3 bludgeoning"),
        ("monk", 1, &["club", "leather-armor"], "club", "+3 1d4+1 bludgeoning"),
        ("monk", 5, &[], "unarmed-strike", "+7 1d8+4 bludgeoning"),
    ] {
        assert_eq!(attack(&block(class, level, items), power), printed, "{class} {items:?}");
    }
}

#[test]
fn expertise_doubles_proficiency_and_a_jack_of_all_trades_adds_half() {
    let rogue = block("rogue", 1, &[]);
    assert_eq!((rogue.skills[&Skill::Stealth], rogue.skills[&Skill::Acrobatics]), (3 + 4, 3 + 2));
    assert_eq!(rogue.saves.into_iter().collect::<Vec<_>>(), [(Ability::Dex, 5), (Ability::Int, 4)]);
    assert_eq!(block("bard", 2, &[]).skills[&Skill::Athletics], -1 + 1);
}

#[test]
fn a_pick_finds_its_own_choice_however_it_is_written() {
    let all = srd::compendium();
    let wished = ["Archery", " ＡＴＨＬＥＴＩＣＳ", "長弓", "skills：history", "dex", "dex"];
    let fighter = all.create_hero(&concept("戰士", &wished), 1).unwrap().build;
    assert_eq!(picks(&fighter, "fighting-style"), ["archery"]);
    assert_eq!(picks(&fighter, "skills")[0], "history");
    assert_eq!(picks(&fighter, "weapon-mastery")[0], "longbow");
    assert_eq!(picks(&fighter, "background-scores")[..2], ["dex", "dex"]);
}

#[test]
fn what_the_rules_forbid_is_refused() {
    let all = srd::compendium();
    let refusal = |class, wished: &[&str]| all.create_hero(&concept(class, wished), 1).unwrap_err();
    assert_eq!(refusal("wizard", &["fireball"]), Illegal::Unplaced("fireball".into()));
    assert_eq!(refusal("fighter", &["archery", "defense"]), Illegal::Unplaced("defense".into()));
    assert!(
        matches!(refusal("fighter", &["skills: arcana"]), Illegal::Pick { options, .. } if options.len() == 9)
    );
    assert!(matches!(refusal("fighter", &["spells: light"]), Illegal::Choice { .. }));
    let three = ["skills: history", "skills: insight", "skills: survival"];
    assert!(matches!(refusal("fighter", &three), Illegal::TooMany { most: 2, .. }));
    for scores in [[15, 15, 15, 9, 8, 8], [16, 8, 8, 8, 8, 8], [7, 8, 8, 8, 8, 8]] {
        let cheat = Concept { scores: Some(Scores(scores)), ..concept("fighter", &[]) };
        assert_eq!(all.create_hero(&cheat, 1), Err(Illegal::Scores));
    }
}

#[test]
fn an_invocation_needs_its_pact_which_may_be_picked_with_it() {
    let all = srd::compendium();
    let fourth = build(&all, "warlock", 4);
    assert!(matches!(fourth.level_up(&words(&["thirsting-blade"]), &[], &all), Err(Illegal::Pick { .. })));
    let fifth = fourth.level_up(&words(&["thirsting-blade", "pact-of-the-blade"]), &[], &all).unwrap();
    let block = fifth.stat_block("Hero".into(), &equipped(&["maul"]), &all);
    assert_eq!((block.attacks, attack(&block, "maul")), (Some(2), "+7 2d6+4 bludgeoning".into()));
}

#[test]
fn a_cleric_changes_every_spell_after_a_rest_a_paladin_one_and_a_bard_none() {
    let all = srd::compendium();
    let cleric = build(&all, "cleric", 1).prepare(&words(&["bane", "command", "bless"]), &all).unwrap();
    assert_eq!(picks(&cleric, "spells"), ["bane", "command", "bless", "cure-wounds"]);
    let paladin = build(&all, "paladin", 1);
    assert!(paladin.prepare(&words(&["bless"]), &all).is_ok());
    let two = words(&["spells: bless", "spells: command"]);
    assert!(matches!(paladin.prepare(&two, &all), Err(Illegal::Settled { changeable: 1, .. })));
    assert!(build(&all, "bard", 1).prepare(&words(&["sleep"]), &all).is_err());
}

#[test]
fn a_wizard_prepares_from_the_book_and_casts_its_other_rituals() {
    let all = srd::compendium();
    let wizard = build(&all, "wizard", 1);
    assert!(wizard.prepare(&words(&["grease"]), &all).is_err());
    let rituals = block("wizard", 1, &[]).casting.into_iter().find(|way| way.paid == Paid::Ritual).unwrap();
    assert_eq!(rituals.spells, [Id::new("detect-magic")]);
    let second = wizard.level_up(&words(&["grease"]), &[], &all).unwrap();
    assert_eq!((picks(&second, "spellbook").len(), picks(&second, "spells").len()), (8, 5));
    assert!(picks(&second, "spells").contains(&"grease"));
}

#[test]
fn a_spell_that_becomes_always_prepared_frees_its_place() {
    let all = srd::compendium();
    let third = build(&all, "cleric", 2).level_up(&[], &[], &all).unwrap();
    assert!(!picks(&third, "spells").contains(&"bless"));
    assert_eq!(picks(&third, "spells").len(), 6);
}

#[test]
fn a_scroll_serves_only_a_class_with_the_spell_on_its_list() {
    let reads =
        |class| block(class, 1, &["scroll-of-fireball"]).casting.iter().any(|way| way.consumes.is_some());
    assert_eq!((reads("wizard"), reads("cleric")), (true, false));
}

#[test]
fn a_hero_has_two_hands_one_suit_and_three_attunements() {
    let all = srd::compendium();
    let displaced = |item: &str, held: &[&str]| Gear::displaced_by(item.into(), &equipped(held), &all);
    assert_eq!(
        displaced("greatsword", &["mace", "shield", "chain-mail"]),
        Ok(vec!["mace".into(), "shield".into()])
    );
    assert_eq!(displaced("dagger", &["shortsword"]), Ok(vec![]));
    assert_eq!(displaced("plate-armor", &["shield", "chain-mail"]), Ok(vec!["chain-mail".into()]));
    let attuned = ["cloak-of-protection", "ring-of-warmth", "stone-of-good-luck"];
    assert!(matches!(displaced("headband-of-intellect", &attuned), Err(Illegal::Attuned(_))));
    assert_eq!(displaced("cloak-of-elvenkind", &attuned), Ok(vec!["cloak-of-protection".into()]));
    assert!(matches!(displaced("rope", &[]), Err(Illegal::NotEquipment(_))));
}

#[test]
fn a_level_that_is_left_to_the_engine_suits_the_hero_rather_than_its_class() {
    let all = srd::compendium();
    let nimble = Concept {
        background: Some("criminal".into()),
        scores: Some(Scores([10, 14, 13, 10, 12, 14])),
        ..concept("fighter", &["background scores: dex", "background scores: dex", "background scores: int"])
    };
    let gear = equipped(&["rapier"]);
    let first = all.create_hero(&nimble, 1).unwrap().build;
    let fourth = (2..=4).fold(first, |build, _| build.level_up(&[], &gear, &all).unwrap());
    assert_eq!(fourth.stat_block("Hero".into(), &gear, &all).scores, Scores([10, 18, 13, 11, 12, 14]));
    assert!(picks(&fourth, "weapon-mastery").contains(&"rapier"));
}
