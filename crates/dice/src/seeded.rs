use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::Faces;

/// Names the generator and the sampler. It must change whenever the golden vectors do.
pub const ALGORITHM: &str = "chacha8-lemire32";

/// Fair dice that fall the same way for the same key, on every platform.
#[derive(Clone)]
pub struct Seeded(ChaCha8Rng);

impl Seeded {
    pub fn new(key: [u8; 32]) -> Self {
        Self(ChaCha8Rng::from_seed(key))
    }

    /// One of a key's independent streams. Stream 0 is [`Seeded::new`].
    pub fn stream(key: [u8; 32], number: u64) -> Self {
        let mut dice = Self::new(key);
        dice.0.set_stream(number);
        dice
    }
}

impl Faces for Seeded {
    #[inline]
    fn roll(&mut self, sides: u32) -> u32 {
        sample(sides, || self.0.next_u32())
    }
}

/// Lemire's multiply-and-reject. It is written out because `rand` may change its own between releases.
#[inline]
fn sample(sides: u32, mut word: impl FnMut() -> u32) -> u32 {
    loop {
        let product = u64::from(word()) * u64::from(sides);
        let fraction = product as u32;
        // The 2^32 mod `sides` surplus words are rejected. The first test spares the division.
        if fraction >= sides || fraction >= sides.wrapping_neg() % sides {
            return (product >> 32) as u32 + 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::sample;

    fn face(sides: u32, words: &[u32]) -> u32 {
        let mut words = words.iter().copied();
        sample(sides, || words.next().unwrap())
    }

    #[test]
    fn the_lowest_and_highest_words_give_the_lowest_and_highest_faces() {
        assert_eq!(face(20, &[1]), 1);
        assert_eq!(face(20, &[u32::MAX]), 20);
    }

    #[test]
    fn a_surplus_word_is_drawn_again() {
        // 2^32 mod 3 is 1: without the word 0, each face has the same number of words.
        assert_eq!(face(3, &[0, u32::MAX]), 3);
        assert_eq!(face(4, &[0]), 1);
    }
}
