//! Campaigns replay from these. The faces come from a separate implementation of ChaCha8 and Lemire's method.

use dice::{ALGORITHM, Faces, Seeded};

fn key() -> [u8; 32] {
    std::array::from_fn(|index| index as u8)
}

fn faces<const N: usize>(mut dice: Seeded, sides: u32) -> [u32; N] {
    std::array::from_fn(|_| dice.roll(sides))
}

#[test]
fn a_key_gives_the_same_faces_as_long_as_the_algorithm_keeps_its_name() {
    assert_eq!(ALGORITHM, "chacha8-lemire32");
    assert_eq!(faces(Seeded::new([0; 32]), 20), [4, 17, 19, 13, 16, 5, 11, 3, 9, 6, 9, 2]);
    assert_eq!(faces(Seeded::new(key()), 6), [4, 3, 3, 2, 1, 2, 6, 5, 2, 2, 5, 6, 1, 4, 4, 6, 1, 3]);
    assert_eq!(faces(Seeded::new(key()), 100), [57, 42, 49, 20, 16, 32, 85, 80, 22, 24]);
}

#[test]
fn each_stream_has_its_own_faces() {
    assert_eq!(faces(Seeded::stream(key(), 1), 20), [19, 15, 12, 12, 7, 2, 13, 5, 4, 12]);
    assert_eq!(faces(Seeded::stream(key(), u64::MAX), 20), [6, 9, 2, 10, 11, 7, 19, 6, 3, 15]);
}

#[test]
fn rejected_words_are_skipped_alike_everywhere() {
    // Nearly half of all words are surplus for this die.
    assert_eq!(
        faces(Seeded::new(key()), (1 << 31) + 1),
        [1205406369, 1035170925, 428434073, 327927804, 1805071770]
    );
}
