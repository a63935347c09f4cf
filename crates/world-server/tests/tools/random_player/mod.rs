//! A seeded player who does anything, watched by an auditor. `ACTIONS=100000` makes it a long run.

mod auditor;
mod whims;

use std::{env, thread};

use campaign::{Command, HeroChoice, Sources, Start};
use rules::Lang;

use crate::game::{Game, mill, shipped};
use auditor::Auditor;
use whims::Whims;

/// A fresh campaign after so many actions, since the secrets are at the start.
const CAMPAIGN: usize = 500;
/// So many refusals in a row are a dead end.
const STUCK: usize = 300;

fn play(adventure: &Sources, number: usize, actions: usize) {
    let mut whims = Whims::new(number);
    let lang = *whims.pick(&[Lang::En, Lang::ZhTw]);
    let classes = ["fighter", "rogue", "cleric", "wizard"];
    let heroes =
        (0..number % 3).map(|_| HeroChoice { class: (*whims.pick(&classes)).into(), level: 3 }).collect();
    let game = Game::new(adventure.clone(), &number.to_string(), Start { lang, heroes, ..Start::default() });
    let (mut auditor, mut taken, mut refused) = (Auditor::new(&game), 0, 0);
    while taken < actions {
        let before = game.state();
        let fallen = before.stage.party().all(|hero| hero.is_dead());
        if (fallen || whims.one_in(100)) && game.campaign().act(Command::Undo { count: 1 }, None).is_ok() {
            continue;
        }
        let (tool, arguments) = whims.call(&game);
        let context = format!("campaign {number}, action {taken}: {tool} {arguments}");
        let answer = game.server.call_blocking(tool, arguments);
        let shown = match &answer {
            Ok(answer) => format!("{}\n{}", answer.text, answer.structured),
            Err(refusal) => refusal.to_string(),
        };
        auditor.audit(&game, &shown, &context);
        if answer.is_err() {
            assert_eq!(game.state(), before, "{context}");
        }
        let acted = answer.is_ok() && !game.server.tool(tool).unwrap().read_only;
        (taken, refused) = if acted { (taken + 1, 0) } else { (taken, refused + 1) };
        assert!(refused < STUCK, "{context}: {shown}");
    }
    let replay = game.campaign().replay(None, &|_, _| ()).unwrap();
    assert!(replay.passed(), "campaign {number}: {:?}", replay.difference);
}

#[test]
fn a_random_player_meets_no_panic_dead_end_broken_invariant_or_early_secret() {
    let actions: usize = env::var("ACTIONS").map_or(960, |count| count.parse().unwrap());
    let adventures = [mill(), shipped("blank"), shipped("drunken-moon"), shipped("drunken-moon")];
    let length = CAMPAIGN.min(actions.div_ceil(2 * adventures.len()));
    thread::scope(|scope| {
        for half in 0..2 {
            let (adventures, numbers) = (&adventures, (half..actions.div_ceil(length)).step_by(2));
            scope.spawn(move || numbers.for_each(|n| play(&adventures[n / 2 % adventures.len()], n, length)));
        }
    });
}
