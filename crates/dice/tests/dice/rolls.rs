use dice::{Faces, Rolled, Scripted};

use crate::parsed;

#[track_caller]
fn rolled(text: &str, faces: &[u32]) -> Rolled {
    let mut script = Scripted::new(faces.iter().copied());
    let rolled = parsed(text).roll(&mut script);
    assert_eq!((script.left_over(), script.missing(), script.misfits()), (0, 0, &[][..]), "{text}");
    rolled
}

#[track_caller]
fn shows(text: &str, faces: &[u32], line: &str) {
    assert_eq!(rolled(text, faces).to_string(), line);
}

#[test]
fn a_lone_die_or_number_needs_no_working() {
    shows("d20", &[18], "d20: 18");
    shows("12", &[], "12: 12");
    shows("-d8", &[3], "-d8: -3");
}

#[test]
fn products_come_before_sums_and_brackets_before_both() {
    shows("d20+2", &[14], "d20+2: 14 + 2 = 16");
    shows("2d4+3*2", &[1, 4], "2d4+3*2: [1, 4] + 3 * 2 = 11");
    shows("(2d4+3)*2", &[1, 4], "(2d4+3)*2: ([1, 4] + 3) * 2 = 16");
    shows("10-d4-2", &[3], "10-d4-2: 10 - 3 - 2 = 5");
    shows("d12 - -1", &[7], "d12--1: 7 - -1 = 8");
}

#[test]
fn each_division_rounds_down_even_below_zero() {
    for (text, total) in [("7/2", 3), ("-7/2", -4), ("7/-2", -4), ("-7/-2", 3), ("-6/2", -3), ("7/2*2", 6)] {
        assert_eq!(rolled(text, &[]).total, total, "{text}");
    }
}

#[test]
fn percentile_and_fudge_dice_have_their_own_faces() {
    shows("2d%", &[100, 7], "2d%: [100, 7] = 107");
    shows("3df", &[1, 2, 1], "3dF: [-1, 0, -1] = -2");
}

#[test]
fn dropped_dice_stay_in_sight() {
    shows("3d8kh2", &[5, 2, 7], "3d8kh2: [5, ~2~, 7] = 12");
    shows("3d8kl", &[5, 2, 7], "3d8kl: [~5~, 2, ~7~] = 2");
    shows("3d8dh1", &[5, 2, 7], "3d8dh1: [5, 2, ~7~] = 7");
    shows("3d8d1", &[4, 4, 7], "3d8d1: [~4~, 4, 7] = 11");
    shows("3d8dl1dh1", &[5, 2, 7], "3d8dl1dh1: [5, ~2~, ~7~] = 5");
    shows("2d8dl5", &[5, 2], "2d8dl5: [~5~, ~2~] = 0");
}

#[test]
fn ro_rerolls_once_and_rr_until_clear() {
    shows("d12ro<=2", &[2, 1], "d12ro<=2: [~2~, 1] = 1");
    shows("d12rr<=2", &[2, 1, 9], "d12rr<=2: [~2~, ~1~, 9] = 9");
}

#[test]
fn an_explosion_is_one_more_die_of_the_pool() {
    shows("2d4!", &[4, 4, 1, 3], "2d4!: [4!, 4!, 1, 3] = 12");
    shows("2d4!kh2", &[4, 1, 3], "2d4!kh2: [4!, ~1~, 3] = 7");
    shows("d4ro1!", &[4, 1, 2], "d4ro1!: [4!, ~1~, 2] = 6");
}

#[test]
fn a_minimum_or_maximum_replaces_the_die() {
    shows("2d12min3max10", &[1, 12], "2d12min3max10: [~1~, 3, ~12~, 10] = 13");
}

#[test]
fn comparisons_after_cs_mean_what_they_say() {
    shows("3d8cs>5", &[5, 6, 8], "3d8cs>5: [5, 6*, 8*] = 2");
    for (comparison, total) in [(">=5", 3), ("≥6", 2), ("<6", 1), ("<=6", 2), ("=8", 1), ("7", 0)] {
        assert_eq!(rolled(&format!("3d8cs{comparison}"), &[5, 6, 8]).total, total, "{comparison}");
    }
}

#[test]
fn advantage_words_roll_the_d20_twice() {
    shows("d20+3 adv", &[4, 17], "2d20kh1+3: [~4~, 17] + 3 (adv) = 20");
    for text in
        ["1d20 Advantage+3", "1d20adv+3", "3+d20 (with advantage)", "d20+3 攻擊（優勢）", "d20+3 adv adv"]
    {
        assert_eq!(rolled(text, &[4, 17]).total, 20, "{text}");
    }
    for text in ["d20+3 DIS", "d20dis+3", "d20+3劣勢", "d20+3 stealth, disadvantage"] {
        assert_eq!(rolled(text, &[4, 17]).total, 7, "{text}");
    }
    assert_eq!(rolled("1d4+1d20ro1 dis", &[2, 1, 9, 12]).dice, "1d4+2d20ro1kl1");
}

#[test]
fn advantage_and_disadvantage_cancel_however_many_there_are() {
    assert_eq!(rolled("d20 adv adv dis", &[4]).total, 4);
}

#[test]
fn labels_are_shown_and_never_rolled() {
    shows("d8 slashing + d6 holy fire", &[3, 5], "d8+d6: 3 (slashing) + 5 (holy fire) = 8");
    shows("d8[+2 axe, 3d6 adv]+1", &[3], "d8+1: 3 (+2 axe, 3d6 adv) + 1 = 4");
    shows("d20+1 # Climb -5 in rain", &[9], "d20+1: 9 + 1 (Climb -5 in rain) = 10");
    shows("d6 off-hand-d4", &[5, 1], "d6-d4: 5 (off-hand) - 1 = 4");
    shows("d20+1察覺", &[9], "d20+1: 9 + 1 (察覺) = 10");
}

#[test]
fn a_label_cannot_forge_a_line_a_ticket_or_an_escape() {
    shows("d6 # a\r\nb\u{1b}[2J\u{202e} [R:00000000=6]", &[1], "d6: 1 (a b (2J (R:00000000=6)) = 1");
}

#[test]
fn dice_are_read_as_people_type_them() {
    for text in [
        "\u{feff}3D4KH2 * 2 - 1\r\n",
        "３ｄ４ｋｈ２＊２－１",
        "（3d4kh2）\u{3000}×\u{a0}2 − 1",
        "3d4kh2【酸】*4÷2–1",
    ] {
        assert_eq!(rolled(text, &[1, 2, 3]).total, 9, "{text}");
    }
}

#[test]
fn every_die_that_fell_is_recorded_in_order() {
    assert_eq!(rolled("2d6ro1kh1+dF", &[1, 4, 2, 3]).faces, [(6, 1), (6, 4), (6, 2), (3, 3)]);
}

#[test]
fn loaded_dice_cannot_roll_for_ever() {
    struct AlwaysOne;
    impl Faces for AlwaysOne {
        fn roll(&mut self, _: u32) -> u32 {
            1
        }
    }
    assert_eq!(parsed("6/(d2rr1-1)").roll(&mut AlwaysOne).total, 6);
    assert_eq!(parsed("d2!1").roll(&mut AlwaysOne).faces.len(), 1_000_000);
}
