/// Where the faces of dice come from: a seeded stream in play, a script in a test.
pub trait Faces {
    /// One face of a die, from 1 to `sides`.
    fn roll(&mut self, sides: u32) -> u32;
}
