//! Sets the stage that a case describes.

use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail, ensure};
use campaign::fight::square_called;
use campaign::hero::refuse_hero;
use dice::Scripted;
use enumset::EnumSet;
use rules::{
    Ability, Compendium, Concept, Condition, Encounter, Event, Field, Foe, Gait, Gear, Id, Lang, Lasting,
    Life, Name, Recruit, Referee, Side, Spent, Square, Stage, Status,
};

use super::case::{Case, Part};

pub fn stage(case: &Case, compendium: &Compendium) -> Result<Stage> {
    let (mut stage, mut faces) = (Stage::default(), Scripted::default());
    let mut referee = Referee::new(&mut stage, compendium, &mut faces);
    let mut foes = Vec::new();
    for (&id, part) in &case.creatures {
        match (part.hero, part.monster) {
            (Some(class), None) => {
                let recruit = recruit(id, class, part, compendium).with_context(|| id.to_string())?;
                referee
                    .join(recruit)
                    .map_err(|_| anyhow!("{id}: a party has at most {} heroes", rules::MOST_HEROES))?;
            }
            (None, Some(monster)) => {
                ensure!(compendium.stat_block(monster).is_some(), "{id}: no monster has the id `{monster}`");
                let side = part.side.unwrap_or(Side::Foes);
                foes.push(Foe { id: Some(id), name: Some(id.as_str().into()), side, ..Foe::of(monster) });
            }
            _ => bail!("{id}: give either `hero` or `monster`"),
        }
    }
    if !foes.is_empty() {
        let field = Some(case.map.clone().unwrap_or_else(open_ground));
        let mustered = referee.muster(&Encounter { foes, field, light: case.light, ..Encounter::default() });
        mustered.map_err(|_| anyhow!("a fight needs somebody on each side, and room for all on its map"))?;
    }
    for (place, (&id, part)) in (0..).zip(&case.creatures) {
        let events = as_described(id, part, Square(place % 2, place / 2), &stage);
        events.with_context(|| id.to_string())?.iter().for_each(|event| stage.apply(event));
    }
    if let (Some(fight), Some(&first)) = (&mut stage.fight, case.creatures.keys().next()) {
        fight.order = case.creatures.keys().copied().zip((-100..=20).rev()).collect();
        [Event::RoundBegan(1), Event::TurnBegan(first)].iter().for_each(|event| stage.apply(event));
    }
    Ok(stage)
}

fn open_ground() -> Field {
    let mut rows = vec![".".repeat(26); 12];
    rows[0].replace_range(..2, "PF");
    rows.try_into().expect("it has both starts")
}

fn recruit(id: Id, class: Id, part: &Part, compendium: &Compendium) -> Result<Recruit> {
    let Part { species, background, scores, picks, .. } = part;
    let concept = Concept {
        class: class.to_string(),
        species: species.clone(),
        background: background.clone(),
        picks: picks.clone(),
        ..Concept::default()
    };
    let hero = compendium.create_hero(&concept, part.level.unwrap_or(1));
    let mut hero = hero.map_err(|illegal| refuse_hero(&illegal, compendium, Lang::En))?;
    if let Some(scores) = scores {
        let raised = hero.build.stat_block(hero.name, &[], compendium).scores;
        for ability in EnumSet::<Ability>::all() {
            let increase = raised[ability] - hero.build.scores[ability];
            hero.build.scores[ability] = scores[ability].saturating_sub(increase);
        }
    }
    if let Some(wields) = &part.wields {
        hero.gear = wields.iter().map(|&item| Gear { item, count: 1, equipped: true }).collect();
    }
    hero.gear.retain(|gear| !part.carries.contains_key(&gear.item));
    hero.gear.extend(part.carries.iter().map(|(&item, &count)| Gear { item, count, equipped: false }));
    hero.gear.retain(|gear| gear.count > 0);
    if let Some(unknown) = hero.gear.iter().find(|gear| compendium.items.get(gear.item).is_none()) {
        bail!("no item has the id `{}`", unknown.item);
    }
    Ok(Recruit { id, name: id.as_str().into(), build: hero.build, gear: hero.gear, xp: 0, player: true })
}

/// The events that bring a creature into the state that its part describes.
fn as_described(who: Id, part: &Part, usual_place: Square, stage: &Stage) -> Result<Vec<Event>> {
    let creature = stage.creature(who).context("its id is taken")?;
    let square =
        |name: &String| square_called(name).with_context(|| format!("`{name}` is no square like c4"));
    let to = part.at.as_ref().map_or(Ok(usual_place), square)?;
    let max_hp = part.max_hp.unwrap_or(creature.max_hp.max(part.hp.unwrap_or(0)));
    let hp = part.hp.unwrap_or(max_hp);
    let life = match hp {
        1.. => Life::Up,
        _ if creature.is_hero() && part.failures < 3 => {
            Life::Dying { successes: part.successes, failures: part.failures }
        }
        _ => Life::Dead { at: stage.clock },
    };
    let orders =
        rules::Orders { player: part.player.unwrap_or(creature.side == Side::Party), withheld: Vec::new() };
    let mut events = vec![
        Event::Ordered { who, orders },
        Event::Moved { who, to, aloft: false, feet: rules::Feet::NONE, gait: Gait::Placed },
        Event::Hp { who, hp, max_hp },
        Event::TempHp { who, roll: None, temp_hp: part.temp_hp },
        Event::Life { who, life },
        Event::Exhaustion { who, level: part.exhaustion },
        Event::Prone { who, prone: hp <= 0 || part.conditions.contains(&Condition::Prone) },
    ];
    for (&pool, &used) in &part.spent {
        let (_, per) = creature.pool(pool).with_context(|| format!("it has no pool `{pool}`"))?;
        events.push(Event::Spent { who, spent: Spent { pool, used, per } });
    }
    let conditions = part.conditions.iter().filter(|&&condition| condition != Condition::Prone);
    let conditions = conditions.map(|&it| Arc::new(Status { conditions: it.into(), ..Status::default() }));
    for (number, status) in (stage.serial + 1..).zip(conditions.chain(part.statuses.iter().cloned())) {
        let name = status.name.unwrap_or_else(|| Name::from(format!("status {number}").as_str()));
        let lasting = Lasting { number, name, source: who, power: name.id(), status, ..Lasting::default() };
        events.push(Event::StatusBegan { who, lasting: Box::new(lasting) });
    }
    Ok(events)
}
