//! An entry of the ledger for a page: each sentence with the dice that decided it.

use jiff::Timestamp;

use crate::{Command, Entry, Event, Reading, Result, Roll, Seq, Ticket, error::Worded, story::Horizon, text};

#[derive(Debug)]
pub struct Passage {
    pub seq: Seq,
    pub time: Timestamp,
    /// Whether no undo or load has taken it back.
    pub stands: bool,
    /// Set where a person's choice, and not the rules alone, shaped it.
    pub hand: Option<Hand>,
    pub sentences: Vec<Sentence>,
    back_to: Option<Seq>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Hand {
    Ruling,
    Answer,
    Adjustment,
    Undo,
    Load,
    Recovery,
}

#[derive(Debug)]
pub struct Sentence {
    pub story: String,
    pub throws: Vec<Throw>,
}

/// One rolled total.
#[derive(Debug)]
pub struct Throw {
    /// `d20+5: 14 + 5 = 19 vs AC 13`
    pub working: String,
    pub ticket: Ticket,
    pub dice: Vec<Die>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Die {
    pub sides: u32,
    pub face: u32,
    pub dropped: bool,
}

impl Reading<'_> {
    /// The `count` entries that end with `last`, oldest first.
    pub fn passages(&self, last: Seq, count: usize) -> Result<Vec<Passage>> {
        let lines = self.past.back_from(self.past.pages.find(last).worded(self.lang())?).take(count);
        let mut passages: Vec<_> =
            lines.map(|line| Ok(Passage::of(&self.parse(&line?)?))).collect::<Result<_>>()?;
        passages.reverse();
        Passage::strike_out(&mut passages);
        Ok(passages)
    }
}

impl Passage {
    pub(super) fn of(entry: &Entry) -> Self {
        let sentences = match &entry.command {
            Command::Roll { purpose, .. } => vec![Sentence {
                story: purpose.clone().unwrap_or_default(),
                throws: entry.rolls.iter().map(|roll| Throw::of(roll, "")).collect(),
            }],
            _ => entry.lines.iter().map(|line| Sentence::of(line, &entry.rolls)).collect(),
        };
        let Entry { seq, time, back_to, .. } = *entry;
        Self { seq, time, stands: true, hand: Hand::in_entry(entry), sentences, back_to }
    }

    /// Marks what a later one of these took back. They come oldest first.
    pub(super) fn strike_out(passages: &mut [Self]) {
        let mut horizon = Horizon::at(Seq(u64::MAX));
        for passage in passages.iter_mut().rev() {
            passage.stands = horizon.admits(passage.seq, passage.back_to);
        }
    }

    pub fn dice(&self) -> impl Iterator<Item = Die> {
        self.sentences.iter().flat_map(|it| &it.throws).flat_map(|throw| throw.dice.iter().copied())
    }
}

impl Hand {
    fn in_entry(entry: &Entry) -> Option<Self> {
        match entry.command {
            Command::Consult(_) => Some(Self::Answer),
            Command::Adjust(_) => Some(Self::Adjustment),
            Command::Undo { .. } => Some(Self::Undo),
            Command::Load { .. } => Some(Self::Load),
            Command::Recover { .. } => Some(Self::Recovery),
            _ => rulings(entry).next().map(|_| Self::Ruling),
        }
    }
}

/// What the DM judged or made up in an entry.
pub(super) fn rulings(entry: &Entry) -> impl Iterator<Item = &world::Event> {
    use world::Remark::{RuledDifficulty, RuledEdge, RuledFight, RuledHazard, RuledReward};
    entry.events.iter().filter_map(|event| match event {
        Event::World(
            ruling @ (world::Event::Invented { .. }
            | world::Event::Remarked(
                RuledDifficulty { .. }
                | RuledEdge { .. }
                | RuledFight { .. }
                | RuledHazard { .. }
                | RuledReward { .. },
            )),
        ) => Some(ruling),
        _ => None,
    })
}

impl Sentence {
    fn of(line: &str, rolls: &[Roll]) -> Self {
        let (story, workings) = text::workings(line);
        let throw = |roll: &Roll| {
            let (before, after) = workings?.split_once(&roll.tag())?;
            Some((before.len(), Throw::of(roll, after.split("; ").next()?)))
        };
        let mut throws: Vec<_> = rolls.iter().filter_map(throw).collect();
        throws.sort_by_key(|&(place, _)| place);
        Self { story: story.to_owned(), throws: throws.into_iter().map(|(_, throw)| throw).collect() }
    }
}

impl Throw {
    fn of(Roll { ticket, rolled }: &Roll, against: &str) -> Self {
        let struck = rolled.working.split('~').skip(1).step_by(2);
        let mut struck: Vec<u32> = struck.filter_map(|face| face.parse().ok()).collect();
        let die = |&(sides, face): &(u32, u32)| {
            let dropped = struck.iter().position(|&it| it == face).map(|place| struck.swap_remove(place));
            Die { sides, face, dropped: dropped.is_some() }
        };
        let dice = rolled.faces.iter().map(die).collect();
        Self { working: format!("{rolled}{against}"), ticket: *ticket, dice }
    }
}
