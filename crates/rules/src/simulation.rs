//! Plays one fight many times over, by the same rules as a real one.

use dice::Seeded;
use rayon::prelude::*;

use crate::{Compendium, Encounter, Ending, Referee, Refusal, Stage};

/// Threads take fights in batches of about this much work, which is 64 fights of four against four.
const BATCH_WORK: u64 = 4096;
/// The standard normal quantile of a 95% interval.
const Z: f64 = 1.96;

/// How many fights went each way.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Forecast {
    pub fights: u64,
    pub wins: u64,
    pub stalemates: u64,
    /// The fights in which a hero died.
    pub deaths: u64,
    /// How many fights lasted each number of rounds.
    pub rounds: Vec<u64>,
}

/// A fight to be played out, with the engine playing every hero.
pub struct Simulation<'c> {
    stage: Stage,
    compendium: &'c Compendium,
    encounter: Encounter,
}

impl<'c> Simulation<'c> {
    /// The stage's party against this encounter; with no foes in it, the fight that is running.
    pub fn new(stage: &Stage, encounter: Encounter, compendium: &'c Compendium) -> Result<Self, Refusal> {
        let mut stage = stage.clone();
        stage.creatures.iter_mut().for_each(|creature| creature.orders.player = false);
        Referee::new(&mut stage, compendium, &mut Seeded::new([0; 32])).deploy(&encounter)?;
        Ok(Self { stage, compendium, encounter })
    }

    /// A measure of what one fight takes: each creature weighs each other one.
    pub fn work(&self) -> u64 {
        (self.stage.creatures.len() as u64).pow(2).max(1)
    }

    /// Each fight has its own stream of the key, so the number of threads changes nothing.
    /// `progress` hears of each batch that is done.
    pub fn run(&self, key: [u8; 32], fights: u64, progress: impl Fn(u64) + Sync) -> Forecast {
        let size = BATCH_WORK.div_ceil(self.work());
        let batch = |(start, stage): &mut (Stage, Stage), batch: u64| {
            let mut forecast = Forecast::default();
            for number in batch * size..fights.min((batch + 1) * size) {
                stage.clone_from(start);
                forecast.add(self.fight(stage, &mut Seeded::stream(key, number)));
            }
            progress(forecast.fights);
            forecast
        };
        let batches = (0..fights.div_ceil(size)).into_par_iter();
        batches
            .map_init(|| (self.own_copy(), Stage::default()), batch)
            .reduce(Forecast::default, Forecast::join)
    }

    /// Threads that shared sheets would wait on each other's reference counts.
    fn own_copy(&self) -> Stage {
        let mut stage = self.stage.clone();
        stage.forget_sheets();
        stage.ready(self.compendium);
        stage
    }

    fn fight(&self, stage: &mut Stage, dice: &mut Seeded) -> Bout {
        let dead = |stage: &Stage| stage.party().filter(|hero| hero.is_dead()).count();
        let dead_before = dead(stage);
        let (ending, rounds) =
            Referee::new(stage, self.compendium, dice).unrecorded().play_out(self.encounter.surprised);
        Bout { ending, rounds, death: dead(stage) > dead_before }
    }
}

struct Bout {
    ending: Ending,
    rounds: u32,
    death: bool,
}

impl Forecast {
    fn add(&mut self, Bout { ending, rounds, death }: Bout) {
        self.fights += 1;
        self.wins += u64::from(ending == Ending::Victory);
        self.stalemates += u64::from(ending == Ending::Stalemate);
        self.deaths += u64::from(death);
        self.count_rounds(rounds as usize, 1);
    }

    fn count_rounds(&mut self, rounds: usize, fights: u64) {
        self.rounds.resize(self.rounds.len().max(rounds + 1), 0);
        self.rounds[rounds] += fights;
    }

    fn join(mut self, other: Self) -> Self {
        self.fights += other.fights;
        self.wins += other.wins;
        self.stalemates += other.stalemates;
        self.deaths += other.deaths;
        other.rounds.iter().enumerate().for_each(|(rounds, &fights)| self.count_rounds(rounds, fights));
        self
    }

    pub fn rate(&self, count: u64) -> f64 {
        count as f64 / self.fights.max(1) as f64
    }

    /// Wilson's 95% interval, which stays sensible at rates near 0 and 1.
    pub fn interval(&self, count: u64) -> [f64; 2] {
        let (rate, fights) = (self.rate(count), self.fights.max(1) as f64);
        let centre = rate + Z * Z / (2.0 * fights);
        let margin = Z * (rate * (1.0 - rate) / fights + Z * Z / (4.0 * fights * fights)).sqrt();
        [centre - margin, centre + margin].map(|bound| (bound / (1.0 + Z * Z / fights)).clamp(0.0, 1.0))
    }

    pub fn mean_rounds(&self) -> f64 {
        self.rate((0..).zip(&self.rounds).map(|(rounds, fights)| rounds * fights).sum())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_of_fifty_in_a_hundred_is_the_textbook_one() {
        let [low, high] = Forecast { fights: 100, ..Forecast::default() }.interval(50);
        assert!((low - 0.4038).abs() < 1e-4 && (high - 0.5962).abs() < 1e-4, "{low} to {high}");
    }
}
