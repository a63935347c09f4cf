use rules::Book;

const PAGE: &str = include_str!("../../../../docs/homebrew.md");

#[test]
fn the_examples_of_the_homebrew_page_load() {
    let mut all = srd::compendium();
    for fenced in PAGE.split("```toml").skip(1) {
        let (example, _) = fenced.split_once("```").unwrap();
        all.add(&rules::parse_toml::<Book>("homebrew.md", example).unwrap());
        assert_eq!(all.dangling("homebrew.md", example), []);
    }
    assert_eq!(all.monsters.get(all.monsters.find("沼澤潛伏者").unwrap()).unwrap().hp, 27);
    assert_eq!(all.spells.get("rime-lance".into()).unwrap().level, Some(2));
    assert_eq!(all.items.get("troll-tonic".into()).unwrap().price, 7500);
}

#[test]
fn a_mistake_reads_as_the_homebrew_page_shows_it() {
    let misspelt = "[spell.zap]\nname = \"Zap\"\nonly = \"other tasty\"\n";
    let mistake = rules::parse_toml::<Book>("homebrew/spells.toml", misspelt).unwrap_err().to_string();
    assert!(PAGE.contains(&mistake), "{mistake}");
}
