mod fairness;
mod golden;
mod odds;
mod properties;
mod refusals;
mod rolls;

use dice::Expression;

#[track_caller]
fn parsed(text: &str) -> Expression {
    match Expression::parse(text) {
        Ok(expression) => expression,
        Err(error) => panic!("{error}"),
    }
}
