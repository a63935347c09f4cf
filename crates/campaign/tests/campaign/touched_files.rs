//! What people, editors and git do to a campaign's files.

use std::{collections::BTreeMap, fs, path::PathBuf};

use campaign::{Campaign, ErrorKind, Setup};
use ledger::files::{ADVENTURE, LEDGER, ROLLS, SEED, STATE};
use tempfile::TempDir;

use crate::support::{Luck, act, assert_verifies_and_replays, player, refusal, roll, save, transcript};

struct Game(TempDir);

impl Game {
    /// A campaign of this many entries, in English, whose `state.json` shows the last.
    fn of(entries: u64) -> Self {
        let game = Self(TempDir::new().unwrap());
        let campaign = game.open();
        campaign.create(Setup::arena()).unwrap();
        player::play(&campaign, entries - 1, &mut Luck::new(1));
        act(&campaign, campaign::Command::SetLanguage { lang: rules::Lang::En });
        game
    }

    fn open(&self) -> Campaign {
        Campaign::at(self.0.path())
    }

    fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    fn edit(&self, file: &str, change: impl FnOnce(String) -> String) {
        fs::write(self.path(file), change(self.read(file))).unwrap();
    }

    fn edit_lines(&self, change: impl FnOnce(&mut Vec<String>)) {
        let mut lines = self.read(LEDGER).lines().map(str::to_owned).collect();
        change(&mut lines);
        self.edit(LEDGER, |_| lines.join("\n") + "\n");
    }

    fn files(&self, folder: &str) -> BTreeMap<PathBuf, String> {
        let paths = fs::read_dir(self.path(folder)).into_iter().flatten().map(|entry| entry.unwrap().path());
        paths.filter_map(|path| Some((path.clone(), fs::read_to_string(path).ok()?))).collect()
    }

    fn aside(&self) -> Vec<String> {
        self.files("aside").into_values().collect()
    }

    /// The words with which an action is refused. No file may change.
    #[track_caller]
    fn refuses(&self) -> String {
        let before = self.files("");
        let words = refusal(&self.open(), save("camp"));
        assert_eq!(self.files(""), before);
        words
    }
}

#[test]
fn a_deleted_emptied_or_stale_state_is_rebuilt_and_the_player_is_told() {
    let game = Game::of(140);
    let stale = game.read(STATE);
    act(&game.open(), save("camp"));
    let present = game.read(STATE);
    for (contents, words) in [(None, "missing"), (Some(""), "empty"), (Some(&stale[..]), "behind")] {
        contents
            .map_or_else(|| fs::remove_file(game.path(STATE)), |it| fs::write(game.path(STATE), it))
            .unwrap();
        let notices = game.open().mend().unwrap().concat();
        assert!(notices.contains(words) && notices.contains("`adjust`"), "{notices}");
        assert_eq!(game.read(STATE), present);
    }
    assert!(game.aside().is_empty() && game.open().mend().unwrap().is_empty());
}

#[test]
fn an_edit_of_the_state_counts_for_nothing_and_is_kept_aside_even_under_a_running_server() {
    let game = Game::of(9);
    let running = game.open();
    let before = running.read().unwrap().state().clone();
    game.edit(STATE, |state| state.replace("\"en\"", "\"zh-TW\""));
    let edited = game.read(STATE);

    assert_eq!(*running.read().unwrap().state(), before);
    assert!(running.verify(&|_, _| ()).unwrap().problems.concat().contains("edited by hand"));
    let notices = act(&running, roll("d20")).notices.concat();
    assert!(notices.contains("aside/") && notices.contains("`adjust`"), "{notices}");
    assert_eq!(game.aside(), [edited]);
    assert_verifies_and_replays(&running);
}

#[test]
fn a_refused_call_still_tells_of_the_repair_that_it_made() {
    let game = Game::of(9);
    game.edit(STATE, |_| "{ not JSON".into());
    let words = refusal(&game.open(), save("../elsewhere"));
    assert!(words.contains("edited by hand") && words.contains("A save’s name"), "{words}");
}

#[test]
fn a_torn_last_line_is_passed_over_by_readers_and_set_aside_by_the_next_action() {
    let game = Game::of(9);
    game.edit(LEDGER, |ledger| ledger + "{\"seq\":10,\"time\":\"20");
    assert_eq!(game.open().read().unwrap().seq().0, 9);
    let outcome = act(&game.open(), roll("d20"));
    assert!(outcome.seq.0 == 10 && outcome.notices.concat().contains("unfinished"), "{outcome:?}");
    assert_eq!(game.aside(), ["{\"seq\":10,\"time\":\"20"]);
    assert_verifies_and_replays(&game.open());
}

#[test]
fn damage_in_the_middle_is_named_by_line_and_only_recovery_cuts_it_away() {
    let damages: [fn(&mut Vec<String>); 4] = [
        |lines| lines[19] = "<<<<<<< HEAD".into(),
        |lines| lines[19] = lines[19].replacen("\"time\":\"2", "\"time\": \"2", 1),
        |lines| drop(lines.drain(19..38)),
        |lines| lines.insert(19, lines[18].clone()),
    ];
    for damage in damages {
        let game = Game::of(40);
        let (whole, log) = (transcript(&game.open()), game.read(ROLLS));
        game.edit_lines(damage);
        let damaged = game.read(LEDGER);

        assert_eq!(game.open().verify(&|_, _| ()).unwrap().damaged_line, Some(20));
        let words = game.refuses();
        assert!(words.contains("20") && words.contains("dungeon recover"), "{words}");

        assert_eq!(game.open().recover().unwrap().unwrap().seq.0, 20);
        assert!(game.aside().contains(&damaged));
        assert_eq!(transcript(&game.open())[..19], whole[..19]);
        let ticket = act(&game.open(), roll("d20")).rolls[0].ticket.to_string();
        assert!(!log.contains(&ticket), "{ticket} was given out before");
        assert_verifies_and_replays(&game.open());
        assert!(game.open().recover().unwrap().is_none());
    }
}

