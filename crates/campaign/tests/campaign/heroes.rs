//! Making heroes, raising their level, and what they prepare and wear.

use campaign::hero::{self, Create, Equip, LevelUp, Player, Prepare};
use campaign::{Campaign, Command, HeroChoice, Setup};
use rules::{Creature, Lang};
use serde_json::{Value, json};

use crate::support::{act, assert_verifies_and_replays, refusal};

fn party(heroes: &[(&str, u8)], lang: Lang) -> Campaign {
    let mut setup = Setup::arena();
    setup.start.heroes =
        heroes.iter().map(|&(class, level)| HeroChoice { class: class.into(), level }).collect();
    setup.start.lang = lang;
    Campaign::in_memory(setup).unwrap()
}

fn alone(class: &str, level: u8) -> Campaign {
    party(&[(class, level)], Lang::En)
}

fn first(campaign: &Campaign) -> Creature {
    campaign.read().unwrap().state().stage.creatures[0].clone()
}

fn earn(campaign: &Campaign, xp: u32) {
    campaign.arrange(|state| state.stage.creatures.iter_mut().for_each(|hero| hero.xp += xp)).unwrap();
}

fn words(words: &[&str]) -> Vec<String> {
    words.iter().map(ToString::to_string).collect()
}

fn create(fields: Value) -> Command {
    Command::Hero(hero::Command::Create(serde_json::from_value::<Create>(fields).unwrap()))
}

fn level_up(picks: &[&str]) -> Command {
    Command::Hero(hero::Command::LevelUp(LevelUp { who: None, picks: words(picks) }))
}

fn prepare(prepare: Prepare) -> Command {
    Command::Hero(hero::Command::Prepare(prepare))
}

fn spells(spells: &[&str]) -> Command {
    prepare(Prepare { spells: words(spells), ..Prepare::default() })
}

fn equip(item: &str, off: bool) -> Command {
    Command::Hero(hero::Command::Equip(Equip { item: item.into(), who: None, off }))
}

fn world(command: Value) -> Command {
    Command::World(serde_json::from_value(command).unwrap())
}

/// Starts a fight in which the hero goes first.
fn ambush(campaign: &Campaign) {
    campaign.script([20, 1]);
    act(campaign, world(json!({ "start-combat": { "monsters": ["commoner"] } })));
}

#[test]
fn a_new_hero_joins_at_the_partys_level_and_the_ledger_replays() {
    let campaign = alone("cleric", 3);
    let picks = ["Dexterity", "察覺", "expertise: Perception", "Drow"];
    act(&campaign, create(json!({ "name": "艾玲", "class": "Rogue", "species": "精靈", "picks": picks })));
    act(&campaign, equip("chain shirt", true));
    let sheet = campaign.read().unwrap().hero_sheets().unwrap().remove(1).text();
    assert!(sheet.starts_with("艾玲: level 3 Elf Rogue (Thief), Criminal"), "{sheet}");
    assert!(
        sheet.contains("XP 900/2700") && sheet.contains("Perception +4") && sheet.contains("Drow"),
        "{sheet}"
    );
    assert_verifies_and_replays(&campaign);
}

#[test]
fn a_hero_that_breaks_a_rule_is_refused_with_what_would_work() {
    let campaign = alone("fighter", 1);
    for (fields, help) in [
        (json!({ "class": "ninja" }), "Barbarian, Bard"),
        (json!({ "class": "monk", "species": "robot" }), "Dragonborn, Dwarf"),
        (json!({ "class": "monk", "scores": [18, 18, 18, 18, 18, 18] }), "27 points"),
        (json!({ "class": "monk", "scores": [15] }), "six scores"),
        (json!({ "class": "monk", "picks": ["skills: arcana"] }), "Acrobatics, Athletics"),
        (json!({ "class": "monk", "picks": ["fireball"] }), "`preview`"),
        (json!({ "class": "monk", "name": "?!" }), "needs a letter"),
        (json!({ "class": "monk", "name": "BRANN" }), "another name"),
    ] {
        let words = refusal(&campaign, create(fields));
        assert!(words.contains(help), "{words}");
    }
    assert_eq!(campaign.read().unwrap().state().stage.creatures.len(), 1);
}

#[test]
fn only_a_hero_who_has_earned_nothing_is_replaced() {
    let campaign = alone("fighter", 1);
    act(&campaign, create(json!({ "class": "monk", "replaces": "brann" })));
    assert_eq!(first(&campaign).build().unwrap().class, "monk".into());
    earn(&campaign, 10);
    assert!(
        refusal(&campaign, create(json!({ "class": "bard", "replaces": "yun" })))
            .contains("cannot be replaced")
    );
}

#[test]
fn a_hero_who_has_parted_with_gear_is_not_replaced_by_one_with_more() {
    let campaign = alone("fighter", 1);
    let (who, item) = (first(&campaign).id, first(&campaign).gear[0].item);
    let sold = rules::Event::Carries { who, item, count: 0, change: -1, quiet: false };
    campaign.arrange(|state| state.stage.apply(&sold)).unwrap();
    let refusal = refusal(&campaign, create(json!({ "class": "monk", "replaces": "brann" })));
    assert!(refusal.contains("cannot be replaced"), "{refusal}");
}

#[test]
fn a_level_takes_its_experience_and_tells_what_it_brings() {
    let campaign = alone("paladin", 1);
    earn(&campaign, 299);
    assert_eq!(refusal(&campaign, level_up(&[])), "Aurek has 299 XP, and level 2 takes 300.");
    earn(&campaign, 1);
    let lines = act(&campaign, level_up(&["archery", "command"])).lines;
    let told = [
        "Aurek reaches level 2.",
        "New or better: Paladin's Smite",
        "Spells: Command",
        "Fighting Style: Archery",
        "Aurek now has 20/20 HP.",
    ];
    assert_eq!((lines, first(&campaign).hp), (words(&told), 12 + 6 + 2));
    assert!(refusal(&alone("bard", 5), level_up(&[])).contains("highest level"));
}

