//! The bard, sorcerer, warlock and wizard.

use rules::Condition::{Paralyzed, Prone};
use rules::{Ability, Edge, Ends, Seconds};

use super::bout::hero;

#[test]
fn an_inspiration_die_turns_a_near_miss_once() {
    let mut bout = hero("bard 1").with_friend().against(&["dummy"]);
    bout.play("bardic-inspiration friend").end_turn().d20(&[3]).play("flail dummy");
    assert_eq!((bout.lost("dummy"), bout.left("bardic-inspiration")), (2 + 3, 2));
    assert!(bout.of("friend").lastings.is_empty());
}

#[test]
fn cutting_words_turn_a_narrow_hit_and_are_kept_from_a_sure_one() {
    let mut bout = hero("bard 3").against(&["brute"]);
    assert_eq!((bout.d20(&[5]).end_turn().lost("hero"), bout.left("bardic-inspiration")), (0, 2));
    assert_eq!((bout.d20(&[15]).end_turn().lost("hero"), bout.left("bardic-inspiration")), (9, 2));
}

#[test]
fn a_font_of_inspiration_refills_with_a_slot_or_a_short_rest() {
    let mut bout = hero("bard 5").with_friend();
    assert_eq!(
        bout.play("bardic-inspiration friend").play("font-of-inspiration-1").left("bardic-inspiration"),
        4
    );
    bout.short_rest().short_rest().play("bardic-inspiration friend");
    assert_eq!(bout.short_rest().left("bardic-inspiration"), 4);
}

#[test]
fn innate_sorcery_raises_the_dc_and_gives_advantage() {
    let mut bout = hero("sorcerer 1").against(&["dummy"]);
    assert!(bout.play("shocking-grasp dummy +innate-sorcery").dice.starts_with("2d20kh1+5"));
    let before = bout.end_turn().lost("dummy");
    assert_eq!(bout.d20(&[13]).play("burning-hands dummy").lost("dummy") - before, 3 * 2);
}

#[test]
fn sorcery_points_and_slots_turn_into_each_other() {
    let mut bout = hero("sorcerer 5");
    bout.play("alter-self").play("create-slot-2");
    assert_eq!((bout.left("sorcery-points"), bout.left("slot-2"), bout.ac()), (2, 3, 10 + 2 + 4));
    assert_eq!((bout.play("convert-slot-1").left("sorcery-points"), bout.left("slot-1")), (3, 3));
    assert_eq!(bout.short_rest().left("sorcery-points"), 5);
}

#[test]
fn a_quickened_spell_leaves_the_action_and_a_careful_one_spares_friends() {
    let mut bout = hero("sorcerer 5").with_friend().against(&["dummy"]);
    assert!(bout.play("shocking-grasp dummy +quickened-spell").of("hero").has_action());
    let before = bout.end_turn().end_turn().lost("dummy");
    bout.play("fireball dummy +careful-spell");
    assert_eq!((bout.lost("dummy") - before, bout.lost("friend"), bout.left("sorcery-points")), (16, 0, 2));
}

#[test]
fn a_twinned_spell_takes_a_second_target_and_a_heightened_one_is_harder_to_resist() {
    let duel = || hero("sorcerer 3 twinned-spell heightened-spell hold-person").against(&["dummy", "dummy"]);
    assert!(duel().attempt("hold-person dummy-1 dummy-2").is_err());
    assert!(duel().play("hold-person dummy-1 dummy-2 +twinned-spell").is("dummy-2", Paralyzed));
    assert_eq!(duel().play("hold-person dummy-1 +heightened-spell").dice, "2d20kl1");
    assert!(duel().attempt("hold-person dummy-1 +heightened-spell +twinned-spell").is_err());
}

#[test]
fn a_transmuted_spell_changes_its_damage_and_a_seeking_one_is_rolled_again() {
    let duel = || hero("sorcerer 2 transmuted-spell seeking-spell").against(&["husk"]);
    assert_eq!(duel().play("burning-hands husk +transmuted-spell +cold").lost("husk"), 3 * 2);
    assert_eq!(duel().d20(&[2, 15]).play("shocking-grasp husk").lost("husk"), 2);
}

