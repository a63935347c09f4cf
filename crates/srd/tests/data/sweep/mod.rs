//! Every monster fights and every spell is cast, under the auditor. `SWEEPS=20` does it with twenty seeds.

mod auditor;

use auditor::Auditor;
use rules::{
    Book, Compendium, Deed, Encounter, Event, Foe, Ground, Heading, Id, Light, Orders, Recruit, Referee,
    Refusal, Side,
};

fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("SWEEPS").map_or(1, |sweeps| sweeps.parse().unwrap())
}

fn recruit(
    referee: &mut Referee,
    compendium: &Compendium,
    class: Id,
    level: u8,
    player: bool,
) -> Result<(), Refusal> {
    let hero = compendium.ready_hero(class, level).unwrap();
    referee.join(Recruit { id: class, name: hero.name, build: hero.build, gear: hero.gear, xp: 0, player })
}

/// A player who attacks the first foe, or else walks up to it, until the fight is over.
fn fight_it_out(table: &mut Auditor) {
    for _ in 0..1000 {
        let Some(who) = table.stage.turn() else { return };
        let target = table.stage.foes().find(|foe| foe.is_standing()).map_or(who, |foe| foe.id);
        let attacked = table.call(|referee| {
            let power = referee.stage().weapon_for(who, target)?;
            referee.attack(&Deed { who, power, targets: vec![target], ..Deed::default() })?;
            referee.end_turn();
            Ok(())
        });
        if attacked.is_err() {
            _ = table.call(|referee| referee.walk(who, Heading::Toward(target)));
            table.run(|referee| referee.end_turn());
        }
    }
    panic!("the fight does not end");
}

#[test]
fn every_monster_fights_to_an_end_within_the_rules() {
    let compendium = &srd::compendium();
    let classes: Vec<Id> = compendium.classes.names().map(|(id, _)| id).collect();
    let mut idle = Vec::new();
    for (number, (monster, block)) in compendium.monsters.iter().enumerate() {
        for seed in seeds() {
            let (mut table, turn) =
                (Auditor::new(compendium, seed, monster.to_string()), number + seed as usize);
            let level = (block.cr as u8 + 1).min(5);
            let encounter = Encounter {
                foes: vec![Foe::of(monster); if block.cr < 3.0 { 3 } else { 1 }],
                ground: [Ground::Open, Ground::Cramped, Ground::Pillars][turn % 3],
                light: [Light::Bright, Light::Sunlight, Light::Dim, Light::Dark][turn % 4],
                surprised: Some(Side::Party),
                ..Encounter::default()
            };
            let begun = table.call(|referee| {
                for place in 0..3 {
                    recruit(
                        referee,
                        compendium,
                        classes[(turn + 5 * place) % classes.len()],
                        level,
                        place == 0,
                    )?;
                }
                referee.start_fight(&encounter)
            });
            begun.unwrap_or_else(|refusal| panic!("{monster}: {refusal:?}"));
            fight_it_out(&mut table);
            _ = table.call(|referee| referee.long_rest());
        }
        idle.extend((!harms_a_dummy(compendium, monster)).then_some(monster.as_str()));
    }
    assert_eq!(idle, ["seahorse", "shrieker-fungus"], "only those with no attack should do no harm");
}

fn harms_a_dummy(compendium: &Compendium, monster: Id) -> bool {
    let mut table = Auditor::new(compendium, 0, format!("{monster} against a dummy"));
    let dummy = Foe { side: Side::Party, hp: Some(60), ..Foe::of("shrieker-fungus".into()) };
    let encounter =
        Encounter { foes: vec![Foe::of(monster), dummy], ground: Ground::Cramped, ..Encounter::default() };
    table.call(|referee| referee.start_fight(&encounter)).unwrap();
    table.events.iter().any(|event| matches!(event, Event::Damaged(_) | Event::Life { .. }))
}

