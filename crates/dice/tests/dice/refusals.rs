use dice::{Error, Expression, Fault, Seeded};

use crate::parsed;

#[track_caller]
fn refusal(text: &str) -> Error {
    Expression::parse(text).expect_err(text)
}

#[track_caller]
fn refused(text: &str, fault: Fault, column: usize, spellings: &[&str]) {
    let error = refusal(text);
    assert_eq!((error.fault(), error.column()), (fault, Some(column)), "{error}");
    assert_eq!(error.spellings(), spellings);
    assert!(!error.explain("en").contains("fault."), "{error}");
    assert!(!error.explain("zh-TW").contains(" the "), "{error}");
}

#[test]
fn a_spelling_on_which_rollers_disagree_is_refused_with_each_reading() {
    refused("2d12r2+1", Fault::AmbiguousReroll, 5, &["2d12ro2+1", "2d12rr2+1"]);
    refused("d12rr<4", Fault::AmbiguousComparison, 6, &["d12rr<=3", "d12rr<=4"]);
    refused("d12!>10", Fault::AmbiguousComparison, 5, &["d12!>=11", "d12!>=10"]);
    refused("5d6 > 4", Fault::AmbiguousTarget, 5, &["5d6cs>4", "5d6"]);
    refused("d6x2", Fault::UnknownModifier, 3, &["d6*2", "d6!2"]);
    refused("3d8kh2ro1", Fault::ModifierOrder, 7, &["4d6ro1kh3"]);
}

#[test]
fn what_looks_like_dice_or_a_modifier_never_becomes_a_label() {
    refused("d8 3", Fault::Stray, 4, &["d8+3", "d8 # 3"]);
    refused("d20 d4", Fault::Stray, 5, &["d20+d4", "d20 # d4"]);
    refused("2d20 kh", Fault::Stray, 6, &["2d20kh", "2d20 # kh"]);
    refused("d20+1 vs DC 12", Fault::Stray, 13, &["d20+1 # vs DC 12"]);
    refused("d8 x 2", Fault::Stray, 4, &["d8 * 2"]);
    refused("3 d 8", Fault::Stray, 3, &["3d8"]);
    refused("4d6 drop lowest", Fault::RuleInWords, 10, &["4d6dl1", "4d6 # drop lowest"]);
    refused("d20 no advantage", Fault::RuleInWords, 8, &["d20", "d20 # no advantage"]);
    refused("d8³", Fault::Stray, 3, &["d8 # ³"]);
    for text in
        ["d20d4", "d6 fire 2", "d6 fire dF", "d6 !", "d6 (d4)", "d20 沒有優勢", "d20 with-advantage", "d6)"]
    {
        assert_eq!(refusal(text).fault(), Fault::Stray, "{text}");
    }
}

#[test]
fn a_slip_is_pointed_at_and_mended() {
    refused("d12*", Fault::MissingTerm, 5, &["d12*2"]);
    refused("adv d20+1", Fault::MissingTerm, 1, &["d20+1 adv"]);
    refused("d20+DEX", Fault::MissingTerm, 5, &["d20+2"]);
    refused("（d4＋1", Fault::Unclosed, 1, &["（d4＋1)"]);
    refused("d4[acid", Fault::Unclosed, 3, &["d4[acid]"]);
    refused("d4*1.5", Fault::Fraction, 5, &["d4*1"]);
    refused("3d", Fault::NoSides, 3, &["3d6"]);
    refused("3d 8", Fault::NoSides, 3, &["3d8"]);
    refused("d8acid", Fault::UnknownModifier, 3, &["d8 acid"]);
    refused("d8min", Fault::MissingNumber, 3, &["d8min2"]);
    refused("d8!!", Fault::ModifierClash, 4, &["d8!"]);
    refused("d8min5max3", Fault::ModifierClash, 7, &["d8min5"]);
    assert_eq!(refusal(" \n").fault(), Fault::Empty);
}

#[test]
fn advantage_needs_one_plain_d20() {
    refused("3d6 adv", Fault::AdvantageWithoutD20, 5, &["1d20+5 adv"]);
    for text in ["d20+d20 adv", "2d20kh1 dis", "2d20 adv", "5 adv dis"] {
        assert_eq!(refusal(text).fault(), Fault::AdvantageWithoutD20, "{text}");
    }
}

#[test]
fn a_roll_that_could_not_end_is_refused() {
    refused("2+d4!>=1", Fault::Endless, 3, &["1d6!"]);
    for text in ["3d1!", "d4rr>=1", "d1rr1", "d4rr<=3!", "0d1!", "dFrr<=1"] {
        assert_eq!(refusal(text).fault(), Fault::Endless, "{text}");
    }
}

#[test]
fn a_roll_that_could_overflow_or_divide_by_zero_is_refused_whatever_would_fall() {
    refused("12/(d4-1)", Fault::DivisionByZero, 3, &["8d6/2"]);
    refused("d2*5000000000000000000", Fault::Overflow, 3, &["2d6+3"]);
    refused("d4294967296", Fault::NumberTooLarge, 2, &["2d6+3"]);
    assert_eq!(refusal("-9223372036854775807-1").fault(), Fault::Overflow);
    assert_eq!(refusal("d6!*9000000000000000").fault(), Fault::Overflow);
}

#[test]
fn each_limit_can_be_reached_but_not_passed() {
    let nested = |depth| format!("{}d4{}", "(".repeat(depth), ")".repeat(depth));
    let labelled = |length: usize| format!("d4 {}", "火".repeat(length - 3));
    for (within, beyond, fault) in [
        (nested(32), nested(33), Fault::TooDeep),
        (labelled(1000), labelled(1001), Fault::TooLong),
        ("1+".repeat(499) + "10", "1+".repeat(500) + "1", Fault::TooLong),
        ("6000d6+4000d8".into(), "6000d6+4001d8".into(), Fault::TooManyDice),
        ("5000d2!".into(), "5001d2!".into(), Fault::TooManyDice),
        ("d10000rr<=9999".into(), "d1000000rr<=999999".into(), Fault::TooManyDice),
        ("d10000!>=2".into(), "d10001!>=2".into(), Fault::TooManyDice),
        ("9999d6+d20".into(), "9999d6+d20 adv".into(), Fault::TooManyDice),
    ] {
        assert!(parsed(&within).roll(&mut Seeded::new([0; 32])).total > 0);
        assert_eq!(refusal(&beyond).fault(), fault);
    }
}

#[test]
fn a_refusal_is_one_line_in_either_language() {
    let error = refusal("d8\n+ X");
    assert_eq!(
        error.to_string(),
        "Dice refused at character 6 of `d8 + ▸X`: a number or dice must come here. Try `d8 + 2`."
    );
    assert_eq!(
        refusal("d8+").explain("zh-TW"),
        "骰式 `d8+▸` 的第 4 個字元有問題：這裡需要數字或骰子。可以試試 `d8+2`。"
    );
}