#[test]
fn an_empowered_spell_rerolls_as_many_low_dice_as_the_charisma_modifier() {
    let mut bout = hero("sorcerer 5 empowered-spell").against(&["dummy"]);
    let deed = rules::Deed {
        who: "hero".into(),
        power: "fireball".into(),
        targets: vec!["dummy".into()],
        with: vec!["empowered-spell".into()],
        slot: None,
    };
    let rolls = bout.run(|referee| referee.perform(&deed).map(|()| referee.rolls.clone())).unwrap();
    assert_eq!(rolls.iter().find(|roll| roll.dice == "8d6").unwrap().faces.len(), 8 + 4);
}

#[test]
fn an_extended_spell_lasts_twice_as_long() {
    let mut bout = hero("sorcerer 5 extended-spell");
    let now = bout.play("fly +extended-spell").stage.clock;
    assert_eq!(bout.of("hero").concentration.unwrap().ends, Ends::At(now + Seconds::MINUTE.times(20)));
}

#[test]
fn a_subtle_spell_cannot_be_countered() {
    let duel = || hero("sorcerer 2 dwarf subtle-spell").against(&["witch"]);
    assert_eq!(duel().play("magic-missile witch").lost("witch"), 0);
    assert_eq!(duel().play("magic-missile witch +subtle-spell").lost("witch"), 3 * (2 + 1));
}

#[test]
fn a_distant_spell_reaches_twice_as_far() {
    let mut bout = hero("sorcerer 2 distant-spell ray-of-frost").against(&["dummy"]);
    bout.stage.creatures[1].at.0 += 21;
    assert!(bout.attempt("ray-of-frost dummy").is_err());
    assert_eq!(bout.play("ray-of-frost dummy +distant-spell").lost("dummy"), 2);
}

#[test]
fn each_agonizing_repelling_beam_adds_charisma_and_pushes() {
    let mut bout = hero("warlock 5").against(&["dummy"]);
    bout.play("eldritch-blast dummy");
    assert_eq!((bout.lost("dummy"), bout.gap("dummy")), (2 * (2 + 4), 25));
}

#[test]
fn pact_slots_return_with_a_short_rest_and_one_with_magical_cunning() {
    let mut bout = hero("warlock 3").against(&["dummy"]);
    assert_eq!(bout.play("burning-hands dummy").lost("dummy"), 4 * 2);
    bout.end_turn().play("burning-hands dummy").make_peace();
    assert_eq!(bout.play("magical-cunning").left("slot-2"), 1);
    assert_eq!(bout.short_rest().left("slot-2"), 2);
}

#[test]
fn the_dark_one_blesses_a_kill_and_a_friends_kill_nearby() {
    let brawl = || hero("warlock 3").with_friend().against(&["dummy", "dummy"]);
    assert_eq!(brawl().set_hp("dummy-1", 1).play("dagger dummy-1").of("hero").temp_hp, 3 + 3);
    assert_eq!(brawl().set_hp("dummy-1", 1).end_turn().play("flail dummy-1").of("hero").temp_hp, 3 + 3);
}

#[test]
fn invocations_at_will_take_no_slot_and_serve_only_the_warlock() {
    let mut bout = hero("warlock 2 armor-of-shadows fiendish-vigor").with_friend();
    bout.run(|referee| referee.equip("hero".into(), "leather-armor".into(), false)).unwrap();
    bout.play("mage-armor friend").play("fiendish-vigor");
    assert_eq!((bout.ac(), bout.of("hero").temp_hp, bout.left("slot-1")), (13 + 2, 2 * 4 + 4, 2));
}

#[test]
fn a_pact_blade_strikes_twice_with_charisma_and_smites() {
    let mut bout = hero("warlock 5 pact-of-the-blade thirsting-blade eldritch-smite").against(&["husk"]);
    bout.play("sickle husk +pact-weapon +psychic +eldritch-smite");
    assert_eq!(
        (bout.lost("husk"), bout.left("slot-3"), bout.is("husk", Prone)),
        (2 * (2 + 4) + 4 * 2, 1, true)
    );
}

#[test]
fn arcane_recovery_waits_for_a_spent_slot_and_comes_once_a_day() {
    let mut bout = hero("wizard 3");
    bout.short_rest().play("misty-step");
    assert_eq!(bout.short_rest().left("slot-2"), 2);
    assert_eq!(bout.play("misty-step").short_rest().left("slot-2"), 1);
}

#[test]
fn a_potent_cantrip_deals_half_on_a_miss() {
    let mut bout = hero("wizard 3").against(&["dummy"]);
    assert_eq!(bout.d20(&[2]).play("shocking-grasp dummy").lost("dummy"), 1);
    assert_eq!(bout.save(Ability::Wis, 10).edge, Some(Edge::Advantage));
}
