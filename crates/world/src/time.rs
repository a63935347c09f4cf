use rules::{Seconds, Stage};

use crate::World;

const DAWN: u16 = 6 * 60;
const DUSK: u16 = 18 * 60;

/// The day, counted from 1, and the minute of that day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Time {
    pub day: u32,
    pub minute: u16,
}

impl Time {
    pub fn of(stage: &Stage, world: &World) -> Self {
        let Seconds(since_midnight) = stage.clock + Seconds::HOUR.times(world.first_hour.into());
        let minute = (since_midnight % Seconds::DAY.0 / Seconds::MINUTE.0) as u16;
        Self {
            day: 1 + (since_midnight / Seconds::DAY.0) as u32,
            minute: world.real_minute.unwrap_or(minute),
        }
    }

    pub fn is_night(self) -> bool {
        !(DAWN..DUSK).contains(&self.minute)
    }
}
