use std::collections::VecDeque;

use crate::Faces;

/// Dice that show the given faces in order.
///
/// A wrong script never stops the game: the die shows a middling face, and the fault can be read afterwards.
#[derive(Clone, Debug, Default)]
pub struct Scripted {
    faces: VecDeque<u32>,
    rolled: usize,
    missing: usize,
    misfits: Vec<Misfit>,
}

/// A scripted face that its die does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Misfit {
    /// Its place in the script, from 0.
    pub index: usize,
    pub face: u32,
    pub sides: u32,
}

impl Scripted {
    pub fn new(faces: impl IntoIterator<Item = u32>) -> Self {
        Self { faces: faces.into_iter().collect(), ..Self::default() }
    }

    /// How many faces no die has asked for.
    pub fn left_over(&self) -> usize {
        self.faces.len()
    }

    /// How many dice fell after the script had ended.
    pub fn missing(&self) -> usize {
        self.missing
    }

    pub fn misfits(&self) -> &[Misfit] {
        &self.misfits
    }
}

impl Faces for Scripted {
    fn roll(&mut self, sides: u32) -> u32 {
        let index = self.rolled;
        self.rolled += 1;
        match self.faces.pop_front() {
            Some(face) if (1..=sides).contains(&face) => return face,
            Some(face) => self.misfits.push(Misfit { index, face, sides }),
            None => self.missing += 1,
        }
        sides.div_ceil(2)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn faces_fall_in_order_and_the_rest_are_left_over() {
        let mut dice = Scripted::new([20, 3, 4]);
        assert_eq!([dice.roll(20), dice.roll(6)], [20, 3]);
        assert_eq!((dice.left_over(), dice.missing(), dice.misfits()), (1, 0, &[][..]));
    }

    #[test]
    fn past_its_end_a_script_gives_middling_faces_and_counts_them() {
        let mut dice = Scripted::new([]);
        assert_eq!([dice.roll(20), dice.roll(3), dice.roll(1)], [10, 2, 1]);
        assert_eq!(dice.missing(), 3);
    }

    #[test]
    fn a_face_that_the_die_lacks_is_reported_and_replaced() {
        let mut dice = Scripted::new([7, 0]);
        assert_eq!([dice.roll(6), dice.roll(8)], [3, 4]);
        let expected = [Misfit { index: 0, face: 7, sides: 6 }, Misfit { index: 1, face: 0, sides: 8 }];
        assert_eq!(dice.misfits(), expected);
    }
}