/// The compendium, with a caster who knows this one spell and has a slot of each level.
fn with_a_caster_of(spell: Id) -> Compendium {
    let caster = format!(
        r#"[monster.caster]
        name = "Caster"
        ac = 13
        hp = 150
        level = 9
        scores = [14, 14, 14, 18, 14, 14]
        slots = [2, 2, 2, 2, 2, 2, 2, 2, 2]
        casting = [{{ ability = "int", paid = "slots", spells = ["{spell}"] }}]
        powers = [{{ name = "Staff", cost = "attack", reach = 5, is = ["weapon"], ability = "str", effects = [{{ attack.hit = [{{ damage = "1d6+2 bludgeoning" }}] }}] }}]"#
    );
    let mut compendium = Compendium::clone(&srd::compendium());
    compendium.add(&rules::parse_toml::<Book>("caster.toml", &caster).unwrap());
    compendium
}

/// Casts it at whoever it can be cast at, with its lowest slot or a higher one.
fn cast(table: &mut Auditor, spell: Id, upcast: bool) -> bool {
    let targets = table.stage.creatures.iter().rev().map(|creature| vec![creature.id]).collect::<Vec<_>>();
    targets.into_iter().any(|targets| {
        let deed =
            Deed { who: "caster".into(), power: spell, targets, slot: upcast.then_some(9), with: Vec::new() };
        table.call(|referee| referee.perform(&deed).map(|()| referee.end_turn())).is_ok()
    })
}

#[test]
fn every_spell_is_cast_within_the_rules() {
    let mut uncast = Vec::new();
    for (number, (spell, power)) in srd::compendium().spells.iter().enumerate() {
        let (compendium, caster) = (&with_a_caster_of(spell), Id::new("caster"));
        let was_cast = |seed: u64| {
            let mut table = Auditor::new(compendium, seed, spell.to_string());
            let mut foes = ["priest", "brown-bear", "bandit-captain"].map(|foe| Foe::of(foe.into())).to_vec();
            foes.push(Foe { side: Side::Party, ..Foe::of(caster) });
            let begun = table.call(|referee| {
                recruit(referee, compendium, "fighter".into(), 5, false)?;
                recruit(referee, compendium, "rogue".into(), 1, false)?;
                recruit(referee, compendium, "bard".into(), 1, false)?;
                referee.afflict(&toml_power("effects = ['die']"), &["rogue".into()])?;
                referee.afflict(&toml_power("effects = ['drop', 'stabilize']"), &["bard".into()])?;
                if power.takes.is_some() || seed == 100 {
                    return ["imp", "brown-bear", "caster"].into_iter().try_for_each(|monster| {
                        let summons = toml_power(&format!("effects = [{{ summon.monster = '{monster}' }}]"));
                        referee
                            .afflict(&rules::Power { name: monster.into(), ..summons }, &["fighter".into()])
                    });
                }
                referee.muster(&Encounter { foes, ..Encounter::default() })?;
                referee.order(caster, Orders { player: power.on.is_empty(), ..Orders::default() })?;
                referee.end_turn();
                Ok(())
            });
            begun.unwrap();
            if power.on.is_empty() {
                cast(&mut table, spell, (number as u64 + seed) % 2 == 1);
            }
            if table.stage.fight.is_some() {
                table
                    .call(|referee| referee.order(caster, Orders::default()).map(|()| referee.end_turn()))
                    .unwrap();
            }
            table.run(|referee| referee.pass_time(rules::Seconds::DAY));
            table.events.iter().any(|event| matches!(event, Event::Used { who, power, .. } if (*who, power.id()) == (caster, spell)))
        };
        // Some spells need peace, and a reaction may need a few fights before its moment comes.
        let cast = seeds().filter(|&seed| was_cast(seed)).count() > 0 || (100..110).any(was_cast);
        uncast.extend((!cast).then_some(spell));
    }
    assert_eq!(uncast, []);
}

fn toml_power(fields: &str) -> rules::Power {
    rules::parse_toml("power.toml", &format!("name = 'Test'\n{fields}")).unwrap()
}
