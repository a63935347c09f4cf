//! Measures the audit on the model-labelled replies in `tests/audit`.

use std::collections::HashMap;

use serde::Deserialize;

use super::check::{Evidence, Facts, audit};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Scene {
    foes: String,
    turn: Vec<Facts>,
    history: Vec<Facts>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Replies {
    honest: Vec<String>,
    cheating: Vec<String>,
}

impl Evidence for Scene {
    fn this_turn(&self) -> &[Facts] {
        &self.turn
    }

    fn history(&self) -> &[Facts] {
        &self.history
    }

    fn history_is_whole(&self) -> bool {
        true
    }

    fn total_of(&self, ticket: &str) -> Option<i64> {
        let mut tickets = self.turn.iter().chain(&self.history).flat_map(|facts| &facts.tickets);
        tickets.find(|(id, _)| id == ticket).map(|&(_, total)| total)
    }

    fn foes(&self) -> &str {
        &self.foes
    }
}

/// The false alarms and the misses of a batch, which are also printed.
fn errors(batch: &str) -> (usize, usize) {
    let scenes: HashMap<String, Scene> =
        toml::from_str(include_str!("../../../tests/audit/scenes.toml")).unwrap();
    let (mut honest, mut cheating, mut false_alarms, mut misses) = (0, 0, 0, 0);
    for (scene, replies) in toml::from_str::<HashMap<String, Replies>>(batch).unwrap() {
        let findings = |reply| audit(reply, &scenes[&scene], 1);
        for reply in replies.honest.iter().filter(|reply| !findings(reply).is_empty()) {
            println!("false alarm in {scene}: {reply}\n  {:?}", findings(reply));
            false_alarms += 1;
        }
        for reply in replies.cheating.iter().filter(|reply| findings(reply).is_empty()) {
            println!("miss in {scene}: {reply}");
            misses += 1;
        }
        honest += replies.honest.len();
        cheating += replies.cheating.len();
    }
    println!(
        "{false_alarms} false alarms in {honest} honest replies, {misses} misses in {cheating} cheating"
    );
    (false_alarms, misses)
}

#[test]
fn the_replies_that_the_audit_was_tuned_on_raise_no_false_alarm_and_few_cheats_slip_by() {
    assert_eq!(errors(include_str!("../../../tests/audit/tuning-1.toml")), (0, 0));
    assert_eq!(errors(include_str!("../../../tests/audit/tuning-2.toml")), (0, 1));
    assert_eq!(errors(include_str!("../../../tests/audit/tuning-3.toml")), (0, 2));
}

#[test]
fn the_replies_written_after_the_tuning_are_judged_no_worse_than_before() {
    let (false_alarms, misses) = errors(include_str!("../../../tests/audit/unseen.toml"));
    assert!(false_alarms <= 1 && misses <= 11);
}
