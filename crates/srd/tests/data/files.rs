use rules::Book;
use walkdir::WalkDir;

#[test]
fn every_data_file_is_a_sound_book() {
    let compendium = srd::compendium();
    let mut mistakes = Vec::new();
    for file in WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/data")) {
        let path = file.unwrap().into_path();
        if path.is_file() {
            let text = std::fs::read_to_string(&path).unwrap();
            let file = path.display().to_string();
            let found = rules::parse_toml::<Book>(&file, &text)
                .err()
                .into_iter()
                .chain(compendium.dangling(&file, &text));
            mistakes.extend(found.map(|mistake| mistake.to_string()));
        }
    }
    assert!(mistakes.is_empty(), "{}", mistakes.join("\n"));
}
