use rules::{Book, Edge, Id, Shelf};
use serde::de::DeserializeOwned;

fn decoded<T: DeserializeOwned>(shelf: &Shelf<T>) -> usize {
    shelf.iter().count()
}

#[test]
fn every_entry_of_every_shelf_decodes() {
    let all = srd::compendium();
    let counts = [
        decoded(&all.monsters),
        decoded(&all.conjured),
        decoded(&all.traits),
        decoded(&all.powers),
        decoded(&all.spells),
        decoded(&all.actions),
        decoded(&all.items),
        decoded(&all.masteries),
        decoded(&all.classes),
        decoded(&all.species),
        decoded(&all.backgrounds),
        decoded(&all.feats),
    ];
    assert_eq!(
        counts.iter().sum::<usize>(),
        include_str!(concat!(env!("OUT_DIR"), "/printed.rs")).matches("Printed {").count()
    );
}

#[test]
fn homebrew_shares_a_trait_with_the_printed_wolf() {
    let jackalope = r#"monster.jackalope = { name = "Jackalope", ac = 12, hp = 5, scores = [6, 14, 10, 3, 12, 6], has = ["Pack Tactics", "parry"] }"#;
    let mut all = srd::compendium();
    all.add(&rules::parse_toml::<Book>("homebrew.toml", jackalope).unwrap());
    let [jackalope, wolf] = ["jackalope", "wolf"].map(|id| all.monsters.get(Id::new(id)).unwrap());
    assert_eq!(jackalope.traits, wolf.traits);
    assert_eq!(wolf.traits[0].modifiers[0].edge, Some(Edge::Advantage));
    assert_eq!(jackalope.powers[0].id(), Id::new("parry"));
}