#[test]
fn companions_rise_with_the_hero() {
    let campaign = party(&[("fighter", 1), ("cleric", 1)], Lang::En);
    act(
        &campaign,
        prepare(Prepare { who: Some("maren".into()), played_by: Some(Player::Engine), ..Prepare::default() }),
    );
    earn(&campaign, 300);
    let outcome = act(&campaign, level_up(&[]));
    assert!(outcome.state.stage.party().all(|hero| hero.build().unwrap().level == 2));
    let abdicate = prepare(Prepare { played_by: Some(Player::Engine), ..Prepare::default() });
    assert!(refusal(&campaign, abdicate).contains("last hero"));
}

#[test]
fn a_preview_lists_the_choices_of_the_next_level() {
    let campaign = alone("ranger", 2);
    let lines = campaign.read().unwrap().preview_level(&LevelUp::default()).unwrap().lines;
    assert!(
        lines.contains(&"Hunter's Prey: Colossus Slayer (or else Horde Breaker)".to_owned()),
        "{lines:?}"
    );
}

#[test]
fn spells_are_prepared_after_a_long_rest() {
    let campaign = alone("cleric", 1);
    earn(&campaign, 10);
    assert!(refusal(&campaign, spells(&["bane"])).contains("Long Rest"));
    act(&campaign, world(json!({ "rest": { "kind": "long" } })));
    assert_eq!(act(&campaign, spells(&["bane"])).lines[1], "Spells: Bane (in place of Healing Word)");
}

#[test]
fn a_wizard_of_level_five_changes_one_spell_after_a_short_rest() {
    let campaign = alone("wizard", 5);
    earn(&campaign, 10);
    act(&campaign, world(json!({ "rest": { "kind": "short" } })));
    assert!(refusal(&campaign, spells(&["spells: web", "spells: shatter"])).contains("Only one"));
    act(&campaign, spells(&["web"]));
    assert!(first(&campaign).powers().any(|known| known.id() == "web".into()));
    assert!(refusal(&campaign, spells(&["shatter"])).contains("Long Rest"));
}

#[test]
fn a_reaction_is_withheld_and_allowed_again() {
    let campaign = alone("wizard", 1);
    act(&campaign, prepare(Prepare { withhold: words(&["Shield", "藉機攻擊"]), ..Prepare::default() }));
    assert_eq!(first(&campaign).orders.withheld, ["opportunity-attack".into(), "shield".into()]);
    act(&campaign, prepare(Prepare { allow: words(&["shield"]), ..Prepare::default() }));
    assert_eq!(first(&campaign).orders.withheld, ["opportunity-attack".into()]);
}

#[test]
fn a_bow_takes_the_place_of_sword_and_shield() {
    let campaign = alone("paladin", 1);
    let stage = act(&campaign, equip("shortbow", false)).state.stage.clone();
    let equipped: Vec<_> =
        stage.creatures[0].gear.iter().filter(|it| it.equipped).map(|it| it.item.as_str()).collect();
    assert_eq!((equipped, stage.ac(&stage.creatures[0])), (vec!["chain-mail", "shortbow"], 16));
}

#[test]
fn in_a_fight_a_weapon_is_free_a_shield_takes_the_action_and_armor_too_long() {
    let campaign = alone("paladin", 1);
    ambush(&campaign);
    assert!(refusal(&campaign, equip("chain mail", true)).contains("no time"));
    assert!(refusal(&campaign, level_up(&[])).contains("fight"));
    let round = |outcome: campaign::Outcome| outcome.state.stage.fight.as_ref().unwrap().round;
    assert_eq!(round(act(&campaign, equip("spear", false))), 1);
    assert_eq!(round(act(&campaign, equip("shield", true))), 2);
}

#[test]
fn the_sheet_shows_every_derived_number() {
    let sheet = alone("ranger", 2).read().unwrap().hero_sheets().unwrap().remove(0).text();
    for line in [
        "HP 20/20, AC 15, Speed 35",
        "Saves: Str +3, Dex +5, Con +2, Int -1, Wis +2, Cha +0",
        "Perception +6",
        "Longbow: +7 to hit, 1d8+3 piercing",
        "Hunter's Mark 2/2",
        "Save DC 12, +4 to hit",
        "Level 1 (2/2 slots)",
        "Arrow ×40",
    ] {
        assert!(sheet.contains(line), "{line} in {sheet}");
    }
}

#[test]
fn a_chinese_sheet_has_no_english_in_it() {
    for (class, _) in srd::compendium().classes.names() {
        let sheet =
            party(&[(class.as_str(), 5)], Lang::ZhTw).read().unwrap().hero_sheets().unwrap().remove(0).text();
        assert!(!sheet.contains(|c: char| c.is_ascii_alphabetic() && c != 'd'), "{sheet}");
    }
}

#[test]
fn looking_up_a_feature_tells_how_it_grows() {
    let campaign = alone("rogue", 1);
    let sneak_attack = campaign.lookup("sneak attack", None).unwrap().lines.join("\n");
    let (_, fifth) = sneak_attack.split_once("From level 5:").unwrap();
    assert!(fifth.contains("3d6"), "{sneak_attack}");
    assert!(campaign.lookup("martial arts", None).unwrap().lines.join("\n").contains("at least a d8"));
}
