//! The words for money, and for the time and place.

use rules::Lang;
use rust_i18n::t;
use world::{Coins, Time};

use crate::State;

pub fn coins(coins: Coins, lang: Lang) -> String {
    let piece =
        |(count, coin)| t!(format!("world.coin.{coin}"), locale = lang.code(), count = count).into_owned();
    coins.pieces().map(piece).collect::<Vec<_>>().join(" ")
}

pub(crate) fn time(time: Time, lang: Lang) -> String {
    let clock = format!("{:02}:{:02}", time.minute / 60, time.minute % 60);
    let plain = t!("world.time", locale = lang.code(), day = time.day, clock = clock);
    if time.is_night() { t!("world.night", locale = lang.code(), time = plain) } else { plain }.into_owned()
}

/// Where and when the party is. It needs no adventure, so a status line can afford it.
pub fn whereabouts(State { settings, stage, world, .. }: &State) -> String {
    let (place, time) = (world.place_name.get(settings.lang), time(Time::of(stage, world), settings.lang));
    t!("world.whereabouts", locale = settings.lang.code(), place = place, time = time).into_owned()
}
