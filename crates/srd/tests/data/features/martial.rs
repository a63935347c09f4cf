//! The barbarian, fighter, monk, ranger and rogue.

use rules::Condition::{Poisoned, Prone, Stunned};
use rules::{Ability, Edge, Knack, Skill};

use super::bout::hero;

#[test]
fn rage_adds_two_to_strength_damage_and_halves_blows() {
    let mut bout = hero("barbarian 1").against(&["brute"]);
    bout.play("greataxe brute +rage").end_turn();
    assert_eq!((bout.lost("brute"), bout.lost("hero"), bout.left("rage")), (2 + 3 + 2, 9 / 2, 1));
    assert_eq!(bout.save(Ability::Str, 10).edge, Some(Edge::Advantage));
    assert!(hero("barbarian 1").using("chain-mail").attempt("rage").is_err());
}

#[test]
fn a_reckless_attack_gives_advantage_to_both_sides_and_frenzy_adds_to_it() {
    let mut bout = hero("barbarian 3").against(&["brute"]);
    assert!(bout.play("greataxe brute +rage +reckless-attack").dice.starts_with("2d20kh1+5"));
    assert_eq!(bout.lost("brute"), 2 + 3 + 2 + 2 * 2);
    assert!(bout.end_turn().dice.starts_with("2d20kh1+9"));
}

#[test]
fn a_barbarian_is_hard_to_catch_out() {
    let mut bout = hero("barbarian 5");
    assert_eq!((bout.ac(), bout.speed("hero")), (10 + 2 + 2, 40));
    assert_eq!(bout.save(Ability::Dex, 10).edge, Some(Edge::Advantage));
    // Primal Knowledge: Strength +4 in place of Dexterity +2.
    assert_eq!(bout.play("rage").check(Skill::Stealth, 10).total, 10 + 4);
}

#[test]
fn second_wind_heals_a_d10_and_the_level_and_one_use_returns_with_a_short_rest() {
    let mut bout = hero("fighter 3");
    bout.set_hp("hero", 1).play("second-wind").play("second-wind");
    assert_eq!(bout.of("hero").hp, 1 + 2 * (2 + 3));
    assert!(bout.attempt("second-wind").is_err());
    assert_eq!(bout.short_rest().left("second-wind"), 1);
}

#[test]
fn action_surge_and_extra_attack_make_four_attacks() {
    let mut bout = hero("fighter 5").against(&["dummy"]);
    bout.play("greatsword dummy").play("action-surge").play("greatsword dummy");
    assert_eq!(bout.lost("dummy"), 4 * (2 * 2 + 4));
    assert!(bout.attempt("greatsword dummy").is_err());
}

#[test]
fn action_surge_gives_no_second_spell() {
    let mut bout = hero("fighter 2 sage fire-bolt").against(&["dummy"]);
    assert!(bout.play("fire-bolt dummy").play("action-surge").attempt("fire-bolt dummy").is_err());
    assert!(bout.attempt("flail dummy").is_ok());
}

#[test]
fn tactical_mind_costs_a_second_wind_only_if_it_turns_the_check() {
    let mut bout = hero("fighter 2");
    assert!(!bout.check(Skill::Insight, 13).success);
    assert_eq!(bout.left("second-wind"), 2);
    assert!(bout.check(Skill::Insight, 12).success);
    assert_eq!(bout.left("second-wind"), 1);
}

#[test]
fn a_champion_crits_on_19_and_may_then_slip_away() {
    let mut bout = hero("fighter 3").against(&["brute"]);
    bout.d20(&[19]).play("greatsword brute +remarkable-athlete");
    assert_eq!((bout.lost("brute"), bout.lost("hero")), (4 * 2 + 3, 0));
    assert!(bout.gap("brute") > 5);
    assert_eq!(bout.check(Skill::Athletics, 10).edge, Some(Edge::Advantage));
}

#[test]
fn tactical_shift_heals_and_moves_without_provoking() {
    let mut bout = hero("fighter 5").against(&["brute"]);
    bout.set_hp("hero", 10).play("tactical-shift");
    assert_eq!((bout.of("hero").hp, bout.gap("brute") > 5), (10 + 2 + 5, true));
}

#[test]
fn martial_arts_give_a_bonus_strike_and_a_flurry_two() {
    let mut bout = hero("monk 2").against(&["dummy"]);
    assert_eq!((bout.ac(), bout.speed("hero")), (10 + 3 + 2, 40));
    assert_eq!(bout.play("bonus-unarmed-strike dummy").dice, "d20+5, d6+3");
    bout.end_turn().play("flurry-of-blows dummy");
    assert_eq!((bout.lost("dummy"), bout.left("focus-points")), (3 * (2 + 3), 1));
}

#[test]
fn a_monk_grapples_with_dexterity() {
    let mut bout = hero("monk 1").against(&["dummy"]);
    assert!(bout.d20(&[12]).play("grapple dummy").is("dummy", rules::Condition::Grappled));
}

#[test]
fn patient_defense_dodges_and_step_of_the_wind_dashes() {
    let mut bout = hero("monk 2").against(&["brute"]);
    assert!(bout.play("patient-defense").of("hero").has(Knack::Disengaged));
    assert!(bout.end_turn().dice.starts_with("2d20kl1+9"));
    bout.play("step-of-the-wind");
    assert_eq!((bout.stage.movement_left(bout.of("hero")).0, bout.left("focus-points")), (80, 0));
}

