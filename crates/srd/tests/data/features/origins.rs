//! Species and feats.

use rules::Condition::{Grappled, Prone};
use rules::{Ability, Skill};

use super::bout::hero;

#[test]
fn a_breath_weapon_replaces_one_attack() {
    let mut bout = hero("paladin 5").against(&["dummy"]);
    bout.run(|referee| {
        let deed = rules::Deed { who: "hero".into(), power: "breath-weapon".into(), ..Default::default() };
        referee.perform(&deed)
    })
    .unwrap();
    assert_eq!((bout.lost("dummy"), bout.left("breath-weapon")), (2 * 2, 2));
    assert_eq!(bout.play("longsword dummy").lost("dummy"), 2 * 2 + 2 + 4);
}

#[test]
fn a_dwarf_shrugs_off_poison() {
    let mut bout = hero("fighter 1").using("potion-of-poison");
    assert_eq!(bout.play("potion-of-poison").lost("hero"), 4 * 2 / 2);
    assert!(bout.dice.contains("2d20kh1"), "{}", bout.dice);
}

#[test]
fn an_elf_casts_the_lineages_spell_once_without_a_slot() {
    let mut bout = hero("fighter 3 elf wood-elf");
    assert_eq!(bout.play("longstrider").speed("hero"), 35 + 10);
    assert!(bout.attempt("longstrider").is_err());
}

#[test]
fn a_goliath_draws_on_a_giant() {
    let duel = |boon: &str| hero(&format!("rogue 1 goliath {boon}")).against(&["brute"]);
    assert_eq!(duel("fires-burn").play("dagger brute +fires-burn").lost("brute"), 2 + 3 + 2);
    assert_eq!(duel("frosts-chill").play("dagger brute +frosts-chill").speed("brute"), 20);
    assert!(duel("hills-tumble").play("dagger brute +hills-tumble").is("brute", Prone));
    assert_eq!(duel("stones-endurance").end_turn().lost("hero"), 9 - (2 + 2));
    assert_eq!(duel("storms-thunder").end_turn().lost("brute"), 2);
    assert!(duel("clouds-jaunt").play("clouds-jaunt").gap("brute") > 5);
}

#[test]
fn a_halfling_rerolls_a_one_and_a_human_one_failure_a_day() {
    assert_eq!(hero("rogue 1").d20(&[1, 12]).save(Ability::Wis, 10).total, 12);
    let mut human = hero("fighter 1 human");
    assert!(human.d20(&[2, 12]).check(Skill::Medicine, 10).success);
    assert!(!human.d20(&[2, 12]).check(Skill::Medicine, 10).success);
}

#[test]
fn an_orc_rushes_and_stays_up_once() {
    let mut bout = hero("barbarian 1").against(&["brute"]);
    assert_eq!(bout.play("adrenaline-rush").of("hero").temp_hp, 2);
    assert_eq!(bout.set_hp("hero", 3).end_turn().of("hero").hp, 1);
}

#[test]
fn alert_adds_proficiency_to_initiative() {
    let bout = hero("rogue 1");
    assert_eq!(bout.stage.initiative_bonus(bout.of("hero")), 3 + 2);
}

#[test]
fn a_savage_attacker_rolls_the_weapon_twice_once_a_turn() {
    assert_eq!(
        hero("fighter 5").against(&["dummy"]).play("flail dummy").dice,
        "d20+7, d8+4, d8+4, d20+7, d8+4"
    );
}

#[test]
fn a_grappler_punches_and_grabs() {
    let mut bout = hero("fighter 4 grappler").against(&["dummy"]);
    assert!(bout.play("unarmed-strike dummy").is("dummy", Grappled));
    assert!(bout.end_turn().play("flail dummy").dice.starts_with("2d20kh1"));
}

#[test]
fn each_fighting_style_helps_its_own_weapons() {
    let duel =
        |style: &str| hero(&format!("fighter 1 {style}")).using("club").using("sickle").against(&["dummy"]);
    assert_eq!((duel("defense").ac(), duel("archery").ac()), (17, 16));
    assert!(duel("archery").play("shortbow dummy").dice.starts_with("2d20kl1+6"));
    assert_eq!(duel("great-weapon-fighting").play("greatsword dummy").lost("dummy"), 2 * 3 + 3);
    assert_eq!(duel("great-weapon-fighting").play("flail dummy").lost("dummy"), 2 + 3);
    for (style, off_hand) in [("defense", 2), ("two-weapon-fighting", 2 + 3)] {
        assert_eq!(
            duel(style).play("club dummy").play("off-hand-sickle dummy").lost("dummy"),
            2 + 3 + off_hand
        );
    }
}
