//! The cleric, druid and paladin.

use rules::Condition::{Frightened, Incapacitated, Poisoned};
use rules::{Ability, Skill};

use super::bout::hero;

#[test]
fn a_divine_spark_heals_or_harms() {
    let mut bout = hero("cleric 2").with_friend().against(&["dummy"]);
    assert_eq!(bout.set_hp("friend", 1).play("healing-spark friend").of("friend").hp, 1 + 2 + 3);
    bout.end_turn().end_turn().d20(&[20]).play("divine-spark dummy +necrotic");
    assert_eq!((bout.lost("dummy"), bout.left("channel-divinity")), (5 / 2, 0));
}

#[test]
fn the_undead_alone_are_turned_and_searing_them_does_not_end_it() {
    let mut bout = hero("cleric 5").against(&["husk", "dummy"]);
    bout.play("turn-undead");
    assert!(bout.is("husk", Frightened) && bout.is("husk", Incapacitated) && !bout.is("dummy", Frightened));
    assert_eq!((bout.lost("husk"), bout.lost("dummy")), (4 * 2, 0));
    assert!(bout.end_turn().gap("husk") > 5);
    assert!(!bout.play("sacred-flame husk").is("husk", Frightened));
}

#[test]
fn a_disciple_of_life_adds_two_and_the_slots_level() {
    let mut bout = hero("cleric 3");
    assert_eq!(bout.set_hp("hero", 1).play("cure-wounds").of("hero").hp, 1 + 2 * 2 + 3 + 3);
}

#[test]
fn preserve_life_is_shared_and_lifts_nobody_above_half() {
    let mut bout = hero("cleric 3").with_friend();
    bout.set_hp("friend", 0).set_hp("hero", 1).play("preserve-life");
    assert_eq!((bout.of("friend").hp, bout.of("hero").hp), (13 / 2, 1 + 15 - 13 / 2));
}

#[test]
fn a_thaumaturge_adds_wisdom_to_religion() {
    assert_eq!(hero("cleric 1 thaumaturge").check(Skill::Religion, 10).total, 10 + 2 + 3);
}

#[test]
fn wild_shape_lends_a_body_and_leaves_the_mind() {
    let mut bout = hero("druid 2").against(&["dummy"]);
    let hp = bout.of("hero").hp;
    bout.play("wild-shape +wolf");
    let wolf = bout.of("hero");
    assert_eq!(
        (wolf.hp, wolf.temp_hp, bout.ac(), bout.speed("hero"), bout.left("wild-shape")),
        (hp, 2, 12, 40, 1)
    );
    assert_eq!((wolf.block().scores.0, wolf.save_bonus(Ability::Wis)), ([14, 15, 12, 14, 17, 10], 5));
    assert!(bout.attempt("starry-wisp dummy").is_err());
    assert_eq!(bout.play("bite dummy").dice, "d20+4, d6+2");
    assert_eq!(bout.end_turn().play("true-form").ac(), 11 + 1 + 2);
}

#[test]
fn a_wild_companion_comes_for_a_use_of_wild_shape() {
    let mut bout = hero("druid 2");
    assert_eq!((bout.play("find-familiar").left("wild-shape"), bout.left("slot-1")), (1, 3));
}

#[test]
fn lands_aid_harms_each_foe_and_heals_one_friend() {
    let mut bout = hero("druid 3").with_friend().against(&["dummy", "dummy"]);
    bout.set_hp("friend", 1).play("lands-aid dummy-1");
    assert_eq!((bout.lost("dummy-1"), bout.lost("dummy-2"), bout.of("friend").hp), (4, 4, 1 + 4));
}

#[test]
fn wild_resurgence_trades_slots_and_shapes() {
    let mut bout = hero("druid 5");
    bout.set_hp("hero", 1).play("healing-word").play("wild-slot");
    assert_eq!((bout.left("slot-1"), bout.left("wild-shape")), (4, 1));
    assert_eq!((bout.play("wild-resurgence-1").left("slot-1"), bout.left("wild-shape")), (3, 2));
}

#[test]
fn lay_on_hands_spends_no_more_than_is_missing_or_left() {
    let mut bout = hero("paladin 1");
    assert_eq!(bout.set_hp("hero", 9).play("lay-on-hands").left("lay-on-hands"), 2);
    assert_eq!(bout.set_hp("hero", 1).play("lay-on-hands").of("hero").hp, 3);
}

#[test]
fn five_points_of_lay_on_hands_purge_poison() {
    let mut bout = hero("paladin 3").using("potion-of-poison");
    assert!(bout.play("potion-of-poison").is("hero", Poisoned));
    assert_eq!((bout.play("purge-poison").is("hero", Poisoned), bout.left("lay-on-hands")), (false, 10));
}

#[test]
fn the_first_smite_of_the_day_takes_no_slot() {
    let mut bout = hero("paladin 2").against(&["dummy"]);
    assert_eq!(bout.play("longsword dummy +divine-smite").lost("dummy"), 2 + 3 + 2 * 2);
    assert_eq!(bout.left("slot-1"), 2);
    assert_eq!(bout.end_turn().play("longsword dummy +divine-smite").left("slot-1"), 1);
}

#[test]
fn a_sacred_weapon_adds_charisma_and_can_deal_radiant_damage() {
    let mut bout = hero("paladin 3").against(&["husk"]);
    assert!(bout.play("longsword husk +sacred-weapon").dice.starts_with("d20+7"));
    assert_eq!(bout.lost("husk"), 0);
    assert_eq!(bout.end_turn().play("longsword husk +radiant-blade").lost("husk"), 2 + 3);
}

#[test]
fn a_faithful_steed_comes_without_a_slot() {
    let mut bout = hero("paladin 5");
    assert_eq!((bout.play("find-steed").stage.creatures.len(), bout.left("slot-2")), (2, 2));
}
