//! What the ledger can back.

use std::cell::OnceCell;

use campaign::{Entry, Event, Reading};
use rules::{Event as Rules, Hit, Id, Lang, RollId, Side, Stage};

use super::check::{self, Evidence, Facts, Finding};

/// How many entries back an audit reads. A recap of older ones is taken on trust, but for its tickets.
const MEMORY: usize = 32;

struct Record<'a> {
    reading: &'a Reading<'a>,
    this_turn: Vec<Facts>,
    history: OnceCell<Vec<Facts>>,
    foes: String,
}

/// The first `most` faults of a reply, given the ledger's last entries, which are those of its turn.
pub fn against_ledger(reply: &str, reading: &Reading, turn: &[Entry], most: usize) -> Vec<Finding> {
    let stage = &reading.stored_state().stage;
    let this_turn = turn.iter().map(|entry| facts(entry, stage)).collect();
    let record = Record { reading, this_turn, history: OnceCell::new(), foes: names_of_foes(stage) };
    // An adventure may tell of blows that it never rolls, and the DM may quote it.
    let lines = turn.iter().filter(|entry| entry.command.is_action()).flat_map(|entry| &entry.lines);
    let is_quote = |line: &str| lines.clone().any(|it| it.trim() == line.trim_start_matches('>').trim());
    let own_words: Vec<_> = reply.lines().filter(|line| !is_quote(line)).collect();
    check::audit(&own_words.join("\n"), &record, most)
}

impl Evidence for Record<'_> {
    fn this_turn(&self) -> &[Facts] {
        &self.this_turn
    }

    fn history(&self) -> &[Facts] {
        self.history.get_or_init(|| {
            let earlier =
                self.reading.entries().skip(self.this_turn.len()).take(MEMORY).map_while(Result::ok);
            earlier.map(|entry| facts(&entry, &self.reading.stored_state().stage)).collect()
        })
    }

    fn history_is_whole(&self) -> bool {
        self.reading.seq().0 <= (self.this_turn.len() + MEMORY) as u64
    }

    fn total_of(&self, ticket: &str) -> Option<i64> {
        let fresh = self.this_turn.iter().flat_map(|facts| &facts.tickets).find(|(id, _)| id == ticket);
        let older = || Some(self.reading.find_roll(ticket.parse().ok()?).ok()??.1.rolled.total);
        fresh.map(|&(_, total)| total).or_else(older)
    }

    fn foes(&self) -> &str {
        &self.foes
    }
}

fn facts(entry: &Entry, stage: &Stage) -> Facts {
    let mut facts = Facts::default();
    for roll in &entry.rolls {
        facts.tickets.push((roll.ticket.to_string(), roll.rolled.total));
        facts.faces.extend(roll.rolled.faces.iter().map(|&(_, face)| i64::from(face)));
    }
    let total = |&RollId(place): &RollId| entry.rolls.get(place as usize).map(|roll| roll.rolled.total);
    let mut struck: Vec<Id> = Vec::new();
    for event in &entry.events {
        let Event::Rules(event) = event else { continue };
        match event {
            Rules::Attacked(strike) if strike.hit != Hit::Miss => {
                facts.critical |= strike.hit == Hit::Critical;
                struck.push(strike.target);
            }
            Rules::Damaged(wound) => {
                facts.damage.extend(wound.harms.iter().map(|harm| i64::from(harm.amount)));
                facts.damage_rolls.extend(wound.harms.iter().flat_map(|harm| &harm.rolls).filter_map(total));
                struck.push(wound.who);
            }
            // A spell or a shove can land without a wound.
            Rules::Tested(trial) if !trial.success && matches!(trial.test, rules::Test::Save(_)) => {
                struck.push(trial.who);
            }
            Rules::Healed { amount, roll, .. } => {
                facts.healing.push(i64::from(*amount));
                facts.healing.extend(roll.iter().filter_map(total).filter(|&it| it != i64::from(*amount)));
            }
            Rules::Initiative { total, .. } | Rules::Turned { total, .. } => {
                facts.faces.push((*total).into())
            }
            _ => {}
        }
    }
    let in_party = |id: &Id| stage.creature(*id).is_some_and(|creature| creature.side == Side::Party);
    facts.party_was_hit = struck.iter().any(in_party);
    facts.foe_was_hit = !struck.iter().all(in_party);
    facts
}

/// Each name in both languages, and the last word of an English one: "the warrior".
fn names_of_foes(stage: &Stage) -> String {
    let kind = |name: &'static str| name.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ');
    let spellings = stage.foes().flat_map(|foe| {
        let english = kind(foe.name.get(Lang::En));
        [english, english.rsplit(' ').next().unwrap_or(english), kind(foe.name.get(Lang::ZhTw))]
    });
    let mut names: Vec<_> = spellings.filter(|name| !name.is_empty()).collect();
    names.sort_unstable();
    names.dedup();
    names.join("|")
}
