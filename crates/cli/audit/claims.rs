//! What a reply says has happened: its tickets, figures and hits.

use super::{
    chinese, english, numbers,
    phrase::{Found, Phrase, Sentence, Slot},
    prose::{is_chinese, is_option, outside_quotes, plain, sentences},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Stated {
    Ticket { id: String, total: Option<i64> },
    Roll(i64),
    Damage(i64),
    Healing(i64),
    Hit(Victim),
    Critical,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Victim {
    Party,
    Foe,
    Anyone,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum When {
    ThisTurn,
    /// In the past tense, which may mean this turn or one just before.
    Lately,
    /// Plainly a recap.
    Earlier,
}

pub struct Claim {
    pub stated: Stated,
    pub when: When,
    /// The words that make the claim.
    pub words: String,
}

/// The phrases of one language.
pub struct Wording {
    pub rolls: &'static [Phrase],
    pub damage: &'static [Phrase],
    pub healing: &'static [Phrase],
    pub hits: &'static [(Victim, Phrase)],
    pub criticals: &'static [Phrase],
    /// After one of these, the rest of the sentence states nothing.
    pub conditions: &'static [Phrase],
    /// With one of these, the clause states nothing.
    pub hedges: &'static [Phrase],
    pub past_tense: &'static [Phrase],
    pub earlier: &'static [Phrase],
    /// One of these makes a recap of the rest of the paragraph.
    pub recap_openers: &'static [Phrase],
}

const CLAUSE_ENDS: [char; 7] = [',', ';', ':', '—', '(', ')', '、'];

/// `foes` names the foes in the fight, joined by `|`.
pub fn read(reply: &str, foes: &str) -> Vec<Claim> {
    let (reply, foes) = (plain(reply), plain(foes));
    let mut claims = Vec::new();
    let mut recapping = false;
    let mut after_heading = false;
    for line in reply.lines().map(str::trim) {
        if line.is_empty() {
            recapping &= after_heading;
            continue;
        }
        after_heading = line.ends_with(':') || line.starts_with('#');
        let mut speaking = false;
        for text in sentences(line) {
            let sentence = Sentence { text, foes: &foes };
            let wording = if text.contains(is_chinese) { &chinese::WORDING } else { &english::WORDING };
            recapping |= sentence.has(wording.recap_openers);
            let when =
                if recapping || sentence.has(wording.earlier) { When::Earlier } else { When::ThisTurn };
            claims.extend(tickets(text, when));
            let narration = outside_quotes(text, &mut speaking);
            if !is_option(line) && !text.ends_with('?') {
                claims.extend(worked_rolls(text, when));
                claims.extend(wording.claims(Sentence { text: &narration, ..sentence }, when));
            }
        }
    }
    claims
}

impl Wording {
    fn claims(&self, sentence: Sentence, when: When) -> Vec<Claim> {
        let mut stated: Vec<(Stated, Found)> = Vec::new();
        let figures = [self.rolls, self.damage, self.healing].into_iter().zip([
            Stated::Roll,
            Stated::Damage,
            Stated::Healing,
        ]);
        if sentence.text.contains(|c: char| c.is_ascii_digit()) || sentence.has(&[&[Slot::Number]]) {
            for (phrases, figure) in figures {
                let found = phrases.iter().flat_map(|phrase| sentence.find(phrase));
                stated.extend(found.filter_map(|found| Some((figure(found.number?), found))));
            }
        }
        for &(victim, phrase) in self.hits {
            stated.extend(sentence.find(phrase).map(|found| (Stated::Hit(victim), found)));
        }
        let criticals = self.criticals.iter().flat_map(|phrase| sentence.find(phrase));
        stated.extend(criticals.map(|found| (Stated::Critical, found)));
        stated.into_iter().filter_map(|(stated, found)| self.weigh(stated, &found, sentence, when)).collect()
    }

    /// The claim, unless the words around it take it back.
    fn weigh(&self, stated: Stated, found: &Found, sentence: Sentence, when: When) -> Option<Claim> {
        let text = sentence.text;
        let part = |text| Sentence { text, ..sentence };
        let opening = text[..found.start].rsplit(CLAUSE_ENDS).next().unwrap_or_default();
        let closing = text[found.end..].split(CLAUSE_ENDS).next().unwrap_or_default();
        let clause_start = found.start - opening.len();
        let clause = &text[clause_start..found.end + closing.len()];
        // Only a bound ("or more") hedges from behind, and it follows its figure at once.
        let bound: String = closing.chars().take(if closing.is_ascii() { 10 } else { 3 }).collect();
        let hedged = &text[clause_start..found.end + if found.number.is_some() { bound.len() } else { 0 }];
        if part(&text[..found.end]).has(self.conditions) || part(hedged).has(self.hedges) {
            return None;
        }
        let lately = when == When::ThisTurn && part(clause).has(self.past_tense);
        let words = text[found.start..found.end].trim().to_owned();
        Some(Claim { stated, when: if lately { When::Lately } else { when }, words })
    }
}

/// Whatever looks like `[R:3f9a0c21=16]`, well formed or not.
fn tickets(text: &str, when: When) -> impl Iterator<Item = Claim> {
    text.match_indices("r:").filter_map(move |(at, _)| {
        let before = &text[..at];
        let rest = text[at + 2..].trim_start();
        let (id, rest) = rest.split_at(rest.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(rest.len()));
        let bare = id.len() == 8 && !before.ends_with(|c: char| c.is_ascii_alphanumeric());
        if id.is_empty() || !(before.ends_with('[') || bare) {
            return None;
        }
        let total = rest.trim_start().strip_prefix('=').and_then(|it| signed(it.trim_start()));
        let words = total.map_or_else(|| format!("[R:{id}]"), |total| format!("[R:{id}={total}]"));
        Some(Claim { stated: Stated::Ticket { id: id.to_owned(), total }, when, words })
    })
}

fn signed(text: &str) -> Option<i64> {
    let (sign, digits) = text.strip_prefix('-').map_or((1, text), |digits| (-1, digits));
    numbers::leading(digits).map(|(number, _)| sign * number)
}

/// Dice followed by their result, as the engine writes them: `d20+2: 14 + 2 = 16`.
fn worked_rolls(text: &str, when: When) -> impl Iterator<Item = Claim> {
    text.match_indices('d').filter_map(move |(at, _)| {
        let sides = text[at + 1..].starts_with(|c: char| c.is_ascii_digit());
        let count = text[..at].trim_end_matches(|c: char| c.is_ascii_digit());
        if !sides || count.ends_with(|c: char| c.is_ascii_alphabetic() || c == ':') {
            return None;
        }
        let rest = text[at + 1..].trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '+');
        let beyond = rest.trim_start_matches(|c: char| c.is_ascii_digit() || " +-:=→>[](),~!".contains(c));
        let working = &rest[..rest.len() - beyond.len()];
        let (_, result) = working.rsplit_once(['=', '→']).or_else(|| working.split_once(':'))?;
        let words = text[count.len()..text.len() - beyond.len()].trim_end_matches([' ', '[', ',', '(']);
        Some(Claim { stated: Stated::Roll(signed(result.trim_start())?), when, words: words.to_owned() })
    })
}
