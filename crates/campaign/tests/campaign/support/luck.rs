use dice::{Faces, Seeded};
use ledger::Seed;

/// Seeded choices, so that a trial that fails will fail again.
#[derive(Clone)]
pub struct Luck(Seeded);

impl Luck {
    pub fn new(seed: u64) -> Self {
        Self(Seeded::new(Seed::new("luck").key("trial", &seed.to_le_bytes())))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.roll(bound as u32) as usize - 1
    }

    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }
}
