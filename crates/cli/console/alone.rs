//! Messages that were worded for a DM, reworded for a player who has none.

use campaign::Voice;
use rules::Lang;

use super::say;

/// Under `console.alone`, each has what takes the place of its longest stretch of fixed words.
const REWORDED: [&str; 26] = [
    "world.passed",
    "world.failed",
    "world.unscripted",
    "world.steadfast",
    "world.ruled.difficulty",
    "world.ruled.difficulty_of",
    "refused.unknown.place",
    "refused.unknown.target",
    "refused.unknown.action",
    "refused.unknown.person",
    "refused.which_action",
    "refused.which_test",
    "refused.which_person",
    "refused.which_foes",
    "refused.no_shop",
    "refusal.no_fight",
    "refusal.fight_first",
    "refusal.plain_item",
    "refusal.plain_thing",
    "refusal.not_its_turn",
    "refusal.or_end_turn",
    "refusal.out_of_reach",
    "refusal.nobody_standing",
    "refusal.why.rider",
    "refusal.why.in_plain_sight",
    "fight.aimed",
];

pub fn reword(text: &str, lang: Lang) -> String {
    REWORDED.iter().fold(text.to_owned(), |text, key| {
        text.replace(fixed_words(&Voice { lang }.say(key)), &say(&format!("alone.{key}"), lang))
    })
}

fn fixed_words(message: &str) -> &str {
    let stretches = message.split("%{").map(|part| part.split_once('}').map_or(part, |(_, words)| words));
    stretches.max_by_key(|words| words.len()).unwrap_or(message)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_reworded_message_names_a_tool_or_the_dm() {
        for (key, lang) in REWORDED.iter().flat_map(|key| [(key, Lang::En), (key, Lang::ZhTw)]) {
            let message = Voice { lang }.say(key);
            let reworded = reword(&message, lang);
            assert!(!message.contains(key) && reworded != message, "{key}");
            assert!(
                !["_", "DM", "地下城主", "console."].iter().any(|it| reworded.contains(it)),
                "{reworded}"
            );
        }
    }
}
