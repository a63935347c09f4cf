//! Weapons' properties and masteries, armour and magic items.

use rules::Condition::Prone;
use rules::{Edge, Skill};

use super::bout::{Bout, hero};

fn master_of(weapon: &str, foes: &[&str]) -> Bout {
    hero(&format!("fighter 1 {weapon}")).using(weapon).against(foes)
}

#[test]
fn cleave_hits_a_second_foe_without_the_modifier() {
    let mut bout = master_of("greataxe", &["dummy", "dummy"]);
    assert_eq!((bout.play("greataxe dummy-1").lost("dummy-1"), bout.lost("dummy-2")), (2 + 3, 2));
}

#[test]
fn graze_deals_the_modifier_on_a_miss_and_rage_adds_nothing_to_it() {
    let mut bout = hero("barbarian 1 glaive").using("glaive").against(&["dummy"]);
    assert_eq!(bout.d20(&[2]).play("glaive dummy +rage").lost("dummy"), 3);
}

#[test]
fn push_sap_slow_topple_and_vex_follow_a_hit() {
    assert_eq!(master_of("warhammer", &["dummy"]).play("warhammer dummy").gap("dummy"), 15);
    assert!(master_of("mace", &["brute"]).play("mace brute").end_turn().dice.starts_with("2d20kl1"));
    assert_eq!(master_of("club", &["dummy"]).play("club dummy").speed("dummy"), 20);
    assert!(master_of("maul", &["dummy"]).d20(&[10, 12]).play("maul dummy").is("dummy", Prone));
    assert!(!master_of("maul", &["dummy"]).d20(&[10, 13]).play("maul dummy").is("dummy", Prone));
    let mut vexed = master_of("rapier", &["dummy"]);
    assert!(vexed.play("rapier dummy").end_turn().play("rapier dummy").dice.starts_with("2d20kh1"));
}

#[test]
fn a_mastery_is_only_for_those_who_chose_it() {
    assert!(!hero("fighter 1").using("maul").against(&["dummy"]).play("maul dummy").is("dummy", Prone));
}

#[test]
fn the_off_hand_attack_follows_another_light_weapon_and_nick_makes_it_free() {
    let mut bout = hero("rogue 1").against(&["dummy"]);
    assert!(bout.attempt("off-hand-dagger dummy").is_err());
    assert!(bout.play("shortsword dummy").play("off-hand-dagger dummy").of("hero").has_bonus_action());
    assert!(bout.attempt("off-hand-dagger dummy").is_err());
    let mut unskilled = hero("wizard 1").against(&["dummy"]);
    assert!(!unskilled.play("dagger dummy").play("off-hand-dagger dummy").of("hero").has_bonus_action());
}

#[test]
fn a_loading_weapon_shoots_once_an_action() {
    let mut bout = hero("fighter 5").using("light-crossbow").using("bolt").using("bolt").against(&["dummy"]);
    assert_eq!(bout.play("light-crossbow dummy").lost("dummy"), 2 + 2);
}

#[test]
fn half_the_arrows_are_found_again() {
    let mut bout = hero("ranger 5").against(&["dummy"]);
    bout.play("longbow dummy").make_peace();
    assert_eq!(bout.of("hero").carries("arrow".into()), 40 - 1);
}

#[test]
fn a_heavy_weapon_is_too_much_for_the_weak_and_a_shield_rules_out_two_hands() {
    assert!(
        hero("wizard 1").using("maul").against(&["dummy"]).play("maul dummy").dice.starts_with("2d20kl1-1")
    );
    assert!(hero("paladin 1").against(&["dummy"]).attempt("shortbow dummy").is_err());
}

#[test]
fn armor_without_training_or_strength_hinders() {
    let mut bout = hero("wizard 1").using("chain-mail").using("shield");
    assert_eq!((bout.ac(), bout.speed("hero")), (16, 20));
    assert_eq!(bout.check(Skill::Acrobatics, 10).edge, Some(Edge::Disadvantage));
    assert!(bout.attempt("light").is_err());
}

#[test]
fn a_potion_is_a_bonus_action_and_is_gone() {
    let mut bout = hero("fighter 1").using("potion-of-healing").against(&["dummy"]);
    let drinker = bout.set_hp("hero", 1).play("potion-of-healing").of("hero");
    assert_eq!(
        (drinker.hp, drinker.has_action(), drinker.carries("potion-of-healing".into())),
        (1 + 6, true, 0)
    );
}

#[test]
fn a_cloak_protects_only_while_it_is_attuned() {
    let mut bout = hero("fighter 1").using("cloak-of-protection");
    assert_eq!(bout.ac(), 18);
    bout.run(|referee| referee.equip("hero".into(), "cloak-of-protection".into(), false)).unwrap();
    assert_eq!(bout.ac(), 17);
}

#[test]
fn a_wand_spends_a_charge_and_a_scroll_itself() {
    let mut bout = hero("fighter 1").using("wand-of-magic-missiles").against(&["dummy"]);
    assert_eq!((bout.play("magic-missile dummy").lost("dummy"), bout.left("magic-missile")), (9, 6));
    let mut reader = hero("wizard 1").using("scroll-of-thunderwave").against(&["dummy"]);
    reader.play("thunderwave dummy");
    assert_eq!((reader.of("hero").carries("scroll-of-thunderwave".into()), reader.left("slot-1")), (0, 2));
}
