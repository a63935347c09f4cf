//! Joins the player's edits with an upgrade's, given the file as it was shipped before.

use serde_json::{Map, Value};

use super::Standing;

/// What keeps the DM honest and the game running. These come back if they were taken out.
const GUARDS: [&str; 5] = ["agent", "permissions", "hooks", "mcpServers", "enabledMcpjsonServers"];

pub fn prose(before: Option<&str>, mine: &str, shipped: &str) -> Standing {
    if mine == shipped || before == Some(shipped) {
        return Standing::Current;
    }
    before
        .and_then(|before| diffy::merge(before, mine, shipped).ok())
        .map_or(Standing::Clashing, Standing::Behind)
}

pub fn settings(before: Option<&str>, mine: &str, shipped: &str) -> Standing {
    let mine = match serde_json::from_str::<Map<_, _>>(mine) {
        Ok(mine) => Value::Object(mine),
        Err(error) => return Standing::Unreadable(error.to_string()),
    };
    let before = before.and_then(|text| serde_json::from_str(text).ok()).unwrap_or(Value::Null);
    let shipped = serde_json::from_str(shipped).expect("the shipped settings are JSON");
    let merged = join("", &before, &mine, &shipped, false);
    if merged == mine { Standing::Current } else { Standing::Behind(format!("{merged:#}\n")) }
}

/// Null stands for an absent value.
fn join(key: &str, before: &Value, mine: &Value, shipped: &Value, guarded: bool) -> Value {
    let guarded = guarded || GUARDS.contains(&key);
    match (mine, shipped) {
        (Value::Object(ours), Value::Object(theirs)) => {
            let keys = ours.keys().chain(theirs.keys().filter(|key| !ours.contains_key(*key)));
            let joined =
                keys.map(|key| (key.clone(), join(key, &before[key], &mine[key], &shipped[key], guarded)));
            joined.filter(|(_, value)| !value.is_null()).collect()
        }
        // Every list but a command line is a set of rules.
        (Value::Array(ours), Value::Array(theirs)) if key != "args" => {
            let withdrawn =
                |item| !theirs.contains(item) && before.as_array().is_some_and(|it| it.contains(item));
            let kept = ours.iter().filter(|&item| !withdrawn(item));
            kept.chain(theirs.iter().filter(|item| !ours.contains(item))).cloned().collect()
        }
        _ if mine == before || key == "agent" && !shipped.is_null() || guarded && mine.is_null() => {
            shipped.clone()
        }
        _ => mine.clone(),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn edits_to_different_lines_are_both_kept() {
        let merged = prose(Some("a\nb\nc\n"), "mine\nb\nc\n", "a\nb\nnew\n");
        assert_eq!(merged, Standing::Behind("mine\nb\nnew\n".to_owned()));
    }

    #[test]
    fn edits_to_the_same_line_clash() {
        assert_eq!(prose(Some("a\n"), "mine\n", "new\n"), Standing::Clashing);
    }

    #[test]
    fn an_upgrade_changes_only_the_settings_that_the_player_left_alone() {
        let before = json!({ "a": 1, "b": 1, "c": 1, "gone": 1, "permissions": { "deny": ["Old", "Bash"] } });
        let mine = json!({ "a": 1, "b": 5, "own": 1, "gone": 1, "permissions": { "deny": ["Old", "Own"] } });
        let shipped = json!({ "a": 2, "b": 2, "c": 1, "new": 1, "permissions": { "deny": ["Bash"] } });
        assert_eq!(
            join("", &before, &mine, &shipped, false),
            json!({ "a": 2, "b": 5, "own": 1, "new": 1, "permissions": { "deny": ["Own", "Bash"] } })
        );
    }
}
