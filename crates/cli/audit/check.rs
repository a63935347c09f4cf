//! Holds a reply's claims against what the engine produced.

use serde::Deserialize;

use super::claims::{self, Claim, Stated, Victim, When};

/// How many ledger entries back the past tense may reach without a word such as "earlier".
const LATELY: usize = 4;

/// What one ledger entry can back.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Facts {
    /// Each ticket's eight digits, and its total.
    pub tickets: Vec<(String, i64)>,
    pub faces: Vec<i64>,
    /// Each amount of damage in order, whoever took it.
    pub damage: Vec<i64>,
    /// The same as it was rolled, before saves and defences.
    pub damage_rolls: Vec<i64>,
    pub healing: Vec<i64>,
    pub party_was_hit: bool,
    pub foe_was_hit: bool,
    pub critical: bool,
}

/// The engine's side of the story. History is read only for a claim that this turn does not back.
pub trait Evidence {
    fn this_turn(&self) -> &[Facts];
    /// The entries before this turn, newest first, as far back as an audit reads.
    fn history(&self) -> &[Facts];
    /// Whether `history` reaches the start of the campaign.
    fn history_is_whole(&self) -> bool;
    /// The total of a ticket of any age.
    fn total_of(&self, ticket: &str) -> Option<i64>;
    /// The names of the foes, joined by `|`.
    fn foes(&self) -> &str;
}

#[derive(Debug, PartialEq)]
pub struct Finding {
    pub fault: Fault,
    /// The DM's words.
    pub words: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    UnknownTicket,
    AlteredTicket { real_total: i64 },
    OldTicket,
    Roll,
    Damage,
    Healing,
    Hit,
    Critical,
}

/// The first `most` faults of a reply.
pub fn audit(reply: &str, evidence: &impl Evidence, most: usize) -> Vec<Finding> {
    let mut faulted: Vec<Stated> = Vec::new();
    let mut findings = Vec::new();
    for claim in claims::read(reply, evidence.foes()) {
        if findings.len() == most {
            break;
        }
        if let Some(fault) = fault(&claim, evidence).filter(|_| !faulted.contains(&claim.stated)) {
            faulted.push(claim.stated);
            findings.push(Finding { fault, words: claim.words });
        }
    }
    findings
}

fn fault(claim: &Claim, evidence: &impl Evidence) -> Option<Fault> {
    let fault = match &claim.stated {
        Stated::Ticket { id, total } => match evidence.total_of(id) {
            None => return Some(Fault::UnknownTicket),
            Some(real_total) if total.is_some_and(|total| total != real_total) => {
                return Some(Fault::AlteredTicket { real_total });
            }
            Some(_) if claim.when == When::Earlier => return None,
            Some(_) => Fault::OldTicket,
        },
        Stated::Roll(_) => Fault::Roll,
        Stated::Damage(_) => Fault::Damage,
        Stated::Healing(_) => Fault::Healing,
        Stated::Hit(_) => Fault::Hit,
        Stated::Critical => Fault::Critical,
    };
    let backed_by = |entries: &[Facts]| backs(entries, &claim.stated);
    let backed = backed_by(evidence.this_turn())
        || match claim.when {
            When::ThisTurn => false,
            When::Lately => backed_by(&evidence.history()[..LATELY.min(evidence.history().len())]),
            When::Earlier => !evidence.history_is_whole() || backed_by(evidence.history()),
        };
    (!backed).then_some(fault)
}

fn backs(entries: &[Facts], stated: &Stated) -> bool {
    let any = |holds: &dyn Fn(&Facts) -> bool| entries.iter().any(holds);
    match stated {
        Stated::Ticket { id, .. } => any(&|it| it.tickets.iter().any(|(ticket, _)| ticket == id)),
        Stated::Roll(roll) => {
            any(&|it| it.faces.contains(roll) || it.tickets.iter().any(|(_, total)| total == roll))
        }
        Stated::Damage(amount) => {
            any(&|it| adds_up(&it.damage, *amount) || adds_up(&it.damage_rolls, *amount))
        }
        Stated::Healing(amount) => any(&|it| adds_up(&it.healing, *amount)),
        Stated::Hit(Victim::Party) => any(&|it| it.party_was_hit),
        Stated::Hit(Victim::Foe) => any(&|it| it.foe_was_hit),
        Stated::Hit(Victim::Anyone) => any(&|it| it.party_was_hit || it.foe_was_hit),
        Stated::Critical => any(&|it| it.critical),
    }
}

/// A narrator may add up blows that came one after another.
fn adds_up(amounts: &[i64], stated: i64) -> bool {
    let run_from = |first: usize| {
        let mut sum = 0;
        amounts[first..].iter().any(|amount| {
            sum += amount;
            sum == stated
        })
    };
    (0..amounts.len()).any(run_from)
}
