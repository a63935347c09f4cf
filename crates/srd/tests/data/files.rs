use rules::Book;
use walkdir::WalkDir;

#[test]
fn every_data_file_is_a_sound_book() {
    let mut mistakes = Vec::new();
    for file in WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/data")) {
        let path = file.unwrap().into_path();
        if path.is_file() {
            let text = std::fs::read_to_string(&path).unwrap();
            mistakes
                .extend(Book::parse(&path.display().to_string(), &text).err().map(|fault| fault.to_string()));
        }
    }
    assert!(mistakes.is_empty(), "{}", mistakes.join("\n"));
}
