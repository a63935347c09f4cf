//! Takes a reply apart into sentences, and tells narration from speech and offers.

/// Lower case, ASCII for its full-width twins, and no Markdown emphasis.
pub fn plain(text: &str) -> String {
    let narrow = |c| match c {
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        '\u{3000}' | '\u{a0}' => ' ',
        '’' => '\'',
        '【' => '[',
        '】' => ']',
        _ => c,
    };
    text.chars().map(narrow).filter(|c| !"*_`\\".contains(*c)).map(|c| c.to_ascii_lowercase()).collect()
}

pub fn is_chinese(c: char) -> bool {
    ('\u{4e00}'..='\u{9fff}').contains(&c)
}

pub fn sentences(line: &str) -> impl Iterator<Item = &str> {
    let mut rest = line;
    std::iter::from_fn(move || {
        let ends = |&(at, mark): &(usize, &str)| {
            let (before, after) = (&rest[..at], &rest[at + mark.len()..]);
            let inside = after.starts_with(|c: char| c.is_ascii_digit()) || before.ends_with("vs");
            let inside = inside || after.starts_with('.') || before.ends_with('.');
            // A ticket belongs to the sentence before it.
            !(mark == "." && inside || after.trim_start().starts_with("[r:"))
        };
        let end = rest.match_indices(['.', '!', '?', '。']).find(ends).map(|(at, mark)| at + mark.len());
        let (sentence, after) = rest.split_at(end.unwrap_or(rest.len()));
        rest = after;
        (!sentence.is_empty()).then_some(sentence.trim())
    })
}

/// What people in the story say is theirs to make up.
pub fn outside_quotes(sentence: &str, speaking: &mut bool) -> String {
    let narrated = |c| {
        *speaking = match c {
            '"' => !*speaking,
            '“' | '「' => true,
            '”' | '」' => false,
            _ => return (!*speaking).then_some(c),
        };
        Some(',')
    };
    sentence.chars().filter_map(narrated).collect()
}

/// A numbered line that offers something. One that tells something opens with its subject.
pub fn is_option(line: &str) -> bool {
    let numbered = line.strip_prefix(|c: char| c.is_ascii_digit());
    let item = numbered.and_then(|rest| rest.strip_prefix(['.', ')', '、'])).map(str::trim_start);
    item.is_some_and(|item| !["you", "the ", "你", "妳"].iter().any(|subject| item.starts_with(subject)))
}
