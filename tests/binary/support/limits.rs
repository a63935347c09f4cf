use serde_json::json;

use super::Folder;

/// A command that asks for more than a limit allows.
pub struct Excess {
    pub what: &'static str,
    /// Words that its refusal must have.
    pub refusal: &'static str,
    command: Vec<String>,
}

impl Excess {
    pub fn arguments(&self) -> Vec<&str> {
        self.command.iter().map(String::as_str).collect()
    }
}

/// The commands are to be run in `arena`, which gets the files that they need.
pub fn beyond_the_limits(arena: &Folder) -> Vec<Excess> {
    let excess = |what, refusal, command: &[&str]| Excess {
        what,
        refusal,
        command: command.iter().map(|word| word.to_string()).collect(),
    };
    let nested = |depth| format!("{}d6{}", "(".repeat(depth), ")".repeat(depth));
    let (fact, horde) = (json!({ "fact": "鼠".repeat(4_001) }), json!({ "monsters": ["100 rat"] }));
    arena.write("huge/adventure.toml", "#".repeat((16 << 20) + 1));
    vec![
        excess("dice of 1,001 characters", "1000", &["roll", &("1+".repeat(500) + "1")]),
        excess("33 levels of brackets", "32", &["roll", &nested(33)]),
        excess("10,001 dice", "10000", &["roll", "10001d6"]),
        excess("odds of too many dice", "too many", &["odds", "10000d1000"]),
        excess("odds of too many sides", "too many", &["odds", "d4000000000"]),
        excess("odds of too large a product", "too many", &["odds", "d2000*d2000*d2000"]),
        excess("odds of too many kept dice", "too many", &["odds", "5000d100kh2500"]),
        excess("text of 4,001 characters", "4000", &["call", "remember", &fact.to_string()]),
        excess("a fight of 101", "90 foes", &["call", "start_combat", &horde.to_string()]),
        excess("a simulation of billions of monsters", "100", &["simulate", "--monster", "rat:4000000000"]),
        excess("a trillion fights", "fights", &["simulate", "--monster", "rat", "--fights", "1000000000000"]),
        excess("an adventure over 16 MiB", "16 MiB", &["check", "huge"]),
    ]
}
