use campaign::fight::{Attack, Command as Fight, Manner};
use campaign::view::{Course, Leads};
use campaign::{Campaign, Command, HeroChoice, Outcome, Setup};
use rules::Lang;
use serde_json::json;
use world::command::StartCombat;

fn fight(class: &str, level: u8, monsters: &[&str], lang: Lang, seed: usize) -> Campaign {
    let mut setup = Setup { seed: Some(seed.to_string()), ..Setup::arena() };
    (setup.start.lang, setup.start.heroes) = (lang, vec![HeroChoice { class: class.into(), level }]);
    let campaign = Campaign::in_memory(setup).unwrap();
    let monsters = monsters.iter().map(ToString::to_string).collect();
    let start = world::Command::StartCombat(StartCombat { monsters, field: None, surprise: None });
    shows_each_roll_once(&campaign.act(Command::World(start), None).unwrap());
    campaign
}

fn shows_each_roll_once(outcome: &Outcome) {
    let text = outcome.text();
    for roll in &outcome.rolls {
        assert_eq!(text.matches(&roll.tag()).count(), 1, "{text}");
    }
    assert!(
        !["%{", "does.", "fight.test", "The dice decide"].iter().any(|fault| text.contains(fault)),
        "{text}"
    );
}

fn commands(courses: Vec<Course>) -> Vec<Fight> {
    let leaves = |course: Course| match course.leads {
        Leads::To(command) => vec![command],
        Leads::Further(courses) => commands(courses),
    };
    courses.into_iter().flat_map(leaves).collect()
}

#[test]
fn whatever_the_menu_offers_is_allowed_and_every_roll_is_shown_once() {
    for (seed, (class, _)) in srd::compendium().classes.names().enumerate() {
        let lang = [Lang::En, Lang::ZhTw][seed % 2];
        let campaign = fight(class.as_str(), 5, &["wolf", "ghoul", "goblin-warrior"], lang, seed);
        for turn in 1..=8 {
            let reading = campaign.read().unwrap();
            let offered = commands(reading.courses().unwrap());
            if reading.state().turn().is_some() {
                let command = offered[(seed + 1) * turn * 7 % offered.len()].clone();
                let outcome = campaign.act(Command::Fight(command.clone()), None);
                shows_each_roll_once(&outcome.unwrap_or_else(|refusal| panic!("{command:?}: {refusal}")));
            }
        }
        assert!(campaign.replay(None, &|_, _| ()).unwrap().difference.is_none());
    }
}

#[test]
fn a_round_in_which_all_four_move_and_hit_is_within_a_thousand_bytes() {
    for lang in [Lang::En, Lang::ZhTw] {
        let mut setup = Setup::arena();
        (setup.start.lang, setup.start.heroes) =
            (lang, vec![HeroChoice { class: "fighter".into(), level: 4 }]);
        let campaign = Campaign::in_memory(setup).unwrap();
        campaign.script([20, 1, 1, 1]);
        let start = StartCombat { monsters: vec!["3 zombie".into()], field: None, surprise: None };
        campaign.act(Command::World(world::Command::StartCombat(start)), None).unwrap();
        campaign.script([15, 1, 1, 1, 1, 18, 4, 18, 4, 18, 4]);
        let attack = Attack { target: "zombie-1".into(), ..Attack::default() };
        let outcome = campaign.act(Command::Fight(Fight::Attack(attack)), None).unwrap();
        let result = serde_json::to_string(&outcome).unwrap();
        assert!(outcome.rolls.len() >= 8 && result.len() <= 1000, "{}: {result}", result.len());
    }
}

#[test]
fn undoing_an_attack_and_spelling_it_otherwise_gives_the_same_dice() {
    let campaign = fight("fighter", 5, &["ogre"], Lang::En, 1);
    let faces = |target: &str, weapon: Option<&str>, then: &[&str]| {
        let manner =
            Manner { then: then.iter().map(ToString::to_string).collect(), hold: true, ..Manner::default() };
        let attack = Attack { target: target.into(), weapon: weapon.map(Into::into), manner };
        let outcome = campaign.act(Command::Fight(Fight::Attack(attack)), None).unwrap();
        campaign.act(Command::Undo { count: 1 }, None).unwrap();
        outcome.rolls.into_iter().flat_map(|roll| roll.rolled.faces).collect::<Vec<_>>()
    };
    let plain = faces("ogre", None, &[]);
    assert_eq!(faces("食人魔", Some("GREAT SWORD"), &[]), plain);
    assert!(faces("Ogre", None, &["second wind"]).starts_with(&plain));
}

fn at_ease(class: &str, lang: Lang) -> Campaign {
    let mut setup = Setup::arena();
    (setup.start.lang, setup.start.heroes) = (lang, vec![HeroChoice { class: class.into(), level: 1 }]);
    Campaign::in_memory(setup).unwrap()
}

fn order(campaign: &Campaign, command: serde_json::Value) -> campaign::Result<Outcome> {
    campaign.act(Command::Fight(serde_json::from_value(command).unwrap()), None)
}

#[test]
fn a_spell_on_its_caster_is_named_once() {
    let outcome = order(&at_ease("wizard", Lang::En), json!({ "cast": { "spell": "mage-armor" } }));
    assert_eq!(outcome.unwrap().text().matches("Mage Armor").count(), 1);
}

#[test]
fn a_grapple_that_is_renewed_or_doubled_is_told_once() {
    let campaign = at_ease("barbarian", Lang::En);
    campaign.script([20, 1, 1]);
    let start = StartCombat { monsters: vec!["2 giant-crab".into()], field: None, surprise: None };
    campaign.act(Command::World(world::Command::StartCombat(start)), None).unwrap();
    let round = |_| {
        campaign.script([18, 1, 18, 1]);
        order(&campaign, json!("end-turn")).unwrap().text()
    };
    let text: String = (0..3).map(round).collect();
    assert!(text.matches("with Claw for").count() >= 4, "{text}");
    assert_eq!(text.matches("Grappled").count(), 1, "{text}");
}

#[test]
fn chinese_refusals_offer_names_and_no_ids() {
    let campaign = fight("fighter", 5, &["zombie"], Lang::ZhTw, 1);
    for command in
        [json!({ "move": { "to": "月亮" } }), json!({ "attack": { "target": "殭屍", "with": ["月亮"] } })]
    {
        let refusal = order(&campaign, command).unwrap_err().to_string();
        assert!(!refusal.contains(|c: char| c.is_ascii_alphabetic()), "{refusal}");
    }
}
