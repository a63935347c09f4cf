//! Prints the seconds that tyche takes to parse and roll the dice given as the argument.

use std::{env, hint::black_box, time::Instant};

use tyche::{Expr, dice::roller::FastRand};

const ROLLS: u32 = 200_000;

fn main() {
    let dice = env::args().nth(1).expect("give the dice");
    let mut roller = FastRand::default();
    let started = Instant::now();
    for _ in 0..ROLLS {
        let expression: Expr = black_box(&dice).parse().unwrap();
        black_box(expression.eval(&mut roller).unwrap().calc().unwrap());
    }
    println!("{}", (started.elapsed() / ROLLS).as_secs_f64());
}
