//! The chances of a fight, from playing it many times. No campaign's dice are used.

use std::sync::atomic::{AtomicU64, Ordering};

use dice::Seeded;
use ledger::Seed;
use rules::{
    Compendium, Encounter, Foe, Forecast, Ground, Id, Lang, MOST_CREATURES, Recruit, Referee, Refusal,
    Simulation, Stage,
};
use serde::Serialize;
use world::adventure::Hero;
use world::{Adventure, Situation};

use crate::lines::refuse;
use crate::{Error, HeroChoice, Progress, Reading, Result, Voice};

/// A fight's work grows with the square of its creatures. This much takes a core a few minutes.
const MOST_WORK: u64 = 500_000_000;
/// The work that a `forecast` may do, which is 500 fights of four against four.
const FORECAST_WORK: u64 = 32_000;

/// How a fight is likely to go, with the engine playing the heroes. Intervals are at 95%.
#[derive(Clone, Debug, Serialize)]
pub struct Prospect {
    pub fights: u64,
    pub win_rate: f64,
    pub win_interval: [f64; 2],
    /// The share of fights in which a hero dies.
    pub death_rate: f64,
    pub death_interval: [f64; 2],
    pub stalemate_rate: f64,
    pub mean_rounds: f64,
    /// The share of fights that last each number of rounds.
    #[serde(skip)]
    pub rounds: Vec<f64>,
}

/// Ready heroes against monsters, outside any campaign.
pub struct Matchup<'a> {
    pub heroes: &'a [HeroChoice],
    /// Its hero and its companions can be named in place of a class.
    pub adventure: Option<&'a Adventure>,
    /// Names, each with a count or without: `goblin-warrior:3`.
    pub monsters: &'a [String],
    pub ground: Ground,
    pub fights: u64,
    pub seed: &'a str,
}

impl Matchup<'_> {
    pub fn simulate(&self, compendium: &Compendium, lang: Lang, progress: Progress) -> Result<Prospect> {
        let (voice, party) = (Voice { lang }, self.party(compendium, lang)?);
        let encounter = |foes| Encounter { foes, ground: self.ground, ..Encounter::default() };
        let simulation = monsters_named(self.monsters, compendium)
            .and_then(|foes| Simulation::new(&party, encounter(foes), compendium))
            .map_err(|refusal| refuse(&refusal, &party, lang))?;
        let most = MOST_WORK / simulation.work();
        if self.fights > most {
            return Err(Error::refused(say!(voice, "forecast.too_many", most = most)));
        }
        let done = AtomicU64::new(0);
        let report = |batch| progress(done.fetch_add(batch, Ordering::Relaxed) + batch, self.fights);
        Ok(simulation.run(key(self.seed), self.fights, report).into())
    }

    fn party(&self, compendium: &Compendium, lang: Lang) -> Result<Stage> {
        let (voice, mut stage, mut dice) = (Voice { lang }, Stage::default(), Seeded::new([0; 32]));
        let mut referee = Referee::new(&mut stage, compendium, &mut dice);
        for (place, &HeroChoice { class, level }) in self.heroes.iter().enumerate() {
            let written = self.adventure.and_then(|adventure| adventure.hero_called(class));
            let hero = written.cloned().unwrap_or_else(|| Hero::usual(class, level));
            let class = compendium.classes.find(hero.class.as_str()).map_err(|unmatched| {
                let unknown = |name: &str| say!(voice, "refused.unknown.class", name = name);
                voice.refuse(voice.unmatched(&unmatched, unknown, "refusal.nearest", |id| id.to_string()))
            })?;
            let unready =
                || Error::refused(say!(voice, "refused.no_ready_hero", class = class, level = level));
            let hero = Hero { class, level, ..hero }.ready(compendium).ok().ok_or_else(unready)?;
            let id = Id::new(&format!("{class}-{place}"));
            let recruit =
                Recruit { id, name: hero.name, build: hero.build, gear: hero.gear, xp: 0, player: false };
            referee.join(recruit).map_err(|refusal| refuse(&refusal, referee.stage(), lang))?;
        }
        Ok(stage)
    }
}

impl Reading<'_> {
    /// The party as it is now, in the fight that `start_combat` would begin or swell with these monsters.
    pub fn forecast(&self, monsters: &[String]) -> Result<Prospect> {
        let (content, lang) = (self.content()?, self.lang());
        let now = self.state().situation(&content);
        let simulation = (now.faced(monsters).map_or_else(|| foes_named(monsters, now), Ok))
            .and_then(|foes| Simulation::new(now.stage, now.fight_here(foes, None), now.compendium))
            .map_err(|refusal| refuse(&refusal, now.stage, lang))?;
        let fights = (FORECAST_WORK / simulation.work()).clamp(8, 1000);
        Ok(simulation.run(key("forecast"), fights, |_| ()).into())
    }
}

fn key(seed: &str) -> [u8; 32] {
    Seed::new(seed).key("simulation", &[])
}

/// As in a real fight, someone here comes before a kind of monster with the same name, but only once.
fn foes_named(names: &[String], now: Situation) -> Result<Vec<Foe>, Refusal> {
    let (mut people, mut kinds) = (Vec::<Foe>::new(), Vec::new());
    for written in names {
        let (name, count) = world::counted(written);
        let is_free = |foe: &Foe| foe.id.is_some() && people.iter().all(|other| other.id != foe.id);
        match &now.bystanders(&name)[..] {
            [(_, person)] if count == 1 && is_free(person) => people.push(person.clone()),
            _ => kinds.push(written.clone()),
        }
    }
    Ok([people, monsters_named(&kinds, now.compendium)?].concat())
}

fn monsters_named(names: &[String], compendium: &Compendium) -> Result<Vec<Foe>, Refusal> {
    let mut foes = Vec::new();
    for (name, count) in names.iter().map(|written| world::counted(written)) {
        let monster = compendium.monsters.find(&name).map_err(Refusal::NoSuchMonster)?;
        foes.extend(std::iter::repeat_n(Foe::of(monster), (count as usize).min(MOST_CREATURES + 1)));
    }
    Ok(foes)
}

impl From<Forecast> for Prospect {
    fn from(forecast: Forecast) -> Self {
        let short = |figure: f64| (figure * 1e4).round() / 1e4;
        Self {
            fights: forecast.fights,
            win_rate: short(forecast.rate(forecast.wins)),
            win_interval: forecast.interval(forecast.wins).map(short),
            death_rate: short(forecast.rate(forecast.deaths)),
            death_interval: forecast.interval(forecast.deaths).map(short),
            stalemate_rate: short(forecast.rate(forecast.stalemates)),
            mean_rounds: short(forecast.mean_rounds()),
            rounds: forecast.rounds.iter().map(|&fights| forecast.rate(fights)).collect(),
        }
    }
}

impl Prospect {
    pub fn text(&self, lang: Lang) -> String {
        let (voice, percent) = (Voice { lang }, |rate: f64| format!("{:.1}%", rate * 100.0));
        let chance = |key: &str, rate: f64, [low, high]: [f64; 2]| {
            say!(voice, key, rate = percent(rate), low = percent(low), high = percent(high))
        };
        let mut lines = vec![
            say!(voice, "forecast.fights", fights = self.fights, rounds = format!("{:.1}", self.mean_rounds)),
            chance("forecast.win", self.win_rate, self.win_interval),
            chance("forecast.death", self.death_rate, self.death_interval),
        ];
        lines.extend(
            (self.stalemate_rate > 0.0)
                .then(|| say!(voice, "forecast.stalemate", rate = percent(self.stalemate_rate))),
        );
        lines.join("\n")
    }
}