#[test]
fn uncanny_metabolism_restores_a_bloodied_monk_as_the_fight_begins() {
    let mut bout = hero("monk 2");
    bout.set_hp("hero", 3);
    assert_eq!(bout.against(&["dummy"]).of("hero").hp, 3 + 2 + 2);
}

#[test]
fn a_blow_that_is_wholly_deflected_is_sent_back() {
    let mut partly = hero("monk 3").against(&["brute"]);
    assert_eq!((partly.end_turn().lost("hero"), partly.lost("brute")), (9 - (2 + 3 + 3), 0));
    let mut wholly = hero("monk 5").against(&["brute"]);
    wholly.end_turn();
    assert_eq!((wholly.lost("hero"), wholly.lost("brute"), wholly.left("focus-points")), (0, 2 * 2 + 4, 4));
}

#[test]
fn only_a_flurry_carries_the_open_hand_technique() {
    let mut bout = hero("monk 3").against(&["dummy"]);
    assert!(!bout.play("unarmed-strike dummy").is("dummy", Prone));
    assert!(bout.play("flurry-of-blows dummy").is("dummy", Prone));
    assert!(bout.end_turn().play("flurry-of-blows dummy +push").gap("dummy") >= 20);
}

#[test]
fn a_stunning_strike_stuns_or_else_slows() {
    let mut bout = hero("monk 5").against(&["dummy"]);
    assert!(bout.play("unarmed-strike dummy +stunning-strike").is("dummy", Stunned));
    assert_eq!(bout.left("focus-points"), 4);
    bout.end_turn().d20(&[10, 20]).play("unarmed-strike dummy +stunning-strike");
    assert_eq!((bout.is("dummy", Stunned), bout.speed("dummy")), (false, 15));
    assert!(bout.dice.contains("2d20kh1"), "{}", bout.dice);
}

#[test]
fn a_favored_enemy_is_marked_without_a_slot() {
    let mut bout = hero("ranger 1").against(&["dummy"]);
    bout.play("hunters-mark dummy").play("shortsword dummy");
    assert_eq!((bout.lost("dummy"), bout.left("slot-1"), bout.left("hunters-mark")), (2 + 3 + 2, 2, 1));
}

#[test]
fn a_colossus_slayer_adds_a_d8_once_against_the_wounded() {
    let mut bout = hero("ranger 5").against(&["dummy"]);
    assert_eq!(bout.play("shortsword dummy").lost("dummy"), 2 * (2 + 4) + 2);
}

#[test]
fn a_horde_breaker_attacks_a_second_foe_beside_the_first() {
    let mut bout = hero("ranger 3 horde-breaker").against(&["dummy", "dummy"]);
    bout.play("shortsword dummy-1");
    assert_eq!((bout.lost("dummy-1"), bout.lost("dummy-2")), (2 + 3, 2 + 3));
}

#[test]
fn sneak_attack_needs_advantage_or_an_ally_and_comes_once_a_turn() {
    assert_eq!(hero("rogue 1").against(&["dummy"]).play("shortsword dummy").lost("dummy"), 2 + 3);
    let mut flanking = hero("rogue 3").with_friend().against(&["dummy"]);
    assert_eq!(flanking.play("shortsword dummy").dice, "d20ro1+5, 3d6+3");
    assert_eq!(flanking.play("off-hand-dagger dummy").dice, "2d20ro1kh1+5, d4");
}

#[test]
fn steady_aim_trades_movement_for_advantage() {
    let mut bout = hero("rogue 3").against(&["dummy"]);
    assert_eq!(bout.play("shortsword dummy +steady-aim").dice, "2d20ro1kh1+5, 3d6+3");
    assert_eq!(bout.speed("hero"), 0);
}

#[test]
fn a_cunning_action_and_fast_hands_leave_the_action() {
    let mut bout = hero("rogue 3").against(&["dummy"]);
    assert!(bout.play("cunning-dash").of("hero").has_action());
    assert_eq!(bout.stage.movement_left(bout.of("hero")).0, 60);
    assert!(bout.end_turn().play("ball-bearings dummy").of("hero").has_action());
}

#[test]
fn a_cunning_strike_gives_up_a_die_for_its_effect() {
    let flanking = || hero("rogue 5").using("poisoners-kit").with_friend().against(&["dummy"]);
    assert_eq!(flanking().play("shortsword dummy").lost("dummy"), 4 * 2 + 4);
    let mut bout = flanking();
    assert_eq!(
        (bout.play("shortsword dummy +trip").lost("dummy"), bout.is("dummy", Prone)),
        (3 * 2 + 4, true)
    );
    assert!(flanking().play("shortsword dummy +poison-strike").is("dummy", Poisoned));
    assert!(flanking().play("shortsword dummy +withdraw").gap("dummy") > 5);
}

#[test]
fn uncanny_dodge_halves_a_blow_rounding_down() {
    assert_eq!(hero("rogue 5").against(&["brute"]).end_turn().lost("hero"), 9 / 2);
}