#[test]
fn verify_finds_one_changed_character_in_any_line() {
    let game = Game::of(12);
    let sound = game.read(LEDGER);
    for line in 2..=12 {
        game.edit(LEDGER, |_| sound.clone());
        game.edit_lines(|lines| {
            lines[line - 1] = lines[line - 1].replacen("\"time\":\"2", "\"time\":\"3", 1)
        });
        assert_eq!(game.open().verify(&|_, _| ()).unwrap().damaged_line, Some(line as u64));
    }
}

#[test]
fn a_ledger_that_lost_its_end_is_betrayed_by_the_state() {
    let game = Game::of(9);
    game.edit_lines(|lines| lines.truncate(6));
    assert!(game.open().verify(&|_, _| ()).unwrap().problems.concat().contains("does not have"));
}

#[test]
fn a_copy_with_windows_line_ends_in_a_chinese_folder_plays_on_like_the_original() {
    for mark in ["", "\u{feff}"] {
        let game = Game::of(140);
        let folder = game.path("我的 戰役 (2)");
        fs::create_dir(&folder).unwrap();
        for file in [LEDGER, STATE, SEED, ADVENTURE, ROLLS] {
            fs::write(folder.join(file), format!("{mark}{}", game.read(file).replace('\n', "\r\n"))).unwrap();
        }
        let copy = Campaign::at(&folder);
        assert_verifies_and_replays(&copy);
        assert!(act(&copy, roll("d20")).notices.is_empty());
        act(&game.open(), roll("d20"));
        player::play(&copy, 160, &mut Luck::new(2));
        player::play(&game.open(), 160, &mut Luck::new(2));
        assert_eq!(transcript(&copy), transcript(&game.open()));
        assert_verifies_and_replays(&copy);
        let logged = fs::read_to_string(folder.join(ROLLS)).unwrap();
        assert_eq!(logged.lines().count(), game.read(ROLLS).lines().count());
    }
}

#[test]
fn a_missing_or_foreign_seed_stops_play_but_not_reading() {
    let game = Game::of(9);
    fs::remove_file(game.path(STATE)).unwrap();
    game.edit(SEED, |_| "another".into());
    assert!(game.refuses().contains("not the one"));
    fs::remove_file(game.path(SEED)).unwrap();
    assert!(game.refuses().contains("`seed` file is missing"));
    assert!(!game.open().verify(&|_, _| ()).unwrap().passed());
    assert_eq!(game.open().read().unwrap().seq().0, 9);
}

#[test]
fn a_newer_format_is_left_alone_even_by_recovery() {
    let game = Game::of(9);
    game.edit(LEDGER, |ledger| ledger.replacen("\"format\":1", "\"format\":2", 1));
    let words = game.refuses();
    assert!(words.contains("format 2") && words.contains("newer release"), "{words}");
    assert_eq!(game.open().recover().unwrap_err().to_string(), words);
}

#[test]
fn a_lost_ledger_is_not_taken_for_an_empty_folder() {
    let game = Game::of(9);
    fs::remove_file(game.path(LEDGER)).unwrap();
    assert!(game.refuses().contains("ledger.jsonl is gone"));
    assert_eq!(game.open().act(roll("d20"), None).unwrap_err().kind, ErrorKind::Files);
    assert!(game.open().create(Setup::arena()).is_err());
}

#[test]
fn a_changed_copy_of_the_adventure_fails_verification() {
    let game = Game::of(9);
    game.edit(ADVENTURE, |copy| copy.replace("sand", "gold"));
    assert!(game.open().verify(&|_, _| ()).unwrap().problems.concat().contains(ADVENTURE));
}

#[test]
fn a_deleted_rolls_log_comes_back_with_the_next_roll() {
    let game = Game::of(30);
    let log = game.read(ROLLS);
    fs::remove_file(game.path(ROLLS)).unwrap();
    let ticket = act(&game.open(), roll("d20")).rolls[0].ticket;
    assert!(game.read(ROLLS).starts_with(&format!("{log}{ticket} d20 ")));
}

#[test]
fn a_new_game_keeps_the_old_campaign_playable() {
    let game = Game::of(9);
    let (running, old) = (game.open(), transcript(&game.open()));
    assert!(running.create(Setup::arena()).unwrap_err().to_string().contains("already a campaign"));
    let again = running.read().unwrap().setup().unwrap();
    assert!(game.open().newgame(again).unwrap().notices.concat().contains("old/"));
    assert_eq!(act(&running, roll("d20")).seq.0, 2);

    let kept = Campaign::at(fs::read_dir(game.path("old")).unwrap().next().unwrap().unwrap().path());
    assert_eq!(transcript(&kept), old);
    assert_verifies_and_replays(&kept);
}

#[cfg(unix)]
#[test]
fn only_its_owner_can_read_the_seed() {
    use std::os::unix::fs::PermissionsExt;
    assert_eq!(fs::metadata(Game::of(2).path(SEED)).unwrap().permissions().mode() & 0o777, 0o600);
}
