use std::{fs, path::Path, sync::Arc};

use campaign::{Campaign, Command, Setup, Sources, Start, State};
use mcp::Server;
use rules::Creature;
use serde_json::{Value, json};
use walkdir::WalkDir;

pub struct Game {
    pub server: Server,
}

pub fn mill() -> Sources {
    [("mill.toml".to_owned(), include_str!("mill.toml").to_owned())].into()
}

pub fn shipped(adventure: &str) -> Sources {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../game/adventures").join(adventure);
    let files = WalkDir::new(&root).into_iter().map(|entry| entry.unwrap().into_path());
    let read = |file: &Path| {
        (
            file.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/"),
            fs::read_to_string(file).unwrap(),
        )
    };
    files.filter(|file| file.extension().is_some_and(|it| it == "toml")).map(|file| read(&file)).collect()
}

impl Game {
    pub fn new(adventure: Sources, seed: &str, start: Start) -> Self {
        let campaign = Campaign::in_memory(Setup { adventure, seed: Some(seed.into()), start }).unwrap();
        let tools = world_server::tools().into_iter().chain(combat_server::tools());
        Self { server: Server::new(campaign, tools.collect()) }
    }

    pub fn mill() -> Self {
        Self::new(mill(), "test", Start::default())
    }

    /// The mill, with one passage of it written differently.
    pub fn mill_with(old: &str, new: &str) -> Self {
        let sources = mill().into_iter().map(|(file, text)| (file, text.replace(old, new)));
        Self::new(sources.collect(), "test", Start::default())
    }

    /// Back in the yard, with the companion from the lane.
    pub fn with_tam(self) -> Self {
        self.go("lane");
        self.call("interact", json!({ "action": "join" }));
        self.go("yard");
        self
    }

    pub fn blank() -> Self {
        Self::new(shipped("blank"), "test", Start::default())
    }

    pub fn campaign(&self) -> &Arc<Campaign> {
        self.server.campaign()
    }

    pub fn state(&self) -> State {
        self.campaign().read().unwrap().state().clone()
    }

    pub fn hero(&self) -> Creature {
        self.state().stage.party().next().unwrap().clone()
    }

    pub fn copper(&self) -> u32 {
        self.state().world.coins.0
    }

    pub fn place(&self) -> &'static str {
        self.state().world.place.as_str()
    }

    pub fn recap(&self) -> String {
        self.campaign().read().unwrap().recap().unwrap()
    }

    pub fn undo(&self) {
        self.campaign().act(Command::Undo { count: 1 }, None).unwrap();
    }

    pub fn in_fight(&self) -> bool {
        self.state().stage.fight.is_some()
    }

    /// The text of a call that must succeed.
    #[track_caller]
    pub fn call(&self, tool: &str, arguments: Value) -> String {
        self.server.call_blocking(tool, arguments).unwrap().text
    }

    #[track_caller]
    pub fn structured(&self, tool: &str, arguments: Value) -> Value {
        self.server.call_blocking(tool, arguments).unwrap().structured
    }

    /// The words of a call that must be refused, and so change nothing.
    #[track_caller]
    pub fn refusal(&self, tool: &str, arguments: Value) -> String {
        let before = self.campaign().read().unwrap().seq();
        let refusal = self.server.call_blocking(tool, arguments).unwrap_err();
        assert_eq!(self.campaign().read().unwrap().seq(), before);
        refusal.to_string()
    }

    /// The faces of the next dice.
    pub fn dice(&self, faces: &[u32]) -> &Self {
        self.campaign().script(faces.iter().copied());
        self
    }

    #[track_caller]
    pub fn go(&self, to: &str) -> String {
        self.call("travel", json!({ "to": to }))
    }

    #[track_caller]
    pub fn take_the_quest(&self) -> String {
        self.call("interact", json!({ "target": "Oda", "action": "noises" }))
    }

    pub fn set_hit_points(&self, hp: i32, max_hp: i32) {
        let change =
            |state: &mut State| (state.stage.creatures[0].hp, state.stage.creatures[0].max_hp) = (hp, max_hp);
        self.campaign().arrange(change).unwrap();
    }

    /// Attacks until the fight is over, and gives the last lines.
    #[track_caller]
    pub fn win(&self) -> String {
        self.set_hit_points(500, 500);
        self.until_the_fight_ends("attack", || {
            let state = self.state();
            json!({ "target": state.stage.foes().find(|foe| foe.is_standing()).unwrap().id })
        })
    }

    #[track_caller]
    pub fn lose(&self) -> String {
        self.set_hit_points(1, self.hero().max_hp);
        self.until_the_fight_ends("end_turn", || json!({}))
    }

    #[track_caller]
    pub fn until_the_fight_ends(&self, tool: &str, arguments: impl Fn() -> Value) -> String {
        let turn = |_| {
            let played = self.server.call_blocking(tool, arguments());
            played.map_or_else(|_| self.call("end_turn", json!({})), |answer| answer.text)
        };
        (0..100).map(turn).find(|_| !self.in_fight()).expect("the fight should end")
    }
}

#[track_caller]
pub fn says(text: impl AsRef<str>, words: &str) {
    let text = text.as_ref();
    assert!(text.contains(words), "{words:?} is not in:\n{text}");
}
