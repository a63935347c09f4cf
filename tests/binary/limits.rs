//! What is beyond a limit is refused, and costs little. The benchmark times the same refusals.
#![cfg(target_os = "linux")]

use crate::support::{Folder, Run, beyond_the_limits};

#[test]
fn every_limit_is_refused_by_name_within_256_mib_and_changes_nothing() {
    let folder = Folder::arena();
    let ledger = folder.ledger();
    for excess in beyond_the_limits(&folder) {
        let refusal = Run::of(&mut folder.limited("ulimit -d 262144", &excess.arguments()), "").refused();
        assert!(refusal.replace(',', "").contains(excess.refusal), "{}: {refusal}", excess.what);
    }
    assert_eq!(folder.ledger(), ledger);
}
